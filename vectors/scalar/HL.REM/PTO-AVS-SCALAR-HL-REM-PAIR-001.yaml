id: PTO-AVS-SCALAR-HL-REM-PAIR-001
summary: HL.REM with every sign, zero and overflow
instruction: HL.REM
origin: avs fill, with the model's results
run: hl.rem a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x52589fc757053e1d, a1: 0x9512e}
    expect: {a2: 0x5ae6b, a3: 0x8d69253310f}
  - name: positive by negative
    given: {a0: 0x5fc5a76068ee6e27, a1: 0xfffffffffff30b71}
    expect: {a2: 0x95024, a3: 0xfffff89b853afeb3}
  - name: negative by positive
    given: {a0: 0x87c37adeee87cf5e, a1: 0xdb027}
    expect: {a2: 0xfffffffffffdccab, a3: 0xfffff7374aeb2495}
  - name: negative by negative
    given: {a0: 0xa51971445e97655b, a1: 0xfffffffffff253bc}
    expect: {a2: 0xfffffffffff698a7, a3: 0x6a5f22691a3}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 1, a3: -3}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0, a3: -63}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: -1, a3: 0}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: -2, a3: 0xd555555555555556}
  - name: a wide divisor
    given: {a0: 0x43344e5729c048d4, a1: 0x72000a52c1cb}
    expect: {a2: 0x14413c8e3346, a3: 0x96ea}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: -3, a3: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0, a3: 0x80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 1}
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
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc6f5b8cc91be52cc], u: [28, 29, 30, 0x4fab]}
    run: hl.rem t#4, u#4, ->u, t
    expect: {t: [0xffff48b5f7185c44, 24, 25, 26], u: [0xffffffffffffb560, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x479c], u: [28, 29, 30, 0x61bf38da2b932bff], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.rem u#4, t#4, ->t, u
    expect: {t: [0x1267, 24, 25, 26], u: [0x15d70ca59a5aa, 28, 29, 30]}
  - name: U to U
    given: {u: [0x2750336a9506f62d, 0x6ca2]}
    run: hl.rem u#1, u#2, ->u, u
    expect: {u: [0x5ca4eacbda23, 0x2807, 0x2750336a9506f62d, 0x6ca2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6364, a1: -91, x3: 0x93cd19dcfd397d80}
    run: hl.rem x3, a0, ->x3, a1
    expect: {a1: 0xfffee95011089ff4, x3: 0xffffffffffffa630}
  - name: RegDst1 is SrcR
    given: {a0: 0x1fea1d769d878888, a1: -91, x3: 0x669a}
    run: hl.rem a0, x3, ->a1, x3
    expect: {a1: 0x4350, x3: 0x4fa12972a70c}
  - name: RegDst1 is SrcL
    given: {a0: 0x6c3d, a1: -91, x3: 0x937564c50e6d3b68}
    run: hl.rem x3, a0, ->a1, x3
    expect: {a1: 0xffffffffffffca92, x3: 0xfffeff4872fa738e}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xaf1c55d76123f255}
    run: hl.rem x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xac3e2ab56e07fcc2, a1: 0x4fa6, x3: -91}
    run: hl.rem a0, a1, ->x3, x3
    expect: {x3: 0xfffef2cb46f46640}
  - name: both results to one queue
    given: {a0: 0x8d74e129039700f9, a1: 0x78cc}
    run: hl.rem a0, a1, ->t, t
    expect: {t: [0xffff0d40ae1e6d88, 0xfffffffffffff899]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4834, a1: -91, a2: -91}
    run: hl.rem zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x81324319400b6082, a1: -91, a2: -91}
    run: hl.rem a0, zero, ->a1, a2
    expect: {a1: 0x81324319400b6082, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x8da9b66d2c90a098, a1: 0x70e8, a2: -91}
    run: hl.rem a0, a1, ->zero, a2
    expect: {a2: 0xfffefcc17de27e6a}
  - name: RegDst1 is zero
    given: {a0: 0x706752123d0355ad, a1: 0x41c9, a2: -91}
    run: hl.rem a0, a1, ->a2, zero
    expect: {a2: 0x39d4}
  - name: discard codes
    given: {a0: 0xaf8fdb371f5c978a, a1: 0x7f26, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.rem a0, a1, ->discard28, discard24
      hl.rem a0, a1, ->discard29, discard27
      hl.rem a0, a1, ->discard25, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x2348b085fd91b55f, 30, 31]}
    run: hl.rem t#4, u#2, ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x3af8ded2fb78274a, 25, 26, 27], u: [28]}
    run: hl.rem t#1, u#2, ->a0, a1
