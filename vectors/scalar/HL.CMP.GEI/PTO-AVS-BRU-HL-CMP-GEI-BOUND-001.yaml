id: PTO-AVS-BRU-HL-CMP-GEI-BOUND-001
summary: HL.CMP.GEI at the limits of its operands, and where it faults
instruction: HL.CMP.GEI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: hl.cmp.gei a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.gei a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.gei a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: hl.cmp.gei a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to -1
    given: {a0: -1}
    run: hl.cmp.gei a0, -1, ->a1
    expect: {a1: 1}
  - name: one less than -1
    given: {a0: -2}
    run: hl.cmp.gei a0, -1, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: hl.cmp.gei a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: hl.cmp.gei a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.gei a0, -0x800000, ->a1
    expect: {a1: 1}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: hl.cmp.gei a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: only bit 4 differs
    given: {a0: 0x7d85ec}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 0}
  - name: only bit 14 differs
    given: {a0: 0x7dc5fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 23 differs
    given: {a0: 0xfd85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x807d85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x1007d85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 40 differs
    given: {a0: 0x100007d85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 54 differs
    given: {a0: 0x400000007d85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x80000000007d85fc}
    run: hl.cmp.gei a0, 0x7d85fc, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x610c5d, 26, 27], u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#2, 0x610c5d, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x32ee00, 30, 31]}
    run: hl.cmp.gei u#2, 0x32ee00, ->t
    expect: {t: [1, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x9d6a}
    run: hl.cmp.gei s0, 0x9d6a, ->s0
    expect: {s0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.gei zero, -0x3cc2d4, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xffffffffffd3b32d}
    run: hl.cmp.gei a0, -0x2c4cd3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xffffffffffe4de5e}
    run: hl.cmp.gei a0, -0x1b21a2, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#1, -0x623b98, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.gei u#1, -0x65c3e0, ->a0
