id: PTO-AVS-SCALAR-FSQRT-DECODE-001
summary: "FSQRT: encoding"
instruction: FSQRT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fsqrt.fd s5, ->x0
    given: {s5: 0x4017c2ca5729cf02, x0: -91}
    run: fsqrt.fd s5, ->x0
    expect: {x0: 0x40037f80f431a58f, flags: inexact}
  - name: the fields of fsqrt.fs a1, ->s0
    given: {a1: 0x3ff0ca05, s0: -91}
    run: fsqrt.fs a1, ->s0
    expect: {s0: 0x3faf8f23, flags: inexact}
  - name: the fields of fsqrt.fs s1, ->s4
    given: {s1: 0x4019df9d, s4: -91}
    run: fsqrt.fs s1, ->s4
    expect: {s4: 0x3fc67924, flags: inexact}
  - name: the fields of fsqrt.fd s0, ->x2
    given: {s0: 0x4044ee2dc050cd82, x2: -91}
    run: fsqrt.fd s0, ->x2
    expect: {x2: 0x4019e145123096df, flags: inexact}
  - name: the fields of fsqrt.fs x1, ->discard24
    given: {x1: 0x3f2647de}
    run: fsqrt.fs x1, ->discard24
    expect: {flags: inexact}
  - name: the fields of fsqrt.fs u#3, ->sp
    given: {sp: -91, u: [28, 29, 0x4203d3b7]}
    run: fsqrt.fs u#3, ->sp
    expect: {sp: 0x40b7b49c, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x403b0c95ee0a7329, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x000111f9
  - name: bit 3 inverted
    run: 0x000111f3
  - name: bit 6 inverted
    run: 0x000111bb
  - name: bit 14 inverted
    run: 0x000151fb
  - name: bit 20 inverted
    run: 0x001111fb
  - name: bit 21 inverted
    run: 0x002111fb
  - name: bit 22 inverted
    run: 0x004111fb
  - name: bit 23 inverted
    run: 0x008111fb
  - name: bit 24 inverted
    run: 0x010111fb
  - name: bit 27 inverted
    run: 0x080111fb
  - name: bit 28 inverted
    run: 0x100111fb
  - name: bit 29 inverted
    run: 0x200111fb
  - name: bit 30 inverted
    run: 0x400111fb
  - name: bit 31 inverted
    run: 0x800111fb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x403b0c95ee0a7329, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040111fb
  - name: SrcType of 3
    run: 0x060111fb
