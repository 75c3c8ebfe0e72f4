id: PTO-AVS-SCALAR-FADD-DECODE-001
summary: "FADD: encoding"
instruction: FADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fadd.fd t#2, a2, ->s0
    given: {a2: 0x3ffb7bc7d0ddc12c, s0: -91, t: [24, 0x400dadaa0157a8f5]}
    run: fadd.fd t#2, a2, ->s0
    expect: {s0: 0x4015b5c6f4e344c6, flags: inexact}
  - name: the fields of fadd.fs x2, x0, ->s5
    given: {s5: -91, x0: 0xbf20b4ce, x2: 0xbf51b843}
    run: fadd.fs x2, x0, ->s5
    expect: {s5: 0xbfb93688, flags: inexact}
  - name: the fields of fadd.fs t#2, s8, ->a2
    given: {a2: -91, s8: 0xc0868787, t: [24, 0xc23db306]}
    run: fadd.fs t#2, s8, ->a2
    expect: {a2: 0xc24e83f7, flags: inexact}
  - name: the fields of fadd.fs a0, s4, ->s8
    given: {a0: 0x406b0612, s4: 0x40362d46, s8: -91}
    run: fadd.fs a0, s4, ->s8
    expect: {s8: 0x40d099ac}
  - name: the fields of fadd.fs a3, ra, ->u
    given: {a3: 0xc2470212, ra: 0xbfef3f22}
    run: fadd.fs a3, ra, ->u
    expect: {u: [0xc24e7c0b], flags: inexact}
  - name: the fields of fadd.fd s3, t#2, ->s2
    given: {s2: -91, s3: 0x3ff60004a126a2d0, t: [24, 0x3ff8b6bd33476a36]}
    run: fadd.fd s3, t#2, ->s2
    expect: {s2: 0x40075b60ea370683}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x3f9dc902, a1: 0x4219dae1, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02310249
  - name: bit 5 inverted
    run: 0x0231026b
  - name: bit 27 inverted
    run: 0x0a31024b
  - name: bit 28 inverted
    run: 0x1231024b
  - name: bit 29 inverted
    run: 0x2231024b
  - name: bit 30 inverted
    run: 0x4231024b
  - name: bit 31 inverted
    run: 0x8231024b
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x3f9dc902, a1: 0x4219dae1, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431024b
  - name: SrcType of 3
    run: 0x0631024b
