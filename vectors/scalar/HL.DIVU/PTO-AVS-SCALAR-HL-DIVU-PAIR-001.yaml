id: PTO-AVS-SCALAR-HL-DIVU-PAIR-001
summary: HL.DIVU with every sign, zero and overflow
instruction: HL.DIVU
origin: avs fill, with the model's results
run: hl.divu a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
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
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0x2aaaaaaaaaaaaaaa, a3: 2}
  - name: a wide divisor
    given: {a0: 0x5cbebf2633a9282e, a1: 0x7bc4bef3ba46}
    expect: {a2: 0xbfd4, a3: 0x75c039d8ac36}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 0x2492492492492491, a3: 6}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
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
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8138e13c249402c9], u: [28, 29, 30, 0x794c]}
    run: hl.divu t#4, u#4, ->u, t
    expect: {t: [0x1e49, 24, 25, 26], u: [0x110ba0008be60, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6e01], u: [28, 29, 30, 0x9ac871a722a685ac], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.divu u#4, t#4, ->t, u
    expect: {t: [0x168359cf5943a, 24, 25, 26], u: [0x572, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1039e59e313b1aa0, 0x6611]}
    run: hl.divu u#1, u#2, ->u, u
    expect: {u: [0x3e2e, 0x28b2af107b52, 0x1039e59e313b1aa0, 0x6611]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6f6b, a1: -91, x3: 0xc0bac21482f628b5}
    run: hl.divu x3, a0, ->x3, a1
    expect: {a1: 0x5264, x3: 0x1bad36bbbec33}
  - name: RegDst1 is SrcR
    given: {a0: 0x3e762c3d3fe9eec, a1: -91, x3: 0x7896}
    run: hl.divu a0, x3, ->a1, x3
    expect: {a1: 0x849a9d1c252, x3: 0x52e0}
  - name: RegDst1 is SrcL
    given: {a0: 0x7f09, a1: -91, x3: 0x2e13f365c6fbc70a}
    run: hl.divu x3, a0, ->a1, x3
    expect: {a1: 0x5cdb158f2837, x3: 0x141b}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xe097f60160c835d6}
    run: hl.divu x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0xa8eb5991e4cf096f, a1: 0x7cc0, x3: -91}
    run: hl.divu a0, a1, ->x3, x3
    expect: {x3: 0x59af}
  - name: both results to one queue
    given: {a0: 0x69fe89ce121d7f19, a1: 0x689e}
    run: hl.divu a0, a1, ->t, t
    expect: {t: [0xb6f, 0x1035eaac6929b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7cef, a1: -91, a2: -91}
    run: hl.divu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x6178c936a96c351c, a1: -91, a2: -91}
    run: hl.divu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x6178c936a96c351c}
  - name: RegDst0 is zero
    given: {a0: 0x7938a9efad5f91c9, a1: 0x6c66, a2: -91}
    run: hl.divu a0, a1, ->zero, a2
    expect: {a2: 0x5eaf}
  - name: RegDst1 is zero
    given: {a0: 0x64d1a1717e99ca2b, a1: 0x5ca0, a2: -91}
    run: hl.divu a0, a1, ->a2, zero
    expect: {a2: 0x116a580042171}
  - name: discard codes
    given: {a0: 0x43d7090afe4ae80c, a1: 0x680b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divu a0, a1, ->discard25, discard29
      hl.divu a0, a1, ->discard28, discard27
      hl.divu a0, a1, ->discard26, discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  run: hl.divu t#1, u#2, ->a0, a1
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x3923f32fae6c17ce, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0xb09594fb667b56aa, 25, 26, 27], u: [28]}
