id: AVS-SCALAR-HL-DIVU-RULES-001
summary: "HL.DIVU: bystanders, every code, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.DIVU
origin: avs fill, with the model's results
run: hl.divu a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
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
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x3870879e2b361142, a0: 0x75f87fad1d52ea4b, a1: 0x598d22c329fe0d86, a2: 0x748e595d36323a5, a3: 0x787b90f8bd30c6fa, a5: 0x642f, a6: 0x581d, a7: 0x797a, ra: 0x7592, s0: 0x587e}
    run: hl.divu sp, a5, ->s2, s8; hl.divu a0, a6, ->s3, x0; hl.divu a1, a7, ->s4, x1; hl.divu a2, ra, ->s5, x2; hl.divu a3, s0, ->s6, x3
    expect: {s2: 0x903873d957d4, s3: 0x156bf0bbc7732, s4: 0xbcb87c7e979e, s5: 0xfdcaa17ac9a, s6: 0x15c8baf300a50, s8: 0x2156, x0: 0x39a1, x1: 0x1e3a, x2: 0x51d1, x3: 0x339a}
  - name: turns 5 to 9
    given: {a4: 0x95ccdecbe3939a3c, a5: 0x66d436cff150451f, a6: 0x182d0d6c8b37f9d, a7: 0xe68000ccd6cd9ecc, ra: 0x7ba78b94796f8789, s1: 0x7246, s2: 0x67de, s3: 0x6f9f, s4: 0x558b, s5: 0x6f85}
    run: hl.divu a4, s1, ->s7, sp; hl.divu a5, s2, ->s8, a0; hl.divu a6, s3, ->x0, a1; hl.divu a7, s4, ->x1, a2; hl.divu ra, s5, ->x2, a3
    expect: {sp: 0x2caa, a0: 0x4601, a1: 0x597a, a2: 0x1882, a3: 0x2bac, s7: 0x14f96b2ba6d23, s8: 0xfd70ebd6ce61, x0: 0x37726d36afd, x1: 0x2b1ce2fba801e, x2: 0x11bdb4469ee79}
  - name: turns 10 to 14
    given: {s0: 0x4e8aad7f67d8f555, s1: 0xf61befc249d1fb68, s2: 0xc54dd2a4a9136bd0, s3: 0x6fd9c60580e39c7, s4: 0x34b96f1c0fb8b06, s6: 0x6919, s7: 0x49a4, s8: 0x61d0, x0: 0x6cfc, x1: 0x4b83}
    run: hl.divu s0, s6, ->x3, a4; hl.divu s1, s7, ->sp, a5; hl.divu s2, s8, ->a0, a6; hl.divu s3, x0, ->a1, a7; hl.divu s4, x1, ->a2, ra
    expect: {sp: 0x3578f3b9e24da, a0: 0x20464f46effb5, a1: 0x106bb9ae5fc6, a2: 0xb2bf080a0f9, a4: 0x514f, a5: 0x35c0, a6: 0x13c0, a7: 0x6adf, ra: 0x389b, x3: 0xbf5071b796f6}
  - name: turns 15 to 19
    given: {sp: 0x6f79, a0: 0x7daa, a1: 0x4870, s5: 0xcb77e65c6ce62f9d, s6: 0x6fa14378e797dbdd, s7: 0xde752a2fc642586e, s8: 0x65a21409f2a2f645, x0: 0x6727e7e094628c9f, x2: 0x7529, x3: 0x753b}
    run: hl.divu s5, x2, ->a3, s0; hl.divu s6, x3, ->a4, s1; hl.divu s7, sp, ->a5, s2; hl.divu s8, a0, ->a6, s3; hl.divu x0, a1, ->a7, s4
    expect: {a3: 0x1bc964f66337c, a4: 0xf3c51a5b8690, a5: 0x1fee15002358a, a6: 0xcf0b718a5797, a7: 0x16c8fae4849cf, s0: 0x44c1, s1: 0x8ad, s2: 0x3434, s3: 0x10ff, s4: 0xa0f}
  - name: turns 20 to 24
    given: {sp: 0x504ade468563d92e, a2: 0x763b, a3: 0x6b52, a4: 0x578e, a5: 0x534f, x1: 0x92bc3bf07fc05a85, x2: 0xa35a20b5a54623fe, x3: 0xc71473ecdbf4b1b9, t: [0x8ebe2de29c716591], u: [28, 29, 0x4127]}
    run: hl.divu x1, a2, ->ra, s5; hl.divu x2, a3, ->s0, s6; hl.divu x3, a4, ->s1, s7; hl.divu sp, a5, ->s2, s8; hl.divu t#1, u#3, ->s3, x0
    expect: {ra: 0x13db86d6aea8b, s0: 0x185a83b63953c, s1: 0x246164b35621e, s2: 0xf6bb4e91cfdd, s3: 0x230df719acc40, s5: 0x3a7c, s6: 0x42c6, s7: 0x1315, s8: 0xcfb, x0: 0x7d1}
  - name: turns 25 to 26
    given: {t: [0x72e6, 0xda6168f55ce11434, 0x4311bc0ea00bd3b9], u: [28, 29, 30, 0x4947]}
    run: hl.divu t#2, u#4, ->s4, x1; hl.divu t#3, t#1, ->s5, x2
    expect: {s4: 0x2faedd2693a8b, s5: 0x956f1b79222a, x1: 0x34a7, x2: 0x6dfd}
  - name: turns 27 to 28
    given: {t: [24, 0x7d5b, 0x6031, 0x122f949f92fc3e78], u: [0x82c7c91f15ffad82]}
    run: hl.divu t#4, t#2, ->s6, x3; hl.divu u#1, t#3, ->s7, sp
    expect: {sp: 0x5406, s6: 0x2523977e688d, s7: 0x15c0dc6a02e3c, x3: 0x3b59}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x672b], u: [0x78ad, 0x2dd05399d8e249c8, 0x253a0574b279b0ed]}
    run: hl.divu u#2, t#4, ->s8, a0; hl.divu u#3, u#1, ->x0, a1
    expect: {a0: 0xb62, a1: 0x49e1, s8: 0x71ae8e5e4832, x0: 0x4ef8dc54e8bc}
  - name: turns 31
    given: {u: [28, 0x5b85, 30, 0xae6c6d3e3b492a6f]}
    run: hl.divu u#4, u#2, ->x1, a2
    expect: {a2: 0x288a, x1: 0x1e7e6885deae1}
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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4545, x3: 0xf4c1c75924c01920}
    run: hl.divu x3, a0, ->x3, a1
    expect: {a1: 0x3032, x3: 0x3888ce3b4f116}
  - name: RegDst1 is SrcL
    given: {a0: 0x7445, x3: 0xdcc73e965e3e12e1}
    run: hl.divu x3, a0, ->a1, x3
    expect: {a1: 0x1e61afa13c8a1, x3: 0xb7c}
  - name: RegDst0 is SrcR
    given: {a0: 0x240e9b6f44a879b0, x3: 0x6951}
    run: hl.divu a0, x3, ->x3, a1
    expect: {a1: 0x6246, x3: 0x57a57c85c64a}
  - name: RegDst1 is SrcR
    given: {a0: 0x9f6e168f42c7a2b5, x3: 0x459d}
    run: hl.divu a0, x3, ->a1, x3
    expect: {a1: 0x24a4c249772a4, x3: 0x2021}
  - name: one register in every source
    given: {a0: -91, x3: 0xb479d64878fe0ed3}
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
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x9b93ce0dc2b9afaf}
    run: hl.divu x3, x3, ->x3, a0
    expect: {a0: 0, x3: 1}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x47eb859ba6a889dc}
    run: hl.divu x3, x3, ->a0, x3
    expect: {a0: 1, x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6836, a2: -91}
    run: hl.divu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xd942c93f7aba56ea, a2: -91}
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
      hl.divu a0, a1, ->discard29, discard28
      hl.divu a0, a1, ->discard24, discard29
      hl.divu a0, a1, ->discard25, discard24
      hl.divu a0, a1, ->discard27, discard25
      hl.divu a0, a1, ->discard26, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xcaa1517a13107c2c, a1: 0x4535, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.divu t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.divu t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.divu t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.divu t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.divu u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.divu u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.divu u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.divu u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, u: [28, 29, 30, 31]}
    run: hl.divu u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, t: [24]}
    run: hl.divu a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, t: [24, 25]}
    run: hl.divu a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, t: [24, 25, 26]}
    run: hl.divu a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, t: [24, 25, 26, 27]}
    run: hl.divu t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, u: [28]}
    run: hl.divu a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, u: [28, 29]}
    run: hl.divu a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xeee593f96ceea2e6, a1: 0x425f, u: [28, 29, 30]}
    run: hl.divu a0, u#4, ->a2, a3
