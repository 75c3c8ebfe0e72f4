id: PTO-AVS-SCALAR-C-CMP-EQI-DECODE-001
summary: The fixed bits and the fields of C.CMP.EQI
instruction: C.CMP.EQI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [13]}
    run: c.cmp.eqi t#1, 13, ->t
    expect: {t: [1, 13]}
  - name: pattern 2
    given: {t: [10]}
    run: c.cmp.eqi t#1, 10, ->t
    expect: {t: [1, 10]}
  - name: pattern 3
    given: {t: [-15]}
    run: c.cmp.eqi t#1, -15, ->t
    expect: {t: [1, -15]}
  - name: pattern 4
    given: {t: [-10]}
    run: c.cmp.eqi t#1, -10, ->t
    expect: {t: [1, -10]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {t: [0]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x202c
  - name: bit 14
    run: 0x402c
