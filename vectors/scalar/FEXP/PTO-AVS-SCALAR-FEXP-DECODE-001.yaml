id: PTO-AVS-SCALAR-FEXP-DECODE-001
summary: "FEXP: encoding"
instruction: FEXP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fexp.fd ra, ->u
    given: {ra: 0xfff0000000000000}
    run: fexp.fd ra, ->u
    expect: {u: [0]}
  - name: the fields of fexp.fd a2, ->u
    given: {a2: 0x7ff0000000000000}
    run: fexp.fd a2, ->u
    expect: {u: [0x7ff0000000000000]}
  - name: the fields of fexp.fs t#2, ->s5
    given: {s5: -91, t: [24, 0x7f800000]}
    run: fexp.fs t#2, ->s5
    expect: {s5: 0x7f800000}
  - name: the fields of fexp.fd a5, ->a7
    given: {a5: 0xfff0000000000000, a7: -91}
    run: fexp.fd a5, ->a7
    expect: {a7: 0}
  - name: the fields of fexp.fs x2, ->a1
    given: {a1: -91, x2: 0xff800000}
    run: fexp.fs x2, ->a1
    expect: {a1: 0}
  - name: the fields of fexp.fs t#2, ->a3
    given: {a3: -91, t: [24, 0xff800000]}
    run: fexp.fs t#2, ->a3
    expect: {a3: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x408f400000000000, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x000131f9
  - name: bit 3 inverted
    run: 0x000131f3
  - name: bit 6 inverted
    run: 0x000131bb
  - name: bit 14 inverted
    run: 0x000171fb
  - name: bit 20 inverted
    run: 0x001131fb
  - name: bit 21 inverted
    run: 0x002131fb
  - name: bit 22 inverted
    run: 0x004131fb
  - name: bit 23 inverted
    run: 0x008131fb
  - name: bit 24 inverted
    run: 0x010131fb
  - name: bit 27 inverted
    run: 0x080131fb
  - name: bit 28 inverted
    run: 0x100131fb
  - name: bit 29 inverted
    run: 0x200131fb
  - name: bit 30 inverted
    run: 0x400131fb
  - name: bit 31 inverted
    run: 0x800131fb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x408f400000000000, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040131fb
  - name: SrcType of 3
    run: 0x060131fb
