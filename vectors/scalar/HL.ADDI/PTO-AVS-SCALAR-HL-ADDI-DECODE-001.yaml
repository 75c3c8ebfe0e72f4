id: PTO-AVS-SCALAR-HL-ADDI-DECODE-001
summary: The fixed bits and the fields of HL.ADDI
instruction: HL.ADDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x2: -91, u: [0xa2a02185b1d48e65]}
    run: hl.addi u#1, 0x2da420, ->x2
    expect: {x2: 0xa2a02185b2023285}
  - name: pattern 2
    given: {s4: 0x79ee7bc34ed61509, s5: -91}
    run: hl.addi s4, 0x745194, ->s5
    expect: {s5: 0x79ee7bc34f4a669d}
  - name: pattern 3
    given: {a1: 0x7eeca334290bbd6f, x1: -91}
    run: hl.addi a1, 0xca054a, ->x1
    expect: {x1: 0x7eeca33429d5c2b9}
  - name: pattern 4
    given: {a1: -91, x1: 0xcc40b924caefab7d}
    run: hl.addi x1, 0x84ae7, ->a1
    expect: {a1: 0xcc40b924caf7f664}
  - name: pattern 5
    given: {a6: -91, t: [0xb1b20b061b342e1b]}
    run: hl.addi t#1, 0x92ef50, ->a6
    expect: {a6: 0xb1b20b061bc71d6b}
  - name: pattern 6
    given: {s3: -91}
    run: hl.addi zero, 0xf1328b, ->s3
    expect: {s3: 0xf1328b}
  - name: pattern 7
    given: {a0: 0x4ba6c1b1c1e57a27, a7: -91}
    run: hl.addi a0, 0x7983d, ->a7
    expect: {a7: 0x4ba6c1b1c1ed1264}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x327813f4df6c160b, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xf2c101946d2e
  - name: bit 18
    run: 0xf2c101916d2e
  - name: bit 20
    run: 0xf2c101856d2e
