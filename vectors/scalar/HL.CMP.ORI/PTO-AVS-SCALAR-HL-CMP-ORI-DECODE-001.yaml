id: PTO-AVS-SCALAR-HL-CMP-ORI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.ORI
instruction: HL.CMP.ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91}
    run: hl.cmp.ori a3, 0x706265, ->s1
    expect: {s1: 1}
  - name: pattern 2
    given: {a1: -91}
    run: hl.cmp.ori a2, -0x6e327a, ->a1
    expect: {a1: 1}
  - name: pattern 3
    given: {s5: -91}
    run: hl.cmp.ori a7, 0x6998bc, ->s5
    expect: {s5: 1}
  - name: pattern 4
    run: hl.cmp.ori s8, 0xa3381, ->s8
    expect: {s8: 1}
  - name: pattern 5
    given: {a2: -91, u: [28, 29, 0]}
    run: hl.cmp.ori u#3, -0x3be0b0, ->a2
    expect: {a2: 1}
  - name: pattern 6
    given: {a7: -91}
    run: hl.cmp.ori a0, 0x2f445b, ->a7
    expect: {a7: 1}
  - name: pattern 7
    given: {t: [0]}
    run: hl.cmp.ori t#1, -0x695fd6, ->u
    expect: {u: [1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xb73131d4ad7e
  - name: bit 17
    run: 0xb73131d7ad7e
  - name: bit 18
    run: 0xb73131d1ad7e
  - name: bit 19
    run: 0xb73131ddad7e
  - name: bit 20
    run: 0xb73131c5ad7e
