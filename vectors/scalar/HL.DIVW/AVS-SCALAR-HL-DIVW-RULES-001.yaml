id: AVS-SCALAR-HL-DIVW-RULES-001
summary: "HL.DIVW: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcf63330d22663ff0, a1: 0x7e7e, a2: -91, a3: -91}
  expect: {a2: 0x459e, a3: 0x382c}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f35a3c9d42f516f, GLOBAL_PTR: 0x589e6d44278792fc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7a9eeb06f1602425, ETEMP_ACR0: 0x7e34ddd35c39e719, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x86975e355a2bf3ce, a1: 0x92c36daf000001e0}
    expect: {a2: 0x301770, a3: 0x1ce}
  - name: positive by negative
    given: {a0: 0xa076df8557f1dccd, a1: 0xeb1076dfffffe11}
    expect: {a2: 0xffffffffffd28478, a3: 0xd5}
  - name: negative by positive
    given: {a0: 0x5195d7d995c07b56, a1: 0x912ae08900000197}
    expect: {a2: 0xffffffffffbd2bb5, a3: 0xfffffffffffffe93}
  - name: negative by negative
    given: {a0: 0x224ca3518335e595, a1: 0x3b801097fffffe85}
    expect: {a2: 0x544a5e, a3: 0xfffffffffffffebf}
  - name: "-7 by 2"
    given: {a0: 0x40bb1d03fffffff9, a1: 0xbac2bb9f00000002}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 0xce6edc7100000007, a1: 0x46a5ed1fffffffe}
    expect: {a2: -3, a3: 1}
  - name: "-3 by 7"
    given: {a0: 0x3098b179fffffffd, a1: 0xe71fe8c100000007}
    expect: {a2: 0, a3: -3}
  - name: "-1 by -1"
    given: {a0: 0x2a326951ffffffff, a1: 0x443cf803ffffffff}
    expect: {a2: 1, a3: 0}
  - name: an exact quotient
    given: {a0: 0x3a5b4433ffff8533, a1: 0xf081aa41000001f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a0: 0xaa631c6700000000, a1: 0xc61db6bf00000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x79a701f1ffffffff, a1: 0xd006b79300000001}
    expect: {a2: -1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x3329a56dfffffffe, a1: 0x388aede7ffffffff}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x4e66a51bffffffff, a1: 0xac85f59b7fffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0x9153d5657fffffff, a1: 0xe331ae1700000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0xd53eb30b7fffffff, a1: 0xa1263e0f7fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0xcd2455997fffffff, a1: 0x3fd217bb80000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x611550d780000000, a1: 0x8fc97c1500000001}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x7e7fb45580000000, a1: 0xb3266b4700000003}
    expect: {a2: 0xffffffffd5555556, a3: -2}
  - name: a wide divisor
    given: {a0: 0xc5be5d116887e574, a1: 0xac5e9d2f0043285e}
    expect: {a2: 0x18e, a3: 0x1f2350}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xa53bbd7d00000000, a1: 0xe613bac100000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0x864adf9500000007, a1: 0x9c6ef71b00000000}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: 0x1968d45bffffffff, a1: 0xa4abcc5d00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0xe6c3e2597fffffff, a1: 0xba3a8ffb00000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x5005935d80000000, a1: 0xabefdab300000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x5299f0b580000000, a1: 0x2b377549ffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb7509edb21b22742], u: [28, 29, 30, 0x6dac]}
    run: hl.divw t#4, u#4, ->u, t
    expect: {t: [0x340e, 24, 25, 26], u: [0x4ea7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x744d], u: [28, 29, 30, 0x9109e166c9713c03]}
    run: hl.divw u#4, t#4, ->t, u
    expect: {t: [0xffffffffffff87e9, 24, 25, 26], u: [0xffffffffffffc6ee, 28, 29, 30]}
  - name: U to U
    given: {u: [0xd82f30b3f4361ee0, 0x7ae2]}
    run: hl.divw u#1, u#2, ->u, u
    expect: {u: [0xfffffffffffff31e, 0xffffffffffffe771, 0xd82f30b3f4361ee0, 0x7ae2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x5f8e, a1: -91, x3: 0x11d8abd002332838}
    run: hl.divw x3, a0, ->x3, a1
    expect: {a1: 0x47c0, x3: 0x5e4}
  - name: RegDst1 is SrcL
    given: {a0: 0x479c, a1: -91, x3: 0x870f9fdf9da26776}
    run: hl.divw x3, a0, ->a1, x3
    expect: {a1: 0xfffffffffffea05a, x3: 0xffffffffffffba9e}
  - name: RegDst0 is SrcR
    given: {a0: 0x35bfd1233b70cbc5, a1: -91, x3: 0x525d}
    run: hl.divw a0, x3, ->x3, a1
    expect: {a1: 0x2e05, x3: 0xb8c0}
  - name: RegDst1 is SrcR
    given: {a0: 0x485a07760bf165b2, a1: -91, x3: 0x6655}
    run: hl.divw a0, x3, ->a1, x3
    expect: {a1: 0x1de0, x3: 0x3a52}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xba3b93e30482441f}
    run: hl.divw x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x40450f94ea23d0fb, a1: 0x4fcb, x3: -91}
    run: hl.divw a0, a1, ->x3, x3
    expect: {x3: 0xffffffffffffebf1}
  - name: both results to one queue
    given: {a0: 0x76b9f6352a46c8e8, a1: 0x5fa6}
    run: hl.divw a0, a1, ->t, t
    expect: {t: [0x5044, 0x7126]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6998, a1: -91, a2: -91}
    run: hl.divw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xe27e958a3b84481f, a1: -91, a2: -91}
    run: hl.divw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x3b84481f}
  - name: RegDst0 is zero
    given: {a0: 0xe2040cd8a182fd6c, a1: 0x4adf, a2: -91}
    run: hl.divw a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffe8f9}
  - name: RegDst1 is zero
    given: {a0: 0x3faf4a44f0d61fc9, a1: 0x426d, a2: -91}
    run: hl.divw a0, a1, ->a2, zero
    expect: {a2: 0xffffffffffffc590}
  - name: discard codes
    given: {a0: 0x5b881cdf479351d4, a1: 0x5938, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divw a0, a1, ->discard28, discard24
      hl.divw a0, a1, ->discard29, discard26
      hl.divw a0, a1, ->discard27, discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x42cf, 30, 31]}
    run: hl.divw t#1, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x1dc944e08109f392, 25, 26, 27], u: [28, 29, 30]}
    run: hl.divw t#1, u#4, ->a0, a1
