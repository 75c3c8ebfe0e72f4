id: PTO-AVS-SCALAR-REM-DECODE-001
summary: "REM: encoding"
instruction: REM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of rem s3, s5, ->s8
    given: {s3: 0x3a0f739289c01e02, s5: 0x4138, s8: -91}
    run: rem s3, s5, ->s8
    expect: {s8: 0xac2}
  - name: the fields of rem s6, t#3, ->x1
    given: {s6: 0x2611bda05ce202b1, x1: -91, t: [24, 25, 0x6e01]}
    run: rem s6, t#3, ->x1
    expect: {x1: 0x2122}
  - name: the fields of rem x2, s1, ->a7
    given: {a7: -91, s1: 0x481e, x2: 0xc7f3a66af60768be}
    run: rem x2, s1, ->a7
    expect: {a7: 0xffffffffffffde46}
  - name: the fields of rem a6, a1, ->u
    given: {a1: 0x57a0, a6: 0xddb532e92be36c10}
    run: rem a6, a1, ->u
    expect: {u: [0xfffffffffffff690]}
  - name: the fields of rem s8, a5, ->a0
    given: {a0: -91, a5: 0x76c4, s8: 0xb5819d4ea0de9c7d}
    run: rem s8, a5, ->a0
    expect: {a0: 0xffffffffffffb45d}
  - name: the fields of rem s2, u#2, ->s1
    given: {s1: -91, s2: 0x6c6e3bd6b240234, u: [28, 0x754b]}
    run: rem s2, u#2, ->s1
    expect: {s1: 0x297a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa6f7093d14843b3b, a1: 0x47cd, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00314253
  - name: bit 4 inverted
    run: 0x00314247
  - name: bit 5 inverted
    run: 0x00314277
  - name: bit 25 inverted
    run: 0x02314257
  - name: bit 26 inverted
    run: 0x04314257
  - name: bit 27 inverted
    run: 0x08314257
  - name: bit 28 inverted
    run: 0x10314257
  - name: bit 29 inverted
    run: 0x20314257
  - name: bit 30 inverted
    run: 0x40314257
  - name: bit 31 inverted
    run: 0x80314257
