id: PTO-AVS-SCALAR-HL-DIVU-PAIR-001
summary: HL.DIVU with every sign, zero and overflow
instruction: HL.DIVU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  run: hl.divu a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x4659d66408f6674d, a1: 0x8ece4}
    expect: {a2: 0x7e1d4345908, a3: 0x3bc2d}
  - name: positive by negative
    given: {a0: 0x658e1f34d2d3c2a6, a1: 0xfffffffffff172dd}
    expect: {a2: 0, a3: 0x658e1f34d2d3c2a6}
  - name: negative by positive
    given: {a0: 0x92840c6ea5326ef7, a1: 0xb0f78}
    expect: {a2: 0xd3f31b7c77c, a3: 0x8a8d7}
  - name: negative by negative
    given: {a0: 0x8e4507fe01c02d9f, a1: 0xfffffffffff2d452}
    expect: {a2: 0, a3: 0x8e4507fe01c02d9f}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 0x7ffffffffffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 0, a3: 7}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0x8355ace3c8979c, a3: 31}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0, a3: -2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 2, a3: 1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  run: hl.divu a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xcb6bf96ef108ceb, 26, 27], u: [28, 29, 30, 0x6fbc]}
    run: hl.divu t#2, u#4, ->u, t
    expect: {t: [0x59ff, 24, 0xcb6bf96ef108ceb, 26], u: [0x1d211c4ebff5, 28, 29, 30]}
  - name: U to T
    given: {t: [0x604e, 25, 26, 27], u: [28, 0x2277d3d8d02dc435, 30, 31]}
    run: hl.divu u#2, t#1, ->t, u
    expect: {t: [0x5b9fc31e4d30, 0x604e, 25, 26], u: [0x3f95, 28, 0x2277d3d8d02dc435, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x53ce, a1: -91, s0: 0x22a685acb8062b8d}
    run: hl.divu s0, a0, ->s0, a1
    expect: {a1: 0x186b, s0: 0x69d8fa10f1c7}
  - name: RegDst1 is SrcR
    given: {a0: 0x313b1aa09845cc12, a1: -91, s0: 0x66b2}
    run: hl.divu a0, s0, ->a1, s0
    expect: {a1: 0x7ab927df0d01, s0: 0x5b60}
  - name: RegDst1 is SrcL
    given: {a0: 0x440e, a1: -91, s0: 0x82f628b5bdae7ade}
    run: hl.divu s0, a0, ->a1, s0
    expect: {a1: 0x1eca2b3ff9cff, s0: 0x28ec}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xd3fe9eece2596d8f}
    run: hl.divu s0, s0, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0xc6fbc70afc24469d, a1: 0x40f9, s0: -91}
    run: hl.divu a0, a1, ->s0, s0
    expect: {s0: 0x3735}
  - name: both results to one queue
    given: {a0: 0x60c835d63a7f55f0, a1: 0x4b84}
    run: hl.divu a0, a1, ->t, t
    expect: {t: [0x344, 0x1481804f4a50b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x689e, a1: -91}
    run: hl.divu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x872e36ea83fc3e2e, a1: -91}
    run: hl.divu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x872e36ea83fc3e2e}
  - name: RegDst0 is zero
    given: {a0: 0x78814c4386360f78, a1: 0x608c}
    run: hl.divu a0, a1, ->zero, a2
    expect: {a2: 0x2fc8}
  - name: RegDst1 discards
    given: {a0: 0x7938a9efad5f91c9, a1: 0x6c66}
    run: hl.divu a0, a1, ->a2, discard29
    expect: {a2: 0x11e488733b13f}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x158bbcc48e9fa7c3, 30, 31]}
    run: hl.divu t#2, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0xa2e3814059344355, 25, 26, 27]}
    run: hl.divu t#1, u#1, ->a0, a1
