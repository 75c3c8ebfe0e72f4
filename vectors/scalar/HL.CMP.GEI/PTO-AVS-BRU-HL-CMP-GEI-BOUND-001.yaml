id: PTO-AVS-BRU-HL-CMP-GEI-BOUND-001
summary: HL.CMP.GEI at the limits of its operands, and where it faults
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
run: hl.cmp.gei a0, 0x7d85fc, ->a1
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
    expect: {a1: 0}
  - name: only bit 14 differs
    given: {a0: 0x7dc5fc}
    expect: {a1: 1}
  - name: only bit 23 differs
    given: {a0: 0xfd85fc}
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x807d85fc}
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x1007d85fc}
    expect: {a1: 1}
  - name: only bit 40 differs
    given: {a0: 0x100007d85fc}
    expect: {a1: 1}
  - name: only bit 54 differs
    given: {a0: 0x400000007d85fc}
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x80000000007d85fc}
    expect: {a1: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.gei a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.gei a0, 1, ->a1
    expect: {a1: 1}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.gei a0, 1, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x59cc9e], u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#4, 0x59cc9e, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x9d6a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.gei u#4, 0x9d6a, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x44f97b]}
    run: hl.cmp.gei u#1, 0x44f97b, ->u
    expect: {u: [1, 0x44f97b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffffe60e29}
    run: hl.cmp.gei x3, -0x19f1d6, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.gei zero, -0x3fa909, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xffffffffffe6981f}
    run: hl.cmp.gei a0, -0x1967e1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x1d3270, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.gei a0, 0x1d3271, ->discard27
      hl.cmp.gei a0, 0x1d3271, ->discard25
      hl.cmp.gei a0, 0x1d3271, ->discard28
      hl.cmp.gei a0, 0x1d3271, ->discard26
      hl.cmp.gei a0, 0x1d3271, ->discard24
      hl.cmp.gei a0, 0x1d3271, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#4, 0x307569, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: hl.cmp.gei u#4, 0x58014a, ->a0
