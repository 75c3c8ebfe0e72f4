id: PTO-AVS-SCALAR-FEQ-DECODE-001
summary: The fixed bits and the fields of FEQ
instruction: FEQ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0xc030fd3c, s7: -91, t: [24, 0xc030fd3c]}
    run: feq.fs a5, t#2, ->s7
    expect: {s7: 1}
  - name: pattern 2
    given: {s5: 0xbfff0d91d87a8686, s6: -91, s8: 0xbfff0d91d87a8686}
    run: feq.fd s5, s8, ->s6
    expect: {s6: 1}
  - name: pattern 3
    given: {a2: -91, s2: 0x400799484f0e40f4, t: [24, 25, 0x400799484f0e40f4]}
    run: feq.fd t#3, s2, ->a2
    expect: {a2: 1}
  - name: pattern 4
    given: {a7: 0xc048c1edfc040079, s3: -91, t: [24, 25, 0xc048c1edfc040079]}
    run: feq.fd a7, t#3, ->s3
    expect: {s3: 1}
  - name: pattern 5
    given: {a2: 0x3fef2ac5ac677599, a7: -91, s4: 0x3fef2ac5ac677599}
    run: feq.fd s4, a2, ->a7
    expect: {a7: 1}
  - name: pattern 6
    given: {a4: 0xbfe50d6c32f74822, x0: 0xbfe50d6c32f74822}
    run: feq.fd x0, a4, ->t
    expect: {t: [1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc014792b64e18dc2, a1: 0xc014792b64e18dc2, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x00310253
  - name: bit 5
    run: 0x0031027b
  - name: bit 28
    run: 0x1031025b
  - name: bit 29
    run: 0x2031025b
  - name: bit 30
    run: 0x4031025b
  - name: bit 31
    run: 0x8031025b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc014792b64e18dc2, a1: 0xc014792b64e18dc2, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431025b
  - name: SrcType 3
    run: 0x0631025b
