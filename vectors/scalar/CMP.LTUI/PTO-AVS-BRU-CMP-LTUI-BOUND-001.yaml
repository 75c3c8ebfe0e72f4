id: PTO-AVS-BRU-CMP-LTUI-BOUND-001
summary: CMP.LTUI at the limits of its operands, and where it faults
instruction: CMP.LTUI
origin: avs fill, with the model's results
run: cmp.ltui a0, 0xfff, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  run: cmp.ltui a0, 0x42b, ->a1
  cases:
  - name: equal to 0
    run: cmp.ltui a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: cmp.ltui a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: cmp.ltui a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to the top bit
    given: {a0: 0x800}
    run: cmp.ltui a0, 0x800, ->a1
    expect: {a1: 0}
  - name: one less than the top bit
    given: {a0: 0x7ff}
    run: cmp.ltui a0, 0x800, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0xfff}
    run: cmp.ltui a0, 0xfff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0xffe}
    run: cmp.ltui a0, 0xfff, ->a1
    expect: {a1: 1}
  - name: only bit 7 differs
    given: {a0: 0x4ab}
    expect: {a1: 0}
  - name: only bit 14 differs
    given: {a0: 0x442b}
    expect: {a1: 0}
  - name: only bit 23 differs
    given: {a0: 0x80042b}
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x8000042b}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x10000042b}
    expect: {a1: 0}
  - name: only bit 46 differs
    given: {a0: 0x40000000042b}
    expect: {a1: 0}
  - name: only bit 51 differs
    given: {a0: 0x800000000042b}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x800000000000042b}
    expect: {a1: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: cmp.ltui a0, 0xfff, ->a1
    expect: {a1: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
- rule: One bit of the left operand is enough to decide
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: left bit 12
    given: {a0: 0x1000}
  - name: left bit 13
    given: {a0: 0x2000}
  - name: left bit 14
    given: {a0: 0x4000}
  - name: left bit 15
    given: {a0: 0x8000}
  - name: left bit 16
    given: {a0: 0x10000}
  - name: left bit 17
    given: {a0: 0x20000}
  - name: left bit 18
    given: {a0: 0x40000}
  - name: left bit 19
    given: {a0: 0x80000}
  - name: left bit 20
    given: {a0: 0x100000}
  - name: left bit 21
    given: {a0: 0x200000}
  - name: left bit 22
    given: {a0: 0x400000}
  - name: left bit 23
    given: {a0: 0x800000}
  - name: left bit 24
    given: {a0: 0x1000000}
  - name: left bit 25
    given: {a0: 0x2000000}
  - name: left bit 26
    given: {a0: 0x4000000}
  - name: left bit 27
    given: {a0: 0x8000000}
  - name: left bit 28
    given: {a0: 0x10000000}
  - name: left bit 29
    given: {a0: 0x20000000}
  - name: left bit 30
    given: {a0: 0x40000000}
  - name: left bit 31
    given: {a0: 0x80000000}
  - name: left bit 32
    given: {a0: 0x100000000}
  - name: left bit 33
    given: {a0: 0x200000000}
  - name: left bit 34
    given: {a0: 0x400000000}
  - name: left bit 35
    given: {a0: 0x800000000}
  - name: left bit 36
    given: {a0: 0x1000000000}
  - name: left bit 37
    given: {a0: 0x2000000000}
  - name: left bit 38
    given: {a0: 0x4000000000}
  - name: left bit 39
    given: {a0: 0x8000000000}
  - name: left bit 40
    given: {a0: 0x10000000000}
  - name: left bit 41
    given: {a0: 0x20000000000}
  - name: left bit 42
    given: {a0: 0x40000000000}
  - name: left bit 43
    given: {a0: 0x80000000000}
  - name: left bit 44
    given: {a0: 0x100000000000}
  - name: left bit 45
    given: {a0: 0x200000000000}
  - name: left bit 46
    given: {a0: 0x400000000000}
  - name: left bit 47
    given: {a0: 0x800000000000}
  - name: left bit 48
    given: {a0: 0x1000000000000}
  - name: left bit 49
    given: {a0: 0x2000000000000}
  - name: left bit 50
    given: {a0: 0x4000000000000}
  - name: left bit 51
    given: {a0: 0x8000000000000}
  - name: left bit 52
    given: {a0: 0x10000000000000}
  - name: left bit 53
    given: {a0: 0x20000000000000}
  - name: left bit 54
    given: {a0: 0x40000000000000}
  - name: left bit 55
    given: {a0: 0x80000000000000}
  - name: left bit 56
    given: {a0: 0x100000000000000}
  - name: left bit 57
    given: {a0: 0x200000000000000}
  - name: left bit 58
    given: {a0: 0x400000000000000}
  - name: left bit 59
    given: {a0: 0x800000000000000}
  - name: left bit 60
    given: {a0: 0x1000000000000000}
  - name: left bit 61
    given: {a0: 0x2000000000000000}
  - name: left bit 62
    given: {a0: 0x4000000000000000}
  - name: left bit 63
    given: {a0: 0x8000000000000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xe7c], u: [28, 29, 30, 31]}
    run: cmp.ltui t#4, 0xe7c, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8a6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.ltui u#4, 0x8a6, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa9b]}
    run: cmp.ltui u#1, 0xa9c, ->u
    expect: {u: [1, 0xa9b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xd7e}
    run: cmp.ltui x3, 0xd7e, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.ltui zero, 0xcad, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xd9d}
    run: cmp.ltui a0, 0xd9e, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x3e0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ltui a0, 0x3e0, ->discard28
      cmp.ltui a0, 0x3e0, ->discard26
      cmp.ltui a0, 0x3e0, ->discard25
      cmp.ltui a0, 0x3e0, ->discard29
      cmp.ltui a0, 0x3e0, ->discard27
      cmp.ltui a0, 0x3e0, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: cmp.ltui t#3, 0x1c1, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: cmp.ltui u#3, 0x3cd, ->a0
