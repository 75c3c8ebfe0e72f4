id: PTO-AVS-SCALAR-SCVTF-DECODE-001
summary: "SCVTF: encoding"
instruction: SCVTF
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of scvtf.sw2fd s0, ->sp
    given: {sp: -91, s0: 0xfd97be3c}
    run: scvtf.sw2fd s0, ->sp
    expect: {sp: 0xc183420e20000000}
  - name: the fields of scvtf.sd2fd s6, ->s8
    given: {s6: 0xbc552055222f5bab, s8: -91}
    run: scvtf.sd2fd s6, ->s8
    expect: {s8: 0xc3d0eab7eab77429, flags: inexact}
  - name: the fields of scvtf.sd2fd a4, ->ra
    given: {a4: 0x9fb5f039612e41c1, ra: -91}
    run: scvtf.sd2fd a4, ->ra
    expect: {ra: 0xc3d81283f1a7b470, flags: inexact}
  - name: the fields of scvtf.sw2fd u#1, ->x1
    given: {x1: -91, u: [0xfff9b98c]}
    run: scvtf.sw2fd u#1, ->x1
    expect: {x1: 0xc11919d000000000}
  - name: the fields of scvtf.sd2fs s8, ->s1
    given: {s1: -91, s8: 0x9c2fe717538c2fed}
    run: scvtf.sd2fs s8, ->s1
    expect: {s1: 0xdec7a032, flags: inexact}
  - name: the fields of scvtf.sd2fd s1, ->u
    given: {s1: 0xbd437ffbb782bd8a}
    run: scvtf.sd2fd s1, ->u
    expect: {u: [0xc3d0af2001121f51], flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x284b31983172796a, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x000161e9
  - name: bit 3 inverted
    run: 0x000161e3
  - name: bit 4 inverted
    run: 0x000161fb
  - name: bit 6 inverted
    run: 0x000161ab
  - name: bit 20 inverted
    run: 0x001161eb
  - name: bit 21 inverted
    run: 0x002161eb
  - name: bit 22 inverted
    run: 0x004161eb
  - name: bit 23 inverted
    run: 0x008161eb
  - name: bit 24 inverted
    run: 0x010161eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x284b31983172796a, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0x40de5a8000000000}
  - name: SrcType of 3
    run: 0x060161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0x405a800000000000}
  - name: DstType of 15
    run: 0x780161eb
  - name: DstType of 16
    run: 0x800161eb
  - name: DstType of 17
    run: 0x880161eb
  - name: DstType of 18
    run: 0x900161eb
  - name: DstType of 19
    run: 0x980161eb
  - name: DstType of 20
    run: 0xa00161eb
  - name: DstType of 21
    run: 0xa80161eb
  - name: DstType of 22
    run: 0xb00161eb
  - name: DstType of 23
    run: 0xb80161eb
  - name: DstType of 24
    run: 0xc00161eb
  - name: DstType of 25
    run: 0xc80161eb
  - name: DstType of 26
    run: 0xd00161eb
  - name: DstType of 27
    run: 0xd80161eb
  - name: DstType of 28
    run: 0xe00161eb
  - name: DstType of 29
    run: 0xe80161eb
  - name: DstType of 30
    run: 0xf00161eb
  - name: DstType of 31
    run: 0xf80161eb
