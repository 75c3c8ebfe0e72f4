id: PTO-AVS-SCALAR-FCVTZ-DECODE-001
summary: "FCVTZ: encoding"
instruction: FCVTZ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvtz.fd2u4 a5, ->a7
    given: {a5: 0x4026000000000000, a7: -91}
    run: fcvtz.fd2u4 a5, ->a7
    expect: {a7: 11}
  - name: the fields of fcvtz.fd2uh s1, ->x2
    given: {s1: 0x403f39d6224143e3, x2: -91}
    run: fcvtz.fd2uh s1, ->x2
    expect: {x2: 31, flags: inexact}
  - name: the fields of fcvtz.fs2u2 s4, ->s5
    given: {s4: 0x40000000, s5: -91}
    run: fcvtz.fs2u2 s4, ->s5
    expect: {s5: 2}
  - name: the fields of fcvtz.fs2u1 t#2, ->ra
    given: {ra: -91, t: [24, 0x3f800000]}
    run: fcvtz.fs2u1 t#2, ->ra
    expect: {ra: 1}
  - name: the fields of fcvtz.fd2s2 s7, ->s4
    given: {s4: -91, s7: 0xbff0000000000000}
    run: fcvtz.fd2s2 s7, ->s4
    expect: {s4: -1}
  - name: the fields of fcvtz.fd2s4 s5, ->x1
    given: {s5: 0xc01c000000000000, x1: -91}
    run: fcvtz.fd2s4 s5, ->x1
    expect: {x1: -7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x419f337a, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x1a0151e9
  - name: bit 3 inverted
    run: 0x1a0151e3
  - name: bit 4 inverted
    run: 0x1a0151fb
  - name: bit 6 inverted
    run: 0x1a0151ab
  - name: bit 20 inverted
    run: 0x1a1151eb
  - name: bit 21 inverted
    run: 0x1a2151eb
  - name: bit 22 inverted
    run: 0x1a4151eb
  - name: bit 23 inverted
    run: 0x1a8151eb
  - name: bit 24 inverted
    run: 0x1b0151eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x419f337a, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x1c0151eb
  - name: SrcType of 3
    run: 0x1e0151eb
  - name: DstType of 15
    run: 0x7a0151eb
  - name: DstType of 16
    run: 0x820151eb
  - name: DstType of 17
    run: 0x8a0151eb
  - name: DstType of 18
    run: 0x920151eb
  - name: DstType of 19
    run: 0x9a0151eb
  - name: DstType of 20
    run: 0xa20151eb
  - name: DstType of 21
    run: 0xaa0151eb
  - name: DstType of 22
    run: 0xb20151eb
  - name: DstType of 23
    run: 0xba0151eb
  - name: DstType of 24
    run: 0xc20151eb
  - name: DstType of 25
    run: 0xca0151eb
  - name: DstType of 26
    run: 0xd20151eb
  - name: DstType of 27
    run: 0xda0151eb
  - name: DstType of 28
    run: 0xe20151eb
  - name: DstType of 29
    run: 0xea0151eb
  - name: DstType of 30
    run: 0xf20151eb
  - name: DstType of 31
    run: 0xfa0151eb
