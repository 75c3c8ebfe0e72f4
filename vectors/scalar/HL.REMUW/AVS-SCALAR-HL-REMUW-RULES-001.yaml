id: AVS-SCALAR-HL-REMUW-RULES-001
summary: "HL.REMUW: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.REMUW
origin: avs fill, with the model's results
run: hl.remuw a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4bdf47c22d548502, a1: 0x7d5b, a2: -91, a3: -91}
  expect: {a2: 0x531c, a3: 0x5c92}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa0123482bc007c5, GLOBAL_PTR: 0x4c434a1e1e27a8e7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb11ed359076aef21, ETEMP_ACR0: 0xf58223a97292a09, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xa4736cf95354b11d, a1: 0xef7dcc7d000001f7}
    expect: {a2: 0x1d6, a3: 0x2a6931}
  - name: positive by negative
    given: {a0: 0x9824b7b94dc9cf39, a1: 0x3ec3d739fffffe36}
    expect: {a2: 0x4dc9cf39, a3: 0}
  - name: negative by positive
    given: {a0: 0x44eae28ba2d201d8, a1: 0x9086dc1f000001d8}
    expect: {a2: 0x158, a3: 0x584f30}
  - name: negative by negative
    given: {a0: 0x75c136438bf0d73c, a1: 0x371b1fc9fffffe81}
    expect: {a2: 0xffffffff8bf0d73c, a3: 0}
  - name: "-7 by 2"
    given: {a0: 0x1c4af29ffffffff9, a1: 0x84fbdd5100000002}
    expect: {a2: 1, a3: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xa9b03a1500000007, a1: 0x6cc2e8fdfffffffe}
    expect: {a2: 7, a3: 0}
  - name: "-3 by 7"
    given: {a0: 0x572c071bfffffffd, a1: 0x9734ed4500000007}
    expect: {a2: 1, a3: 0x24924924}
  - name: "-1 by -1"
    given: {a0: 0x1c4dd5ddffffffff, a1: 0x21952d21ffffffff}
    expect: {a2: 0, a3: 1}
  - name: an exact quotient
    given: {a0: 0x5675c695ffff8533, a1: 0xc697a605000001f3}
    expect: {a2: 0x1bc, a3: 0x83556d}
  - name: 0 by 1
    given: {a0: 0xf59deb8700000000, a1: 0xf398756900000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x6d0a7b7dffffffff, a1: 0xa5cfd86b00000001}
    expect: {a2: 0, a3: -1}
  - name: "-2 by -1"
    given: {a0: 0x183ee7bdfffffffe, a1: 0x6a5cc657ffffffff}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x5e5eca19ffffffff, a1: 0xb927db5b7fffffff}
    expect: {a2: 1, a3: 2}
  - name: the largest by 2
    given: {a0: 0xbd1510177fffffff, a1: 0x9b0f595700000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xbfc1e2db7fffffff, a1: 0xb23811437fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0x832b4c117fffffff, a1: 0x6f93942380000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x5ea1c3d380000000, a1: 0xfda7a9df00000001}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x119987f380000000, a1: 0xbf0a39f900000003}
    expect: {a2: 2, a3: 0x2aaaaaaa}
  - name: a wide divisor
    given: {a0: 0xd948d073753aa5ed, a1: 0xec01af3b0044fc5c}
    expect: {a2: 0x1d599, a3: 0x1b3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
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
    given: {a0: 0x83de43ad00000000, a1: 0x9014fc7900000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0xec3540fd00000007, a1: 0xa76820bb00000000}
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x57f402abffffffff, a1: 0x9b1ccf1100000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xaa1e68ab7fffffff, a1: 0xa9d7cecb00000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x671ed84f80000000, a1: 0xba972f6300000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x565fbbd80000000, a1: 0x323b4e81ffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xcb8227173d5cf0e7], u: [28, 29, 30, 0x6e47]}
    run: hl.remuw t#4, u#4, ->u, t
    expect: {t: [0x8e73, 24, 25, 26], u: [0x502, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x602e], u: [28, 29, 30, 0xcbfeeff29c198820]}
    run: hl.remuw u#4, t#4, ->t, u
    expect: {t: [0x5fd8, 24, 25, 26], u: [0x19f7c, 28, 29, 30]}
  - name: U to U
    given: {u: [0xf18b4e42d9779dd3, 0x61de]}
    run: hl.remuw u#1, u#2, ->u, u
    expect: {u: [0x238d9, 0x18a5, 0xf18b4e42d9779dd3, 0x61de]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x7a9f, a1: -91, x3: 0xddd8e478b643aca9}
    run: hl.remuw x3, a0, ->x3, a1
    expect: {a1: 0x17c84, x3: 0x6ead}
  - name: RegDst1 is SrcL
    given: {a0: 0x7a42, a1: -91, x3: 0x6e29a4b482a3bfa5}
    run: hl.remuw x3, a0, ->a1, x3
    expect: {a1: 0x74b, x3: 0x1118d}
  - name: RegDst0 is SrcR
    given: {a0: 0x99082e23b2b7f2ea, a1: -91, x3: 0x71fa}
    run: hl.remuw a0, x3, ->x3, a1
    expect: {a1: 0x1916a, x3: 0x2766}
  - name: RegDst1 is SrcR
    given: {a0: 0xbe70bbbe560f2050, a1: -91, x3: 0x4185}
    run: hl.remuw a0, x3, ->a1, x3
    expect: {a1: 0x2f10, x3: 0x15040}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x186048645b554aa7}
    run: hl.remuw x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0x19b3f9d005e6e7b8, a1: 0x4003, x3: -91}
    run: hl.remuw a0, a1, ->x3, x3
    expect: {x3: 0x179a}
  - name: both results to one queue
    given: {a0: 0x2d544f5960a674fe, a1: 0x76a2}
    run: hl.remuw a0, a1, ->t, t
    expect: {t: [0xd090, 0x19de]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x491a, a1: -91, a2: -91}
    run: hl.remuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x536eb14e43a824dd, a1: -91, a2: -91}
    run: hl.remuw a0, zero, ->a1, a2
    expect: {a1: 0x43a824dd, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xf25cf15e651ac231, a1: 0x7f0f, a2: -91}
    run: hl.remuw a0, a1, ->zero, a2
    expect: {a2: 0xcbb5}
  - name: RegDst1 is zero
    given: {a0: 0x6611db11b56f56d8, a1: 0x41d8, a2: -91}
    run: hl.remuw a0, a1, ->a2, zero
    expect: {a2: 0x3b68}
  - name: discard codes
    given: {a0: 0xea87814bf722e89f, a1: 0x4fa6, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remuw a0, a1, ->discard28, discard24
      hl.remuw a0, a1, ->discard29, discard27
      hl.remuw a0, a1, ->discard26, discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x52d9, 30, 31]}
    run: hl.remuw t#1, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x12448b0d2f58c1f5, 25, 26, 27], u: [28, 29]}
    run: hl.remuw t#1, u#3, ->a0, a1
