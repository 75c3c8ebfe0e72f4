id: PTO-AVS-SCALAR-HL-LHUI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LHUI.PR
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, ra: -91, s8: 0xfffffffffffe6a5a, memory: {0x8de: 5d2b}}
    run: hl.lhui.pr [s8, 0xcf42], ->sp, ra
    expect: {sp: 0x2b5d, ra: 0x8de}
  - name: pattern 2
    given: {a6: -91, a7: 0x1483a, s7: -91, memory: {0xa68: 6fd9}}
    run: hl.lhui.pr [a7, -0x9ee9], ->s7, a6
    expect: {a6: 0xa68, s7: 0xd96f}
  - name: pattern 3
    given: {a4: 0xfffffffffffedc14, x0: -91, memory: {0x676: 8334}}
    run: hl.lhui.pr [a4, 0x9531], ->x0, x0
    expect: {x0: 0x676}
  - name: pattern 4
    given: {a5: -91, s3: -91, t: [0x15b92], memory: {0x442: 0558}}
    run: hl.lhui.pr [t#1, -0xaba8], ->s3, a5
    expect: {a5: 0x442, s3: 0x5805}
  - name: pattern 5
    given: {a4: -210, s0: -91, x1: -91, memory: {0x4bc: ab16}}
    run: hl.lhui.pr [a4, 0x2c7], ->s0, x1
    expect: {s0: 0x16ab, x1: 0x4bc}
  - name: pattern 6
    given: {a0: -91, a3: 0x958c, a7: -91, memory: {0x6dc: 9df6}}
    run: hl.lhui.pr [a3, -0x4758], ->a7, a0
    expect: {a0: 0x6dc, a7: 0xf69d}
  - name: pattern 7
    given: {x0: -91, t: [0xffffffffffffaf32], memory: {0x48a: b375}}
    run: hl.lhui.pr [t#1, 0x2aac], ->x0, discard25
    expect: {x0: 0x75b3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x694, a1: -91, a2: -91, memory: {0x69c: fb62}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00415198202e
  - name: bit 17
    run: 0x0041519b202e
  - name: bit 19
    run: 0x00415191202e
  - name: bit 29
    run: 0x00417199202e
