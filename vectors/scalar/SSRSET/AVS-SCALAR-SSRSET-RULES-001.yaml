id: AVS-SCALAR-SSRSET-RULES-001
summary: "SSRSET: bystanders, every code, reset values, routing, aliasing, threefold aliasing, nowhere"
instruction: SSRSET
origin: avs fill, with the model's results
given: {x3: 0x732aab70d64fa902}
run: BSTART.SYS FALL; ssrset a0, EBARG_LB_ACR0; hl.ssrget EBARG_LB_ACR0, ->x3
expect: {x3: 0x78679d70c0fefb6b}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x78679d70c0fefb6b}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda4ff3093fefc1e, GLOBAL_PTR: 0xe7f39ce1bc977898}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x96f614f030245f8e, ETEMP_ACR0: 0xfc7e05158176f878, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {x3: 0x4fa1959115595eaf}
    run: BSTART.SYS FALL; ssrset zero, EBARG_TQ0_ACR0; hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {x3: 0}
  - name: turn 1
    given: {sp: 0x5dcb327a8004b7f8, x3: 0x46004ad250db9540}
    run: BSTART.SYS FALL; ssrset sp, EBARG_TQ1_ACR0; hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {x3: 0x5dcb327a8004b7f8}
  - name: turn 2
    given: {a0: 0x70134661220c7af8, x3: 0x75de9f2785bb43fe}
    run: BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x70134661220c7af8}
  - name: turn 3
    given: {a1: 0x66c48fea3ea6e728, x3: 0x73f3ef803689af71}
    run: BSTART.SYS FALL; ssrset a1, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x66c48fea3ea6e728}
  - name: turn 4
    given: {a2: 0x761d55204bbf0a38, x3: 0x7970ee02ebad7315}
    run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x761d55204bbf0a38}
  - name: turn 5
    given: {a3: 0x7c2e00c008db01c1, x3: 0x4e37df8235929990}
    run: BSTART.SYS FALL; ssrset a3, EBARG_BPC_TGT_ACR0; hl.ssrget EBARG_BPC_TGT_ACR0, ->x3
    expect: {x3: 0x7c2e00c008db01c1}
  - name: turn 6
    given: {a4: 0x530e64e8d3c58113, x3: 0x430d87bede8f670a}
    run: BSTART.SYS FALL; ssrset a4, EBARG_BPC_TGT_ACR0; hl.ssrget EBARG_BPC_TGT_ACR0, ->x3
    expect: {x3: 0x530e64e8d3c58113}
  - name: turn 7
    given: {a5: 0x722a93adaebf8ab2, x3: 0x71352e94512a2af9}
    run: BSTART.SYS FALL; ssrset a5, EBARG_TQ2_ACR0; hl.ssrget EBARG_TQ2_ACR0, ->x3
    expect: {x3: 0x722a93adaebf8ab2}
  - name: turn 8
    given: {a6: 0x70f2666fa89531d1, x3: 0x53b359ecdb963b16}
    run: BSTART.SYS FALL; ssrset a6, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x70f2666fa89531d1}
  - name: turn 9
    given: {a7: 0x58594b41a32987e1, x3: 0x6c65e6e3e7503582}
    run: BSTART.SYS FALL; ssrset a7, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x58594b41a32987e1}
  - name: turn 10
    given: {ra: 0x55d13c667961a524, x3: 0x7e95685a2d0c523e}
    run: BSTART.SYS FALL; ssrset ra, EBARG0_ACR0; hl.ssrget EBARG0_ACR0, ->x3
    expect: {x3: 0x55d13c667961a524}
  - name: turn 11
    given: {s0: 0x5cd58e271755258c, x3: 0x53e42a9c33b1eaff}
    run: BSTART.SYS FALL; ssrset s0, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x3
    expect: {x3: 0x5cd58e271755258c}
  - name: turn 12
    given: {s1: 0x7527a19da5dbef67, x3: 0x5a2ec2e941acbb39}
    run: BSTART.SYS FALL; ssrset s1, CORE_FEATURE_ENABLE; hl.ssrget CORE_FEATURE_ENABLE, ->x3
    expect: {x3: 0x7527a19da5dbef67}
  - name: turn 13
    given: {s2: 0x5644ac806e6d5726, x3: 0x67ca319a1bc1ccc6}
    run: BSTART.SYS FALL; ssrset s2, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x5644ac806e6d5726}
  - name: turn 14
    given: {s3: 0x42d0242dbb4ee058, x3: 0x5bc4afe1cd80d833}
    run: BSTART.SYS FALL; ssrset s3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x42d0242dbb4ee058}
  - name: turn 15
    given: {s4: 0x445ba659776571f1, x3: 0x4cf8b2a8104906c0}
    run: BSTART.SYS FALL; ssrset s4, EBARG_BPC_CUR_ACR0; hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
    expect: {x3: 0x445ba659776571f1}
  - name: turn 16
    given: {s5: 0x5e64681bf9409046, x3: 0x600508b870e9feb8}
    run: BSTART.SYS FALL; ssrset s5, TRAPARG0_ACR0; hl.ssrget TRAPARG0_ACR0, ->x3
    expect: {x3: 0x5e64681bf9409046}
  - name: turn 17
    given: {s6: 0x7db9d0804a43877f, x3: 0x4ce2b7c255d19bd9}
    run: BSTART.SYS FALL; ssrset s6, TRAPARG0_ACR0; hl.ssrget TRAPARG0_ACR0, ->x3
    expect: {x3: 0x7db9d0804a43877f}
  - name: turn 18
    given: {s7: 0x4cce3732f24b0189, x3: 0x520510bab96bf945}
    run: BSTART.SYS FALL; ssrset s7, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x4cce3732f24b0189}
  - name: turn 19
    given: {s8: 0x708d387a9af6c851, x3: 0x537af3cdd821d660}
    run: BSTART.SYS FALL; ssrset s8, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x708d387a9af6c851}
  - name: turn 20
    given: {x0: 0x733a0cf6c5a79302, x3: 0x69c7060f46304459}
    run: BSTART.SYS FALL; ssrset x0, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x3
    expect: {x3: 0x733a0cf6c5a79302}
  - name: turn 21
    given: {x1: 0x797bde7930ead059, x3: 0x7ce4f8644cace3bd}
    run: BSTART.SYS FALL; ssrset x1, EBARG_TQ2_ACR0; hl.ssrget EBARG_TQ2_ACR0, ->x3
    expect: {x3: 0x797bde7930ead059}
  - name: turn 22
    given: {x2: 0x755f4a7f77b33ae1, x3: 0x7c4989973a90bfdd}
    run: BSTART.SYS FALL; ssrset x2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x755f4a7f77b33ae1}
  - name: turn 23
    given: {x2: 0x7fdbc6bc23f5ddc3, x3: 0x5179c509c32f6cc8}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->x2
    expect: {x2: 0x5179c509c32f6cc8}
  - name: turn 24
    given: {tpc: 0xfc, x2: 0x42f0f0e83c5a3d0b, x3: 0x5ea71093652b5221}
    run: BSTART.SYS FALL; addi x2, 1, ->t; ssrset t#1, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x42f0f0e83c5a3d0c, t: [0x42f0f0e83c5a3d0c]}
  - name: turn 25
    given: {tpc: 0xf8, x2: 0x7b79b99489656fa6, x3: 0x46035c0e2b380813}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 24, ->t; ssrset t#2, ECSTATE_ACR0; hl.ssrget ECSTATE_ACR0, ->x3
    expect: {x3: 0x7b79b99489656fa7, t: [24, 0x7b79b99489656fa7]}
  - name: turn 26
    given: {tpc: 0xf4, x2: 0x4ed025338290b545, x3: 0x7c776741c4af24cb}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; ssrset t#3, EBARG_UQ3_ACR0; hl.ssrget EBARG_UQ3_ACR0, ->x3
    expect: {x3: 0x4ed025338290b546, t: [24, 25, 0x4ed025338290b546]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x50d7d944242ddc26, x3: 0x5f4b21cf94a488cb}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; ssrset t#4, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x3
    expect: {x3: 0x50d7d944242ddc27, t: [24, 25, 26, 0x50d7d944242ddc27]}
  - name: turn 28
    given: {tpc: 0xfc, x2: 0x496de11468297efb, x3: 0x646eb77a1243655f}
    run: BSTART.SYS FALL; addi x2, 1, ->u; ssrset u#1, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x496de11468297efc, u: [0x496de11468297efc]}
  - name: turn 29
    given: {tpc: 0xf8, x2: 0x7dc810c03a5d2f0f, x3: 0x571a6fbe976f3dab}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 28, ->u; ssrset u#2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x7dc810c03a5d2f10, u: [28, 0x7dc810c03a5d2f10]}
  - name: turn 30
    given: {tpc: 0xf4, x2: 0x6018c097c33ac4ad, x3: 0x541148e848817d9b}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; ssrset u#3, EBARG_EXTCTX_META_ACR0; hl.ssrget EBARG_EXTCTX_META_ACR0, ->x3
    expect: {x3: 0x6018c097c33ac4ae, u: [28, 29, 0x6018c097c33ac4ae]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x6758dd7a6cafcce9, x3: 0x6eafb7b05bcf0fb6}
    run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; ssrset u#4, EVBASE_ACR0; hl.ssrget EVBASE_ACR0, ->x3
    expect: {x3: 0x6758dd7a6cafccea, u: [28, 29, 30, 0x6758dd7a6cafccea]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x7f5827b82f625801, x3: 0x6457f99861260ce1}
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
      ssrset t#4, EBARG_UQ0_ACR0
      hl.ssrget EBARG_UQ0_ACR0, ->x3
    expect: {x3: 0x7f5827b82f625802, t: [24, 25, 26, 0x7f5827b82f625802], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x2: 0x5503cffd553e4407, x3: 0x6dbec02d25a15f25}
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
      ssrset u#4, ECONFIG_ACR0
      hl.ssrget ECONFIG_ACR0, ->x3
    expect: {x3: 0x5503cffd553e4408, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5503cffd553e4408]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {x3: 0x744cfba3d6cfad51}
    run: BSTART.SYS FALL; ssrset zero, EBARG_UQ1_ACR0; hl.ssrget EBARG_UQ1_ACR0, ->x3
    expect: {x3: 0}
