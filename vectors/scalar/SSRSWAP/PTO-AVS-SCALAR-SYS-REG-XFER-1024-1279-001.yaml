id: PTO-AVS-SCALAR-SYS-REG-XFER-1024-1279-001
summary: "SSRSWAP: storage, directions"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR0
    given: {a0: 0x54639605a1b9d11a, a1: 0xd32bc8c8dac3ec23}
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
    expect: {a0: 0x872022934df8934a, a6: 0x54639605a1b9d11a, a7: 0x278f5ece7c7dbd3d, ra: 0xfabb27975741a960, s0: 0xcde6f06032059583, s1: 0xa112b9290cc981a6, s2: 0x743e81f1e78d6dc9, s3: 0x476a4abac25159ec, s4: 0x1a9613839d15460f, s5: 0xedc1dc4c77d93232, s6: 0xc0eda515529d1e55, s7: 0x94196dde2d610a78, s8: 0x674536a70824f69b, x0: 0x3a70ff6fe2e8e2be, x1: 0xd9cc838bdaccee1, x2: 0xe0c891019870bb04, x3: 0xb3f459ca7334a727}
  - name: DWCR2_ACR0 to DWVR3_ACR0
    tags: [version-specific]
    given: {a0: 0xbcb515fd2778ffab, a1: 0xea5c0a0e4df7276d}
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
    expect: {a0: 0x66253e365f559d5f, x0: 0xbcb515fd2778ffab, x1: 0xa711200b75702718, x2: 0x916d2a19c3674e85, x3: 0x7bc93428115e75f2}
- rule: A read-only register cannot be written, nor a write-only one read
  breaks: system-register-writable
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrswap a0, TIME, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrswap a0, BLOCKID, ->a1
