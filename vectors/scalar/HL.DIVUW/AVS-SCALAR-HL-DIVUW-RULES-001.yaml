id: AVS-SCALAR-HL-DIVUW-RULES-001
summary: "HL.DIVUW: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.DIVUW
origin: avs fill, with the model's results
run: hl.divuw a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x64d9e783a6c46be9, a1: 0x59cf, a2: -91, a3: -91}
  expect: {a2: 0x1db5f, a3: 0x318}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xef72a8b5dd5cc468, GLOBAL_PTR: 0x965a603f0b6d6826}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb1c786281e9fb9b8, ETEMP_ACR0: 0x5a7d28c64664740f, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xeac6f721749218d6, a1: 0x8e9cca9d00000186}
    expect: {a2: 0x4c84a8, a3: 0xe6}
  - name: positive by negative
    given: {a0: 0xb82a59b36470f3b6, a1: 0x31ba983dfffffe73}
    expect: {a2: 0, a3: 0x6470f3b6}
  - name: negative by positive
    given: {a0: 0x1e0fc82fba1d6b35, a1: 0x972401d9000001bb}
    expect: {a2: 0x6b8d3e, a3: 0xeb}
  - name: negative by negative
    given: {a0: 0x72f617fdb3d8c69d, a1: 0x1c98988ffffffec7}
    expect: {a2: 0, a3: 0xffffffffb3d8c69d}
  - name: "-7 by 2"
    given: {a0: 0x482a43b3fffffff9, a1: 0xfd03cc2100000002}
    expect: {a2: 0x7ffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 0xfb44d07d00000007, a1: 0x22a7eba1fffffffe}
    expect: {a2: 0, a3: 7}
  - name: "-3 by 7"
    given: {a0: 0x7f61d17ffffffffd, a1: 0xbc87c6bd00000007}
    expect: {a2: 0x24924924, a3: 1}
  - name: "-1 by -1"
    given: {a0: 0x2b1ff18bffffffff, a1: 0x3b3b1b33ffffffff}
    expect: {a2: 1, a3: 0}
  - name: an exact quotient
    given: {a0: 0x15b8dd75ffff8533, a1: 0xec9ff641000001f3}
    expect: {a2: 0x83556d, a3: 0x1bc}
  - name: 0 by 1
    given: {a0: 0x9b731b3b00000000, a1: 0x918a9df500000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x59817ba1ffffffff, a1: 0x8fb47fa100000001}
    expect: {a2: -1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x49216f2ffffffffe, a1: 0x4f788637ffffffff}
    expect: {a2: 0, a3: -2}
  - name: "-1 by the largest"
    given: {a0: 0x3dfa85f3ffffffff, a1: 0x9797f97b7fffffff}
    expect: {a2: 2, a3: 1}
  - name: the largest by 2
    given: {a0: 0xaebfede17fffffff, a1: 0xde1464d300000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0xa7ad163f7fffffff, a1: 0x98452e757fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0xa7971cbb7fffffff, a1: 0x250f3b180000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x46b037b380000000, a1: 0xea162fbd00000001}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x13c7cbc780000000, a1: 0xa260b60700000003}
    expect: {a2: 0x2aaaaaaa, a3: 2}
  - name: a wide divisor
    given: {a0: 0xdc395c8544876841, a1: 0x9fa2f2030077e5dd}
    expect: {a2: 0x92, a3: 0x265037}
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
    expect: {a2: 0, a3: 0xffffffff80000000}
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
    given: {a0: 0xeb80cacb00000000, a1: 0xeda012b500000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0x8ff6060d00000007, a1: 0x979e37ad00000000}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: 0x46285681ffffffff, a1: 0xe44d506f00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x874c19257fffffff, a1: 0xb7abf6d500000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x7bff955b80000000, a1: 0x9a27c5b300000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x13849efb80000000, a1: 0x63363fbfffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd2856fceb1ae4cdf], u: [28, 29, 30, 0x702e]}
    run: hl.divuw t#4, u#4, ->u, t
    expect: {t: [0x10f3, 24, 25, 26], u: [0x1957a, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6b45], u: [28, 29, 30, 0xf3e4cdac8e439e5]}
    run: hl.divuw u#4, t#4, ->t, u
    expect: {t: [0x1df6e, 24, 25, 26], u: [0x73f, 28, 29, 30]}
  - name: U to U
    given: {u: [0xf3d21dc53e42023e, 0x64d5]}
    run: hl.divuw u#1, u#2, ->u, u
    expect: {u: [0x3eee, 0x9e10, 0xf3d21dc53e42023e, 0x64d5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6032, a1: -91, x3: 0x397ecdf9f6d93802}
    run: hl.divuw x3, a0, ->x3, a1
    expect: {a1: 0x9b8, x3: 0x290ed}
  - name: RegDst1 is SrcL
    given: {a0: 0x6426, a1: -91, x3: 0x4602b9c69676744e}
    run: hl.divuw x3, a0, ->a1, x3
    expect: {a1: 0x1809d, x3: 0x900}
  - name: RegDst0 is SrcR
    given: {a0: 0x4c8fc303f5990174, a1: -91, x3: 0x78d7}
    run: hl.divuw a0, x3, ->x3, a1
    expect: {a1: 0x69a0, x3: 0x2084c}
  - name: RegDst1 is SrcR
    given: {a0: 0x65b9f39f9dce71ff, a1: -91, x3: 0x75d9}
    run: hl.divuw a0, x3, ->a1, x3
    expect: {a1: 0x156cd, x3: 0x2d3a}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x77237887fabfed3}
    run: hl.divuw x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x61306c89ee36955, a1: 0x544f, x3: -91}
    run: hl.divuw a0, a1, ->x3, x3
    expect: {x3: 0x233a}
  - name: both results to one queue
    given: {a0: 0xf3bd6c8db6c05ba4, a1: 0x58d7}
    run: hl.divuw a0, a1, ->t, t
    expect: {t: [0x1dc9, 0x20e9d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x56fe, a1: -91, a2: -91}
    run: hl.divuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x79cf93bfe73dbcb9, a1: -91, a2: -91}
    run: hl.divuw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xffffffffe73dbcb9}
  - name: RegDst0 is zero
    given: {a0: 0xd07fcf4da68022b7, a1: 0x4a3c, a2: -91}
    run: hl.divuw a0, a1, ->zero, a2
    expect: {a2: 0x43ef}
  - name: RegDst1 is zero
    given: {a0: 0x2f02958676464777, a1: 0x4423, a2: -91}
    run: hl.divuw a0, a1, ->a2, zero
    expect: {a2: 0x1bc60}
  - name: discard codes
    given: {a0: 0x6511857f052dc6ff, a1: 0x73f2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divuw a0, a1, ->discard24, discard29
      hl.divuw a0, a1, ->discard25, discard28
      hl.divuw a0, a1, ->discard27, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5acc, 30, 31]}
    run: hl.divuw t#4, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0xaa2386fa70f86e3e, 25, 26, 27]}
    run: hl.divuw t#1, u#1, ->a0, a1
