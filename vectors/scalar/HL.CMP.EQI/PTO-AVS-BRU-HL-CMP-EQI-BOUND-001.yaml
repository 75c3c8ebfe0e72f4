id: PTO-AVS-BRU-HL-CMP-EQI-BOUND-001
summary: HL.CMP.EQI at the limits of its operands, and where it faults
instruction: HL.CMP.EQI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: hl.cmp.eqi a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.eqi a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to -1
    given: {a0: -1}
    run: hl.cmp.eqi a0, -1, ->a1
    expect: {a1: 1}
  - name: one less than -1
    given: {a0: -2}
    run: hl.cmp.eqi a0, -1, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: hl.cmp.eqi a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: hl.cmp.eqi a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.eqi a0, -0x800000, ->a1
    expect: {a1: 1}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: hl.cmp.eqi a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: only bit 1 differs
    given: {a0: 0x4fc21c}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 11 differs
    given: {a0: 0x4fca1e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 19 differs
    given: {a0: 0x47c21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x804fc21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1004fc21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 45 differs
    given: {a0: 0x2000004fc21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 50 differs
    given: {a0: 0x40000004fc21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000004fc21e}
    run: hl.cmp.eqi a0, 0x4fc21e, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x663f5d, 25, 26, 27], u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#1, 0x663f5e, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xffffffffffe4d242, 30, 31]}
    run: hl.cmp.eqi u#2, -0x1b2dbe, ->t
    expect: {t: [1, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xfffffffffff94c55}
    run: hl.cmp.eqi s0, -0x6b3ab, ->s0
    expect: {s0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.eqi zero, 0x37a61f, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x69e618}
    run: hl.cmp.eqi a0, 0x69e618, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xffffffffffc3688e}
    run: hl.cmp.eqi a0, -0x3c9772, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#4, -0x1ffca, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.eqi u#1, -0x6f3a9d, ->a0
