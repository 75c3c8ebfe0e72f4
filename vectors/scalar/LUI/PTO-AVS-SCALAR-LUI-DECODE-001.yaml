id: PTO-AVS-SCALAR-LUI-DECODE-001
summary: The fixed bits and the fields of LUI
instruction: LUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91}
    run: lui -0x6f0f0, ->s1
    expect: {s1: 0xffffffff90f10000}
  - name: pattern 2
    given: {s5: -91}
    run: lui 0x358f6, ->s5
    expect: {s5: 0x358f6000}
  - name: pattern 3
    given: {x1: -91}
    run: lui 0x3a028, ->x1
    expect: {x1: 0x3a028000}
  - name: pattern 4
    given: {s3: -91}
    run: lui 0x6bc1, ->s3
    expect: {s3: 0x6bc1000}
  - name: pattern 5
    given: {a7: -91}
    run: lui -0x13be9, ->a7
    expect: {a7: 0xffffffffec417000}
  - name: pattern 6
    given: {s8: -91}
    run: lui 0x4154a, ->s8
    expect: {s8: 0x4154a000}
  - name: pattern 7
    given: {a0: -91}
    run: lui -0x34d53, ->a0
    expect: {a0: 0xffffffffcb2ad000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x48cbe115
  - name: bit 2
    run: 0x48cbe113
  - name: bit 5
    run: 0x48cbe137
  - name: bit 6
    run: 0x48cbe157
