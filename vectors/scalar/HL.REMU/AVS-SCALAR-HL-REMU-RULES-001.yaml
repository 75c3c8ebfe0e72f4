id: AVS-SCALAR-HL-REMU-RULES-001
summary: "HL.REMU: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.REMU
origin: avs fill, with the model's results
run: hl.remu a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf5f90345fb63c60e, a1: 0x606e, a2: -91, a3: -91}
  expect: {a2: 0x3986, a3: 0x28d012218e1dc}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e505fb25b4cf05f, GLOBAL_PTR: 0xa12613583148e3b3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7d338f695180aa4f, ETEMP_ACR0: 0xa5d601b666ddd23e, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x6e1b9f4f46769a4f, a1: 0xd2a0f}
    expect: {a2: 0xa6a96, a3: 0x85d37e5f1b7}
  - name: positive by negative
    given: {a0: 0x60a00f5740b32484, a1: 0xfffffffffff70ed5}
    expect: {a2: 0x60a00f5740b32484, a3: 0}
  - name: negative by positive
    given: {a0: 0xafbfabaa14c9d04e, a1: 0xf34df}
    expect: {a2: 0xe6072, a3: 0xb8eb52b8fa4}
  - name: negative by negative
    given: {a0: 0xa7732297db78737e, a1: 0xfffffffffff29125}
    expect: {a2: 0xa7732297db78737e, a3: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1, a3: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7, a3: 0}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 6, a3: 0x2492492492492491}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0, a3: 1}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31, a3: 0x8355ace3c8979c}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 2}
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
    expect: {a2: 2, a3: 0x2aaaaaaaaaaaaaaa}
  - name: a wide divisor
    given: {a0: 0x6c84bcaed39ce404, a1: 0x5e3e3f395f1a}
    expect: {a2: 0x5bee0a0579e8, a3: 0x126c6}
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
    expect: {a2: 0xffffffff80000000, a3: 0}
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
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4041fcc07ed5a4b8], u: [28, 29, 30, 0x64f9]}
    run: hl.remu t#4, u#4, ->u, t
    expect: {t: [0xa2ea4efa0e60, 24, 25, 26], u: [0x2958, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x65e0], u: [28, 29, 30, 0x24e2bc29b11962b]}
    run: hl.remu u#4, t#4, ->t, u
    expect: {t: [0xd8b, 24, 25, 26], u: [0x5cb07e0dacb, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1dfcecee1dbf0ca0, 0x7048]}
    run: hl.remu u#1, u#2, ->u, u
    expect: {u: [0x445f4e00684d, 0x6f8, 0x1dfcecee1dbf0ca0, 0x7048]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x77a9, a1: -91, x3: 0x76b7e2abe05c5aaa}
    run: hl.remu x3, a0, ->x3, a1
    expect: {a1: 0xfdfc2950e3f2, x3: 0x61e8}
  - name: RegDst1 is SrcL
    given: {a0: 0x5db6, a1: -91, x3: 0xe2bba8f994455b66}
    run: hl.remu x3, a0, ->a1, x3
    expect: {a1: 0x461e, x3: 0x26b63f4bf872c}
  - name: RegDst0 is SrcR
    given: {a0: 0xeee3b329efbe4eb9, a1: -91, x3: 0x5787}
    run: hl.remu a0, x3, ->x3, a1
    expect: {a1: 0x2bab4355aa1b0, x3: 0x3ae9}
  - name: RegDst1 is SrcR
    given: {a0: 0x448283b25edc79dc, a1: -91, x3: 0x6276}
    run: hl.remu a0, x3, ->a1, x3
    expect: {a1: 0x3814, x3: 0xb2206a76546c}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xc1101d9afe5ddab1}
    run: hl.remu x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0x9e125d7ce28a5195, a1: 0x75dd, x3: -91}
    run: hl.remu a0, a1, ->x3, x3
    expect: {x3: 0x1575545bda812}
  - name: both results to one queue
    given: {a0: 0x977b9cd12d40bb08, a1: 0x7f95}
    run: hl.remu a0, a1, ->t, t
    expect: {t: [0x12ff550b3d0d2, 0x2ce]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x605d, a1: -91, a2: -91}
    run: hl.remu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xce770beea1a9eb3a, a1: -91, a2: -91}
    run: hl.remu a0, zero, ->a1, a2
    expect: {a1: 0xce770beea1a9eb3a, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xf141080c989f7c0b, a1: 0x5feb, a2: -91}
    run: hl.remu a0, a1, ->zero, a2
    expect: {a2: 0x283e4ef8b52ce}
  - name: RegDst1 is zero
    given: {a0: 0x5ab0a96ab9a29656, a1: 0x79a0, a2: -91}
    run: hl.remu a0, a1, ->a2, zero
    expect: {a2: 0x70f6}
  - name: discard codes
    given: {a0: 0xeb81356e93532d12, a1: 0x47b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remu a0, a1, ->discard29, discard25
      hl.remu a0, a1, ->discard26, discard28
      hl.remu a0, a1, ->discard27, discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x7935, 30, 31]}
    run: hl.remu t#4, u#2, ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x9a09794d45376ef8, 25, 26, 27], u: [28]}
    run: hl.remu t#1, u#2, ->a0, a1
