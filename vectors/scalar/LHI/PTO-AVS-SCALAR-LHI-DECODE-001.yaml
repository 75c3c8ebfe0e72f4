id: PTO-AVS-SCALAR-LHI-DECODE-001
summary: "LHI: encoding"
instruction: LHI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lhi [a6, 0x6c3], ->a2
    given: {a2: -91, a6: 0xfffffffffffffb4e, memory: {0x8d4: 8143}}
    run: lhi [a6, 0x6c3], ->a2
    expect: {a2: 0x4381}
  - name: the fields of lhi [t#1, 0x104], ->t
    given: {t: [0x6be], memory: {0x8c6: d7ec}}
    run: lhi [t#1, 0x104], ->t
    expect: {t: [0xffffffffffffecd7, 0x6be]}
  - name: the fields of lhi [a0, 0x53b], ->a7
    given: {a0: 0xfffffffffffffc36, a7: -91, memory: {0x6ac: d17a}}
    run: lhi [a0, 0x53b], ->a7
    expect: {a7: 0x7ad1}
  - name: the fields of lhi [a4, -0x4af], ->a0
    given: {a0: -91, a4: 0x130e, memory: {0x9b0: 11a1}}
    run: lhi [a4, -0x4af], ->a0
    expect: {a0: 0xffffffffffffa111}
  - name: the fields of lhi [u#2, 0x4cc], ->ra
    given: {ra: -91, u: [28, -44], memory: {0x96c: c578}}
    run: lhi [u#2, 0x4cc], ->ra
    expect: {ra: 0x78c5}
  - name: the fields of lhi [a5, -0x55a], ->s6
    given: {a5: 0x140c, s6: -91, memory: {0x958: 4117}}
    run: lhi [a5, -0x55a], ->s6
    expect: {s6: 0x1741}
  - name: the fields of lhi [s6, -0x7c8], ->x0
    given: {s6: 0x1530, x0: -91, memory: {0x5a0: dfd3}}
    run: lhi [s6, -0x7c8], ->x0
    expect: {x0: 0xffffffffffffd3df}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 2 inverted
    breaks: word-decodes
    given: {a0: 0x64a, a1: -91, memory: {0x634: 41db}}
    run: 0xff51119d
    expect: {fault: IllegalInstruction}
