id: PTO-AVS-SYS-SSRSET-EXEC-001
summary: "SSRSET: storage, core state, trap status, vector, timer"
instruction: SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1; ssrset a0, CORE_STATE
expect: {a1: 0, a2: 0}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a1
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0x36b09ca83225beba, a1: 0x96f91ebaeac0b361}
    run: |
      BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      add a0, a1, ->a0
      ssrset a0, GLOBAL_PTR
      add a0, a1, ->a0
      ssrset a0, CORE_FEATURE_ENABLE
      add a0, a1, ->a0
      ssrset a0, ECSTATE_ACR0
      add a0, a1, ->a0
      ssrset a0, EVBASE_ACR0
      add a0, a1, ->a0
      ssrset a0, TRAPARG0_ACR0
      add a0, a1, ->a0
      ssrset a0, ETEMP_ACR0
      add a0, a1, ->a0
      ssrset a0, ETEMP0_ACR0
      add a0, a1, ->a0
      ssrset a0, ECONFIG_ACR0
      add a0, a1, ->a0
      ssrset a0, TIMER_TIMECMP_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG0_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_BPC_CUR_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_BPC_TGT_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_TPC_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_LRA_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_TQ0_ACR0
      add a0, a1, ->a0
      hl.ssrget THREAD_PTR, ->a6
      hl.ssrget GLOBAL_PTR, ->a7
      hl.ssrget CORE_FEATURE_ENABLE, ->ra
      hl.ssrget ECSTATE_ACR0, ->s0
      hl.ssrget EVBASE_ACR0, ->s1
      hl.ssrget TRAPARG0_ACR0, ->s2
      hl.ssrget ETEMP_ACR0, ->s3
      hl.ssrget ETEMP0_ACR0, ->s4
      hl.ssrget ECONFIG_ACR0, ->s5
      hl.ssrget TIMER_TIMECMP_ACR0, ->s6
      hl.ssrget EBARG0_ACR0, ->s7
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s8
      hl.ssrget EBARG_BPC_TGT_ACR0, ->x0
      hl.ssrget EBARG_TPC_ACR0, ->x1
      hl.ssrget EBARG_LRA_ACR0, ->x2
      hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {a0: 0xa6428856de30f4ca, a6: 0x36b09ca83225beba, a7: 0xcda9bb631ce6721b, ra: 0x64a2da1e07a7257c, s0: 0xfb9bf8d8f267d8dd, s1: 0x92951793dd288c3e, s2: 0x298e364ec7e93f9f, s3: 0xc0875509b2a9f300, s4: 0x578073c49d6aa661, s5: 0xee79927f882b59c2, s6: 0x8572b13a72ec0d23, s7: 0x1c6bcff55dacc084, s8: 0xb364eeb0486d73e5, x0: 0x4a5e0d6b332e2746, x1: 0xe1572c261deedaa7, x2: 0x78504ae108af8e08, x3: 0xf49699bf3704169}
  - name: EBARG_TQ1_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x3f986793b974735a, a1: 0x7f51485ae43059a0}
    run: |
      BSTART.SYS FALL
      ssrset a0, EBARG_TQ1_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_TQ2_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_TQ3_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_UQ0_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_UQ1_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_UQ2_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_UQ3_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_LB_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_LC_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_EXTCTX_PTR_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_EXTCTX_META_ACR0
      add a0, a1, ->a0
      ssrset a0, EBARG_TPLFLAGS_ACR0
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ1_ACR0, ->s1
      hl.ssrget EBARG_TQ2_ACR0, ->s2
      hl.ssrget EBARG_TQ3_ACR0, ->s3
      hl.ssrget EBARG_UQ0_ACR0, ->s4
      hl.ssrget EBARG_UQ1_ACR0, ->s5
      hl.ssrget EBARG_UQ2_ACR0, ->s6
      hl.ssrget EBARG_UQ3_ACR0, ->s7
      hl.ssrget EBARG_LB_ACR0, ->s8
      hl.ssrget EBARG_LC_ACR0, ->x0
      hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->x1
      hl.ssrget EBARG_EXTCTX_META_ACR0, ->x2
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->x3
    expect: {a0: 0x3767cbd66bb8a6da, s1: 0x3f986793b974735a, s2: 0xbee9afee9da4ccfa, s3: 0x3e3af84981d5269a, s4: 0xbd8c40a46605803a, s5: 0x3cdd88ff4a35d9da, s6: 0xbc2ed15a2e66337a, s7: 0x3b8019b512968d1a, s8: 0xbad1620ff6c6e6ba, x0: 0x3a22aa6adaf7405a, x1: 0xb973f2c5bf2799fa, x2: 0x38c53b20a357f39a, x3: 0xb816837b87884d3a}
  - name: XBINFO_ACR0 to DWVR1_ACR0
    tags: [version-specific]
    given: {a0: 0x2c5bd74f82c9fa38, a1: 0xd476f349665d985c}
    run: |
      BSTART.SYS FALL
      ssrset a0, XBINFO_ACR0
      add a0, a1, ->a0
      ssrset a0, ACR_PARAM_ACR0
      add a0, a1, ->a0
      ssrset a0, DBCR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DBVR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DBCR1_ACR0
      add a0, a1, ->a0
      ssrset a0, DBVR1_ACR0
      add a0, a1, ->a0
      ssrset a0, DBCR2_ACR0
      add a0, a1, ->a0
      ssrset a0, DBVR2_ACR0
      add a0, a1, ->a0
      ssrset a0, DBCR3_ACR0
      add a0, a1, ->a0
      ssrset a0, DBVR3_ACR0
      add a0, a1, ->a0
      ssrset a0, DCCR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DCVR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DWCR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DWVR0_ACR0
      add a0, a1, ->a0
      ssrset a0, DWCR1_ACR0
      add a0, a1, ->a0
      ssrset a0, DWVR1_ACR0
      add a0, a1, ->a0
      hl.ssrget XBINFO_ACR0, ->a6
      hl.ssrget ACR_PARAM_ACR0, ->a7
      hl.ssrget DBCR0_ACR0, ->ra
      hl.ssrget DBVR0_ACR0, ->s0
      hl.ssrget DBCR1_ACR0, ->s1
      hl.ssrget DBVR1_ACR0, ->s2
      hl.ssrget DBCR2_ACR0, ->s3
      hl.ssrget DBVR2_ACR0, ->s4
      hl.ssrget DBCR3_ACR0, ->s5
      hl.ssrget DBVR3_ACR0, ->s6
      hl.ssrget DCCR0_ACR0, ->s7
      hl.ssrget DCVR0_ACR0, ->s8
      hl.ssrget DWCR0_ACR0, ->x0
      hl.ssrget DWVR0_ACR0, ->x1
      hl.ssrget DWCR1_ACR0, ->x2
      hl.ssrget DWVR1_ACR0, ->x3
    expect: {a0: 0x73cb0be5e8a37ff8, a6: 0x2c5bd74f82c9fa38, a7: 0xd2ca98e9279294, ra: 0xd549bde24f852af0, s0: 0xa9c0b12bb5e2c34c, s1: 0x7e37a4751c405ba8, s2: 0x52ae97be829df404, s3: 0x27258b07e8fb8c60, s4: 0xfb9c7e514f5924bc, s5: 0xd013719ab5b6bd18, s6: 0xa48a64e41c145574, s7: 0x7901582d8271edd0, s8: 0x4d784b76e8cf862c, x0: 0x21ef3ec04f2d1e88, x1: 0xf6663209b58ab6e4, x2: 0xcadd25531be84f40, x3: 0x9f54189c8245e79c}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xaf7737ed3fd17683, a1: 0xc233bb9268a8d53}
    run: |
      BSTART.SYS FALL
      ssrset a0, DWCR2_ACR0
      add a0, a1, ->a0
      ssrset a0, DWVR2_ACR0
      add a0, a1, ->a0
      ssrset a0, DWCR3_ACR0
      add a0, a1, ->a0
      ssrset a0, DWVR3_ACR0
      add a0, a1, ->a0
      hl.ssrget DWCR2_ACR0, ->x0
      hl.ssrget DWVR2_ACR0, ->x1
      hl.ssrget DWCR3_ACR0, ->x2
      hl.ssrget DWVR3_ACR0, ->x3
    expect: {a0: 0xe00426d1d9fbabcf, x0: 0xaf7737ed3fd17683, x1: 0xbb9a73a6665c03d6, x2: 0xc7bdaf5f8ce69129, x3: 0xd3e0eb18b3711e7c}
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {a1: 0x900000000, ring: 9, flags: divide-by-zero overflow inexact}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {a1: 0x1600000002, ring: 0, flags: invalid underflow}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {a1: 0x1f00000001, ring: 6, flags: none}
  - name: from ring 5 to ring 15
    given: {a0: 0x1f0000000f, ring: 5}
    expect: {a1: 5, ring: 15, flags: invalid divide-by-zero overflow underflow inexact}
  - name: a privilege given up
    breaks: bank-from-ring-0
    given: {a0: 2}
    run: BSTART.SYS FALL; ssrset a0, CORE_STATE; hl.ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two
  given: {a0: -1}
  run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0xdaf166f841813e09}
    expect: {a1: 0xc00066f841000009}
  - name: TRAPNO of its complement
    given: {a0: 0x250e9907be7ec1f6}
    expect: {a1: 0x9907be000036}
  - name: EOIEI_ACR0
    run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0; ssrset zero, EOIEI_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
    expect: {a1: 0xffffff00003f}
- rule: EVBASE is where the ring's traps go
  cases:
  - name: EVBASE
    breaks: no-breakpoint
    given: {a0: 0xba2}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xba2}
- rule: The timer is pending from its deadline on, unless that is zero
  run: BSTART.SYS FALL; ssrset a0, TIMER_TIMECMP_ACR0; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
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
      ssrset a0, TIMER_TIMECMP_ACR0
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget TOPEI_ACR0, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 2, a2: 1, a5: any}
