id: PTO-AVS-SCALAR-SRLI-ZERO-001
summary: SRLI at a count of 0, and between any registers
instruction: SRLI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  run: srli a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0x84bfcc8a80cfaf8f}
    expect: {a1: 0x84bfcc8a80cfaf8f}
  - name: positive, by 0
    given: {a0: 0x7b4033757f305070}
    expect: {a1: 0x7b4033757f305070}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x5b7dec6499423019, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srli t#1, 29, ->u
    expect: {u: [0x2dbef6324, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x6cf65538b1e27b27, 31]}
    run: srli u#3, 60, ->t
    expect: {t: [6, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x723b402330769d41}
    run: srli s0, 39, ->s0
    expect: {s0: 0xe47680}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srli zero, 23, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x4ebd8c2c4e918061}
    run: srli a0, 36, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xe38aac9b5fcd6bba}
    run: srli a0, 60, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xd0747c38eee9a1cc]}
    run: srli t#1, 35, ->t; srli t#1, 35, ->t
    expect: {t: [0, 0x1a0e8f87, 0xd0747c38eee9a1cc]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: srli t#3, 44, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: srli u#2, 50, ->a0
