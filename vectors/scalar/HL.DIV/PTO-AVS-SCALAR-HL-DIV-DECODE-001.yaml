id: PTO-AVS-SCALAR-HL-DIV-DECODE-001
summary: "HL.DIV: encoding"
instruction: HL.DIV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.div a6, t#1, ->u, x2
    given: {a6: 0xe36b14d49879f5d2, x2: -91, t: [0x4601]}
    run: hl.div a6, t#1, ->u, x2
    expect: {x2: 0xffffffffffffbab8, u: [0xffff977a79f91f1a]}
  - name: the fields of hl.div t#2, a3, ->s8, s1
    given: {a3: 0x5644, s1: -91, s8: -91, t: [24, 0x3ba2731436e2fecf]}
    run: hl.div t#2, a3, ->s8, s1
    expect: {s1: 0x39b3, s8: 0xb0f862890d57}
  - name: the fields of hl.div x3, t#4, ->a6, a2
    given: {a2: -91, a6: -91, x3: 0x5b617c577bc3dec9, t: [24, 25, 26, 0x65af]}
    run: hl.div x3, t#4, ->a6, a2
    expect: {a2: 0x5cfa, a6: 0xe60fc213cde1}
  - name: the fields of hl.div x2, s1, ->a5, s6
    given: {a5: -91, s1: 0x71c4, s6: -91, x2: 0xb70529e5162124ba}
    run: hl.div x2, s1, ->a5, s6
    expect: {a5: 0xffff5bc720b556c0, s6: 0xfffffffffffff9ba}
  - name: the fields of hl.div s1, a1, ->s2, s0
    given: {a1: 0x4928, s0: -91, s1: 0x70717161f26f4f38, s2: -91}
    run: hl.div s1, a1, ->s2, s0
    expect: {s0: 0x380, s2: 0x1897a9b178b6b}
  - name: the fields of hl.div a1, x2, ->s5, discard27
    given: {a1: 0xd1ec662b10c67ac8, s5: -91, x2: 0x5eaa}
    run: hl.div a1, x2, ->s5, discard27
    expect: {s5: 0xffff836528d44bb5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5aa88c3755b2d8c9, a1: 0x6e48, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00310257281e
  - name: bit 5 inverted
    run: 0x00310257282e
  - name: bit 6 inverted
    run: 0x00310257284e
  - name: bit 7 inverted
    run: 0x00310257288e
  - name: bit 8 inverted
    run: 0x00310257290e
  - name: bit 9 inverted
    run: 0x003102572a0e
  - name: bit 10 inverted
    run: 0x003102572c0e
  - name: bit 16 inverted
    run: 0x00310256280e
  - name: bit 18 inverted
    run: 0x00310253280e
  - name: bit 19 inverted
    run: 0x0031025f280e
  - name: bit 21 inverted
    run: 0x00310277280e
  - name: bit 41 inverted
    run: 0x02310257280e
  - name: bit 42 inverted
    run: 0x04310257280e
  - name: bit 43 inverted
    run: 0x08310257280e
  - name: bit 44 inverted
    run: 0x10310257280e
  - name: bit 45 inverted
    run: 0x20310257280e
  - name: bit 46 inverted
    run: 0x40310257280e
  - name: bit 47 inverted
    run: 0x80310257280e
