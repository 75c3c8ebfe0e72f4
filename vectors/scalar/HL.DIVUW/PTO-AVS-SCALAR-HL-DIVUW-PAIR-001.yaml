id: PTO-AVS-SCALAR-HL-DIVUW-PAIR-001
summary: HL.DIVUW with every sign, zero and overflow
instruction: HL.DIVUW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  run: hl.divuw a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0xe0e692c3406f3354, a1: 0x899bd997000001ff}
    expect: {a2: 0x2047bd, a3: 0x111}
  - name: positive by negative
    given: {a0: 0x83ae5f6977e8b360, a1: 0xd6760fffffffe73}
    expect: {a2: 0, a3: 0x77e8b360}
  - name: negative by positive
    given: {a0: 0x48586a15b192cb56, a1: 0xb2ab2fcb0000014c}
    expect: {a2: 0x88ec90, a3: 0x96}
  - name: negative by negative
    given: {a0: 0x793c404787bccc19, a1: 0x480839d1fffffeed}
    expect: {a2: 0, a3: 0xffffffff87bccc19}
  - name: "-7 by 2"
    given: {a0: 0x6fc65a77fffffff9, a1: 0xcdcafccf00000002}
    expect: {a2: 0x7ffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 0x8c9a47c300000007, a1: 0x2227c01bfffffffe}
    expect: {a2: 0, a3: 7}
  - name: an exact quotient
    given: {a0: 0x47eb1193ffff8533, a1: 0xdeeb21f7000001f3}
    expect: {a2: 0x83556d, a3: 0x1bc}
  - name: 0 by 1
    given: {a0: 0xa6cd19c500000000, a1: 0xd302f1a500000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x26a71985ffffffff, a1: 0x9fcaaef100000001}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x2418c667ffffffff, a1: 0x392283b7ffffffff}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x6b3ebb69fffffffe, a1: 0x3f74d4ebffffffff}
    expect: {a2: 0, a3: -2}
  - name: "-1 by the largest"
    given: {a0: 0x4af6ac9ffffffff, a1: 0x9412b28d7fffffff}
    expect: {a2: 2, a3: 1}
  - name: the largest by 2
    given: {a0: 0xb07580e17fffffff, a1: 0x891d1b7900000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0xa3067c8d7fffffff, a1: 0xb94ecd197fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0xded4de957fffffff, a1: 0x6a14fea380000000}
    expect: {a2: 0, a3: 0x7fffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  run: hl.divuw a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    given: {a0: 0xee1fa1d100000000, a1: 0xf8234c9500000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x17dd7ce1ffffffff, a1: 0xaf5303bb00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x94eaa55b7fffffff, a1: 0xbb757c8900000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x3dad331b80000000, a1: 0x5effd773ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x164ee1960b9522f3, 25, 26, 27], u: [28, 29, 0x6cde, 31]}
    run: hl.divuw t#1, u#3, ->u, t
    expect: {t: [0x34eb, 0x164ee1960b9522f3, 25, 26], u: [0x1b3c, 28, 29, 0x6cde]}
  - name: U to T
    given: {t: [24, 0x5825, 26, 27], u: [28, 29, 30, 0xd891983c89866a07]}
    run: hl.divuw u#4, t#2, ->t, u
    expect: {t: [0x18f6a, 24, 0x5825, 26], u: [0x3fb5, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x7fc9, a1: -91, s0: 0x4df4d6b1f2b26443}
    run: hl.divuw s0, a0, ->s0, a1
    expect: {a1: 0x59a6, s0: 0x1e635}
  - name: RegDst1 is SrcR
    given: {a0: 0xe596ce05790b0cee, a1: -91, s0: 0x462f}
    run: hl.divuw a0, s0, ->a1, s0
    expect: {a1: 0x1b983, s0: 0x2be1}
  - name: RegDst1 is SrcL
    given: {a0: 0x4c8e, a1: -91, s0: 0x7bda4d6d596f3a00}
    run: hl.divuw s0, a0, ->a1, s0
    expect: {a1: 0x12b11, s0: 0x4a92}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xdb20bc84bf58f200}
    run: hl.divuw s0, s0, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x4dd957de25492b67, a1: 0x79d7, s0: -91}
    run: hl.divuw a0, a1, ->s0, s0
    expect: {s0: 0x4156}
  - name: both results to one queue
    given: {a0: 0x2f15a331dbf4209, a1: 0x4152}
    run: hl.divuw a0, a1, ->t, t
    expect: {t: [0x154f, 0x7495]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6518, a1: -91}
    run: hl.divuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xab8143430370ad81, a1: -91}
    run: hl.divuw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x370ad81}
  - name: RegDst0 is zero
    given: {a0: 0x6517b2473959476d, a1: 0x4e7f}
    run: hl.divuw a0, a1, ->zero, a2
    expect: {a2: 0xe75}
  - name: RegDst1 discards
    given: {a0: 0x49b12267ab609a1f, a1: 0x52a8}
    run: hl.divuw a0, a1, ->a2, discard27
    expect: {a2: 0x212c8}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xeb735b9d19cdfb7, 30, 31]}
    run: hl.divuw t#3, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x27d9ced122824b5b, 25, 26, 27], u: [28, 29, 30]}
    run: hl.divuw t#1, u#4, ->a0, a1
