id: PTO-AVS-SYS-SSRSWAP-EXEC-001
summary: SSRSWAP on each kind of register
instruction: SSRSWAP
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrswap a0, CORE_STATE, ->zero
cases:
- rule: Each register keeps the word that it is given
  cases:
  - name: THREAD_PTR to TRAPARG0_ACR0
    given: {a0: 0x44673422e6fbb373, a1: 0x47ba10c3b83e7212, a2: 0x4441e4c6b1665c45, a3: 0x464deca9981268fc, a4: 0x5333dbf1c5f86df2, a5: 0x5c7e53994441f908}
    run: |
      BSTART.SYS FALL
      ssrswap a0, THREAD_PTR, ->zero
      ssrswap a1, GLOBAL_PTR, ->zero
      ssrswap a2, CORE_FEATURE_ENABLE, ->zero
      ssrswap a3, ECSTATE_ACR0, ->zero
      ssrswap a4, EVBASE_ACR0, ->zero
      ssrswap a5, TRAPARG0_ACR0, ->zero
      ssrswap zero, THREAD_PTR, ->s0
      ssrswap zero, GLOBAL_PTR, ->s1
      ssrswap zero, CORE_FEATURE_ENABLE, ->s2
      ssrswap zero, ECSTATE_ACR0, ->s3
      ssrswap zero, EVBASE_ACR0, ->s4
      ssrswap zero, TRAPARG0_ACR0, ->s5
    expect: {s0: 0x44673422e6fbb373, s1: 0x47ba10c3b83e7212, s2: 0x4441e4c6b1665c45, s3: 0x464deca9981268fc, s4: 0x5333dbf1c5f86df2, s5: 0x5c7e53994441f908}
  - name: ETEMP_ACR0 to EBARG_BPC_CUR_ACR0
    given: {a0: 0x4629c8cce8aca404, a1: 0x4ee316839a7b66c8, a2: 0x4221c8c69a777c3a, a3: 0x494166e88265ad62, a4: 0x5e223703f3c91cb1, a5: 0x5476ee4339f36b3b}
    run: |
      BSTART.SYS FALL
      ssrswap a0, ETEMP_ACR0, ->zero
      ssrswap a1, ETEMP0_ACR0, ->zero
      ssrswap a2, ECONFIG_ACR0, ->zero
      ssrswap a3, TIMER_TIMECMP_ACR0, ->zero
      ssrswap a4, EBARG0_ACR0, ->zero
      ssrswap a5, EBARG_BPC_CUR_ACR0, ->zero
      ssrswap zero, ETEMP_ACR0, ->s0
      ssrswap zero, ETEMP0_ACR0, ->s1
      ssrswap zero, ECONFIG_ACR0, ->s2
      ssrswap zero, TIMER_TIMECMP_ACR0, ->s3
      ssrswap zero, EBARG0_ACR0, ->s4
      ssrswap zero, EBARG_BPC_CUR_ACR0, ->s5
    expect: {s0: 0x4629c8cce8aca404, s1: 0x4ee316839a7b66c8, s2: 0x4221c8c69a777c3a, s3: 0x494166e88265ad62, s4: 0x5e223703f3c91cb1, s5: 0x5476ee4339f36b3b}
  - name: EBARG_BPC_TGT_ACR0 to EBARG_TQ2_ACR0
    given: {a0: 0x59d035ac1908dc97, a1: 0x56803e53d0b7ea8e, a2: 0x430e1e8b31871dc6, a3: 0x5c300c8d253cc0b7, a4: 0x578bf7f72bbabdde, a5: 0x4783a2ff2b7b365f}
    run: |
      BSTART.SYS FALL
      ssrswap a0, EBARG_BPC_TGT_ACR0, ->zero
      ssrswap a1, EBARG_TPC_ACR0, ->zero
      ssrswap a2, EBARG_LRA_ACR0, ->zero
      ssrswap a3, EBARG_TQ0_ACR0, ->zero
      ssrswap a4, EBARG_TQ1_ACR0, ->zero
      ssrswap a5, EBARG_TQ2_ACR0, ->zero
      ssrswap zero, EBARG_BPC_TGT_ACR0, ->s0
      ssrswap zero, EBARG_TPC_ACR0, ->s1
      ssrswap zero, EBARG_LRA_ACR0, ->s2
      ssrswap zero, EBARG_TQ0_ACR0, ->s3
      ssrswap zero, EBARG_TQ1_ACR0, ->s4
      ssrswap zero, EBARG_TQ2_ACR0, ->s5
    expect: {s0: 0x59d035ac1908dc97, s1: 0x56803e53d0b7ea8e, s2: 0x430e1e8b31871dc6, s3: 0x5c300c8d253cc0b7, s4: 0x578bf7f72bbabdde, s5: 0x4783a2ff2b7b365f}
  - name: EBARG_TQ3_ACR0 to EBARG_LB_ACR0
    given: {a0: 0x4cdfa6f9aac3c811, a1: 0x4b49dd66861dc469, a2: 0x5e93a1ccae59c9f2, a3: 0x433bced87ad1157c, a4: 0x491777659124c955, a5: 0x419ead3996f2ae5b}
    run: |
      BSTART.SYS FALL
      ssrswap a0, EBARG_TQ3_ACR0, ->zero
      ssrswap a1, EBARG_UQ0_ACR0, ->zero
      ssrswap a2, EBARG_UQ1_ACR0, ->zero
      ssrswap a3, EBARG_UQ2_ACR0, ->zero
      ssrswap a4, EBARG_UQ3_ACR0, ->zero
      ssrswap a5, EBARG_LB_ACR0, ->zero
      ssrswap zero, EBARG_TQ3_ACR0, ->s0
      ssrswap zero, EBARG_UQ0_ACR0, ->s1
      ssrswap zero, EBARG_UQ1_ACR0, ->s2
      ssrswap zero, EBARG_UQ2_ACR0, ->s3
      ssrswap zero, EBARG_UQ3_ACR0, ->s4
      ssrswap zero, EBARG_LB_ACR0, ->s5
    expect: {s0: 0x4cdfa6f9aac3c811, s1: 0x4b49dd66861dc469, s2: 0x5e93a1ccae59c9f2, s3: 0x433bced87ad1157c, s4: 0x491777659124c955, s5: 0x419ead3996f2ae5b}
  - name: EBARG_LC_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x5355d8ef37066384, a1: 0x5609771267a7ff49, a2: 0x597db899d736a4c5, a3: 0x4d3851af7a3ab740}
    run: |
      BSTART.SYS FALL
      ssrswap a0, EBARG_LC_ACR0, ->zero
      ssrswap a1, EBARG_EXTCTX_PTR_ACR0, ->zero
      ssrswap a2, EBARG_EXTCTX_META_ACR0, ->zero
      ssrswap a3, EBARG_TPLFLAGS_ACR0, ->zero
      ssrswap zero, EBARG_LC_ACR0, ->s0
      ssrswap zero, EBARG_EXTCTX_PTR_ACR0, ->s1
      ssrswap zero, EBARG_EXTCTX_META_ACR0, ->s2
      ssrswap zero, EBARG_TPLFLAGS_ACR0, ->s3
    expect: {s0: 0x5355d8ef37066384, s1: 0x5609771267a7ff49, s2: 0x597db899d736a4c5, s3: 0x4d3851af7a3ab740}
