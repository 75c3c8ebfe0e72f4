id: PTO-AVS-SCALAR-SYS-REG-XFER-0-255-001
summary: "SSRSWAP: storage, directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0x1f13bf9cb5c2b96a, a1: 0x1bff09c27646fdc0}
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
    expect: {a0: 0xdf045bc41a32956a, a6: 0x1f13bf9cb5c2b96a, a7: 0x3b12c95f2c09b72a, ra: 0x5711d321a250b4ea, s0: 0x7310dce41897b2aa, s1: 0x8f0fe6a68edeb06a, s2: 0xab0ef0690525ae2a, s3: 0xc70dfa2b7b6cabea, s4: 0xe30d03edf1b3a9aa, s5: 0xff0c0db067faa76a, s6: 0x1b0b1772de41a52a, s7: 0x370a21355488a2ea, s8: 0x53092af7cacfa0aa, x0: 0x6f0834ba41169e6a, x1: 0x8b073e7cb75d9c2a, x2: 0xa706483f2da499ea, x3: 0xc3055201a3eb97aa}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xf3eaeb6cddeb670d, a1: 0x59f8dcbf30c272d4}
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
    expect: {a0: 0x5bce5e69a0f5325d, x0: 0xf3eaeb6cddeb670d, x1: 0x4de3c82c0eadd9e1, x2: 0xa7dca4eb3f704cb5, x3: 0x1d581aa7032bf89}
- rule: A read-only register cannot be written, nor a write-only one read
  breaks: system-register-writable
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
