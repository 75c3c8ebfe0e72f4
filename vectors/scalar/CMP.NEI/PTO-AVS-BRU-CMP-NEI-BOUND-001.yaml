id: PTO-AVS-BRU-CMP-NEI-BOUND-001
summary: CMP.NEI at the limits of its operands, and where it faults
instruction: CMP.NEI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: cmp.nei a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: cmp.nei a0, 0, ->a1
    expect: {a1: 1}
  - name: equal to 1
    given: {a0: 1}
    run: cmp.nei a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: cmp.nei a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to -1
    given: {a0: -1}
    run: cmp.nei a0, -1, ->a1
    expect: {a1: 0}
  - name: one less than -1
    given: {a0: -2}
    run: cmp.nei a0, -1, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: cmp.nei a0, 0x7ff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: cmp.nei a0, 0x7ff, ->a1
    expect: {a1: 1}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: cmp.nei a0, -0x800, ->a1
    expect: {a1: 0}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: cmp.nei a0, -0x800, ->a1
    expect: {a1: 1}
  - name: only bit 4 differs
    given: {a0: 0x515}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 12 differs
    given: {a0: 0x1505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 19 differs
    given: {a0: 0x80505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x80000505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x100000505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 47 differs
    given: {a0: 0x800000000505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 53 differs
    given: {a0: 0x20000000000505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x8000000000000505}
    run: cmp.nei a0, 0x505, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x723, 27], u: [28, 29, 30, 31]}
    run: cmp.nei t#3, 0x724, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x505, 30, 31]}
    run: cmp.nei u#2, 0x505, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xfffffffffffffeca}
    run: cmp.nei s0, -0x136, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.nei zero, 0x61c, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xfffffffffffff889}
    run: cmp.nei a0, -0x776, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfffffffffffffdb6}
    run: cmp.nei a0, -0x24a, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: cmp.nei t#2, 0x61b, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: cmp.nei u#2, -0x190, ->a0