- rule: Each register keeps the word that it is given
  tags: [version-specific]
  cases:
  - name: XBINFO_ACR0 to DBVR1_ACR0
    given: {a0: 0x4c2d910955397a14, a1: 0x5c7c1b4c5d58d23b, a2: 0x5bb88bc34a80bcd0, a3: 0x5623ead396189cca, a4: 0x4077493e2c7d9cc1, a5: 0x41e6ef4ddbf838d3}
    run: |
      BSTART.SYS FALL
      ssrswap a0, XBINFO_ACR0, ->zero
      ssrswap a1, ACR_PARAM_ACR0, ->zero
      ssrswap a2, DBCR0_ACR0, ->zero
      ssrswap a3, DBVR0_ACR0, ->zero
      ssrswap a4, DBCR1_ACR0, ->zero
      ssrswap a5, DBVR1_ACR0, ->zero
      ssrswap zero, XBINFO_ACR0, ->s0
      ssrswap zero, ACR_PARAM_ACR0, ->s1
      ssrswap zero, DBCR0_ACR0, ->s2
      ssrswap zero, DBVR0_ACR0, ->s3
      ssrswap zero, DBCR1_ACR0, ->s4
      ssrswap zero, DBVR1_ACR0, ->s5
    expect: {s0: 0x4c2d910955397a14, s1: 0x5c7c1b4c5d58d23b, s2: 0x5bb88bc34a80bcd0, s3: 0x5623ead396189cca, s4: 0x4077493e2c7d9cc1, s5: 0x41e6ef4ddbf838d3}
  - name: DBCR2_ACR0 to DCVR0_ACR0
    given: {a0: 0x517693d71289efaf, a1: 0x55e66fcdfc4ad6a0, a2: 0x5e4d418c1bdbffe2, a3: 0x4a4d9e9760e003cf, a4: 0x49610a3ba7444241, a5: 0x4e67361bf1f4835b}
    run: |
      BSTART.SYS FALL
      ssrswap a0, DBCR2_ACR0, ->zero
      ssrswap a1, DBVR2_ACR0, ->zero
      ssrswap a2, DBCR3_ACR0, ->zero
      ssrswap a3, DBVR3_ACR0, ->zero
      ssrswap a4, DCCR0_ACR0, ->zero
      ssrswap a5, DCVR0_ACR0, ->zero
      ssrswap zero, DBCR2_ACR0, ->s0
      ssrswap zero, DBVR2_ACR0, ->s1
      ssrswap zero, DBCR3_ACR0, ->s2
      ssrswap zero, DBVR3_ACR0, ->s3
      ssrswap zero, DCCR0_ACR0, ->s4
      ssrswap zero, DCVR0_ACR0, ->s5
    expect: {s0: 0x517693d71289efaf, s1: 0x55e66fcdfc4ad6a0, s2: 0x5e4d418c1bdbffe2, s3: 0x4a4d9e9760e003cf, s4: 0x49610a3ba7444241, s5: 0x4e67361bf1f4835b}
  - name: DWCR0_ACR0 to DWVR2_ACR0
    given: {a0: 0x45c525b58fa25496, a1: 0x5d1f7ea80392ab98, a2: 0x41c01da7eefbfd92, a3: 0x57a13580d013c8b4, a4: 0x42b3a2e97e36828e, a5: 0x51ce0a848cf3d87b}
    run: |
      BSTART.SYS FALL
      ssrswap a0, DWCR0_ACR0, ->zero
      ssrswap a1, DWVR0_ACR0, ->zero
      ssrswap a2, DWCR1_ACR0, ->zero
      ssrswap a3, DWVR1_ACR0, ->zero
      ssrswap a4, DWCR2_ACR0, ->zero
      ssrswap a5, DWVR2_ACR0, ->zero
      ssrswap zero, DWCR0_ACR0, ->s0
      ssrswap zero, DWVR0_ACR0, ->s1
      ssrswap zero, DWCR1_ACR0, ->s2
      ssrswap zero, DWVR1_ACR0, ->s3
      ssrswap zero, DWCR2_ACR0, ->s4
      ssrswap zero, DWVR2_ACR0, ->s5
    expect: {s0: 0x45c525b58fa25496, s1: 0x5d1f7ea80392ab98, s2: 0x41c01da7eefbfd92, s3: 0x57a13580d013c8b4, s4: 0x42b3a2e97e36828e, s5: 0x51ce0a848cf3d87b}
  - name: DWCR3_ACR0 to DWVR3_ACR0
    given: {a0: 0x5d4ed3bc96307caa, a1: 0x4de11844cad1bb0a}
    run: |
      BSTART.SYS FALL
      ssrswap a0, DWCR3_ACR0, ->zero
      ssrswap a1, DWVR3_ACR0, ->zero
      ssrswap zero, DWCR3_ACR0, ->s0
      ssrswap zero, DWVR3_ACR0, ->s1
    expect: {s0: 0x5d4ed3bc96307caa, s1: 0x4de11844cad1bb0a}
