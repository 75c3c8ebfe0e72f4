id: AVS-SCALAR-HL-DIVU-RULES-001
summary: "HL.DIVU: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.DIVU
origin: avs fill, with the model's results
run: hl.divu a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x74d3e554b9f4b223, a1: 0x65e9, a2: -91, a3: -91}
  expect: {a2: 0x125792129edbc, a3: 0x2607}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb0f4da9fdb518488, GLOBAL_PTR: 0xb0afff5a8ace5c85}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x56e8f5238bcdee01, ETEMP_ACR0: 0x5a551372cbfe617d, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x459a79a872f8b64b, a1: 0xae8d5}
    expect: {a2: 0x6614c88c7fe, a3: 0x1ff5}
  - name: positive by negative
    given: {a0: 0x5b5961a6711cd336, a1: 0xfffffffffff06954}
    expect: {a2: 0, a3: 0x5b5961a6711cd336}
  - name: negative by positive
    given: {a0: 0x8b6ff075ca87a6c6, a1: 0x813ff}
    expect: {a2: 0x1142d9185799, a3: 0xa5f}
  - name: negative by negative
    given: {a0: 0x8cb4938c7624975f, a1: 0xfffffffffff31b3c}
    expect: {a2: 0, a3: 0x8cb4938c7624975f}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 0x7ffffffffffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 0, a3: 7}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 0x2492492492492491, a3: 6}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 0x8355ace3c8979c, a3: 31}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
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
    given: {a0: 0x6c6331d85c34f85c, a1: 0x57a606a22200}
    expect: {a2: 0x13c92, a3: 0x44f871c5945c}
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
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7fe8dbbf1e2f05f2], u: [28, 29, 30, 0x6e72]}
    run: hl.divu t#4, u#4, ->u, t
    expect: {t: [0x68fa, 24, 25, 26], u: [0x1287af459265c, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x59f1], u: [28, 29, 30, 0x6880fd27520915fa]}
    run: hl.divu u#4, t#4, ->t, u
    expect: {t: [0x12972f7274260, 24, 25, 26], u: [0x399a, 28, 29, 30]}
  - name: U to U
    given: {u: [0xecca5bce591432c5, 0x69b9]}
    run: hl.divu u#1, u#2, ->u, u
    expect: {u: [0x3765, 0x23d5f1b020660, 0xecca5bce591432c5, 0x69b9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4545, a1: -91, x3: 0xf4c1c75924c01920}
    run: hl.divu x3, a0, ->x3, a1
    expect: {a1: 0x3032, x3: 0x3888ce3b4f116}
  - name: RegDst1 is SrcL
    given: {a0: 0x7445, a1: -91, x3: 0xdcc73e965e3e12e1}
    run: hl.divu x3, a0, ->a1, x3
    expect: {a1: 0x1e61afa13c8a1, x3: 0xb7c}
  - name: RegDst0 is SrcR
    given: {a0: 0x240e9b6f44a879b0, a1: -91, x3: 0x6951}
    run: hl.divu a0, x3, ->x3, a1
    expect: {a1: 0x6246, x3: 0x57a57c85c64a}
  - name: RegDst1 is SrcR
    given: {a0: 0x9f6e168f42c7a2b5, a1: -91, x3: 0x459d}
    run: hl.divu a0, x3, ->a1, x3
    expect: {a1: 0x24a4c249772a4, x3: 0x2021}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xb479d64878fe0ed3}
    run: hl.divu x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0xd18b95cdd1566498, a1: 0x5594, x3: -91}
    run: hl.divu a0, a1, ->x3, x3
    expect: {x3: 0x17e4}
  - name: both results to one queue
    given: {a0: 0x831f0e73bf83f712, a1: 0x4b23}
    run: hl.divu a0, a1, ->t, t
    expect: {t: [0x1d04, 0x1bebf1230ad9a]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6836, a1: -91, a2: -91}
    run: hl.divu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xd942c93f7aba56ea, a1: -91, a2: -91}
    run: hl.divu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xd942c93f7aba56ea}
  - name: RegDst0 is zero
    given: {a0: 0x135f258cf88a350, a1: 0x6600, a2: -91}
    run: hl.divu a0, a1, ->zero, a2
    expect: {a2: 0x1750}
  - name: RegDst1 is zero
    given: {a0: 0xe4cc98f832daabce, a1: 0x695a, a2: -91}
    run: hl.divu a0, a1, ->a2, zero
    expect: {a2: 0x22bf905e7ead6}
  - name: discard codes
    given: {a0: 0xfc3a849063057db1, a1: 0x5d12, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divu a0, a1, ->discard28, discard26
      hl.divu a0, a1, ->discard24, discard29
      hl.divu a0, a1, ->discard27, discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5240, 30, 31]}
    run: hl.divu t#4, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x65749e120feca88, 25, 26, 27], u: [28, 29]}
    run: hl.divu t#1, u#3, ->a0, a1
