id: AVS-SCALAR-HL-DIVUW-RULES-001
summary: "HL.DIVUW: bystanders, every code, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.DIVUW
origin: avs fill, with the model's results
run: hl.divuw a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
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
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc093815a96402e2c, a0: 0x8068d9404817bf84, a1: 0xe655e3ea76e125f6, a2: 0x1fb7cc5d70fac797, a3: 0x10d693ea5e52fc74, a5: 0x4161, a6: 0x5918, a7: 0x4083, ra: 0x6412, s0: 0x5933}
    run: hl.divuw sp, a5, ->s2, s8; hl.divuw a0, a6, ->s3, x0; hl.divuw a1, a7, ->s4, x1; hl.divuw a2, ra, ->s5, x2; hl.divuw a3, s0, ->s6, x3
    expect: {s2: 0x24c53, s3: 0xcf26, s4: 0x1d7be, s5: 0x12106, s6: 0x10eb5, s8: 0x2fb9, x0: 0x1df4, x1: 0x3fbc, x2: 0x1d2b, x3: 0x2165}
  - name: turns 5 to 9
    given: {a4: 0xf3108d2fd44d99fe, a5: 0x7f723f58b818ee99, a6: 0x96a500462872d643, a7: 0xc5531ab85339b3a2, ra: 0x7a6af4244c47790a, s1: 0x4833, s2: 0x429e, s3: 0x465a, s4: 0x6320, s5: 0x6a17}
    run: hl.divuw a4, s1, ->s7, sp; hl.divuw a5, s2, ->s8, a0; hl.divuw a6, s3, ->x0, a1; hl.divuw a7, s4, ->x1, a2; hl.divuw ra, s5, ->x2, a3
    expect: {sp: 0x3abf, a0: 0x2263, a1: 0x3dbd, a2: 0x5a2, a3: 0x4f9a, s7: 0x2f0c5, s8: 0x2c375, x0: 0x932f, x1: 0xd6f0, x2: 0xb810}
  - name: turns 10 to 14
    given: {s0: 0xfe679db629d5e0b3, s1: 0x7dd43a596ab72552, s2: 0xbd6b878fdddfee8c, s3: 0xd79e29aeede6af80, s4: 0x56ee2971cb423929, s6: 0x4171, s7: 0x45bd, s8: 0x7a2d, x0: 0x507c, x1: 0x7019}
    run: hl.divuw s0, s6, ->x3, a4; hl.divuw s1, s7, ->sp, a5; hl.divuw s2, s8, ->a0, a6; hl.divuw s3, x0, ->a1, a7; hl.divuw s4, x1, ->a2, ra
    expect: {sp: 0x187bc, a0: 0x1d0e7, a1: 0x2f4b3, a2: 0x1d02f, a4: 0x3cfc, a5: 0x4386, a6: 0x1ff1, a7: 0x38cc, ra: 0x5492, x3: 0xa3a7}
  - name: turns 15 to 19
    given: {sp: 0x4491, a0: 0x59c2, a1: 0x44e6, s5: 0xe73061370c9e4e8c, s6: 0x2ecedb5d77f92814, s7: 0xda5fbbe913249a27, s8: 0x8f77f47d58ce9aca, x0: 0x87f38dd7e11e8c3b, x2: 0x67eb, x3: 0x6e41}
    run: hl.divuw s5, x2, ->a3, s0; hl.divuw s6, x3, ->a4, s1; hl.divuw s7, sp, ->a5, s2; hl.divuw s8, a0, ->a6, s3; hl.divuw x0, a1, ->a7, s4
    expect: {a3: 0x1f15, a4: 0x11691, a5: 0x4778, a6: 0xfd49, a7: 0x34474, s0: 0x5345, s1: 0x1f43, s2: 0x3f2f, s3: 0x4878, s4: 0x3c03}
  - name: turns 20 to 24
    given: {sp: 0x6c03025c1fd49274, a2: 0x78e9, a3: 0x6aed, a4: 0x58c7, a5: 0x5e6d, x1: 0x7009903c2335ce83, x2: 0xed825360fce7b560, x3: 0xf0db52ee3f33e59c, t: [0xadd1be9b7f4265a8], u: [28, 29, 0x5323]}
    run: hl.divuw x1, a2, ->ra, s5; hl.divuw x2, a3, ->s0, s6; hl.divuw x3, a4, ->s1, s7; hl.divuw sp, a5, ->s2, s8; hl.divuw t#1, u#3, ->s3, x0
    expect: {ra: 0x4a8c, s0: 0x25d80, s1: 0xb640, s2: 0x564b, s3: 0x187dd, s5: 0x5517, s6: 0x25e0, s7: 0x39dc, s8: 0x4a85, x0: 0x2b71}
  - name: turns 25 to 26
    given: {t: [0x7abc, 0x331a53480516a2be, 0x1730276e30557e1b], u: [28, 29, 30, 0x4f1e]}
    run: hl.divuw t#2, u#4, ->s4, x1; hl.divuw t#3, t#1, ->s5, x2
    expect: {s4: 0x1076, s5: 0x64d0, x1: 0x4aea, x2: 0x555b}
  - name: turns 27 to 28
    given: {t: [24, 0x7422, 0x68d7, 0x92b095f398d6c58a], u: [0xe4f445d687aa5cf9]}
    run: hl.divuw t#4, t#2, ->s6, x3; hl.divuw u#1, t#3, ->s7, sp
    expect: {sp: 0x1e06, s6: 0x150e9, s7: 0x14b45, x3: 0x7298}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x662c], u: [0x401b, 0x9aeed955ed3f6037, 0xca44d0c15f03beda]}
    run: hl.divuw u#2, t#4, ->s8, a0; hl.divuw u#3, u#1, ->x0, a1
    expect: {a0: 0x2ecb, a1: 0x3a40, s8: 0x25271, x0: 0x17b6e}
  - name: turns 31
    given: {u: [28, 0x79d6, 30, 0x496ac917de28dc77]}
    run: hl.divuw u#4, u#2, ->x1, a2
    expect: {a2: 0x39ef, x1: 0x1d2cc}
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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6032, x3: 0x397ecdf9f6d93802}
    run: hl.divuw x3, a0, ->x3, a1
    expect: {a1: 0x9b8, x3: 0x290ed}
  - name: RegDst1 is SrcL
    given: {a0: 0x6426, x3: 0x4602b9c69676744e}
    run: hl.divuw x3, a0, ->a1, x3
    expect: {a1: 0x1809d, x3: 0x900}
  - name: RegDst0 is SrcR
    given: {a0: 0x4c8fc303f5990174, x3: 0x78d7}
    run: hl.divuw a0, x3, ->x3, a1
    expect: {a1: 0x69a0, x3: 0x2084c}
  - name: RegDst1 is SrcR
    given: {a0: 0x65b9f39f9dce71ff, x3: 0x75d9}
    run: hl.divuw a0, x3, ->a1, x3
    expect: {a1: 0x156cd, x3: 0x2d3a}
  - name: one register in every source
    given: {a0: -91, x3: 0x77237887fabfed3}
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
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0xfb2705f83230aca4}
    run: hl.divuw x3, x3, ->x3, a0
    expect: {a0: 0, x3: 1}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x34477f2baa66edfe}
    run: hl.divuw x3, x3, ->a0, x3
    expect: {a0: 1, x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x56fe, a2: -91}
    run: hl.divuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x79cf93bfe73dbcb9, a2: -91}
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
      hl.divuw a0, a1, ->discard28, discard24
      hl.divuw a0, a1, ->discard25, discard28
      hl.divuw a0, a1, ->discard26, discard25
      hl.divuw a0, a1, ->discard27, discard26
      hl.divuw a0, a1, ->discard29, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xb5a3733aae5cebe3, a1: 0x5959, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.divuw t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.divuw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.divuw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.divuw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.divuw u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.divuw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.divuw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.divuw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, u: [28, 29, 30, 31]}
    run: hl.divuw u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, t: [24]}
    run: hl.divuw a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, t: [24, 25]}
    run: hl.divuw a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, t: [24, 25, 26]}
    run: hl.divuw a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, t: [24, 25, 26, 27]}
    run: hl.divuw t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, u: [28]}
    run: hl.divuw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, u: [28, 29]}
    run: hl.divuw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xe3253ba80701449e, a1: 0x64a6, u: [28, 29, 30]}
    run: hl.divuw a0, u#4, ->a2, a3
