id: PTO-AVS-BRU-HL-CMP-LTI-BOUND-001
summary: HL.CMP.LTI at the limits of its operands, and where it faults
instruction: HL.CMP.LTI
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 15 differs
    given: {a0: 0x5ee7aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 20 differs
    given: {a0: 0x4e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x805e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1005e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 40 differs
    given: {a0: 0x100005e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 54 differs
    given: {a0: 0x400000005e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000005e67aa}
    run: hl.cmp.lti a0, 0x5e67aa, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xffffffffffedede9, 25, 26, 27], u: [28, 29, 30, 31]}
    run: hl.cmp.lti t#1, -0x121217, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xedb23, 30, 31]}
    run: hl.cmp.lti u#2, 0xedb23, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x1e6c59}
    run: hl.cmp.lti s0, 0x1e6c59, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.lti zero, 0x4365ce, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x223427}
    run: hl.cmp.lti a0, 0x223428, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xffffffffffc40296}
    run: hl.cmp.lti a0, -0x3bfd6a, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.lti t#1, 0x6269e2, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: hl.cmp.lti u#3, -0x290882, ->a0
