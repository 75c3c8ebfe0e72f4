id: PTO-AVS-SCALAR-SCVTF-DECODE-001
summary: The fixed bits and the fields of SCVTF
instruction: SCVTF
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {s5: -91, s6: 0x42dbe5ae775a2542}
    run: scvtf.sd2fs s6, ->s5
    expect: {s5: 0x5e85b7cb, flags: inexact}
  - name: pattern 2
    given: {s1: -91, u: [0xde2b5fb6]}
    run: scvtf.sw2fs u#1, ->s1
    expect: {s1: 0xce075281, flags: inexact}
  - name: pattern 3
    given: {ra: 0x5ac1266d8e38d8a4, s8: -91}
    run: scvtf.sd2fs ra, ->s8
    expect: {s8: 0x5eb5824d, flags: inexact}
  - name: pattern 4
    given: {s2: -91, s8: 0xf4d7a644}
    run: scvtf.sw2fd s8, ->s2
    expect: {s2: 0xc1a650b378000000}
  - name: pattern 5
    given: {a5: 0x7da4b7a8d3ca0c45, x2: -91}
    run: scvtf.sd2fd a5, ->x2
    expect: {x2: 0x43df692dea34f283, flags: inexact}
  - name: pattern 6
    given: {s0: -91, s1: 0xfa6da5368d5ec5ee}
    run: scvtf.sd2fd s1, ->s0
    expect: {s0: 0xc396496b25ca84e8, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xac5a756d, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x020161e9
  - name: bit 3
    run: 0x020161e3
  - name: bit 4
    run: 0x020161fb
  - name: bit 6
    run: 0x020161ab
  - name: bit 20
    run: 0x021161eb
  - name: bit 21
    run: 0x022161eb
  - name: bit 22
    run: 0x024161eb
  - name: bit 23
    run: 0x028161eb
  - name: bit 24
    run: 0x030161eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xac5a756d, a1: -91}
  cases:
  - name: SrcType 2
    run: 0x040161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0x40dd5b4000000000}
  - name: SrcType 3
    run: 0x060161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0x405b400000000000}
  - name: DstType 15
    run: 0x7a0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 16
    run: 0x820161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 17
    run: 0x8a0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 18
    run: 0x920161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 19
    run: 0x9a0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 20
    run: 0xa20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 21
    run: 0xaa0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 22
    run: 0xb20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 23
    run: 0xba0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 24
    run: 0xc20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 25
    run: 0xca0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 26
    run: 0xd20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 27
    run: 0xda0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 28
    run: 0xe20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 29
    run: 0xea0161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 30
    run: 0xf20161eb
    expect: {fault: IllegalInstruction}
  - name: DstType 31
    run: 0xfa0161eb
    expect: {fault: IllegalInstruction}
