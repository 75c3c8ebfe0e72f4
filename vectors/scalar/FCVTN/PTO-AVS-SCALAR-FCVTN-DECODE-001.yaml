id: PTO-AVS-SCALAR-FCVTN-DECODE-001
summary: The fixed bits and the fields of FCVTN
instruction: FCVTN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a6: -91, u: [28, 29, 0x42683174]}
    run: fcvtn.fs2u1 u#3, ->a6
    expect:
    - {a6: 0x0 ignoring 0x1, flags: invalid}
    - {a6: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 2
    given: {s5: 0xc029e51c96297bf9, x3: -91}
    run: fcvtn.fd2uw s5, ->x3
    expect:
    - {x3: 0x0 ignoring 0xffffffff, flags: invalid}
    - {x3: 0x0 ignoring 0xffffffff, flags: overflow inexact}
  - name: pattern 3
    given: {s0: 0xc002e849ee163e75, x1: -91}
    run: fcvtn.fd2uw s0, ->x1
    expect:
    - {x1: 0x0 ignoring 0xffffffff, flags: invalid}
    - {x1: 0x0 ignoring 0xffffffff, flags: overflow inexact}
  - name: pattern 4
    given: {s2: 0x3ff4b4df298821ce, s7: -91}
    run: fcvtn.fd2sw s2, ->s7
    expect: {s7: 1, flags: inexact}
  - name: pattern 5
    given: {s0: -91, s7: 0xc15b082b}
    run: fcvtn.fs2sw s7, ->s0
    expect: {s0: -14, flags: inexact}
  - name: pattern 6
    given: {a3: 0x4024c9e68e4ac450, s1: -91}
    run: fcvtn.fd2u1 a3, ->s1
    expect:
    - {s1: 0x0 ignoring 0x1, flags: invalid}
    - {s1: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 7
    given: {sp: 0xbf104462, a7: -91}
    run: fcvtn.fs2u4 sp, ->a7
    expect:
    - {a7: 0x0 ignoring 0xf, flags: invalid}
    - {a7: 0x0 ignoring 0xf, flags: overflow inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x402b3433e445764a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x100131e3
  - name: bit 4
    run: 0x100131fb
  - name: bit 5
    run: 0x100131cb
  - name: bit 6
    run: 0x100131ab
  - name: bit 20
    run: 0x101131eb
  - name: bit 21
    run: 0x102131eb
  - name: bit 22
    run: 0x104131eb
  - name: bit 23
    run: 0x108131eb
  - name: bit 24
    run: 0x110131eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x402b3433e445764a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x140131eb
  - name: SrcType 3
    run: 0x160131eb
  - name: DstType 15
    run: 0x780131eb
  - name: DstType 16
    run: 0x800131eb
  - name: DstType 17
    run: 0x880131eb
  - name: DstType 18
    run: 0x900131eb
  - name: DstType 19
    run: 0x980131eb
  - name: DstType 20
    run: 0xa00131eb
  - name: DstType 21
    run: 0xa80131eb
  - name: DstType 22
    run: 0xb00131eb
  - name: DstType 23
    run: 0xb80131eb
  - name: DstType 24
    run: 0xc00131eb
  - name: DstType 25
    run: 0xc80131eb
  - name: DstType 26
    run: 0xd00131eb
  - name: DstType 27
    run: 0xd80131eb
  - name: DstType 28
    run: 0xe00131eb
  - name: DstType 29
    run: 0xe80131eb
  - name: DstType 30
    run: 0xf00131eb
  - name: DstType 31
    run: 0xf80131eb
