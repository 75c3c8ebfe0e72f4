id: PTO-AVS-SCALAR-FNES-DECODE-001
summary: The fixed bits and the fields of FNES
instruction: FNES
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xbfeb234a86c6a2d4, t: [24, 0x401151d00e8671c8]}
    run: fnes.fd a7, t#2, ->discard24
    expect: {}
  - name: pattern 2
    given: {a3: -91, s6: 0x3f2e01b5, u: [28, 29, 0x3f2e01b5]}
    run: fnes.fs u#3, s6, ->a3
    expect: {a3: 0}
  - name: pattern 3
    given: {a0: 0xbfec3ff724c0c43d, a1: -91, u: [28, 29, 0x402b875396570eb5]}
    run: fnes.fd a0, u#3, ->a1
    expect: {a1: 1}
  - name: pattern 4
    given: {a1: 0x3f65497b, a2: 0x3f65497b}
    run: fnes.fs a2, a1, ->t
    expect: {t: [0]}
  - name: pattern 5
    given: {s3: 0xc1911104, s6: 0xc1911104, x0: -91}
    run: fnes.fs s6, s3, ->x0
    expect: {x0: 0}
  - name: pattern 6
    given: {a2: 0xbf0e4e2b, ra: -91, u: [28, 29, 30, 0xc0346372]}
    run: fnes.fs u#4, a2, ->ra
    expect: {ra: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc1622096, a1: 0xc1622096, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0a311253
  - name: bit 4
    run: 0x0a31124b
  - name: bit 5
    run: 0x0a31127b
  - name: bit 14
    run: 0x0a31525b
  - name: bit 28
    run: 0x1a31125b
  - name: bit 29
    run: 0x2a31125b
  - name: bit 30
    run: 0x4a31125b
  - name: bit 31
    run: 0x8a31125b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc1622096, a1: 0xc1622096, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0c31125b
  - name: SrcType 3
    run: 0x0e31125b
