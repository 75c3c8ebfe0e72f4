id: PTO-AVS-SCALAR-FCVTN-DECODE-001
summary: "FCVTN: encoding"
instruction: FCVTN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvtn.fd2uw x2, ->a5
    given: {a5: -91, x2: 0x3fe240dc532c0b66}
    run: fcvtn.fd2uw x2, ->a5
    expect: {a5: 1, flags: inexact}
  - name: the fields of fcvtn.fs2sw a0, ->u
    given: {a0: 0x41eb6242}
    run: fcvtn.fs2sw a0, ->u
    expect: {u: [29], flags: inexact}
  - name: the fields of fcvtn.fd2sh a3, ->s5
    given: {a3: 0xc02a6b351a0cc8a7, s5: -91}
    run: fcvtn.fd2sh a3, ->s5
    expect: {s5: -13, flags: inexact}
  - name: the fields of fcvtn.fs2u1 s0, ->a7
    given: {a7: -91, s0: 0x3f800000}
    run: fcvtn.fs2u1 s0, ->a7
    expect: {a7: 1}
  - name: the fields of fcvtn.fd2sd u#2, ->s2
    given: {s2: -91, u: [28, 0xc02a1099b568ccc7]}
    run: fcvtn.fd2sd u#2, ->s2
    expect: {s2: -13, flags: inexact}
  - name: the fields of fcvtn.fd2bool t#1, ->s7
    given: {s7: -91, t: [0x3ff0000000000000]}
    run: fcvtn.fd2bool t#1, ->s7
    expect: {s7: 1}
  - name: the fields of fcvtn.fd2u4 t#3, ->a7
    given: {a7: -91, t: [24, 25, 0x402a000000000000]}
    run: fcvtn.fd2u4 t#3, ->a7
    expect: {a7: 13}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x3ff0000000000000, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x280131e3
  - name: bit 4 inverted
    run: 0x280131fb
  - name: bit 5 inverted
    run: 0x280131cb
  - name: bit 6 inverted
    run: 0x280131ab
  - name: bit 20 inverted
    run: 0x281131eb
  - name: bit 21 inverted
    run: 0x282131eb
  - name: bit 22 inverted
    run: 0x284131eb
  - name: bit 23 inverted
    run: 0x288131eb
  - name: bit 24 inverted
    run: 0x290131eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x3ff0000000000000, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x2c0131eb
  - name: SrcType of 3
    run: 0x2e0131eb
  - name: DstType of 15
    run: 0x780131eb
  - name: DstType of 16
    run: 0x800131eb
  - name: DstType of 17
    run: 0x880131eb
  - name: DstType of 18
    run: 0x900131eb
  - name: DstType of 19
    run: 0x980131eb
  - name: DstType of 20
    run: 0xa00131eb
  - name: DstType of 21
    run: 0xa80131eb
  - name: DstType of 22
    run: 0xb00131eb
  - name: DstType of 23
    run: 0xb80131eb
  - name: DstType of 24
    run: 0xc00131eb
  - name: DstType of 25
    run: 0xc80131eb
  - name: DstType of 26
    run: 0xd00131eb
  - name: DstType of 27
    run: 0xd80131eb
  - name: DstType of 28
    run: 0xe00131eb
  - name: DstType of 29
    run: 0xe80131eb
  - name: DstType of 30
    run: 0xf00131eb
  - name: DstType of 31
    run: 0xf80131eb
