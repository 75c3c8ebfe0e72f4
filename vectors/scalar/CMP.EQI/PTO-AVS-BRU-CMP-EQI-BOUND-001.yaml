id: PTO-AVS-BRU-CMP-EQI-BOUND-001
summary: CMP.EQI at the limits of its operands, and where it faults
instruction: CMP.EQI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: cmp.eqi a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: cmp.eqi a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: cmp.eqi a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to -1
    given: {a0: -1}
    run: cmp.eqi a0, -1, ->a1
    expect: {a1: 1}
  - name: one less than -1
    given: {a0: -2}
    run: cmp.eqi a0, -1, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: cmp.eqi a0, 0x7ff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: cmp.eqi a0, 0x7ff, ->a1
    expect: {a1: 0}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: cmp.eqi a0, -0x800, ->a1
    expect: {a1: 1}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: cmp.eqi a0, -0x800, ->a1
    expect: {a1: 0}
  - name: only bit 5 differs
    given: {a0: 0x7d8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 11 differs
    given: {a0: 0xff8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 17 differs
    given: {a0: 0x207f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x800007f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1000007f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 45 differs
    given: {a0: 0x2000000007f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 49 differs
    given: {a0: 0x20000000007f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000000007f8}
    run: cmp.eqi a0, 0x7f8, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x77d, 26, 27], u: [28, 29, 30, 31]}
    run: cmp.eqi t#2, 0x77d, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xfffffffffffffa57, 29, 30, 31]}
    run: cmp.eqi u#1, -0x5a9, ->t
    expect: {t: [1, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x478}
    run: cmp.eqi s0, 0x478, ->s0
    expect: {s0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.eqi zero, -0x7d2, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xfffffffffffffeea}
    run: cmp.eqi a0, -0x116, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfffffffffffff908}
    run: cmp.eqi a0, -0x6f8, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: cmp.eqi t#3, -0x718, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: cmp.eqi u#4, -0x654, ->a0
