id: PTO-AVS-BRU-CMP-GEI-BOUND-001
summary: CMP.GEI at the limits of its operands, and where it faults
instruction: CMP.GEI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: cmp.gei a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: cmp.gei a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: cmp.gei a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: cmp.gei a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to -1
    given: {a0: -1}
    run: cmp.gei a0, -1, ->a1
    expect: {a1: 1}
  - name: one less than -1
    given: {a0: -2}
    run: cmp.gei a0, -1, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: cmp.gei a0, 0x7ff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: cmp.gei a0, 0x7ff, ->a1
    expect: {a1: 0}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: cmp.gei a0, -0x800, ->a1
    expect: {a1: 1}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: cmp.gei a0, -0x800, ->a1
    expect: {a1: 0}
  - name: only bit 4 differs
    given: {a0: 0x753}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 12 differs
    given: {a0: 0x1743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 19 differs
    given: {a0: 0x80743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x80000743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x100000743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 43 differs
    given: {a0: 0x80000000743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 49 differs
    given: {a0: 0x2000000000743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x8000000000000743}
    run: cmp.gei a0, 0x743, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x60f, 26, 27], u: [28, 29, 30, 31]}
    run: cmp.gei t#2, 0x60f, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5f4]}
    run: cmp.gei u#4, 0x5f4, ->t
    expect: {t: [1, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xfffffffffffffa84}
    run: cmp.gei s0, -0x57b, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.gei zero, -0x23f, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x444}
    run: cmp.gei a0, 0x444, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x6e9}
    run: cmp.gei a0, 0x6e9, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: cmp.gei t#3, -0x3e8, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.gei u#1, 0x607, ->a0
