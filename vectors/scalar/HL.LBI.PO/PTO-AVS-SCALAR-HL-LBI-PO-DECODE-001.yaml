id: PTO-AVS-SCALAR-HL-LBI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LBI.PO
instruction: HL.LBI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -91, a6: -91, x1: 0x93e, memory: {0x93e: 33}}
    run: hl.lbi.po [x1, -0x8d6d], ->a6, a0
    expect: {a0: 0xffffffffffff7bd1, a6: 51}
  - name: pattern 2
    given: {a0: 0x7de, a6: -91, s0: -91, memory: {0x7de: e9}}
    run: hl.lbi.po [a0, 0x8ea6], ->s0, a6
    expect: {a6: 0x9684, s0: -23}
  - name: pattern 3
    given: {a2: 0x8aa, s6: -91, memory: {0x8aa: 5f}}
    run: hl.lbi.po [a2, -0xc198], ->s6, s6
    expect: {s6: 0xffffffffffff4712}
  - name: pattern 4
    given: {x0: -91, x1: -91, x2: 0x637, memory: {0x637: 95}}
    run: hl.lbi.po [x2, 0xc903], ->x0, x1
    expect: {x0: -107, x1: 0xcf3a}
  - name: pattern 5
    given: {s0: 0x69b, s3: -91, x2: -91, memory: {0x69b: 71}}
    run: hl.lbi.po [s0, 0x1065], ->s3, x2
    expect: {s3: 113, x2: 0x1700}
  - name: pattern 6
    given: {a2: -91, a6: 0x50e, s0: -91, memory: {0x50e: f3}}
    run: hl.lbi.po [a6, -0xbae4], ->a2, s0
    expect: {a2: -13, s0: 0xffffffffffff4a2a}
  - name: pattern 7
    given: {s1: -91, s8: -91, t: [24, 0xa7b], memory: {0xa7b: 2f}}
    run: hl.lbi.po [t#2, 0xa1d8], ->s8, s1
    expect: {s1: 0xac53, s8: 47}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4fd, a1: -91, a2: -91, memory: {0x4fd: d7}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff71019827fe
  - name: bit 17
    run: 0xff71019b27fe
  - name: bit 19
    run: 0xff71019127fe
  - name: bit 20
    run: 0xff71018927fe
