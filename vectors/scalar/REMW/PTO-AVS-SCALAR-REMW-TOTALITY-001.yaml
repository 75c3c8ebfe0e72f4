id: PTO-AVS-SCALAR-REMW-TOTALITY-001
summary: REMW with every sign, zero and overflow
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xadbf4fb96f24005a, a1: 0x832c0c6500000129}
    expect: {a2: 0xd2}
  - name: positive by negative
    given: {a0: 0xea17291d400dc4b6, a1: 0xd53a75bfffffe76}
    expect: {a2: 88}
  - name: negative by positive
    given: {a0: 0x745f5aad9bdbb556, a1: 0xa936929b0000014d}
    expect: {a2: -125}
  - name: negative by negative
    given: {a0: 0x5fafad838824e897, a1: 0x705e3e6ffffffe9d}
    expect: {a2: 0xfffffffffffffea6}
  - name: "-7 by 2"
    given: {a0: 0x7cb8f2cbfffffff9, a1: 0xde42129700000002}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 0xedd0c57100000007, a1: 0xd9cffd1fffffffe}
    expect: {a2: 1}
  - name: an exact quotient
    given: {a0: 0x5d26d32dffff8533, a1: 0xec476e0f000001f3}
    expect: {a2: 0}
  - name: 0 by 1
    given: {a0: 0xeab74bd500000000, a1: 0xad901f6b00000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x7e3b5d85ffffffff, a1: 0xd679c19100000001}
    expect: {a2: 0}
  - name: "-1 by -1"
    given: {a0: 0x38be64e1ffffffff, a1: 0x832dce3ffffffff}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x42fb487dfffffffe, a1: 0x63ee0c6dffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x1ba72177ffffffff, a1: 0xb214a2fd7fffffff}
    expect: {a2: -1}
  - name: the largest by 2
    given: {a0: 0x96dd1e2d7fffffff, a1: 0xae09778300000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0xd3e860197fffffff, a1: 0xc295b2957fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0xf8ad5b8f7fffffff, a1: 0x7d570d5d80000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x4a3746980000000, a1: 0x8757ffaf00000001}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x6a77e0d180000000, a1: 0xd62e3de100000003}
    expect: {a2: -2}
  - name: a wide divisor
    given: {a0: 0x9cb4be055777aea0, a1: 0xbad977d1006ac630}
    expect: {a2: 0x4be170}
  - name: a small negative by a larger
    given: {a0: 0x3c202eabfffffffd, a1: 0xc69f59b300000007}
    expect: {a2: -3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xe03ac16100000000, a1: 0xa7a5399700000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x4c943835ffffffff, a1: 0xe88f1ca500000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xee0d118b7fffffff, a1: 0xbcea0f5900000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x73b9110980000000, a1: 0x620ce2b5ffffffff}
    expect: {a2: 0}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0xffffffff80000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfb959aca11554430], u: [28, 29, 30, 0x5a6b]}
    run: remw t#4, u#4, ->u
    expect: {u: [0x133f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4673], u: [28, 29, 30, 0x3fd5fb8261859aff], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: remw u#4, t#4, ->t
    expect: {t: [0x29df, 24, 25, 26]}
  - name: U to U
    given: {u: [0x158ffab364333ea0, 0x6c09]}
    run: remw u#1, u#2, ->u
    expect: {u: [0x11b9, 0x158ffab364333ea0, 0x6c09]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x658f, x3: 0x7fddc328cf7d997e}
    run: remw x3, a0, ->x3
    expect: {x3: 0xffffffffffffea27}
  - name: RegDst is SrcR
    given: {a0: 0x824536078c984058, x3: 0x746a}
    run: remw a0, x3, ->x3
    expect: {x3: 0xfffffffffffff528}
  - name: one register in every source
    given: {a0: -91, x3: 0xc2cc45eb8fce172f}
    run: remw x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4da1, a1: -91}
    run: remw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xea24b7dc45a8c46b, a1: -91}
    run: remw a0, zero, ->a1
    expect: {a1: 0x45a8c46b}
  - name: RegDst is zero
    given: {a0: 0x7c0aa892e25e928c, a1: 0x4df9}
    run: remw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xfc775ae0db4c49b4, a1: 0x75d3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remw a0, a1, ->discard28
      remw a0, a1, ->discard25
      remw a0, a1, ->discard29
      remw a0, a1, ->discard26
      remw a0, a1, ->discard24
      remw a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xe8ac6ed3b8698aa, 30, 31]}
    run: remw t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x4161d6751db1eacd, 25, 26, 27], u: [28]}
    run: remw t#1, u#2, ->a0
