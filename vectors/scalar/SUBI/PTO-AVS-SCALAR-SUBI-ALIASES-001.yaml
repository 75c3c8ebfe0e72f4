id: PTO-AVS-SCALAR-SUBI-ALIASES-001
summary: SUBI takes its sources from any register or queue, and sends its result to any
instruction: SUBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x79478a4732cb49a1], u: [28, 29, 30, 31]}
    run: subi t#4, 0x639, ->u
    expect: {u: [0x79478a4732cb4368, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x4c6b7c8892086fab, 30, 31]}
    run: subi u#2, 0xdbd, ->t
    expect: {t: [0x4c6b7c88920861ee, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x6a5b150d5921f9b9}
    run: subi s0, 0x2e9, ->s0
    expect: {s0: 0x6a5b150d5921f6d0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subi zero, 0x2e4, ->a0
    expect: {a0: 0xfffffffffffffd1c}
  - name: RegDst is zero
    given: {a0: 0xd0f66d9e32a40349}
    run: subi a0, 210, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x572a8033b3ccfdb4}
    run: subi a0, 0xb82, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x253929791a9d4414]}
    run: subi t#1, 0xc96, ->t; subi t#1, 0xc96, ->t
    expect: {t: [0x253929791a9d2ae8, 0x253929791a9d377e, 0x253929791a9d4414]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: subi t#2, 0x32d, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: subi u#2, 0xdbc, ->a0
