id: PTO-AVS-BRU-CMP-EQI-BOUND-001
summary: CMP.EQI at the limits of its operands, and where it faults
instruction: CMP.EQI
origin: avs fill, with the model's results
run: cmp.eqi a0, 0x7f8, ->a1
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
    expect: {a1: 0}
  - name: only bit 11 differs
    given: {a0: 0xff8}
    expect: {a1: 0}
  - name: only bit 17 differs
    given: {a0: 0x207f8}
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x800007f8}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1000007f8}
    expect: {a1: 0}
  - name: only bit 45 differs
    given: {a0: 0x2000000007f8}
    expect: {a1: 0}
  - name: only bit 49 differs
    given: {a0: 0x20000000007f8}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000000007f8}
    expect: {a1: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: cmp.eqi a0, 0x7ff, ->a1
    expect: {a1: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfffffffffffffc19], u: [28, 29, 30, 31]}
    run: cmp.eqi t#4, -0x3e7, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x478], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.eqi u#4, 0x478, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x61e]}
    run: cmp.eqi u#1, 0x61f, ->u
    expect: {u: [0, 0x61e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xfffffffffffff8b9}
    run: cmp.eqi x3, -0x747, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.eqi zero, 0x36b, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xfffffffffffffc0a}
    run: cmp.eqi a0, -0x3f6, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x602, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.eqi a0, 0x603, ->discard26
      cmp.eqi a0, 0x603, ->discard25
      cmp.eqi a0, 0x603, ->discard28
      cmp.eqi a0, 0x603, ->discard29
      cmp.eqi a0, 0x603, ->discard27
      cmp.eqi a0, 0x603, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: cmp.eqi t#2, 29, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.eqi u#1, -0x29d, ->a0
