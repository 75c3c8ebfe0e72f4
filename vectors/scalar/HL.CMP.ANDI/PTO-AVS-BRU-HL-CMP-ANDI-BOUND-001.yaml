id: PTO-AVS-BRU-HL-CMP-ANDI-BOUND-001
summary: HL.CMP.ANDI at the limits of its operands, and where it faults
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
run: hl.cmp.andi a0, -1, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: no bit shared with 0
    given: {a0: -1}
    run: hl.cmp.andi a0, 0, ->a1
    expect: {a1: 0}
  - name: the top bit shared with 0
    run: hl.cmp.andi a0, 0, ->a1
    expect: {a1: 0}
  - name: no bit shared with 1
    given: {a0: -2}
    run: hl.cmp.andi a0, 1, ->a1
    expect: {a1: 0}
  - name: the top bit shared with 1
    given: {a0: 1}
    run: hl.cmp.andi a0, 1, ->a1
    expect: {a1: 1}
  - name: no bit shared with -1
    expect: {a1: 0}
  - name: the top bit shared with -1
    given: {a0: 0x8000000000000000}
    expect: {a1: 1}
  - name: no bit shared with the largest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.andi a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: the top bit shared with the largest
    given: {a0: 0x400000}
    run: hl.cmp.andi a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: no bit shared with the smallest
    given: {a0: 0x7fffff}
    run: hl.cmp.andi a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: the top bit shared with the smallest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.andi a0, -0x800000, ->a1
    expect: {a1: 1}
- rule: One bit of the left operand is enough to decide
  given: {a1: -91}
  expect: {a1: 1}
  cases:
  - name: left bit 0
    given: {a0: 1}
  - name: left bit 1
    given: {a0: 2}
  - name: left bit 2
    given: {a0: 4}
  - name: left bit 3
    given: {a0: 8}
  - name: left bit 4
    given: {a0: 16}
  - name: left bit 5
    given: {a0: 32}
  - name: left bit 6
    given: {a0: 64}
  - name: left bit 7
    given: {a0: 0x80}
  - name: left bit 8
    given: {a0: 0x100}
  - name: left bit 9
    given: {a0: 0x200}
  - name: left bit 10
    given: {a0: 0x400}
  - name: left bit 11
    given: {a0: 0x800}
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
- rule: One bit of the right operand is enough to decide
  given: {a0: -1, a1: -91}
  expect: {a1: 1}
  cases:
  - name: right bit 0
    run: hl.cmp.andi a0, 1, ->a1
  - name: right bit 1
    run: hl.cmp.andi a0, 2, ->a1
  - name: right bit 2
    run: hl.cmp.andi a0, 4, ->a1
  - name: right bit 3
    run: hl.cmp.andi a0, 8, ->a1
  - name: right bit 4
    run: hl.cmp.andi a0, 16, ->a1
  - name: right bit 5
    run: hl.cmp.andi a0, 32, ->a1
  - name: right bit 6
    run: hl.cmp.andi a0, 64, ->a1
  - name: right bit 7
    run: hl.cmp.andi a0, 128, ->a1
  - name: right bit 8
    run: hl.cmp.andi a0, 0x100, ->a1
  - name: right bit 9
    run: hl.cmp.andi a0, 0x200, ->a1
  - name: right bit 10
    run: hl.cmp.andi a0, 0x400, ->a1
  - name: right bit 11
    run: hl.cmp.andi a0, 0x800, ->a1
  - name: right bit 12
    run: hl.cmp.andi a0, 0x1000, ->a1
  - name: right bit 13
    run: hl.cmp.andi a0, 0x2000, ->a1
  - name: right bit 14
    run: hl.cmp.andi a0, 0x4000, ->a1
  - name: right bit 15
    run: hl.cmp.andi a0, 0x8000, ->a1
  - name: right bit 16
    run: hl.cmp.andi a0, 0x10000, ->a1
  - name: right bit 17
    run: hl.cmp.andi a0, 0x20000, ->a1
  - name: right bit 18
    run: hl.cmp.andi a0, 0x40000, ->a1
  - name: right bit 19
    run: hl.cmp.andi a0, 0x80000, ->a1
  - name: right bit 20
    run: hl.cmp.andi a0, 0x100000, ->a1
  - name: right bit 21
    run: hl.cmp.andi a0, 0x200000, ->a1
  - name: right bit 22
    run: hl.cmp.andi a0, 0x400000, ->a1
  - name: right bit 23
    run: hl.cmp.andi a0, -0x800000, ->a1
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xffffffffffa118c5], u: [28, 29, 30, 31]}
    run: hl.cmp.andi t#4, 0x5ee73a, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffff91a7f8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.andi u#4, 0x6e5807, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x60a6a8]}
    run: hl.cmp.andi u#1, -0x60a6a9, ->u
    expect: {u: [0, 0x60a6a8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffffc595e8}
    run: hl.cmp.andi x3, -0x3a6a18, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.andi zero, -0x35369d, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x306f9f}
    run: hl.cmp.andi a0, 0x306f9f, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xffffffffffaae131, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.andi a0, -0x551ecf, ->discard25
      hl.cmp.andi a0, -0x551ecf, ->discard29
      hl.cmp.andi a0, -0x551ecf, ->discard28
      hl.cmp.andi a0, -0x551ecf, ->discard27
      hl.cmp.andi a0, -0x551ecf, ->discard24
      hl.cmp.andi a0, -0x551ecf, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: hl.cmp.andi t#2, 0x7ea94f, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: hl.cmp.andi u#2, 0x752bdb, ->a0
