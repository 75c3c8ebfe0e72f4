id: PTO-AVS-SCALAR-DIVU-TOTALITY-001
summary: DIVU with every sign, zero and overflow
instruction: DIVU
origin: avs fill, with the model's results
run: divu a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x4829f411cfbe7da7, a1: 0xb1bc6}
    expect: {a2: 0x67f0c519b62}
  - name: positive by negative
    given: {a0: 0x77fc77ffb58d78dd, a1: 0xfffffffffff471c4}
    expect: {a2: 0}
  - name: negative by positive
    given: {a0: 0xb4a9200ce69b0d0b, a1: 0x8295d}
    expect: {a2: 0x1622b0e3c529}
  - name: negative by negative
    given: {a0: 0x8a976c56eae01174, a1: 0xfffffffffff00eca}
    expect: {a2: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0x8355ace3c8979c}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 2}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 0x3fffffffffffffff}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 0x2aaaaaaaaaaaaaaa}
  - name: a wide divisor
    given: {a0: 0x7e02948c4b6c5f02, a1: 0x7ddccd905b20}
    expect: {a2: 0x1004c}
  - name: a small negative by a larger
    given: {a0: -3, a1: 7}
    expect: {a2: 0x2492492492492491}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  expect: {a2: 0}
  cases:
  - name: 0 by 0
  - name: "-1 by 0"
    given: {a0: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
  - name: 7 by 0
    given: {a0: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc92764d60af7a212], u: [28, 29, 30, 0x75c6]}
    run: divu t#4, u#4, ->u
    expect: {u: [0x1b53dbc5cad7b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x50b5], u: [28, 29, 30, 0x6be04494c60de99a], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: divu u#4, t#4, ->t
    expect: {t: [0x1562de076a094, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7a8b6a0b21de7991, 0x6164]}
    run: divu u#1, u#2, ->u
    expect: {u: [0x1421e940dfbcb, 0x7a8b6a0b21de7991, 0x6164]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5e92, x3: 0x13fa16a7886a5c57}
    run: divu x3, a0, ->x3
    expect: {x3: 0x3613bcff4e76}
  - name: RegDst is SrcR
    given: {a0: 0x67e2d210ff9eb0de, x3: 0x5fdb}
    run: divu a0, x3, ->x3
    expect: {x3: 0x11572744a263b}
  - name: one register in every source
    given: {a0: -91, x3: 0x447ca41dedf24460}
    run: divu x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7cdb, a1: -91}
    run: divu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x38f956bc3d14d9aa, a1: -91}
    run: divu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x2e828413fd3ee379, a1: 0x7d06}
    run: divu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4bd1606402aeb639, a1: 0x54c7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divu a0, a1, ->discard29
      divu a0, a1, ->discard26
      divu a0, a1, ->discard25
      divu a0, a1, ->discard27
      divu a0, a1, ->discard28
      divu a0, a1, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xe60ae314b2a2023d, 30, 31]}
    run: divu t#2, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x7706d660b078f71e, 25, 26, 27]}
    run: divu t#1, u#1, ->a0
