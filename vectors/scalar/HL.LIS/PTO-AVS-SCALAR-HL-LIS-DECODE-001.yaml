id: PTO-AVS-SCALAR-HL-LIS-DECODE-001
summary: The fixed bits and the fields of HL.LIS
instruction: HL.LIS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: -91}
    run: hl.lis -0xab52a57, ->a7
    expect: {a7: 0xfffffffff54ad5a9}
  - name: pattern 2
    given: {sp: -91}
    run: hl.lis -0x1d4bc54a, ->sp
    expect: {sp: 0xffffffffe2b43ab6}
  - name: pattern 3
    given: {s6: -91}
    run: hl.lis -0x34297378, ->s6
    expect: {s6: 0xffffffffcbd68c88}
  - name: pattern 4
    given: {a4: -91}
    run: hl.lis 0x50a7c725, ->a4
    expect: {a4: 0x50a7c725}
  - name: pattern 5
    given: {s7: -91}
    run: hl.lis 0x1e793477, ->s7
    expect: {s7: 0x1e793477}
  - name: pattern 6
    run: hl.lis 0xc40bb5c, ->t
    expect: {t: [0xc40bb5c]}
  - name: pattern 7
    run: hl.lis 0x37ab68ca, ->u
    expect: {u: [0x37ab68ca]}
  - name: pattern 8
    given: {s1: -91}
    run: hl.lis -0x56e2bcad, ->s1
    expect: {s1: 0xffffffffa91d4353}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x3891c10c360e
  - name: bit 17
    run: 0x3891c10f360e
  - name: bit 18
    run: 0x3891c109360e
  - name: bit 19
    run: 0x3891c105360e
  - name: bit 21
    run: 0x3891c12d360e
  - name: bit 22
    run: 0x3891c14d360e
