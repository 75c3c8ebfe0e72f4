id: PTO-AVS-SCALAR-FCVTM-DECODE-001
summary: "FCVTM: encoding"
instruction: FCVTM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvtm.fd2s1 x0, ->x1
    given: {x0: 0xbff0000000000000, x1: -91}
    run: fcvtm.fd2s1 x0, ->x1
    expect: {x1: -1}
  - name: the fields of fcvtm.fs2u2 x1, ->ra
    given: {ra: -91, x1: 0x40400000}
    run: fcvtm.fs2u2 x1, ->ra
    expect: {ra: 3}
  - name: the fields of fcvtm.fd2s1 s2, ->a4
    given: {a4: -91, s2: 0xbff0000000000000}
    run: fcvtm.fd2s1 s2, ->a4
    expect: {a4: -1}
  - name: the fields of fcvtm.fs2ub a0, ->t
    given: {a0: 0x402c1412}
    run: fcvtm.fs2ub a0, ->t
    expect: {t: [2], flags: inexact}
  - name: the fields of fcvtm.fs2u4 t#3, ->s5
    given: {s5: -91, t: [24, 25, 0x41300000]}
    run: fcvtm.fs2u4 t#3, ->s5
    expect: {s5: 11}
  - name: the fields of fcvtm.fs2uh s0, ->a7
    given: {a7: -91, s0: 0x4246e321}
    run: fcvtm.fs2uh s0, ->a7
    expect: {a7: 49, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x3ff0000000000000, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x300121e3
  - name: bit 4 inverted
    run: 0x300121fb
  - name: bit 5 inverted
    run: 0x300121cb
  - name: bit 6 inverted
    run: 0x300121ab
  - name: bit 20 inverted
    run: 0x301121eb
  - name: bit 21 inverted
    run: 0x302121eb
  - name: bit 22 inverted
    run: 0x304121eb
  - name: bit 23 inverted
    run: 0x308121eb
  - name: bit 24 inverted
    run: 0x310121eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x3ff0000000000000, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x340121eb
  - name: SrcType of 3
    run: 0x360121eb
  - name: DstType of 15
    run: 0x780121eb
  - name: DstType of 16
    run: 0x800121eb
  - name: DstType of 17
    run: 0x880121eb
  - name: DstType of 18
    run: 0x900121eb
  - name: DstType of 19
    run: 0x980121eb
  - name: DstType of 20
    run: 0xa00121eb
  - name: DstType of 21
    run: 0xa80121eb
  - name: DstType of 22
    run: 0xb00121eb
  - name: DstType of 23
    run: 0xb80121eb
  - name: DstType of 24
    run: 0xc00121eb
  - name: DstType of 25
    run: 0xc80121eb
  - name: DstType of 26
    run: 0xd00121eb
  - name: DstType of 27
    run: 0xd80121eb
  - name: DstType of 28
    run: 0xe00121eb
  - name: DstType of 29
    run: 0xe80121eb
  - name: DstType of 30
    run: 0xf00121eb
  - name: DstType of 31
    run: 0xf80121eb
