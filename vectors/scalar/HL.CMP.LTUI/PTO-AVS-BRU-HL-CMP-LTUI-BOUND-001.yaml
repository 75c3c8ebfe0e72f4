id: PTO-AVS-BRU-HL-CMP-LTUI-BOUND-001
summary: HL.CMP.LTUI at the limits of its operands, and where it faults
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
run: hl.cmp.ltui a0, 0xffffff, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  run: hl.cmp.ltui a0, 0x6bfa41, ->a1
  cases:
  - name: equal to 0
    run: hl.cmp.ltui a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.ltui a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: hl.cmp.ltui a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to the top bit
    given: {a0: 0x800000}
    run: hl.cmp.ltui a0, 0x800000, ->a1
    expect: {a1: 0}
  - name: one less than the top bit
    given: {a0: 0x7fffff}
    run: hl.cmp.ltui a0, 0x800000, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0xffffff}
    run: hl.cmp.ltui a0, 0xffffff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0xfffffe}
    run: hl.cmp.ltui a0, 0xffffff, ->a1
    expect: {a1: 1}
  - name: only bit 1 differs
    given: {a0: 0x6bfa43}
    expect: {a1: 0}
  - name: only bit 15 differs
    given: {a0: 0x6b7a41}
    expect: {a1: 1}
  - name: only bit 19 differs
    given: {a0: 0x63fa41}
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x806bfa41}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1006bfa41}
    expect: {a1: 0}
  - name: only bit 46 differs
    given: {a0: 0x4000006bfa41}
    expect: {a1: 0}
  - name: only bit 55 differs
    given: {a0: 0x800000006bfa41}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000006bfa41}
    expect: {a1: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.ltui a0, 0xffffff, ->a1
    expect: {a1: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.ltui a0, 1, ->a1
    expect: {a1: 0}
- rule: One bit of the left operand is enough to decide
  given: {a1: -91}
  expect: {a1: 0}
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
    given: {t: [24, 25, 26, 0x61867], u: [28, 29, 30, 31]}
    run: hl.cmp.ltui t#4, 0x61867, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x965cb0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.ltui u#4, 0x965cb0, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7589bd]}
    run: hl.cmp.ltui u#1, 0x7589bd, ->u
    expect: {u: [0, 0x7589bd]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x731302}
    run: hl.cmp.ltui x3, 0x731302, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.ltui zero, 0x383e0a, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x64952}
    run: hl.cmp.ltui a0, 0x64953, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x63c788, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.ltui a0, 0x63c788, ->discard24
      hl.cmp.ltui a0, 0x63c788, ->discard25
      hl.cmp.ltui a0, 0x63c788, ->discard27
      hl.cmp.ltui a0, 0x63c788, ->discard28
      hl.cmp.ltui a0, 0x63c788, ->discard29
      hl.cmp.ltui a0, 0x63c788, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.ltui t#1, 0xd7b7d4, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: hl.cmp.ltui u#4, 0x3a1468, ->a0
