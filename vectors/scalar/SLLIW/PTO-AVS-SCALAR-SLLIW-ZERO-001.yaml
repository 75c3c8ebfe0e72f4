id: PTO-AVS-SCALAR-SLLIW-ZERO-001
summary: SLLIW at a count of 0, and between any registers
instruction: SLLIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  run: slliw a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0x4f2ad723b5737f95}
    expect: {a1: 0xffffffffb5737f95}
  - name: positive, by 0
    given: {a0: 0x982d6f194a8c806a}
    expect: {a1: 0x4a8c806a}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x8bfb0aae2b655dc7, 27], u: [28, 29, 30, 31]}
    run: slliw t#3, 30, ->u
    expect: {u: [0xffffffffc0000000, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xb932af7600594cee, 29, 30, 31]}
    run: slliw u#1, 30, ->t
    expect: {t: [0xffffffff80000000, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x8e7ce216c7258f29}
    run: slliw s0, 4, ->s0
    expect: {s0: 0x7258f290}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slliw zero, 6, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xe8b9f42bef363f17}
    run: slliw a0, 31, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xbff990bbb3893972}
    run: slliw a0, 27, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x10dd89fe4d2ad4da]}
    run: slliw t#1, 3, ->t; slliw t#1, 3, ->t
    expect: {t: [0x4ab53680, 0x6956a6d0, 0x10dd89fe4d2ad4da]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: slliw t#4, 1, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: slliw u#3, 14, ->a0
