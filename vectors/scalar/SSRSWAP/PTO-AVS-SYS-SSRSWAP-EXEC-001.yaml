id: PTO-AVS-SYS-SSRSWAP-EXEC-001
summary: "SSRSWAP: storage, reset values, exchange, core state, trap status, vector, timer"
instruction: SSRSWAP
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1; ssrswap a0, CORE_STATE, ->a2
expect: {a1: 0}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; ssrswap a0, GLOBAL_PTR, ->zero; ssrswap zero, GLOBAL_PTR, ->a1
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0xcbada77174afcd5a, a1: 0x7bfb3ac2bd5c866c}
    run: |
      BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->zero
      add a0, a1, ->a0
      ssrswap a0, GLOBAL_PTR, ->zero
      add a0, a1, ->a0
      ssrswap a0, CORE_FEATURE_ENABLE, ->zero
      add a0, a1, ->a0
      ssrswap a0, ECSTATE_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EVBASE_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, TRAPARG0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, ETEMP_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, ETEMP0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, ECONFIG_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, TIMER_TIMECMP_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_BPC_CUR_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_BPC_TGT_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_TPC_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_LRA_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_TQ0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap zero, THREAD_PTR, ->a6
      ssrswap zero, GLOBAL_PTR, ->a7
      ssrswap zero, CORE_FEATURE_ENABLE, ->ra
      ssrswap zero, ECSTATE_ACR0, ->s0
      ssrswap zero, EVBASE_ACR0, ->s1
      ssrswap zero, TRAPARG0_ACR0, ->s2
      ssrswap zero, ETEMP_ACR0, ->s3
      ssrswap zero, ETEMP0_ACR0, ->s4
      ssrswap zero, ECONFIG_ACR0, ->s5
      ssrswap zero, TIMER_TIMECMP_ACR0, ->s6
      ssrswap zero, EBARG0_ACR0, ->s7
      ssrswap zero, EBARG_BPC_CUR_ACR0, ->s8
      ssrswap zero, EBARG_BPC_TGT_ACR0, ->x0
      ssrswap zero, EBARG_TPC_ACR0, ->x1
      ssrswap zero, EBARG_LRA_ACR0, ->x2
      ssrswap zero, EBARG_TQ0_ACR0, ->x3
    expect: {a0: 0x8b61539d4a78341a, a6: 0xcbada77174afcd5a, a7: 0x47a8e234320c53c6, ra: 0xc3a41cf6ef68da32, s0: 0x3f9f57b9acc5609e, s1: 0xbb9a927c6a21e70a, s2: 0x3795cd3f277e6d76, s3: 0xb3910801e4daf3e2, s4: 0x2f8c42c4a2377a4e, s5: 0xab877d875f9400ba, s6: 0x2782b84a1cf08726, s7: 0xa37df30cda4d0d92, s8: 0x1f792dcf97a993fe, x0: 0x9b74689255061a6a, x1: 0x176fa3551262a0d6, x2: 0x936ade17cfbf2742, x3: 0xf6618da8d1badae}
  - name: EBARG_TQ1_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x3a2bd07114e66151, a1: 0x45d8a55531654314}
    run: |
      BSTART.SYS FALL
      ssrswap a0, EBARG_TQ1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_TQ2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_TQ3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_UQ0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_UQ1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_UQ2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_UQ3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_LB_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_LC_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_EXTCTX_PTR_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_EXTCTX_META_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, EBARG_TPLFLAGS_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap zero, EBARG_TQ1_ACR0, ->s1
      ssrswap zero, EBARG_TQ2_ACR0, ->s2
      ssrswap zero, EBARG_TQ3_ACR0, ->s3
      ssrswap zero, EBARG_UQ0_ACR0, ->s4
      ssrswap zero, EBARG_UQ1_ACR0, ->s5
      ssrswap zero, EBARG_UQ2_ACR0, ->s6
      ssrswap zero, EBARG_UQ3_ACR0, ->s7
      ssrswap zero, EBARG_LB_ACR0, ->s8
      ssrswap zero, EBARG_LC_ACR0, ->x0
      ssrswap zero, EBARG_EXTCTX_PTR_ACR0, ->x1
      ssrswap zero, EBARG_EXTCTX_META_ACR0, ->x2
      ssrswap zero, EBARG_TPLFLAGS_ACR0, ->x3
    expect: {a0: 0x8053906f65a58641, s1: 0x3a2bd07114e66151, s2: 0x800475c6464ba465, s3: 0xc5dd1b1b77b0e779, s4: 0xbb5c070a9162a8d, s5: 0x518e65c5da7b6da1, s6: 0x97670b1b0be0b0b5, s7: 0xdd3fb0703d45f3c9, s8: 0x231855c56eab36dd, x0: 0x68f0fb1aa01079f1, x1: 0xaec9a06fd175bd05, x2: 0xf4a245c502db0019, x3: 0x3a7aeb1a3440432d}
  - name: XBINFO_ACR0 to DWVR1_ACR0
    tags: [version-specific]
    given: {a0: 0x9ced75a97a8ace6, a1: 0x8630ed609441f90d}
    run: |
      BSTART.SYS FALL
      ssrswap a0, XBINFO_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, ACR_PARAM_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBCR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBVR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBCR1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBVR1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBCR2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBVR2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBCR3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DBVR3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DCCR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DCVR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWCR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWVR0_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWCR1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWVR1_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap zero, XBINFO_ACR0, ->a6
      ssrswap zero, ACR_PARAM_ACR0, ->a7
      ssrswap zero, DBCR0_ACR0, ->ra
      ssrswap zero, DBVR0_ACR0, ->s0
      ssrswap zero, DBCR1_ACR0, ->s1
      ssrswap zero, DBVR1_ACR0, ->s2
      ssrswap zero, DBCR2_ACR0, ->s3
      ssrswap zero, DBVR2_ACR0, ->s4
      ssrswap zero, DBCR3_ACR0, ->s5
      ssrswap zero, DBVR3_ACR0, ->s6
      ssrswap zero, DCCR0_ACR0, ->s7
      ssrswap zero, DCVR0_ACR0, ->s8
      ssrswap zero, DWCR0_ACR0, ->x0
      ssrswap zero, DWVR0_ACR0, ->x1
      ssrswap zero, DWCR1_ACR0, ->x2
      ssrswap zero, DWVR1_ACR0, ->x3
    expect: {a0: 0x6cddad63dbc83db6, a6: 0x9ced75a97a8ace6, a7: 0x8fffc4bb2beaa5f3, ra: 0x1630b21bc02c9f00, s0: 0x9c619f7c546e980d, s1: 0x22928cdce8b0911a, s2: 0xa8c37a3d7cf28a27, s3: 0x2ef4679e11348334, s4: 0xb52554fea5767c41, s5: 0x3b56425f39b8754e, s6: 0xc1872fbfcdfa6e5b, s7: 0x47b81d20623c6768, s8: 0xcde90a80f67e6075, x0: 0x5419f7e18ac05982, x1: 0xda4ae5421f02528f, x2: 0x607bd2a2b3444b9c, x3: 0xe6acc003478644a9}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xd2d8bd4cc1330f02, a1: 0x4243127bb5341a8f}
    run: |
      BSTART.SYS FALL
      ssrswap a0, DWCR2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWVR2_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWCR3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap a0, DWVR3_ACR0, ->zero
      add a0, a1, ->a0
      ssrswap zero, DWCR2_ACR0, ->x0
      ssrswap zero, DWVR2_ACR0, ->x1
      ssrswap zero, DWCR3_ACR0, ->x2
      ssrswap zero, DWVR3_ACR0, ->x3
    expect: {a0: 0xdbe5073b9603793e, x0: 0xd2d8bd4cc1330f02, x1: 0x151bcfc876672991, x2: 0x575ee2442b9b4420, x3: 0x99a1f4bfe0cf5eaf}
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
- rule: After reset the pointers are zero, and both kinds of interrupt are enabled
  given: {a1: -1}
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; ssrswap zero, THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; ssrswap zero, GLOBAL_PTR, ->a1
  - name: ECONFIG_ACR0 after reset
    tags: [version-specific]
    run: BSTART.SYS FALL; ssrswap zero, ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: The old value is read before the new one is written
  cases:
  - name: one register as source and destination
    given: {a0: 0x5758f3e27c99c44b, a1: 0x577c95c2574d8fa8}
    run: BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrswap a0, THREAD_PTR, ->a0; ssrget THREAD_PTR, ->a2
    expect: {a0: 0x577c95c2574d8fa8, a2: 0x5758f3e27c99c44b}
