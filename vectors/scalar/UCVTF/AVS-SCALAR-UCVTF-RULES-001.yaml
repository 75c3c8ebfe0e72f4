id: AVS-SCALAR-UCVTF-RULES-001
summary: "UCVTF: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: UCVTF
origin: avs fill, with the model's results
run: ucvtf.ud2fs a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xea8748a66e37e99d, a1: -91}
  expect: {a1: 0x5f6a8749, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 0x5f6a8749}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x450bc40a7086985, GLOBAL_PTR: 0x817a699f27800b07}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8503bf645e291c09, ETEMP_ACR0: 0xf83d4aa510a26456, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x8f4e914eb81201f5, a0: 0xeb60390d, a1: 0x192b92dfe47acab2, a2: 0x7801ca79dc56dc44, a3: 0xfd38551dbf8a67bc, a4: 0xc756d89, a5: 0x652db8c3, a6: 0x9775b826, a7: 0x23c7cd5ab225e6c2, ra: 0x5a87b0eb, s0: 0x6dcc12b2728af521}
    run: |
      ucvtf.ud2fs sp, ->s2
      ucvtf.uw2fd a0, ->s3
      ucvtf.ud2fs a1, ->s4
      ucvtf.ud2fd a2, ->s5
      ucvtf.ud2fs a3, ->s6
      ucvtf.uw2fs a4, ->s7
      ucvtf.uw2fs a5, ->s8
      ucvtf.uw2fs a6, ->x0
      ucvtf.ud2fd a7, ->x1
      ucvtf.uw2fs ra, ->x2
      ucvtf.ud2fs s0, ->x3
    expect: {s2: 0x5f0f4e91, s3: 0x41ed6c0721a00000, s4: 0x5dc95c97, s5: 0x43de00729e7715b7, s6: 0x5f7d3855, s7: 0x4d4756d9, s8: 0x4eca5b72, x0: 0x4f1775b8, x1: 0x43c1e3e6ad5912f3, x2: 0x4eb50f62, x3: 0x5edb9825, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x5542c0f6, s2: 0xfb4d9ddbe1188133, s3: 0xebff520d, s4: 0xf160b77af6521565, s5: 0x4c6d7caa, s6: 0x258c10a8f940a740, s7: 0xdce211ba, s8: 0x92223a92, x0: 0x49573539afe1824b, x1: 0xacbc4ee3b733d40f, x2: 0x1f56dc35}
    run: |
      ucvtf.uw2fd s1, ->sp
      ucvtf.ud2fs s2, ->a0
      ucvtf.uw2fd s3, ->a1
      ucvtf.ud2fs s4, ->a2
      ucvtf.uw2fd s5, ->a3
      ucvtf.ud2fd s6, ->a4
      ucvtf.uw2fs s7, ->a5
      ucvtf.uw2fs s8, ->a6
      ucvtf.ud2fs x0, ->a7
      ucvtf.ud2fs x1, ->ra
      ucvtf.uw2fd x2, ->s0
    expect: {sp: 0x41d550b03d800000, a0: 0x5f7b4d9e, a1: 0x41ed7fea41a00000, a2: 0x5f7160b7, a3: 0x41d31b5f2a800000, a4: 0x43c2c608547ca054, a5: 0x4f5ce212, a6: 0x4f12223b, a7: 0x5e92ae6a, ra: 0x5f2cbc4f, s0: 0x41bf56dc35000000, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0xce3999336879d6f5, x3: 0x1b7b0533, t: [0x5bb2f56ca4ee91bf, 0xcc5661b6, 0xd4d87e8c, 0x30c24d14], u: [0x19956cef4eabea2b, 0xe8214a20, 0x6cfeff8f1156b14d, 0x1bd0bad83136362c]}
    run: |
      ucvtf.uw2fs x3, ->s1
      ucvtf.ud2fd sp, ->s2
      ucvtf.ud2fs t#1, ->s3
      ucvtf.uw2fd t#2, ->s4
      ucvtf.uw2fd t#3, ->s5
      ucvtf.uw2fs t#4, ->s6
      ucvtf.ud2fd u#1, ->s7
      ucvtf.uw2fs u#2, ->s8
      ucvtf.ud2fd u#3, ->x0
      ucvtf.ud2fd u#4, ->x1
    expect: {s1: 0x4ddbd82a, s2: 0x43e9c733266d0f3b, s3: 0x5eb765eb, s4: 0x41e98acc36c00000, s5: 0x41ea9b0fd1800000, s6: 0x4e430934, s7: 0x43b9956cef4eabea, s8: 0x4f68214a, x0: 0x43db3fbfe3c455ac, x1: 0x43bbd0bad8313636, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x6dfdcf42]}
    run: "(ucvtf.uw2fs t#1, ->t)*2"
    expect: {t: [0x4e9db7f7, 0x4edbfb9f, 0x6dfdcf42], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x20569d15]}
    run: ucvtf.uw2fs t#4, ->t
    expect: {t: [0x4e015a74, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x575e565d3c4636a4]}
    run: "(ucvtf.ud2fs u#1, ->u)*2"
    expect: {u: [0x4ebd5d79, 0x5eaebcad, 0x575e565d3c4636a4], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x60e8c28468b10efe]}
    run: ucvtf.ud2fs u#4, ->u
    expect: {u: [0x5ec1d185, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x558db28f2017c174, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: ucvtf.ud2fs t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: ucvtf.ud2fs t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: ucvtf.ud2fs t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: ucvtf.ud2fs t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: ucvtf.ud2fs u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: ucvtf.ud2fs u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: ucvtf.ud2fs u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: ucvtf.ud2fs u#4, ->a1
