id: AVS-SCALAR-DIVUW-RULES-001
summary: "DIVUW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: DIVUW
origin: avs fill, with the model's results
run: divuw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x752b4e66ee9c20e7, a1: 0x42c8, a2: -91}
  expect: {a2: 0x392b0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3aa01466b5b95e34, GLOBAL_PTR: 0xfd4ef5ea295a138}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x70494c3b722f0156, ETEMP_ACR0: 0x6eeac1f0a9bacff5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x2961379f2b654229, a0: 0x81411b3dfb0034f4, a1: 0xa05e80b2248b9664, a2: 0x93f53ea2d75ee199, a3: 0x613eefb2b20b12eb, a4: 0x7a5cb41d98eec394, a5: 0xbe4fd1bd17adf141, a7: 0x738c, ra: 0x7e97, s0: 0x5ae5, s1: 0x650a, s2: 0x5a1f, s3: 0x4fb5, s4: 0x7a69}
    run: divuw sp, a7, ->s6; divuw a0, ra, ->s7; divuw a1, s0, ->s8; divuw a2, s1, ->x0; divuw a3, s2, ->x1; divuw a4, s3, ->x2; divuw a5, s4, ->x3
    expect: {s6: 0x6025, s7: 0x1fb97, s8: 0x66ed, x0: 0x221ad, x1: 0x1f9c0, x2: 0x1eb2e, x3: 0x3185}
  - name: turns 7 to 13
    given: {a6: 0x368d35de281eb8b4, a7: 0x142520b33bbaa207, ra: 0xe7c4c27b308eb795, s0: 0x471c47adc7fdb0df, s1: 0x7b942c19ba9b5c7f, s2: 0xeef0981bab81e67a, s3: 0x17986144ecff329a, s5: 0x662d, s6: 0x4180, s7: 0x4917, s8: 0x4a54, x0: 0x5182, x1: 0x5aa0, x2: 0x474f}
    run: divuw a6, s5, ->sp; divuw a7, s6, ->a0; divuw ra, s7, ->a1; divuw s0, s8, ->a2; divuw s1, x0, ->a3; divuw s2, x1, ->a4; divuw s3, x2, ->a5
    expect: {sp: 0x6485, a0: 0xe971, a1: 0xaa13, a2: 0x2b0ce, a3: 0x24a18, a4: 0x1e47a, a5: 0x352d3}
  - name: turns 14 to 20
    given: {sp: 0x601d, a0: 0x6e8b, a1: 0x69f0, a2: 0x4231, a3: 0x497d, a4: 0x6a5d, s4: 0xe897c8d12eda0a8d, s5: 0xd6e539ff9f6d920, s6: 0xa5288f15c7cfa233, s7: 0x5a8b243d7e972b82, s8: 0x21854147d6d17608, x0: 0xedd2c6787b9e9f70, x1: 0xda76133d2bc4d50e, x3: 0x70bc}
    run: divuw s4, x3, ->a6; divuw s5, sp, ->a7; divuw s6, a0, ->ra; divuw s7, a1, ->s0; divuw s8, a2, ->s1; divuw x0, a3, ->s2; divuw x1, a4, ->s3
    expect: {a6: 0x6a64, a7: 0x299c9, ra: 0x1cebb, s0: 0x131e8, s1: 0x33ed3, s2: 0x1aea2, s3: 0x6958}
  - name: turns 21 to 24
    given: {sp: 0xb17406e3b1f950d2, a5: 0x7536, a6: 0x5ed5, a7: 0x6fba, x2: 0xe82f5bc461fc9aae, x3: 0xbb91fea5ebf71589, t: [0x350bb647bcd0739f, 0x4426]}
    run: divuw x2, a5, ->s4; divuw x3, a6, ->s5; divuw sp, a7, ->s6; divuw t#1, t#2, ->s7
    expect: {s4: 0xd603, s5: 0x27cfd, s6: 0x197cb, s7: 0x2c548}
  - name: turns 25
    given: {t: [24, 0x3a0cd665b2ad4f9b, 0x637a]}
    run: divuw t#2, t#3, ->s8
    expect: {s8: 0x1cbd1}
  - name: turns 26
    given: {t: [24, 25, 0x8d8b6a65d2645b4d, 0x4af9]}
    run: divuw t#3, t#4, ->x0
    expect: {x0: 0x2ce66}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6e7a8e573753e7ba], u: [0x76dc]}
    run: divuw t#4, u#1, ->x1
    expect: {x1: 0x772a}
  - name: turns 28
    given: {u: [0xf34ea256304d63fd, 0x50d5]}
    run: divuw u#1, u#2, ->x2
    expect: {x2: 0x98f9}
  - name: turns 29
    given: {u: [28, 0xb67cd6c6009f1978, 0x6c95]}
    run: divuw u#2, u#3, ->x3
    expect: {x3: 0x177}
  - name: turns 30
    given: {u: [28, 29, 0xb0bdbedddb5eced8, 0x4e29]}
    run: divuw u#3, u#4, ->sp
    expect: {sp: 0x2ce82}
  - name: turns 31
    given: {t: [0x50b9], u: [28, 29, 30, 0xc66263c932df1ee1]}
    run: divuw u#4, t#1, ->a0
    expect: {a0: 0xa154}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5030219c140cd4b]}
    run: "(divuw t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0x5030219c140cd4b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3103c27dd7e1b35d]}
    run: divuw t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc5b88cfa920aed2b]}
    run: "(divuw u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0xc5b88cfa920aed2b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1d60b3dc435510e1]}
    run: divuw u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8f39f87f74df6cd8], u: [28, 29, 30, 0x4609]}
    run: divuw t#4, u#4, ->u
    expect: {u: [0x1ab34, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6d19], u: [28, 29, 30, 0xb95bd0b029d0c841]}
    run: divuw u#4, t#4, ->t
    expect: {t: [0x621f, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9f3831f639fb878d, 0x4520]}
    run: divuw u#1, u#2, ->u
    expect: {u: [0xd6bc, 0x9f3831f639fb878d, 0x4520]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x449a, x3: 0xd8fdfbd7c59d09f9}
    run: divuw x3, a0, ->x3
    expect: {x3: 0x2e16e}
  - name: RegDst is SrcR
    given: {a0: 0xa15d3dc80245ab28, x3: 0x61df}
    run: divuw a0, x3, ->x3
    expect: {x3: 0x5f1}
  - name: one register in every source
    given: {a0: -91, x3: 0xd6db127980e6e389}
    run: divuw x3, x3, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x270e0df7f2f7951c}
    run: divuw x3, x3, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x50c1}
    run: divuw zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x330fe66b79e90bf5}
    run: divuw a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xb023b719e92443ba, a1: 0x670d}
    run: divuw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8512daf10fcc4031, a1: 0x5f4e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: divuw a0, a1, ->discard26; divuw a0, a1, ->discard25; divuw a0, a1, ->discard24; divuw a0, a1, ->discard27; divuw a0, a1, ->discard28; divuw a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x39b185c210fc99eb, a1: 0x773a, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: divuw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: divuw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: divuw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: divuw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: divuw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: divuw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: divuw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: divuw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, u: [28, 29, 30, 31]}
    run: divuw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, t: [24]}
    run: divuw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, t: [24, 25]}
    run: divuw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, t: [24, 25, 26]}
    run: divuw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, t: [24, 25, 26, 27]}
    run: divuw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, u: [28]}
    run: divuw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, u: [28, 29]}
    run: divuw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x6d8bbc002cb5cf47, a1: 0x5230, u: [28, 29, 30]}
    run: divuw a0, u#4, ->a2
