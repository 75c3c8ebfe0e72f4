id: PTO-AVS-SYS-SSRGET-EXEC-001
summary: "SSRGET: storage, reset values, read only, core state, trap status, timer"
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1; ssrget CORE_STATE, ->a2
expect: {a1: any}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrset a0, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a1
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0xc4db78015364479e, a1: 0x380622421264b690}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, THREAD_PTR
      add a0, a1, ->a0
      hl.ssrset a0, GLOBAL_PTR
      add a0, a1, ->a0
      hl.ssrset a0, CORE_FEATURE_ENABLE
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR0
      add a0, a1, ->a0
      ssrget THREAD_PTR, ->a6
      ssrget GLOBAL_PTR, ->a7
      ssrget CORE_FEATURE_ENABLE, ->ra
      ssrget ECSTATE_ACR0, ->s0
      ssrget EVBASE_ACR0, ->s1
      ssrget TRAPARG0_ACR0, ->s2
      ssrget ETEMP_ACR0, ->s3
      ssrget ETEMP0_ACR0, ->s4
      ssrget ECONFIG_ACR0, ->s5
      ssrget TIMER_TIMECMP_ACR0, ->s6
      ssrget EBARG0_ACR0, ->s7
      ssrget EBARG_BPC_CUR_ACR0, ->s8
      ssrget EBARG_BPC_TGT_ACR0, ->x0
      ssrget EBARG_TPC_ACR0, ->x1
      ssrget EBARG_LRA_ACR0, ->x2
      ssrget EBARG_TQ0_ACR0, ->x3
    expect: {a0: 0x453d9c2279afb09e, a6: 0xc4db78015364479e, a7: 0xfce19a4365c8fe2e, ra: 0x34e7bc85782db4be, s0: 0x6ceddec78a926b4e, s1: 0xa4f401099cf721de, s2: 0xdcfa234baf5bd86e, s3: 0x1500458dc1c08efe, s4: 0x4d0667cfd425458e, s5: 0x850c8a11e689fc1e, s6: 0xbd12ac53f8eeb2ae, s7: 0xf518ce960b53693e, s8: 0x2d1ef0d81db81fce, x0: 0x6525131a301cd65e, x1: 0x9d2b355c42818cee, x2: 0xd531579e54e6437e, x3: 0xd3779e0674afa0e}
  - name: EBARG_TQ1_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x9c2ba86187da5106, a1: 0xbf089f06c238dc1c}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR0
      add a0, a1, ->a0
      ssrget EBARG_TQ1_ACR0, ->s1
      ssrget EBARG_TQ2_ACR0, ->s2
      ssrget EBARG_TQ3_ACR0, ->s3
      ssrget EBARG_UQ0_ACR0, ->s4
      ssrget EBARG_UQ1_ACR0, ->s5
      ssrget EBARG_UQ2_ACR0, ->s6
      ssrget EBARG_UQ3_ACR0, ->s7
      ssrget EBARG_LB_ACR0, ->s8
      ssrget EBARG_LC_ACR0, ->x0
      ssrget EBARG_EXTCTX_PTR_ACR0, ->x1
      ssrget EBARG_EXTCTX_META_ACR0, ->x2
      ssrget EBARG_TPLFLAGS_ACR0, ->x3
    expect: {a0: 0x90931cb2a284a256, s1: 0x9c2ba86187da5106, s2: 0x5b3447684a132d22, s3: 0x1a3ce66f0c4c093e, s4: 0xd9458575ce84e55a, s5: 0x984e247c90bdc176, s6: 0x5756c38352f69d92, s7: 0x165f628a152f79ae, s8: 0xd5680190d76855ca, x0: 0x9470a09799a131e6, x1: 0x53793f9e5bda0e02, x2: 0x1281dea51e12ea1e, x3: 0xd18a7dabe04bc63a}
  - name: XBINFO_ACR0 to DWVR1_ACR0
    tags: [version-specific]
    given: {a0: 0xa8945db15495a7ee, a1: 0x8218b37a93df1ed8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, XBINFO_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR0
      add a0, a1, ->a0
      ssrget XBINFO_ACR0, ->a6
      ssrget ACR_PARAM_ACR0, ->a7
      ssrget DBCR0_ACR0, ->ra
      ssrget DBVR0_ACR0, ->s0
      ssrget DBCR1_ACR0, ->s1
      ssrget DBVR1_ACR0, ->s2
      ssrget DBCR2_ACR0, ->s3
      ssrget DBVR2_ACR0, ->s4
      ssrget DBCR3_ACR0, ->s5
      ssrget DBVR3_ACR0, ->s6
      ssrget DCCR0_ACR0, ->s7
      ssrget DCVR0_ACR0, ->s8
      ssrget DWCR0_ACR0, ->x0
      ssrget DWVR0_ACR0, ->x1
      ssrget DWCR1_ACR0, ->x2
      ssrget DWVR1_ACR0, ->x3
    expect: {a0: 0xca1f955a9287956e, a6: 0xa8945db15495a7ee, a7: 0x2aad112be874c6c6, ra: 0xacc5c4a67c53e59e, s0: 0x2ede782110330476, s1: 0xb0f72b9ba412234e, s2: 0x330fdf1637f14226, s3: 0xb5289290cbd060fe, s4: 0x3741460b5faf7fd6, s5: 0xb959f985f38e9eae, s6: 0x3b72ad00876dbd86, s7: 0xbd8b607b1b4cdc5e, s8: 0x3fa413f5af2bfb36, x0: 0xc1bcc770430b1a0e, x1: 0x43d57aead6ea38e6, x2: 0xc5ee2e656ac957be, x3: 0x4806e1dffea87696}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xa07ee401d8939dc9, a1: 0x86efdf9a0c32c962}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR0
      add a0, a1, ->a0
      ssrget DWCR2_ACR0, ->x0
      ssrget DWVR2_ACR0, ->x1
      ssrget DWCR3_ACR0, ->x2
      ssrget DWVR3_ACR0, ->x3
    expect: {a0: 0xbc3e626a095ec351, x0: 0xa07ee401d8939dc9, x1: 0x276ec39be4c6672b, x2: 0xae5ea335f0f9308d, x3: 0x354e82cffd2bf9ef}
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: After reset the pointers are zero, and both kinds of interrupt are enabled
  given: {a1: -1}
  expect: {a1: 0}
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; ssrget THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; ssrget GLOBAL_PTR, ->a1
  - name: ECONFIG_ACR0 after reset
    tags: [version-specific]
    run: BSTART.SYS FALL; ssrget ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: A read-only register can be read; what it holds is up to the device
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrget TIME, ->a1
  - name: CORE_ID
    run: BSTART.SYS FALL; ssrget CORE_ID, ->a1
  - name: VENDOR
    run: BSTART.SYS FALL; ssrget VENDOR, ->a1
  - name: VERSION
    run: BSTART.SYS FALL; ssrget VERSION, ->a1
  - name: CORE_FEATURE
    run: BSTART.SYS FALL; ssrget CORE_FEATURE, ->a1
  - name: THREAD_ID
    run: BSTART.SYS FALL; ssrget THREAD_ID, ->a1
  - name: TILE_CAPACITY
    run: BSTART.SYS FALL; ssrget TILE_CAPACITY, ->a1
  - name: BLOCKNUM
    run: BSTART.SYS FALL; ssrget BLOCKNUM, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrget BLOCKID, ->a1
  - name: CYCLE
    run: BSTART.SYS FALL; ssrget CYCLE, ->a1
  - name: IPENDING_ACR0
    run: BSTART.SYS FALL; ssrget IPENDING_ACR0, ->a1
    expect: {}
  - name: TOPEI_ACR0
    run: BSTART.SYS FALL; ssrget TOPEI_ACR0, ->a1
    expect: {}
  - name: TIMER_TIME_ACR0
    run: BSTART.SYS FALL; ssrget TIMER_TIME_ACR0, ->a1
  - name: DBGID_ACR0
    run: BSTART.SYS FALL; ssrget DBGID_ACR0, ->a1
- rule: CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {a1: 0x900000000, a2: 0x900000000}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {a1: 0x1600000002, a2: 0x1600000002}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {a1: 0x1f00000001, a2: 0x1f00000001}
  - name: from ring 5 to ring 15
    given: {a0: 0x1f0000000f, ring: 5}
    expect: {a1: 5, a2: 5}
  - name: a privilege given up
    breaks: bank-from-ring-0
    given: {a0: 2}
    run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE; ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two
  given: {a0: -1}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; ssrget TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x136467ad5cdef120}
    expect: {a1: 0x67ad5c000020}
  - name: TRAPNO of its complement
    given: {a0: 0xec9b9852a3210edf}
    expect: {a1: 0xc0009852a300001f}
  - name: EOIEI_ACR0
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; hl.ssrset zero, EOIEI_ACR0; ssrget TRAPNO_ACR0, ->a1
    expect: {a1: 0xffffff00003f}
- rule: The timer is pending from its deadline on, unless that is zero
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR0; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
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
      hl.ssrset a0, TIMER_TIMECMP_ACR0
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget TOPEI_ACR0, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 2, a2: 1, a5: any}
