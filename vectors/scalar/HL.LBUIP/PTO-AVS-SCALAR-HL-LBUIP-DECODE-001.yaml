id: PTO-AVS-SCALAR-HL-LBUIP-DECODE-001
summary: The fixed bits and the fields of HL.LBUIP
instruction: HL.LBUIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xffffffffffff6950, a7: -91, s0: -91, memory: {0xa79: f9e5}}
    run: hl.lbuip [a2, 0xa129], ->a7, s0
    expect: {a7: 0xf9, s0: 0xe5}
  - name: pattern 2
    given: {a1: 0x6f85, a6: -91, s5: -91, memory: {0x462: 5357}}
    run: hl.lbuip [a1, -0x6b23], ->s5, a6
    expect: {a6: 87, s5: 83}
  - name: pattern 3
    given: {sp: -91, x3: -91, t: [24, 0xed3b], memory: {0x7dc: 055f}}
    run: hl.lbuip [t#2, -0xe55f], ->sp, x3
    expect: {sp: 5, x3: 95}
  - name: pattern 4
    given: {a4: -91, s3: -91, s6: 0x51a, memory: {0x870: 8d11}}
    run: hl.lbuip [s6, 0x356], ->a4, s3
    expect: {a4: 0x8d, s3: 17}
  - name: pattern 5
    given: {a6: 0xffffffffffff1071, s5: -91, memory: {0x6d1: 8113}}
    run: hl.lbuip [a6, 0xf660], ->u, s5
    expect: {s5: 19, u: [0x81]}
  - name: pattern 6
    given: {sp: -91, a2: -91, u: [28, 29, 0x9ab5], memory: {0x6cf: 89bf}}
    run: hl.lbuip [u#3, -0x93e6], ->a2, sp
    expect: {sp: 0xbf, a2: 0x89}
  - name: pattern 7
    given: {a4: 0xffffffffffffbe96, x0: -91, memory: {0x81c: a759}}
    run: hl.lbuip [a4, 0x4986], ->discard27, x0
    expect: {x0: 89}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa6f, a1: -91, a2: -91, memory: {0xa68: ab4b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff91419827de
  - name: bit 17
    run: 0xff91419b27de
  - name: bit 19
    run: 0xff91419127de
  - name: bit 20
    run: 0xff91418927de
  - name: bit 22
    run: 0xff9141d927de
