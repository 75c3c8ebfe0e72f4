id: PTO-AVS-SCALAR-LW-SMAX-DECODE-001
summary: The fixed bits and the fields of LW.SMAX
instruction: LW.SMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x66683cc3, a7: -91, x2: 0x8ac, memory: {0x8ac: df2c235d}}
    run: lw.smax.rlf [x2], sp, ->a7
    expect: {a7: 0x5d232cdf, memory: {0x8ac: c33c6866}}
  - name: pattern 2
    given: {a6: -91, t: [24, 0xa6c], u: [28, 29, 30, 0x72621cdb], memory: {0xa6c: 23cc8771}}
    run: lw.smax.rl [t#2], u#4, ->a6
    expect: {a6: 0x7187cc23, memory: {0xa6c: db1c6272}}
  - name: pattern 3
    given: {a2: 0xa6c, x2: 0x796f474c, memory: {0xa6c: e54d4c4b}}
    run: lw.smax.aqf [a2], x2, ->discard29
    expect: {memory: {0xa6c: 4c476f79}}
  - name: pattern 4
    given: {a4: -91, s1: 0x4ea7bdea, u: [0xad4], memory: {0xad4: 39d07943}}
    run: lw.smax.aq [u#1], s1, ->a4
    expect: {a4: 0x4379d039, memory: {0xad4: eabda74e}}
  - name: pattern 5
    given: {a0: 0x76241d54, s0: 0x58c, x3: -91, memory: {0x58c: 75a6eb61}}
    run: lw.smax.rl [s0], a0, ->x3
    expect: {x3: 0x61eba675, memory: {0x58c: 541d2476}}
  - name: pattern 6
    given: {a1: 0xa4c, s7: -91, t: [24, 0x715e434a], memory: {0xa4c: d96fe86e}}
    run: lw.smax.aqf [a1], t#2, ->s7
    expect: {s7: 0x6ee86fd9, memory: {0xa4c: 4a435e71}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x648, a1: 0x75d39a10, a2: -91, memory: {0x648: e4a6304f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x46312203
  - name: bit 5
    run: 0x4631222b
  - name: bit 6
    run: 0x4631224b
  - name: bit 12
    run: 0x4631320b
  - name: bit 13
    run: 0x4631020b
  - name: bit 14
    run: 0x4631620b
  - name: bit 31
    run: 0xc631220b
