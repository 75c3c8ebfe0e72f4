id: PTO-AVS-SCALAR-DIVUW-TOTALITY-001
summary: DIVUW with every sign, zero and overflow
instruction: DIVUW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: divuw a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x98ec9d4167e7acfd, a1: 0xd237badf0000016d}
    expect: {a2: 0x48e035}
  - name: positive by negative
    given: {a0: 0xe129fcad50987805, a1: 0x30cfadc3fffffe87}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0x4b9087db9af27db1, a1: 0xdad1c7b90000017f}
    expect: {a2: 0x67915f}
  - name: negative by negative
    given: {a0: 0x5170d80f8ea2544f, a1: 0x1184c3b7fffffee3}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: 0x3a02ae91fffffff9, a1: 0xc760b95900000002}
    expect: {a2: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xa431624700000007, a1: 0x26198b69fffffffe}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0x71ba50a3ffff8533, a1: 0x8ae57357000001f3}
    expect: {a2: 0x83556d}
  - name: 0 by 1
    given: {a0: 0x8e01c4cf00000000, a1: 0x87302d3d00000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x2e824ebdffffffff, a1: 0xe6936af900000001}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: 0x3877e7c3ffffffff, a1: 0x5b362d63ffffffff}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: 0x73455209fffffffe, a1: 0x6ac4ac6bffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x3d259303ffffffff, a1: 0xdb759ceb7fffffff}
    expect: {a2: 2}
  - name: the largest by 2
    given: {a0: 0xd663e5557fffffff, a1: 0xb2394c6500000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xfd9cbef57fffffff, a1: 0xa805a1fb7fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0xd2327d3b7fffffff, a1: 0x3203a72b80000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  run: divuw a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: 0 by 0
    given: {a0: 0x9b1ffe6100000000, a1: 0xb6b92bf300000000}
  - name: "-1 by 0"
    given: {a0: 0x3df8d09bffffffff, a1: 0xb48ba46100000000}
  - name: the largest by 0
    given: {a0: 0xa99897537fffffff, a1: 0xe77757b500000000}
  - name: the smallest by -1
    given: {a0: 0x3b2d35cd80000000, a1: 0x7f1a12adffffffff}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x7b65d2016e400387, 26, 27], u: [0x6a2a, 29, 30, 31]}
    run: divuw t#2, u#1, ->u
    expect: {u: [0x109da, 0x6a2a, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0x77ce, 27], u: [28, 29, 30, 0xe90a9169ccfb924d]}
    run: divuw u#4, t#3, ->t
    expect: {t: [0x1b602, 24, 25, 0x77ce]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6937, s0: 0x80eaa9b4aaee1179}
    run: divuw s0, a0, ->s0
    expect: {s0: 0x19fe4}
  - name: RegDst is SrcR
    given: {a0: 0xfc202f148d3063b, s0: 0x68e4}
    run: divuw a0, s0, ->s0
    expect: {s0: 0xb1bc}
  - name: one register in every source
    given: {a0: -91, s0: 0x23fbd649729d78e3}
    run: divuw s0, s0, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x49c7, a1: -91}
    run: divuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x41f4f3e91be811cc, a1: -91}
    run: divuw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xb9a5e2c83fe40b22, a1: 0x4aa3}
    run: divuw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x16f649c7245166a2, a1: 0x44de}
    run: divuw a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  run: divuw t#1, u#2, ->a0
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xc273728e962b5112, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x79605636ab9a6c69, 25, 26, 27], u: [28]}
