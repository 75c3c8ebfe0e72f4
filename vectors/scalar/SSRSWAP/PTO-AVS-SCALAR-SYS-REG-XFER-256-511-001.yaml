id: PTO-AVS-SCALAR-SYS-REG-XFER-256-511-001
summary: "SSRSWAP: storage, directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0xaebdee9d21e81a56, a1: 0xd26d941c0538fa4d}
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
    expect: {a0: 0xd597305d7577bf26, a6: 0xaebdee9d21e81a56, a7: 0x812b82b9272114a3, ra: 0x539916d52c5a0ef0, s0: 0x2606aaf13193093d, s1: 0xf8743f0d36cc038a, s2: 0xcae1d3293c04fdd7, s3: 0x9d4f6745413df824, s4: 0x6fbcfb614676f271, s5: 0x422a8f7d4bafecbe, s6: 0x1498239950e8e70b, s7: 0xe705b7b55621e158, s8: 0xb9734bd15b5adba5, x0: 0x8be0dfed6093d5f2, x1: 0x5e4e740965ccd03f, x2: 0x30bc08256b05ca8c, x3: 0x3299c41703ec4d9}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0x4dc36ab0bef2c78d, a1: 0xda319d3556fd9929}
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
    expect: {a0: 0xb689df861ae92c31, x0: 0x4dc36ab0bef2c78d, x1: 0x27f507e615f060b6, x2: 0x226a51b6cedf9df, x3: 0xdc584250c3eb9308}
- rule: A read-only register cannot be written, nor a write-only one read
  breaks: system-register-writable
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