- rule: All 64 bits are kept
  run: |
    BSTART.SYS FALL
    ssrset a2, GLOBAL_PTR
    ssrswap a0, GLOBAL_PTR, ->zero
    ssrswap zero, GLOBAL_PTR, ->a1
  cases:
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: CORE_STATE holds the ring and the numeric flags
  given: {a1: -1}
  run: BSTART.SYS FALL; ssrswap zero, CORE_STATE, ->a1
  cases:
  - name: CORE_STATE read in ring 0
    given: {flags: invalid underflow}
    expect: {a1: 0x900000000, flags: none}
  - name: CORE_STATE read in ring 5
    given: {ring: 5, flags: overflow underflow}
    expect: {a1: 0xc00000005, ring: 0, flags: none}
- rule: After reset the pointers are zero
  given: {a1: -1}
  expect: {a1: 0}
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; ssrswap zero, THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; ssrswap zero, GLOBAL_PTR, ->a1
- rule: The reference profile enables both kinds of interrupt at reset
  tags: [version-specific]
  cases:
  - name: ECONFIG_ACR0 after reset
    given: {a1: -1}
    run: BSTART.SYS FALL; ssrswap zero, ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: The old value is read before the new one is written
  cases:
  - name: one register as source and destination
    given: {a0: 0x520f0033399b340f, a1: 0x5e0d986b84bcc343}
    run: BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrswap a0, THREAD_PTR, ->a0; ssrget THREAD_PTR, ->a2
    expect: {a0: 0x5e0d986b84bcc343, a2: 0x520f0033399b340f}
