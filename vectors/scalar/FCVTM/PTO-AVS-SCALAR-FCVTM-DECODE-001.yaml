id: PTO-AVS-SCALAR-FCVTM-DECODE-001
summary: The fixed bits and the fields of FCVTM
instruction: FCVTM
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a3: 0x403f48bd104c6218, a7: -91}
    run: fcvtm.fd2u1 a3, ->a7
    expect:
    - {a7: 0x0 ignoring 0x1, flags: invalid}
    - {a7: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 2
    given: {a0: 0xc230572a, s0: -91}
    run: fcvtm.fs2ub a0, ->s0
    expect:
    - {s0: 0x0 ignoring 0xff, flags: invalid}
    - {s0: 0x0 ignoring 0xff, flags: overflow inexact}
  - name: pattern 3
    given: {a6: 0xc194ca6a}
    run: fcvtm.fs2u1 a6, ->u
    expect:
    - {u: [0x0 ignoring 0x1], flags: invalid}
    - {u: [0x0 ignoring 0x1], flags: overflow inexact}
  - name: pattern 4
    given: {a2: -91, u: [28, 29, 0xc03c3e9c702c2984]}
    run: fcvtm.fd2u4 u#3, ->a2
    expect:
    - {a2: 0x0 ignoring 0xf, flags: invalid}
    - {a2: 0x0 ignoring 0xf, flags: overflow inexact}
  - name: pattern 5
    given: {s6: -91, u: [28, 0xbf50163d]}
    run: fcvtm.fs2sw u#2, ->s6
    expect: {s6: -1, flags: inexact}
  - name: pattern 6
    given: {s8: 0x4038374eb79a5ba7, x2: -91}
    run: fcvtm.fd2uw s8, ->x2
    expect: {x2: 24, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x416d0f47, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x020121e3
  - name: bit 6
    run: 0x020121ab
  - name: bit 20
    run: 0x021121eb
  - name: bit 21
    run: 0x022121eb
  - name: bit 22
    run: 0x024121eb
  - name: bit 23
    run: 0x028121eb
  - name: bit 24
    run: 0x030121eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x416d0f47, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040121eb
  - name: SrcType 3
    run: 0x060121eb
  - name: DstType 15
    run: 0x7a0121eb
  - name: DstType 16
    run: 0x820121eb
  - name: DstType 17
    run: 0x8a0121eb
  - name: DstType 18
    run: 0x920121eb
  - name: DstType 19
    run: 0x9a0121eb
  - name: DstType 20
    run: 0xa20121eb
  - name: DstType 21
    run: 0xaa0121eb
  - name: DstType 22
    run: 0xb20121eb
  - name: DstType 23
    run: 0xba0121eb
  - name: DstType 24
    run: 0xc20121eb
  - name: DstType 25
    run: 0xca0121eb
  - name: DstType 26
    run: 0xd20121eb
  - name: DstType 27
    run: 0xda0121eb
  - name: DstType 28
    run: 0xe20121eb
  - name: DstType 29
    run: 0xea0121eb
  - name: DstType 30
    run: 0xf20121eb
  - name: DstType 31
    run: 0xfa0121eb
