id: PTO-AVS-SCALAR-SYS-REG-XFER-1280-1535-001
summary: "SSRSWAP: storage, directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0xda2fc4202e7bb389, a1: 0x12174d8406a9b2af}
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
    expect: {a0: 0xfba49c609916de79, a6: 0xda2fc4202e7bb389, a7: 0xec4711a435256638, ra: 0xfe5e5f283bcf18e7, s0: 0x1075acac4278cb96, s1: 0x228cfa3049227e45, s2: 0x34a447b44fcc30f4, s3: 0x46bb95385675e3a3, s4: 0x58d2e2bc5d1f9652, s5: 0x6aea304063c94901, s6: 0x7d017dc46a72fbb0, s7: 0x8f18cb48711cae5f, s8: 0xa13018cc77c6610e, x0: 0xb34766507e7013bd, x1: 0xc55eb3d48519c66c, x2: 0xd77601588bc3791b, x3: 0xe98d4edc926d2bca}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xfdc9a31cb49a3223, a1: 0xaf5f3de6612b31d5}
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
    expect: {a0: 0xbb469ab63946f977, x0: 0xfdc9a31cb49a3223, x1: 0xad28e10315c563f8, x2: 0x5c881ee976f095cd, x3: 0xbe75ccfd81bc7a2}
- rule: A read-only register cannot be written, nor a write-only one read
  breaks: system-register-writable
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
