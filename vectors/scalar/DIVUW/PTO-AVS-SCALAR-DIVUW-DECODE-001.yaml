id: PTO-AVS-SCALAR-DIVUW-DECODE-001
summary: "DIVUW: encoding"
instruction: DIVUW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of divuw a0, ra, ->u
    given: {a0: 0x76e05fd3cd605aca, ra: 0x5ae6}
    run: divuw a0, ra, ->u
    expect: {u: [0x24268]}
  - name: the fields of divuw s6, s5, ->s2
    given: {s2: -91, s5: 0x5628, s6: 0x61dfde3d1af332a0}
    run: divuw s6, s5, ->s2
    expect: {s2: 0x5013}
  - name: the fields of divuw u#1, s0, ->x0
    given: {s0: 0x651d, x0: -91, u: [0xf725b05a2c429f43]}
    run: divuw u#1, s0, ->x0
    expect: {x0: 0x700f}
  - name: the fields of divuw a6, x3, ->s0
    given: {a6: 0x85f96171d8a50f48, s0: -91, x3: 0x6389}
    run: divuw a6, x3, ->s0
    expect: {s0: 0x22d33}
  - name: the fields of divuw u#4, s1, ->sp
    given: {sp: -91, s1: 0x658f, u: [28, 29, 30, 0xc4a16fb24f7ad29f]}
    run: divuw u#4, s1, ->sp
    expect: {sp: 0xc858}
  - name: the fields of divuw a5, x1, ->s7
    given: {a5: 0xac3c90f174a0646d, s7: -91, x1: 0x758a}
    run: divuw a5, x1, ->s7
    expect: {s7: 0xfe03}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x750caf0ba4910603, a1: 0x5e6d, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00313253
  - name: bit 5 inverted
    run: 0x00313277
  - name: bit 25 inverted
    run: 0x02313257
  - name: bit 26 inverted
    run: 0x04313257
  - name: bit 27 inverted
    run: 0x08313257
  - name: bit 28 inverted
    run: 0x10313257
  - name: bit 29 inverted
    run: 0x20313257
  - name: bit 30 inverted
    run: 0x40313257
  - name: bit 31 inverted
    run: 0x80313257
