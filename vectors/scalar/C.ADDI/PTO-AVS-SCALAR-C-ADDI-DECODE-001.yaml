id: PTO-AVS-SCALAR-C-ADDI-DECODE-001
summary: The fixed bits and the fields of C.ADDI
instruction: C.ADDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xbb842e73b6cbb324}
    run: c.addi a6, -7, ->t
    expect: {t: [0xbb842e73b6cbb31d]}
  - name: pattern 2
    given: {a4: 0x4763efc505825bd}
    run: c.addi a4, -12, ->t
    expect: {t: [0x4763efc505825b1]}
  - name: pattern 3
    given: {s7: 0x1b1889757767e669}
    run: c.addi s7, 3, ->t
    expect: {t: [0x1b1889757767e66c]}
  - name: pattern 4
    given: {a3: 0xa76b8bd0140a1bc6}
    run: c.addi a3, 10, ->t
    expect: {t: [0xa76b8bd0140a1bd0]}
  - name: pattern 5
    given: {t: [24, 0xb7d944df44ddc8e9]}
    run: c.addi t#2, 4, ->t
    expect: {t: [0xb7d944df44ddc8ed, 24, 0xb7d944df44ddc8e9]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4
    given: {a0: 0x7c18416199029273}
    run: 0x089c
    expect: {fault: IllegalInstruction}
