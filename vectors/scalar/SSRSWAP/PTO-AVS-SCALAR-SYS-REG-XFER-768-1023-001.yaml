id: PTO-AVS-SCALAR-SYS-REG-XFER-768-1023-001
summary: "SSRSWAP: storage, directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0xb39ff53946504b01, a1: 0xe30ed81ef6b6302d}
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
    expect: {a0: 0xe48d7728b1b34dd1, a6: 0xb39ff53946504b01, a7: 0x96aecd583d067b2e, ra: 0x79bda57733bcab5b, s0: 0x5ccc7d962a72db88, s1: 0x3fdb55b521290bb5, s2: 0x22ea2dd417df3be2, s3: 0x5f905f30e956c0f, s4: 0xe907de12054b9c3c, s5: 0xcc16b630fc01cc69, s6: 0xaf258e4ff2b7fc96, s7: 0x9234666ee96e2cc3, s8: 0x75433e8de0245cf0, x0: 0x585216acd6da8d1d, x1: 0x3b60eecbcd90bd4a, x2: 0x1e6fc6eac446ed77, x3: 0x17e9f09bafd1da4}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0x9d8b3992e8fccb3a, a1: 0x6f52b5fd1ae83ece}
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
    expect: {a0: 0x5ad61187549dc672, x0: 0x9d8b3992e8fccb3a, x1: 0xcddef9003e50a08, x2: 0x7c30a58d1ecd48d6, x3: 0xeb835b8a39b587a4}
- rule: A read-only register cannot be written, nor a write-only one read
  breaks: system-register-writable
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
