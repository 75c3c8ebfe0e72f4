id: PTO-AVS-BRU-HL-CMP-GEUI-BOUND-001
summary: HL.CMP.GEUI at the limits of its operands, and where it faults
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
run: hl.cmp.geui a0, 0xffffff, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  run: hl.cmp.geui a0, 0x494936, ->a1
  cases:
  - name: equal to 0
    run: hl.cmp.geui a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.geui a0, 0, ->a1
    expect: {a1: 1}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.geui a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: hl.cmp.geui a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to the top bit
    given: {a0: 0x800000}
    run: hl.cmp.geui a0, 0x800000, ->a1
    expect: {a1: 1}
  - name: one less than the top bit
    given: {a0: 0x7fffff}
    run: hl.cmp.geui a0, 0x800000, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0xffffff}
    run: hl.cmp.geui a0, 0xffffff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0xfffffe}
    run: hl.cmp.geui a0, 0xffffff, ->a1
    expect: {a1: 0}
  - name: only bit 3 differs
    given: {a0: 0x49493e}
    expect: {a1: 1}
  - name: only bit 8 differs
    given: {a0: 0x494836}
    expect: {a1: 0}
  - name: only bit 22 differs
    given: {a0: 0x94936}
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x80494936}
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x100494936}
    expect: {a1: 1}
  - name: only bit 44 differs
    given: {a0: 0x100000494936}
    expect: {a1: 1}
  - name: only bit 50 differs
    given: {a0: 0x4000000494936}
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x8000000000494936}
    expect: {a1: 1}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.geui a0, 0xffffff, ->a1
    expect: {a1: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.geui a0, 1, ->a1
    expect: {a1: 1}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.geui a0, 1, ->a1
    expect: {a1: 1}
- rule: One bit of the left operand is enough to decide
  given: {a1: -91}
  expect: {a1: 1}
  cases:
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
    given: {t: [24, 25, 26, 0xf4e1fa], u: [28, 29, 30, 31]}
    run: hl.cmp.geui t#4, 0xf4e1fa, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xe6ea23], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.geui u#4, 0xe6ea23, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x735e1a]}
    run: hl.cmp.geui u#1, 0x735e1b, ->u
    expect: {u: [0, 0x735e1a]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8c91c7}
    run: hl.cmp.geui x3, 0x8c91c7, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.geui zero, 0x771a2b, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xefc1ae}
    run: hl.cmp.geui a0, 0xefc1ae, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xe900b2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.geui a0, 0xe900b3, ->discard28
      hl.cmp.geui a0, 0xe900b3, ->discard24
      hl.cmp.geui a0, 0xe900b3, ->discard29
      hl.cmp.geui a0, 0xe900b3, ->discard25
      hl.cmp.geui a0, 0xe900b3, ->discard27
      hl.cmp.geui a0, 0xe900b3, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: hl.cmp.geui t#3, 0xbc99f0, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: hl.cmp.geui u#2, 0x3c13f1, ->a0
