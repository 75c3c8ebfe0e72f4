id: PTO-AVS-SCALAR-SLLI-ZERO-001
summary: SLLI at a count of 0, and between any registers
instruction: SLLI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  run: slli a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0xb7b31248055e33dd}
    expect: {a1: 0xb7b31248055e33dd}
  - name: positive, by 0
    given: {a0: 0x484cedb7faa1cc22}
    expect: {a1: 0x484cedb7faa1cc22}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xcdab83f2e12abe3a, 25, 26, 27], u: [28, 29, 30, 31]}
    run: slli t#1, 17, ->u
    expect: {u: [0x7e5c2557c740000, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x1d8a20a4225b5020, 29, 30, 31]}
    run: slli u#1, 43, ->t
    expect: {t: [0xda81000000000000, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x212f94f6c94e3a19}
    run: slli s0, 57, ->s0
    expect: {s0: 0x3200000000000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slli zero, 12, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xead9735e6f8b5e01}
    run: slli a0, 56, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x168f5018507f1c4c}
    run: slli a0, 63, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xbacb54ad0c5f6de1]}
    run: slli t#1, 6, ->t; slli t#1, 6, ->t
    expect: {t: [0xb54ad0c5f6de1000, 0xb2d52b4317db7840, 0xbacb54ad0c5f6de1]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: slli t#2, 15, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: slli u#1, 13, ->a0
