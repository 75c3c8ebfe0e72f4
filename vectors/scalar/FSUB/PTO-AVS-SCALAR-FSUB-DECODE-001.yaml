id: PTO-AVS-SCALAR-FSUB-DECODE-001
summary: The fixed bits and the fields of FSUB
instruction: FSUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {ra: -91, s5: 0xbfeb2866cecc59be, s8: 0xc01424268f1d6880}
    run: fsub.fd s5, s8, ->ra
    expect: {ra: 0x4010bf19b543dd48, flags: inexact}
  - name: pattern 2
    given: {a3: 0x40303e81, s5: 0x41a9a946, x3: -91}
    run: fsub.fs a3, s5, ->x3
    expect: {x3: 0xc193a176, flags: inexact}
  - name: pattern 3
    given: {a6: 0x4042fa89efe86bb1, s0: 0x4020bbbf8d5f814f, s2: -91}
    run: fsub.fd s0, a6, ->s2
    expect: {s2: 0xc03d9734192116ba, flags: inexact}
  - name: pattern 4
    given: {s3: 0xc19497dc, s5: -91, u: [28, 0x40608116]}
    run: fsub.fs u#2, s3, ->s5
    expect: {s5: 0x41b0a7ff, flags: inexact}
  - name: pattern 5
    given: {ra: 0x4010d0394e7917e8, s6: -91, x3: 0xc00d61b901374fff}
    run: fsub.fd ra, x3, ->s6
    expect: {s6: 0x401f8115cf14bfe8, flags: inexact}
  - name: pattern 6
    given: {s2: 0x40145238d59dee0f, s3: -91, x2: 0x3fefa76fafa93d5b}
    run: fsub.fd x2, s2, ->s3
    expect: {s3: 0xc0105d4adfa8c664, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc0374d23062987c8, a1: 0xc004e4fe9adc376f, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00311249
  - name: bit 5
    run: 0x0031126b
  - name: bit 27
    run: 0x0831124b
  - name: bit 28
    run: 0x1031124b
  - name: bit 29
    run: 0x2031124b
  - name: bit 30
    run: 0x4031124b
  - name: bit 31
    run: 0x8031124b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc0374d23062987c8, a1: 0xc004e4fe9adc376f, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431124b
  - name: SrcType 3
    run: 0x0631124b
