id: PTO-AVS-SCALAR-FMAX-DECODE-001
summary: "FMAX: encoding"
instruction: FMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fmax.fs a2, s0, ->discard29
    given: {a2: 0x404f1d06, s0: 0x404f1d06}
    run: fmax.fs a2, s0, ->discard29
    expect: {}
  - name: the fields of fmax.fd a1, s7, ->x0
    given: {a1: 0xc04427cbada33d51, s7: 0x3fe6ac9dd23f2c4f, x0: -91}
    run: fmax.fd a1, s7, ->x0
    expect: {x0: 0x3fe6ac9dd23f2c4f}
  - name: the fields of fmax.fs u#2, s6, ->ra
    given: {ra: -91, s6: 0xc0330607, u: [28, 0xc0330607]}
    run: fmax.fs u#2, s6, ->ra
    expect: {ra: 0xc0330607}
  - name: the fields of fmax.fd s0, s4, ->a1
    given: {a1: -91, s0: 0xc0459182999738ec, s4: 0xc0459182999738ec}
    run: fmax.fd s0, s4, ->a1
    expect: {a1: 0xc0459182999738ec}
  - name: the fields of fmax.fs x0, s1, ->s7
    given: {s1: 0xc2480968, s7: -91, x0: 0xc170d164}
    run: fmax.fs x0, s1, ->s7
    expect: {s7: 0xc170d164}
  - name: the fields of fmax.fd t#3, x0, ->s2
    given: {s2: -91, x0: 0x403db1970ad15912, t: [24, 25, 0x3fedcc391a5cf602]}
    run: fmax.fd t#3, x0, ->s2
    expect: {s2: 0x403db1970ad15912}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf79156c, a1: 0xbf79156c, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x02316253
  - name: bit 5 inverted
    run: 0x0231627b
  - name: bit 6 inverted
    run: 0x0231621b
  - name: bit 13 inverted
    run: 0x0231425b
  - name: bit 27 inverted
    run: 0x0a31625b
  - name: bit 28 inverted
    run: 0x1231625b
  - name: bit 29 inverted
    run: 0x2231625b
  - name: bit 30 inverted
    run: 0x4231625b
  - name: bit 31 inverted
    run: 0x8231625b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbf79156c, a1: 0xbf79156c, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431625b
  - name: SrcType of 3
    run: 0x0631625b
