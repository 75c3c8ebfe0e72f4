id: PTO-AVS-SCALAR-HL-CMP-NEI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.NEI
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, x0: 0x19c61f}
    run: hl.cmp.nei x0, 0x19c61f, ->s5
    expect: {s5: 0}
  - name: pattern 2
    given: {a4: 0xffffffffffb53948, s7: -91}
    run: hl.cmp.nei a4, -0x4ac6b8, ->s7
    expect: {s7: 0}
  - name: pattern 3
    given: {s0: 0x2e0013}
    run: hl.cmp.nei s0, 0x2e0013, ->t
    expect: {t: [0]}
  - name: pattern 4
    given: {sp: -91, t: [24, 25, 0xffffffffffca6a28]}
    run: hl.cmp.nei t#3, -0x3595d8, ->sp
    expect: {sp: 0}
  - name: pattern 5
    given: {sp: 0x1427f4, a7: -91}
    run: hl.cmp.nei sp, 0x1427f4, ->a7
    expect: {a7: 0}
  - name: pattern 6
    given: {sp: 0x63dce1, a2: -91}
    run: hl.cmp.nei sp, 0x63dce1, ->a2
    expect: {a2: 0}
  - name: pattern 7
    given: {s3: -91, u: [0xffffffffffc09186]}
    run: hl.cmp.nei u#1, -0x3f6e7a, ->s3
    expect: {s3: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6a013e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x13e111d46a0e
  - name: bit 17
    run: 0x13e111d76a0e
  - name: bit 18
    run: 0x13e111d16a0e
  - name: bit 19
    run: 0x13e111dd6a0e
  - name: bit 20
    run: 0x13e111c56a0e
