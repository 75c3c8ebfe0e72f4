id: PTO-AVS-SCALAR-HL-LHUIP-DECODE-001
summary: The fixed bits and the fields of HL.LHUIP
instruction: HL.LHUIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, s8: -91, t: [0x8eca], memory: {0xace: 515fbd6a}}
    run: hl.lhuip [t#1, -0x41fe], ->s8, s5
    expect: {s5: 0x6abd, s8: 0x5f51}
  - name: pattern 2
    given: {sp: 0xffffffffffff94bc, a7: -91, memory: {0x78c: 8dcf0333}}
    run: hl.lhuip [sp, 0x3968], ->u, a7
    expect: {a7: 0x3303, u: [0xcf8d]}
  - name: pattern 3
    given: {a3: 0xffffffffffff71d2, a6: -91, memory: {0xa10: 87fae3ee}}
    run: hl.lhuip [a3, 0x4c1f], ->a3, a6
    expect: {a3: 0xfa87, a6: 0xeee3}
  - name: pattern 4
    given: {a0: -91, a5: -91, x2: 0x202b2, memory: {0x748: c70f29e4}}
    run: hl.lhuip [x2, -0xfdb5], ->a0, a5
    expect: {a0: 0xfc7, a5: 0xe429}
  - name: pattern 5
    given: {s2: -91, s8: -91, t: [24, 25, 0xffffffffffff6772], memory: {0xa94: b9a64fab}}
    run: hl.lhuip [t#3, 0x5191], ->s2, s8
    expect: {s2: 0xa6b9, s8: 0xab4f}
  - name: pattern 6
    given: {s1: 0xfffffffffffe7d24, s3: -91, s5: -91, memory: {0x46c: 572be189}}
    run: hl.lhuip [s1, 0xc3a4], ->s5, s3
    expect: {s3: 0x89e1, s5: 0x2b57}
  - name: pattern 7
    given: {a1: 0xbae0, a6: -91, x0: -91, memory: {0x4c8: 595aa9d5}}
    run: hl.lhuip [a1, -0x5b0c], ->a6, x0
    expect: {a6: 0x5a59, x0: 0xd5a9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x90e, a1: -91, a2: -91, memory: {0x906: 879cab42}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc1519827de
  - name: bit 17
    run: 0xffc1519b27de
  - name: bit 19
    run: 0xffc1519127de
  - name: bit 20
    run: 0xffc1518927de
  - name: bit 29
    run: 0xffc1719927de
