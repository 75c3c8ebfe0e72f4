id: PTO-AVS-SCALAR-C-ADDI-DECODE-001
summary: "C.ADDI: encoding"
instruction: C.ADDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.addi a3, 5, ->t
    given: {a3: 0x4e71521292ebad22}
    run: c.addi a3, 5, ->t
    expect: {t: [0x4e71521292ebad27]}
  - name: the fields of c.addi s5, 11, ->t
    given: {s5: 0x45b2121f93cd668f}
    run: c.addi s5, 11, ->t
    expect: {t: [0x45b2121f93cd669a]}
  - name: the fields of c.addi a0, -10, ->t
    given: {a0: 0xa75f071ba48b18a4}
    run: c.addi a0, -10, ->t
    expect: {t: [0xa75f071ba48b189a]}
  - name: the fields of c.addi s3, 8, ->t
    given: {s3: 0x6fcfe71b29dcff08}
    run: c.addi s3, 8, ->t
    expect: {t: [0x6fcfe71b29dcff10]}
  - name: the fields of c.addi t#2, -16, ->t
    given: {t: [24, 0x4cc67a0258eed87e]}
    run: c.addi t#2, -16, ->t
    expect: {t: [0x4cc67a0258eed86e, 24, 0x4cc67a0258eed87e]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8bd331884db97862}
  cases:
  - name: bit 4 inverted
    run: 0xe89c
  - name: bit 5 inverted
    run: 0xe8ac
