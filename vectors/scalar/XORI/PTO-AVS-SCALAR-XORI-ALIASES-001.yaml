id: PTO-AVS-SCALAR-XORI-ALIASES-001
summary: XORI takes its sources from any register or queue, and sends its result to any
instruction: XORI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x9d37e28e91f0576, 26, 27], u: [28, 29, 30, 31]}
    run: xori t#2, -0x234, ->u
    expect: {u: [0xf62c81d716e0f8ba, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x7c189906a1209894, 30, 31]}
    run: xori u#2, -0x341, ->t
    expect: {t: [0x83e766f95edf642b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xcb1df8656dc2768e}
    run: xori s0, -0x759, ->s0
    expect: {s0: 0x34e2079a923d8e29}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xori zero, -0x2d1, ->a0
    expect: {a0: 0xfffffffffffffd2f}
  - name: RegDst is zero
    given: {a0: 0xc2ed3b28c2a31673}
    run: xori a0, -0x5ff, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x165576c77ce4b315}
    run: xori a0, 0x5bc, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x5f15fd85336eaaab]}
    run: xori t#1, 0x6c8, ->t; xori t#1, 0x6c8, ->t
    expect: {t: [0x5f15fd85336eaaab, 0x5f15fd85336eac63, 0x5f15fd85336eaaab]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: xori t#4, 0x71a, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: xori u#2, 0x3c0, ->a0
