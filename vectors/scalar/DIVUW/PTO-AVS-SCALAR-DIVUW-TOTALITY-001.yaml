id: PTO-AVS-SCALAR-DIVUW-TOTALITY-001
summary: DIVUW with every sign, zero and overflow
instruction: DIVUW
origin: avs fill, with the model's results
run: divuw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xd237badf67e7acfd, a1: 0xe129fcad0000016d}
    expect: {a2: 0x48e035}
  - name: positive by negative
    given: {a0: 0xb0cfadc350987805, a1: 0x4b9087dbfffffe87}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0x5ad1c7b99af27db1, a1: 0xd170d80f0000017f}
    expect: {a2: 0x67915f}
  - name: negative by negative
    given: {a0: 0x1184c3b78ea2544f, a1: 0x3a02ae91fffffee3}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: 0x4760b959fffffff9, a1: 0xa431624700000002}
    expect: {a2: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xa6198b6900000007, a1: 0x71ba50a3fffffffe}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0xae57357ffff8533, a1: 0x8e01c4cf000001f3}
    expect: {a2: 0x83556d}
  - name: 0 by 1
    given: {a0: 0x87302d3d00000000, a1: 0xae824ebd00000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x66936af9ffffffff, a1: 0xb877e7c300000001}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: 0x5b362d63ffffffff, a1: 0x73455209ffffffff}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: 0x6ac4ac6bfffffffe, a1: 0x3d259303ffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x5b759cebffffffff, a1: 0xd663e5557fffffff}
    expect: {a2: 2}
  - name: the largest by 2
    given: {a0: 0xb2394c657fffffff, a1: 0xfd9cbef500000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xa805a1fb7fffffff, a1: 0xd2327d3b7fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0xb203a72b7fffffff, a1: 0x1b1ffe6180000000}
    expect: {a2: 0}
  - name: the smallest by 1
    given: {a0: 0x36b92bf380000000, a1: 0xbdf8d09b00000001}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x348ba46180000000, a1: 0xa998975300000003}
    expect: {a2: 0x2aaaaaaa}
  - name: a wide divisor
    given: {a0: 0xe77757b54314e0d0, a1: 0xbb2d35cd00463b27}
    expect: {a2: 0xf4}
  - name: a small negative by a larger
    given: {a0: 0x7f1a12adfffffffd, a1: 0x80da449900000007}
    expect: {a2: 0x24924924}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  expect: {a2: 0}
  cases:
  - name: 0 by 0
    given: {a0: 0xee40038700000000, a1: 0xe6d7606300000000}
  - name: "-1 by 0"
    given: {a0: 0x5f3bbce9ffffffff, a1: 0xe90a916900000000}
  - name: the largest by 0
    given: {a0: 0xaaee11797fffffff, a1: 0xa393614700000000}
  - name: the smallest by -1
    given: {a0: 0xfc202f180000000, a1: 0x729d78e3ffffffff}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
  - name: 7 by 0
    given: {a0: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb1f9fb9b26c39563], u: [28, 29, 30, 0x6ccb]}
    run: divuw t#4, u#4, ->u
    expect: {u: [0x5b37, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5e6b], u: [28, 29, 30, 0x5538034c94b50488], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: divuw u#4, t#4, ->t
    expect: {t: [0x19332, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe48dfa3dd03c4560, 0x4d54]}
    run: divuw u#1, u#2, ->u
    expect: {u: [0x2b160, 0xe48dfa3dd03c4560, 0x4d54]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7c48, x3: 0x5253d8fe19fee479}
    run: divuw x3, a0, ->x3
    expect: {x3: 0x358c}
  - name: RegDst is SrcR
    given: {a0: 0x54627e404fb31b26, x3: 0x6b6b}
    run: divuw a0, x3, ->x3
    expect: {x3: 0xbdf0}
  - name: one register in every source
    given: {a0: -91, x3: 0x41f4f3e91be811cc}
    run: divuw x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4b68, a1: -91}
    run: divuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xfb0643c5c14fc026, a1: -91}
    run: divuw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x9ee82fcef24c0893, a1: 0x6e50}
    run: divuw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa3e7ecc179ceaeb8, a1: 0x5d07, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divuw a0, a1, ->discard28
      divuw a0, a1, ->discard25
      divuw a0, a1, ->discard27
      divuw a0, a1, ->discard26
      divuw a0, a1, ->discard29
      divuw a0, a1, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xeb7830cd345837ac, 30, 31]}
    run: divuw t#4, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x58f38db6cd9db229, 25, 26, 27], u: [28]}
    run: divuw t#1, u#2, ->a0
