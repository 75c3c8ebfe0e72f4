id: PTO-AVS-SCALAR-FLTS-DECODE-001
summary: The fixed bits and the fields of FLTS
instruction: FLTS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91, s3: 0xc2336940, t: [0xbfa56130]}
    run: flts.fs s3, t#1, ->s1
    expect: {s1: 1}
  - name: pattern 2
    given: {s7: -91, x0: 0x3ff11b34ed518776, u: [28, 29, 0x3ff11b34ed518776]}
    run: flts.fd x0, u#3, ->s7
    expect: {s7: 0}
  - name: pattern 3
    given: {a1: 0xc0aa0472, s5: -91, u: [28, 0xc0aa0472]}
    run: flts.fs u#2, a1, ->s5
    expect: {s5: 0}
  - name: pattern 4
    given: {a6: 0xc12d683a, s4: -91, s8: 0xbf86d52a}
    run: flts.fs a6, s8, ->s4
    expect: {s4: 1}
  - name: pattern 5
    given: {a1: 0xc03bdf0600267c24, s2: 0xc03bdf0600267c24, x1: -91}
    run: flts.fd a1, s2, ->x1
    expect: {x1: 0}
  - name: pattern 6
    given: {a2: 0x3ff27a3172f6b79d, s0: -91, s8: 0x40427c45875494d6}
    run: flts.fd s8, a2, ->s0
    expect: {s0: 0}
  - name: pattern 7
    given: {a6: 0x4205b5e4, a7: -91, x2: 0x42559d88}
    run: flts.fs a6, x2, ->a7
    expect: {a7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbffd8d81aa8d59f8, a1: 0xc01c04a0477f269c, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x08312253
  - name: bit 4
    run: 0x0831224b
  - name: bit 5
    run: 0x0831227b
  - name: bit 14
    run: 0x0831625b
  - name: bit 28
    run: 0x1831225b
  - name: bit 29
    run: 0x2831225b
  - name: bit 30
    run: 0x4831225b
  - name: bit 31
    run: 0x8831225b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbffd8d81aa8d59f8, a1: 0xc01c04a0477f269c, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0c31225b
  - name: SrcType 3
    run: 0x0e31225b