- rule: Writing CORE_STATE sets the ring and the numeric flags at once
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {ring: 9, flags: divide-by-zero overflow inexact}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {ring: 0, flags: invalid underflow}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {ring: 6, flags: none}
- rule: The new ring holds for the next instruction
  breaks: bank-from-ring-0
  cases:
  - name: a privilege given up
    given: {a0: 2}
    run: BSTART.SYS FALL; ssrswap a0, CORE_STATE, ->zero; ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0
  run: BSTART.SYS FALL; ssrswap a0, TRAPNO_ACR0, ->zero; ssrswap zero, TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    given: {a0: -1}
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x459f8db8cb232090}
    expect: {a1: 0x40008db8cb000010}
  - name: TRAPNO of its complement
    given: {a0: 0xba60724734dcdf6f}
    expect: {a1: 0x800072473400002f}
- rule: EVBASE is where the ring's traps go
  breaks: no-breakpoint
  cases:
  - name: EVBASE
    given: {a0: 0xb66}
    run: BSTART.SYS FALL; ssrswap a0, EVBASE_ACR0, ->zero; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xb66}
- rule: The timer is pending from its deadline on, unless that is zero
  run: |
    BSTART.SYS FALL
    ssrswap a0, TIMER_TIMECMP_ACR0, ->zero
    hl.ssrget IPENDING_ACR0, ->a1
    hl.ssrget TOPEI_ACR0, ->a2
  cases:
  - name: after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
    expect: {a1: 0, a2: 0}
  - name: no deadline
    given: {a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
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
