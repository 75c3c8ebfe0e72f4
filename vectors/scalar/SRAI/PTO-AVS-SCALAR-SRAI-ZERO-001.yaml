id: PTO-AVS-SCALAR-SRAI-ZERO-001
summary: SRAI at a count of 0, and between any registers
instruction: SRAI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  run: srai a0, 0, ->a1
  cases:
  - name: negative, by 0
    given: {a0: 0x9749d7d814e5e127}
    expect: {a1: 0x9749d7d814e5e127}
  - name: positive, by 0
    given: {a0: 0x68b62827eb1a1ed8}
    expect: {a1: 0x68b62827eb1a1ed8}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x63b99967b6a151a8, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srai t#1, 55, ->u
    expect: {u: [0xc7, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x8cc0655c0d8edfc2, 29, 30, 31]}
    run: srai u#1, 53, ->t
    expect: {t: [0xfffffffffffffc66, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x583e976b2ff7a646}
    run: srai s0, 24, ->s0
    expect: {s0: 0x583e976b2f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srai zero, 22, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x683b94e7763b49dd}
    run: srai a0, 55, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xaf4a948a455f1efe}
    run: srai a0, 10, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x380fba210e2fa20e]}
    run: srai t#1, 5, ->t; srai t#1, 5, ->t
    expect: {t: [0xe03ee88438be8, 0x1c07dd108717d10, 0x380fba210e2fa20e]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: srai t#2, 23, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: srai u#3, 12, ->a0
