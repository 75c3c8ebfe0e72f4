id: PTO-AVS-SCALAR-FMUL-DECODE-001
summary: The fixed bits and the fields of FMUL
instruction: FMUL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a5: 0xc013dc5a2a3c5cb6, a6: 0xbff62731b6aac9fc, s8: -91}
    run: fmul.fd a6, a5, ->s8
    expect: {s8: 0x401b7fa2cb6c958d, flags: inexact}
  - name: pattern 2
    given: {s5: -91, x1: 0x3ffa1513e8acc5b0}
    run: fmul.fd x1, x1, ->s5
    expect: {s5: 0x4005424e3c4686ea, flags: inexact}
  - name: pattern 3
    given: {a1: 0x40297b57839fd0ca, a6: -91, ra: 0x4046bb050587c38a}
    run: fmul.fd a1, ra, ->a6
    expect: {a6: 0x408219b8f1941bc3, flags: inexact}
  - name: pattern 4
    given: {s3: -91, t: [0x4000c5ba0fc663bc], u: [28, 29, 0xbffda11c177be3dc]}
    run: fmul.fd t#1, u#3, ->s3
    expect: {s3: 0xc00f0f444f7a0704, flags: inexact}
  - name: pattern 5
    given: {a4: 0x4218d6cf, s4: -91, s6: 0x40a00d26}
    run: fmul.fs a4, s6, ->s4
    expect: {s4: 0x433f1c36, flags: inexact}
  - name: pattern 6
    given: {a6: 0xbfe46fe8bf00c67b, x1: -91, u: [28, 29, 30, 0x40097de7c7b0041f]}
    run: fmul.fd u#4, a6, ->x1
    expect: {x1: 0xc00047d701c3326b, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc03155d57c0ac9f9, a1: 0x3fed0db76216a972, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00312249
  - name: bit 5
    run: 0x0031226b
  - name: bit 27
    run: 0x0831224b
  - name: bit 28
    run: 0x1031224b
  - name: bit 29
    run: 0x2031224b
  - name: bit 30
    run: 0x4031224b
  - name: bit 31
    run: 0x8031224b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc03155d57c0ac9f9, a1: 0x3fed0db76216a972, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431224b
  - name: SrcType 3
    run: 0x0631224b
