id: PTO-AVS-SCALAR-HL-BFI-ALIAS-001
summary: HL.BFI between any registers
instruction: HL.BFI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xf57119ace797b361, 26, 27], u: [28, 29, 0xd265136f0d8f9667, 31]}
    run: hl.bfi t#2, u#3, 62, 32, ->u
    expect: {u: [0xf57119adc363e599, 28, 29, 0xd265136f0d8f9667]}
  - name: U to T
    given: {t: [24, 25, 0x576d9a983b4ef71f, 27], u: [28, 0x928808cff40c5ee0, 30, 31]}
    run: hl.bfi u#2, t#3, 26, 61, ->t
    expect: {t: [0xa0ed3bdc7c0c5ee0, 24, 25, 0x576d9a983b4ef71f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa6e2bda3383ced49, s0: 0xa955e5a1e1952444}
    run: hl.bfi s0, a0, 55, 42, ->s0
    expect: {s0: 0xa4d5e15ed19c1e76}
  - name: RegDst is SrcR
    given: {a0: 0x7c55c0be0548890d, s0: 0x4933d6e3f2990ca8}
    run: hl.bfi a0, s0, 0, 61, ->s0
    expect: {}
  - name: one register in every source
    given: {a0: -91, s0: 0x3cc9f1a7c4ced730}
    run: hl.bfi s0, s0, 51, 14, ->a0
    expect: {a0: 0xb981f1a7c4cea676}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc4810e3e1308e071, a1: -91}
    run: hl.bfi zero, a0, 37, 47, ->a1
    expect: {a1: 0xe2000000000}
  - name: SrcR is zero
    given: {a0: 0xa05e60dd843e8f02, a1: -91}
    run: hl.bfi a0, zero, 53, 59, ->a1
    expect: {a1: 0xa01e60dd843e8f02}
  - name: RegDst is zero
    given: {a0: 0x725f8b77428af3bc, a1: 0xadb7cf01bc021339}
    run: hl.bfi a0, a1, 19, 7, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa6199bbcd2ee63f6, a1: 0xebac2714de2ef24}
    run: hl.bfi a0, a1, 21, 33, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xa4493a5b08cad5eb, t: [0xd6a72c6fd63406d4]}
    run: hl.bfi t#1, a0, 11, 61, ->t; hl.bfi t#1, a0, 11, 61, ->t
    expect: {t: [0xc9d2d84656af5ed4, 0xc9d2d84656af5ed4, 0xd6a72c6fd63406d4]}
