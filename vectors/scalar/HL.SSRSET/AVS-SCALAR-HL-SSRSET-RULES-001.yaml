id: AVS-SCALAR-HL-SSRSET-RULES-001
summary: "HL.SSRSET: bystanders, every code, reset values, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.SSRSET
origin: avs fill, with the model's results
given: {x3: 0x63ad4e253e3e582a}
run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LB_ACR11; hl.ssrget EBARG_LB_ACR11, ->x3
expect: {x3: 0x7c58656e97155c37}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7c58656e97155c37}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4b111cc83c74c0cc, GLOBAL_PTR: 0x581bca10d68dbf18}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa68370a48d50928a, ETEMP_ACR0: 0xe2e43c0a1e9194e2, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {x3: 0x626326e58e6a76b0}
    run: BSTART.SYS FALL; hl.ssrset zero, EBARG_TQ0_ACR15; hl.ssrget EBARG_TQ0_ACR15, ->x3
    expect: {x3: 0}
  - name: turn 1
    given: {sp: 0x633a98f403762571, x3: 0x445a63054d3db715}
    run: BSTART.SYS FALL; hl.ssrset sp, EBARG_TPC_ACR0; hl.ssrget EBARG_TPC_ACR0, ->x3
    expect: {x3: 0x633a98f403762571}
  - name: turn 2
    given: {a0: 0x5501e50a156e9e3a, x3: 0x4c72e7dafc5e54d2}
    run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ2_ACR9; hl.ssrget EBARG_TQ2_ACR9, ->x3
    expect: {x3: 0x5501e50a156e9e3a}
  - name: turn 3
    given: {a1: 0x474fabf999c09d77, x3: 0x48a24849173298ed}
    run: BSTART.SYS FALL; hl.ssrset a1, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x474fabf999c09d77}
  - name: turn 4
    given: {a2: 0x5bbd19c23582255e, x3: 0x7e3dee52240f8b9e}
    run: BSTART.SYS FALL; hl.ssrset a2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x5bbd19c23582255e}
  - name: turn 5
    given: {a3: 0x4f526eeb0709c765, x3: 0x4219b6b3c0592dc1}
    run: BSTART.SYS FALL; hl.ssrset a3, EBARG_BPC_TGT_ACR14; hl.ssrget EBARG_BPC_TGT_ACR14, ->x3
    expect: {x3: 0x4f526eeb0709c765}
  - name: turn 6
    given: {a4: 0x43ba7bd7d59aee31, x3: 0x4005051a5cb45a01}
    run: BSTART.SYS FALL; hl.ssrset a4, EBARG_LC_ACR10; hl.ssrget EBARG_LC_ACR10, ->x3
    expect: {x3: 0x43ba7bd7d59aee31}
  - name: turn 7
    given: {a5: 0x6cc1913d88d87ee0, x3: 0x7e7642d7f7958f27}
    run: BSTART.SYS FALL; hl.ssrset a5, EBARG_TPC_ACR12; hl.ssrget EBARG_TPC_ACR12, ->x3
    expect: {x3: 0x6cc1913d88d87ee0}
  - name: turn 8
    given: {a6: 0x7b62dd0cc54d1af4, x3: 0x73da51b93ff003f1}
    run: BSTART.SYS FALL; hl.ssrset a6, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x7b62dd0cc54d1af4}
  - name: turn 9
    given: {a7: 0x5e8eaaae334547b3, x3: 0x701d33a55d7ae584}
    run: BSTART.SYS FALL; hl.ssrset a7, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x5e8eaaae334547b3}
  - name: turn 10
    given: {ra: 0x6556e0e0dbe66856, x3: 0x7e3993b3dfb136f9}
    run: BSTART.SYS FALL; hl.ssrset ra, EBARG0_ACR13; hl.ssrget EBARG0_ACR13, ->x3
    expect: {x3: 0x6556e0e0dbe66856}
  - name: turn 11
    given: {s0: 0x50f93188a183472d, x3: 0x619507ac9ae79186}
    run: BSTART.SYS FALL; hl.ssrset s0, EBARG_TPLFLAGS_ACR9; hl.ssrget EBARG_TPLFLAGS_ACR9, ->x3
    expect: {x3: 0x50f93188a183472d}
  - name: turn 12
    given: {s1: 0x6c81ef8fa6baeac2, x3: 0x712a701cbe853aac}
    run: BSTART.SYS FALL; hl.ssrset s1, EBARG_TQ1_ACR6; hl.ssrget EBARG_TQ1_ACR6, ->x3
    expect: {x3: 0x6c81ef8fa6baeac2}
  - name: turn 13
    given: {s2: 0x75a1960e01c53e28, x3: 0x4951ee91237c2598}
    run: BSTART.SYS FALL; hl.ssrset s2, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x75a1960e01c53e28}
  - name: turn 14
    given: {s3: 0x785d1fcd9af61fd4, x3: 0x605ac22de3cb2ed8}
    run: BSTART.SYS FALL; hl.ssrset s3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x785d1fcd9af61fd4}
  - name: turn 15
    given: {s4: 0x4fe5a5006666dcf3, x3: 0x59f9af15e6a429f3}
    run: BSTART.SYS FALL; hl.ssrset s4, EBARG_TQ0_ACR2; hl.ssrget EBARG_TQ0_ACR2, ->x3
    expect: {x3: 0x4fe5a5006666dcf3}
  - name: turn 16
    given: {s5: 0x6a8cf6fd9088633c, x3: 0x4c4d0a4ee2fc1c2d}
    run: BSTART.SYS FALL; hl.ssrset s5, TRAPARG0_ACR6; hl.ssrget TRAPARG0_ACR6, ->x3
    expect: {x3: 0x6a8cf6fd9088633c}
  - name: turn 17
    given: {s6: 0x767fddb0ee1efd95, x3: 0x4077af6641c606d1}
    run: BSTART.SYS FALL; hl.ssrset s6, ECONFIG_ACR11; hl.ssrget ECONFIG_ACR11, ->x3
    expect: {x3: 0x767fddb0ee1efd95}
  - name: turn 18
    given: {s7: 0x4be066295949e60c, x3: 0x5c4c7b0d82930a59}
    run: BSTART.SYS FALL; hl.ssrset s7, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x4be066295949e60c}
  - name: turn 19
    given: {s8: 0x7b88112c39c0303f, x3: 0x449da42423b312de}
    run: BSTART.SYS FALL; hl.ssrset s8, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x7b88112c39c0303f}
  - name: turn 20
    given: {x0: 0x4696cae0c860e37c, x3: 0x7d3489083f18e0ef}
    run: BSTART.SYS FALL; hl.ssrset x0, EBARG_UQ0_ACR7; hl.ssrget EBARG_UQ0_ACR7, ->x3
    expect: {x3: 0x4696cae0c860e37c}
  - name: turn 21
    given: {x1: 0x75e46c27444fc67f, x3: 0x44029286a00c282d}
    run: BSTART.SYS FALL; hl.ssrset x1, EBARG_TQ2_ACR8; hl.ssrget EBARG_TQ2_ACR8, ->x3
    expect: {x3: 0x75e46c27444fc67f}
  - name: turn 22
    given: {x2: 0x538b2cb59dcfeda5, x3: 0x41246c6f17e12071}
    run: BSTART.SYS FALL; hl.ssrset x2, EBARG_LB_ACR3; hl.ssrget EBARG_LB_ACR3, ->x3
    expect: {x3: 0x538b2cb59dcfeda5}
  - name: turn 23
    given: {x2: 0x400803deaed8a272, x3: 0x747f1e20afe060ac}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->x2
    expect: {x2: 0x747f1e20afe060ac}
  - name: turn 24
    given: {tpc: 0xfc, x2: 0x744415f608e50e44, x3: 0x4dbbabd6ed9f6b2f}
    run: BSTART.SYS FALL; addi x2, 1, ->t; hl.ssrset t#1, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x744415f608e50e45, t: [0x744415f608e50e45]}
  - name: turn 25
    given: {tpc: 0xf8, x2: 0x61564bdcf0923cca, x3: 0x43029f8e2fa7de55}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 24, ->t; hl.ssrset t#2, CORE_FEATURE_ENABLE; hl.ssrget CORE_FEATURE_ENABLE, ->x3
    expect: {x3: 0x61564bdcf0923ccb, t: [24, 0x61564bdcf0923ccb]}
  - name: turn 26
    given: {tpc: 0xf4, x2: 0x4fc5184a8e037ca1, x3: 0x458bb574082c90a3}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.ssrset t#3, EBARG_TQ1_ACR7; hl.ssrget EBARG_TQ1_ACR7, ->x3
    expect: {x3: 0x4fc5184a8e037ca2, t: [24, 25, 0x4fc5184a8e037ca2]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x69ff7423419d2371, x3: 0x41e5add3d6e0f6c6}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.ssrset t#4, EBARG_TQ2_ACR7; hl.ssrget EBARG_TQ2_ACR7, ->x3
    expect: {x3: 0x69ff7423419d2372, t: [24, 25, 26, 0x69ff7423419d2372]}
  - name: turn 28
    given: {tpc: 0xfc, x2: 0x7da707866bf9b7a5, x3: 0x7d19a22ca68ff31e}
    run: BSTART.SYS FALL; addi x2, 1, ->u; hl.ssrset u#1, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x7da707866bf9b7a6, u: [0x7da707866bf9b7a6]}
  - name: turn 29
    given: {tpc: 0xf8, x2: 0x65a1804b4799eb40, x3: 0x7ca01fece518c85b}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 28, ->u; hl.ssrset u#2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x65a1804b4799eb41, u: [28, 0x65a1804b4799eb41]}
  - name: turn 30
    given: {tpc: 0xf4, x2: 0x7402a11fc3730d5c, x3: 0x42a5a368a21ca1e0}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.ssrset u#3, EVBASE_ACR3; hl.ssrget EVBASE_ACR3, ->x3
    expect: {x3: 0x7402a11fc3730d5d, u: [28, 29, 0x7402a11fc3730d5d]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x692d0b97ca68bc26, x3: 0x41c142d142115ee6}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.ssrset u#4, EBARG_TPC_ACR5; hl.ssrget EBARG_TPC_ACR5, ->x3
    expect: {x3: 0x692d0b97ca68bc27, u: [28, 29, 30, 0x692d0b97ca68bc27]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x592f210bad1d560d, x3: 0x5825fc8dbc9edaff}
    run: |
      BSTART.SYS FALL
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset t#4, EBARG_UQ3_ACR5
      hl.ssrget EBARG_UQ3_ACR5, ->x3
    expect: {x3: 0x592f210bad1d560e, t: [24, 25, 26, 0x592f210bad1d560e], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x2: 0x490f2db410902afd, x3: 0x798c1e66410af0f3}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrset u#4, EBARG_UQ3_ACR14
      hl.ssrget EBARG_UQ3_ACR14, ->x3
    expect: {x3: 0x490f2db410902afe, t: [24, 25, 26, 27], u: [28, 29, 30, 0x490f2db410902afe]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {x3: 0x6f4103fac41e0d86}
    run: BSTART.SYS FALL; hl.ssrset zero, EBARG_UQ2_ACR12; hl.ssrget EBARG_UQ2_ACR12, ->x3
    expect: {x3: 0}
