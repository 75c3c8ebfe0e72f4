id: PTO-AVS-SCALAR-FGES-DECODE-001
summary: The fixed bits and the fields of FGES
instruction: FGES
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: -91, s3: 0x403c0d4a8e2ae26e, x2: 0x403343244d627eab}
    run: fges.fd x2, s3, ->a4
    expect: {a4: 0}
  - name: pattern 2
    given: {s5: 0xc172f5d7, s7: 0xc05ffce7, x1: -91}
    run: fges.fs s5, s7, ->x1
    expect: {x1: 0}
  - name: pattern 3
    given: {a7: -91, s0: 0x3f30ae37, s3: 0x421576a3}
    run: fges.fs s0, s3, ->a7
    expect: {a7: 0}
  - name: pattern 4
    given: {a3: 0x40175e5073b73295, s4: -91, t: [24, 0x40480f1c2d3a7e44]}
    run: fges.fd a3, t#2, ->s4
    expect: {s4: 0}
  - name: pattern 5
    given: {s1: 0x400d4c3467dea726, x1: 0xc04dd5a177f6650c}
    run: fges.fd s1, x1, ->discard24
    expect: {}
  - name: pattern 6
    given: {sp: 0x403a7e6069843dae, s7: -91, t: [24, 25, 26, 0x402825624dd23ad1]}
    run: fges.fd t#4, sp, ->s7
    expect: {s7: 0}
  - name: pattern 7
    given: {a2: -91, s2: 0x41241fe0, u: [28, 0x41241fe0]}
    run: fges.fs s2, u#2, ->a2
    expect: {a2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41e2ad00, a1: 0x3f96abea, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0a313253
  - name: bit 4
    run: 0x0a31324b
  - name: bit 5
    run: 0x0a31327b
  - name: bit 14
    run: 0x0a31725b
  - name: bit 28
    run: 0x1a31325b
  - name: bit 29
    run: 0x2a31325b
  - name: bit 30
    run: 0x4a31325b
  - name: bit 31
    run: 0x8a31325b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x41e2ad00, a1: 0x3f96abea, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0c31325b
  - name: SrcType 3
    run: 0x0e31325b
