id: PTO-AVS-SCALAR-FSQRT-DECODE-001
summary: The fixed bits and the fields of FSQRT
instruction: FSQRT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a1: 0x40aa140f, s8: -91}
    run: fsqrt.fs a1, ->s8
    expect: {s8: 0x40138bf5, flags: inexact}
  - name: pattern 2
    given: {a6: 0x4008c9df017e9ab6}
    run: fsqrt.fd a6, ->u
    expect: {u: [0x3ffc2a16a7fa1235], flags: inexact}
  - name: pattern 3
    given: {s0: -91, s1: 0x41210b3f}
    run: fsqrt.fs s1, ->s0
    expect: {s0: 0x404b0b81, flags: inexact}
  - name: pattern 4
    given: {s1: -91, x1: 0x41f998ce}
    run: fsqrt.fs x1, ->s1
    expect: {s1: 0x40b2bdbd, flags: inexact}
  - name: pattern 5
    given: {a3: -91, s8: 0x3fac2d4c}
    run: fsqrt.fs s8, ->a3
    expect: {a3: 0x3f947446, flags: inexact}
  - name: pattern 6
    given: {s5: -91, u: [28, 29, 0x414435dc]}
    run: fsqrt.fs u#3, ->s5
    expect: {s5: 0x40601ec5, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4039072948b18f5a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x000111f9
  - name: bit 3
    run: 0x000111f3
  - name: bit 6
    run: 0x000111bb
  - name: bit 14
    run: 0x000151fb
  - name: bit 20
    run: 0x001111fb
  - name: bit 21
    run: 0x002111fb
  - name: bit 22
    run: 0x004111fb
  - name: bit 23
    run: 0x008111fb
  - name: bit 24
    run: 0x010111fb
  - name: bit 27
    run: 0x080111fb
  - name: bit 28
    run: 0x100111fb
  - name: bit 29
    run: 0x200111fb
  - name: bit 30
    run: 0x400111fb
  - name: bit 31
    run: 0x800111fb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x4039072948b18f5a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040111fb
  - name: SrcType 3
    run: 0x060111fb
