id: PTO-AVS-SCALAR-REMW-DECODE-001
summary: "REMW: encoding"
instruction: REMW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of remw a5, a3, ->s0
    given: {a3: 0x5e2d, a5: 0xb981076a2309d5bc, s0: -91}
    run: remw a5, a3, ->s0
    expect: {s0: 0x53d6}
  - name: the fields of remw a7, u#2, ->s1
    given: {a7: 0xf354d02166c96b71, s1: -91, u: [28, 0x4c99]}
    run: remw a7, u#2, ->s1
    expect: {s1: 0x7c2}
  - name: the fields of remw u#1, s7, ->a7
    given: {a7: -91, s7: 0x4178, u: [0xa883cdeb1d847cb2]}
    run: remw u#1, s7, ->a7
    expect: {a7: 0x378a}
  - name: the fields of remw s6, ra, ->s8
    given: {ra: 0x5bc3, s6: 0x7170c097e3a5a4f7, s8: -91}
    run: remw s6, ra, ->s8
    expect: {s8: 0xffffffffffffc802}
  - name: the fields of remw u#3, sp, ->x2
    given: {sp: 0x672f, x2: -91, u: [28, 29, 0xf42969bd486b7129]}
    run: remw u#3, sp, ->x2
    expect: {x2: 0x4095}
  - name: the fields of remw a0, u#3, ->x0
    given: {a0: 0x895aa04a3efc9563, x0: -91, u: [28, 29, 0x5563]}
    run: remw a0, u#3, ->x0
    expect: {x0: 0x2b3e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4248fdf2d2119da6, a1: 0x7b29, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00316253
  - name: bit 5 inverted
    run: 0x00316277
  - name: bit 25 inverted
    run: 0x02316257
  - name: bit 26 inverted
    run: 0x04316257
  - name: bit 27 inverted
    run: 0x08316257
  - name: bit 28 inverted
    run: 0x10316257
  - name: bit 29 inverted
    run: 0x20316257
  - name: bit 30 inverted
    run: 0x40316257
  - name: bit 31 inverted
    run: 0x80316257
