id: PTO-AVS-SCALAR-FDIV-DECODE-001
summary: The fixed bits and the fields of FDIV
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a2: 0x3f0812f5, s3: 0xc18074b1}
    run: fdiv.fs s3, a2, ->s3
    expect: {s3: 0xc1f1aae9, flags: inexact}
  - name: pattern 2
    given: {a6: -91, ra: 0x402802920fc63bb5, s8: 0xc021e5e9af6bbe45}
    run: fdiv.fd s8, ra, ->a6
    expect: {a6: 0xbfe7daa9848faf62, flags: inexact}
  - name: pattern 3
    given: {s0: 0x3ff662c771f794d9, s1: 0xc03ba525318adfa8, s6: -91}
    run: fdiv.fd s1, s0, ->s6
    expect: {s6: 0xc033c24c3b21e22d, flags: inexact}
  - name: pattern 4
    given: {s7: 0xbff5d485ce325730, x2: 0xc03ea2b754d4dee0, x3: -91}
    run: fdiv.fd x2, s7, ->x3
    expect: {x3: 0x4036742aeb86e752, flags: inexact}
  - name: pattern 5
    given: {a7: 0x3f59d8ee, s2: -91, x1: 0xc117eddc}
    run: fdiv.fs a7, x1, ->s2
    expect: {s2: 0xbdb78937, flags: inexact}
  - name: pattern 6
    given: {s6: 0x41d5afb2, s7: -91, u: [28, 0xc274af02]}
    run: fdiv.fs s6, u#2, ->s7
    expect: {s7: 0xbedf91b0, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf693b50, a1: 0xc0970d4e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x02313249
  - name: bit 3
    run: 0x02313243
  - name: bit 5
    run: 0x0231326b
  - name: bit 6
    run: 0x0231320b
  - name: bit 27
    run: 0x0a31324b
  - name: bit 28
    run: 0x1231324b
  - name: bit 29
    run: 0x2231324b
  - name: bit 30
    run: 0x4231324b
  - name: bit 31
    run: 0x8231324b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbf693b50, a1: 0xc0970d4e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431324b
  - name: SrcType 3
    run: 0x0631324b
