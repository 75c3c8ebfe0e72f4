id: PTO-AVS-BRU-HL-CMP-LTI-BOUND-001
summary: HL.CMP.LTI at the limits of its operands, and where it faults
instruction: HL.CMP.LTI
origin: avs fill, with the model's results
run: hl.cmp.lti a0, 0x5e67aa, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: hl.cmp.lti a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.lti a0, 0, ->a1
    expect: {a1: 1}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.lti a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: hl.cmp.lti a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to -1
    given: {a0: -1}
    run: hl.cmp.lti a0, -1, ->a1
    expect: {a1: 0}
  - name: one less than -1
    given: {a0: -2}
    run: hl.cmp.lti a0, -1, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: hl.cmp.lti a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: hl.cmp.lti a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.lti a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: hl.cmp.lti a0, -0x800000, ->a1
    expect: {a1: 1}
  - name: only bit 0 differs
    given: {a0: 0x5e67ab}
    expect: {a1: 0}
  - name: only bit 15 differs
    given: {a0: 0x5ee7aa}
    expect: {a1: 0}
  - name: only bit 20 differs
    given: {a0: 0x4e67aa}
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x805e67aa}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1005e67aa}
    expect: {a1: 0}
  - name: only bit 40 differs
    given: {a0: 0x100005e67aa}
    expect: {a1: 0}
  - name: only bit 54 differs
    given: {a0: 0x400000005e67aa}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000005e67aa}
    expect: {a1: 1}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.lti a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.lti a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.lti a0, 1, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x3e55c7], u: [28, 29, 30, 31]}
    run: hl.cmp.lti t#4, 0x3e55c7, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xedb23], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.lti u#4, 0xedb23, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfffffffffffedebe]}
    run: hl.cmp.lti u#1, -0x12142, ->u
    expect: {u: [0, 0xfffffffffffedebe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1e6c59}
    run: hl.cmp.lti x3, 0x1e6c59, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.lti zero, -0x2a3950, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x223427}
    run: hl.cmp.lti a0, 0x223428, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6fe9b0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.lti a0, 0x6fe9b0, ->discard24
      hl.cmp.lti a0, 0x6fe9b0, ->discard29
      hl.cmp.lti a0, 0x6fe9b0, ->discard28
      hl.cmp.lti a0, 0x6fe9b0, ->discard27
      hl.cmp.lti a0, 0x6fe9b0, ->discard26
      hl.cmp.lti a0, 0x6fe9b0, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: hl.cmp.lti t#3, -0x290882, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: hl.cmp.lti u#3, 0xcb8c6, ->a0
