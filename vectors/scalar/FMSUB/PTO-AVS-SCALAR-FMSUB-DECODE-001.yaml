id: PTO-AVS-SCALAR-FMSUB-DECODE-001
summary: The fixed bits and the fields of FMSUB
instruction: FMSUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a2: 0xbfe0a6867f0842a8, s2: -91, s7: 0x40407acf404a2cdf, u: [0x404151b4b03e509e]}
    run: fmsub.fd s7, a2, u#1, ->s2
    expect: {s2: 0xc049e4dea7306c9c, flags: inexact}
  - name: pattern 2
    given: {a1: 0xc020ca11ee2d0c39, a6: 0x3ff74d196401f063, s6: 0x4048757a5c8b1d9f}
    run: fmsub.fd a6, s6, a1, ->discard28
    expect: {flags: inexact}
  - name: pattern 3
    given: {a5: 0xc014a9d8, a6: 0x41ae5bcf, s5: 0x401c8ea9, x0: -91}
    run: fmsub.fs s5, a5, a6, ->x0
    expect: {x0: 0xc1dbd0fb, flags: inexact}
  - name: pattern 4
    given: {a0: -91, a7: 0xbf45b633, t: [24, 25, 0xbf4279c4], u: [28, 29, 0x3f01a00a]}
    run: fmsub.fs a7, t#3, u#3, ->a0
    expect: {a0: 0x3da49099, flags: inexact}
  - name: pattern 5
    given: {a2: 0xc0359ac16db1d014, a6: 0x40043e1c20821ab8, s4: 0x403bf55e0f3c5c99, s5: -91}
    run: fmsub.fd s4, a6, a2, ->s5
    expect: {s5: 0x4057164f1e490a62, flags: inexact}
  - name: pattern 6
    given: {a1: 0xc094fc49, a6: 0xc122bdb6, s0: -91, x2: 0x3f96f170}
    run: fmsub.fs x2, a6, a1, ->s0
    expect: {s0: 0xc0ead649, flags: inexact}
  - name: pattern 7
    given: {a1: -91, a3: 0x3fe5e68f58a71086, s6: 0x3fefb5994141e3e7, x3: 0xc03aee0578b12ebd}
    run: fmsub.fd a3, x3, s6, ->a1
    expect: {a1: 0xc0336be7cad569c3, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc0159826c3625cf1, a1: 0x40080798c579facf, a2: 0x4020577e9b6f4aa6, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x203152c9
  - name: bit 3
    run: 0x203152c3
  - name: bit 4
    run: 0x203152db
  - name: bit 5
    run: 0x203152eb
  - name: bit 6
    run: 0x2031528b
  - name: bit 14
    run: 0x203112cb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc0159826c3625cf1, a1: 0x40080798c579facf, a2: 0x4020577e9b6f4aa6, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x243152cb
  - name: SrcType 3
    run: 0x263152cb
