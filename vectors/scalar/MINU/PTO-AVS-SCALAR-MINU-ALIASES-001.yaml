id: PTO-AVS-SCALAR-MINU-ALIASES-001
summary: MINU takes its sources from any register or queue, and sends its result to any
instruction: MINU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa19a3db93fc26a4e, 27], u: [28, 0xd335da193ea56e64, 30, 31]}
    run: minu t#3, u#2, ->u
    expect: {u: [0xa19a3db93fc26a4e, 28, 0xd335da193ea56e64, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x536f5f28acc0073a], u: [28, 0x956c4f3a305a860a, 30, 31]}
    run: minu u#2, t#4, ->t
    expect: {t: [0x536f5f28acc0073a, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xdf6ed090f0537763, s0: 0x1c14fdff36e395d9}
    run: minu s0, a0, ->s0
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0x5088bf8544bf84cb, s0: 0xb26a53c3d00eeb4a}
    run: minu a0, s0, ->s0
    expect: {s0: 0x5088bf8544bf84cb}
  - name: one register in every source
    given: {a0: -91, s0: 0x54a1a5c002458276}
    run: minu s0, s0, ->a0
    expect: {a0: 0x54a1a5c002458276}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5cefc4d43b5d11ed, a1: -91}
    run: minu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xab3207c268e2a73c, a1: -91}
    run: minu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x10c1a24283b8cff8, a1: 0x29b78dd7eaaab99d}
    run: minu a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x9cfcf319d9ca56e4, a1: 0x94901ae34e7ce911}
    run: minu a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xec71b5a1f44b6c7b, t: [0x8aaae1f63e99216b]}
    run: minu t#1, a0, ->t; minu t#1, a0, ->t
    expect: {t: [0x8aaae1f63e99216b, 0x8aaae1f63e99216b, 0x8aaae1f63e99216b]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xfcf4996141843182, 30, 31]}
    run: minu t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xd463fa6efa3d47d6, 25, 26, 27], u: [28]}
    run: minu t#1, u#2, ->a0
