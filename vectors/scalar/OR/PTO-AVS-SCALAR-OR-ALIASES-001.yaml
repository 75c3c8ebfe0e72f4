id: PTO-AVS-SCALAR-OR-ALIASES-001
summary: OR takes its sources from any register or queue, and sends its result to any
instruction: OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x66593ac04fc16288, 25, 26, 27], u: [28, 29, 0x19f9bdea83f9cd6c, 31]}
    run: or t#1, u#3.not<<25, ->u
    expect: {u: [0x6ef93ee56fc16288, 28, 29, 0x19f9bdea83f9cd6c]}
  - name: U to T
    given: {t: [24, 25, 0xdf22350066633f3a, 27], u: [0x9fce66011f893979, 29, 30, 31]}
    run: or u#1, t#3.uw<<6, ->t
    expect: {t: [0x9fce66199fcffff9, 24, 25, 0xdf22350066633f3a]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xcc1eb0820d32be77, s0: 0x17c5858c1c04dd2b}
    run: or s0, a0.sw<<7, ->s0
    expect: {s0: 0x17c5858e9d5fffab}
  - name: RegDst is SrcR
    given: {a0: 0xda32b0151bc5bcf7, s0: 0x552ddd4598520645}
    run: or a0, s0.uw<<19, ->s0
    expect: {s0: 0xda36f2953bedbcf7}
  - name: one register in every source
    given: {a0: -91, s0: 0x380f3fa5cbe20c61}
    run: or s0, s0<<18, ->a0
    expect: {a0: 0xfe9f3fadfbe60c61}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa8426eb3a7033c18, a1: -91}
    run: or zero, a0.sw<<31, ->a1
    expect: {a1: 0xd3819e0c00000000}
  - name: SrcR is zero
    given: {a0: 0x59977b8aaffd988c, a1: -91}
    run: or a0, zero.sw<<11, ->a1
    expect: {a1: 0x59977b8aaffd988c}
  - name: RegDst is zero
    given: {a0: 0x9a2395117e791623, a1: 0x8ed046dc8bcc15dd}
    run: or a0, a1.uw<<18, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x118e44982e6f1f7d, a1: 0xdf7236c5737fbe13}
    run: or a0, a1.uw<<12, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xec073f4fee9ed13e, t: [0xc057e078931e4a2c]}
    run: or t#1, a0.not<<11, ->t; or t#1, a0.not<<11, ->t
    expect: {t: [0xc657e0fb9b7e4a2c, 0xc657e0fb9b7e4a2c, 0xc057e078931e4a2c]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xf2c15f6ed39fcba7, 30, 31]}
    run: or t#4, u#2.not<<3, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x8eca444f76dde895, 25, 26, 27], u: [28, 29, 30]}
    run: or t#1, u#4.uw<<16, ->a0