- rule: CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {a1: 0x900000000, a2: 0x900000000, ring: 9, flags: divide-by-zero overflow inexact}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {a1: 0x1600000002, a2: 0x1600000002, ring: 0, flags: invalid underflow}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {a1: 0x1f00000001, a2: 0x1f00000001, ring: 6, flags: none}
  - name: from ring 5 to ring 15
    given: {a0: 0x1f0000000f, ring: 5}
    expect: {a1: 5, a2: 5, ring: 15, flags: invalid divide-by-zero overflow underflow inexact}
  - name: a privilege given up
    breaks: bank-from-ring-0
    given: {a0: 2}
    run: BSTART.SYS FALL; ssrswap a0, CORE_STATE, ->zero; ssrswap zero, ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two
  run: BSTART.SYS FALL; ssrswap a0, TRAPNO_ACR0, ->zero; ssrswap zero, TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    given: {a0: -1}
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x942f7b968b32cc72}
    expect: {a1: 0x80007b968b000032}
  - name: TRAPNO of its complement
    given: {a0: 0x6bd0846974cd338d}
    expect: {a1: 0x400084697400000d}
- rule: EVBASE is where the ring's traps go
  cases:
  - name: EVBASE
    breaks: no-breakpoint
    given: {a0: 0xa74}
    run: BSTART.SYS FALL; ssrswap a0, EVBASE_ACR0, ->zero; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xa74}
- rule: The timer is pending from its deadline on, unless that is zero
  run: BSTART.SYS FALL; ssrswap a0, TIMER_TIMECMP_ACR0, ->zero; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
  expect: {a1: 0, a2: 0}
  cases:
  - name: the timer after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
  - name: no deadline
    given: {a1: -1, a2: -1}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
  - name: a deadline that has come
    given: {a0: 1, a3: 2, a4: 1}
    run: |
      BSTART.SYS FALL
      ssrget TIME, ->a5
      ssrswap a0, TIMER_TIMECMP_ACR0, ->zero
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget TOPEI_ACR0, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 2, a2: 1, a5: any}
