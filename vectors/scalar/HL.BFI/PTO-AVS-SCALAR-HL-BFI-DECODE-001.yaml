id: PTO-AVS-SCALAR-HL-BFI-DECODE-001
summary: The fixed bits and the fields of HL.BFI
instruction: HL.BFI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s5: 0x23aca241294a6c18, x0: 0xdf60f0b1768ce3af}
    run: hl.bfi s5, x0, 53, 32, ->a6
    expect: {a6: 0x75eca240162ed19c}
  - name: pattern 2
    given: {sp: 0xafc654c93ff3d66c, a7: 0xd1b685c971fab678, s5: -91}
    run: hl.bfi a7, sp, 39, 22, ->s5
    expect: {s5: 0xf9eb364971aa649f}
  - name: pattern 3
    given: {a0: -91, a5: 0x9af0e91d11130741, u: [28, 29, 30, 0xb715edf555dc5b28]}
    run: hl.bfi a5, u#4, 0, 17, ->a0
    expect: {a0: 0x9af0e91d11105b28}
  - name: pattern 4
    given: {a5: -91, s5: 0x5e3c3ef6d43afa15, t: [24, 0xdb95042976cab401]}
    run: hl.bfi s5, t#2, 58, 37, ->a5
    expect: {a5: 0x63c3ed0a5db2ad0}
  - name: pattern 5
    given: {a4: 0x521efeb61e3ea019, s1: 0xb7445b76f3cfb570}
    run: hl.bfi s1, a4, 10, 40, ->u
    expect: {u: [0xb7445a78fa806570]}
  - name: pattern 6
    given: {a6: 0x13239af0bbaff9c8, s2: -91, s3: 0xe2a9a3af3e2e3272}
    run: hl.bfi s3, a6, 20, 30, ->s2
    expect: {s2: 0xe2a9a3af1c8e3272}
  - name: pattern 7
    given: {a0: 0x6aba58496357beed, s6: -91, s8: 0x5ce9c185731148ab}
    run: hl.bfi s8, a0, 9, 11, ->s6
    expect: {s6: 0x5ce9c18573114aab}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4cf8b9da5c5d3771, a1: 0xd3707c0f10ca3639, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0031224c30fe
  - name: bit 17
    run: 0x0031224f30fe
  - name: bit 18
    run: 0x0031224930fe
  - name: bit 19
    run: 0x0031224530fe
  - name: bit 20
    run: 0x0031225d30fe
  - name: bit 21
    run: 0x0031226d30fe
  - name: bit 28
    run: 0x0031324d30fe
  - name: bit 30
    run: 0x0031624d30fe
  - name: bit 41
    run: 0x0231224d30fe
  - name: bit 42
    run: 0x0431224d30fe
  - name: bit 43
    run: 0x0831224d30fe
  - name: bit 44
    run: 0x1031224d30fe
  - name: bit 45
    run: 0x2031224d30fe
  - name: bit 46
    run: 0x4031224d30fe
  - name: bit 47
    run: 0x8031224d30fe
