id: PTO-AVS-SYS-HL-SSRSET-EXEC-001
summary: HL.SSRSET on each kind of register
instruction: HL.SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE
cases:
- rule: Each register keeps the word that it is given
  cases:
  - name: THREAD_PTR to TRAPARG0_ACR1
    given: {a0: 0x5fd40cfbf12679af, a1: 0x47298f03b0ff060b, a2: 0x5e959f72093c7ef7, a3: 0x52ade8c673e303cb, a4: 0x5c930e0301cc1df1, a5: 0x4cf368ea68252441}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, THREAD_PTR
      hl.ssrset a1, GLOBAL_PTR
      hl.ssrset a2, CORE_FEATURE_ENABLE
      hl.ssrset a3, ECSTATE_ACR1
      hl.ssrset a4, EVBASE_ACR1
      hl.ssrset a5, TRAPARG0_ACR1
      hl.ssrget THREAD_PTR, ->s0
      hl.ssrget GLOBAL_PTR, ->s1
      hl.ssrget CORE_FEATURE_ENABLE, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
      hl.ssrget EVBASE_ACR1, ->s4
      hl.ssrget TRAPARG0_ACR1, ->s5
    expect: {s0: 0x5fd40cfbf12679af, s1: 0x47298f03b0ff060b, s2: 0x5e959f72093c7ef7, s3: 0x52ade8c673e303cb, s4: 0x5c930e0301cc1df1, s5: 0x4cf368ea68252441}
  - name: ETEMP_ACR1 to EBARG_BPC_CUR_ACR1
    given: {a0: 0x5f0c85bb678e85e1, a1: 0x464a4e910087d91f, a2: 0x42bcb685fd625779, a3: 0x428606cf2e217247, a4: 0x464f158302773437, a5: 0x5f90821c38f7338e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP_ACR1
      hl.ssrset a1, ETEMP0_ACR1
      hl.ssrset a2, ECONFIG_ACR1
      hl.ssrset a3, TIMER_TIMECMP_ACR1
      hl.ssrset a4, EBARG0_ACR1
      hl.ssrset a5, EBARG_BPC_CUR_ACR1
      hl.ssrget ETEMP_ACR1, ->s0
      hl.ssrget ETEMP0_ACR1, ->s1
      hl.ssrget ECONFIG_ACR1, ->s2
      hl.ssrget TIMER_TIMECMP_ACR1, ->s3
      hl.ssrget EBARG0_ACR1, ->s4
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s5
    expect: {s0: 0x5f0c85bb678e85e1, s1: 0x464a4e910087d91f, s2: 0x42bcb685fd625779, s3: 0x428606cf2e217247, s4: 0x464f158302773437, s5: 0x5f90821c38f7338e}
  - name: EBARG_BPC_TGT_ACR1 to EBARG_TQ2_ACR1
    given: {a0: 0x4d0b387211db0ff4, a1: 0x5279afa3ab5f764d, a2: 0x52c74d039233c9e8, a3: 0x469c3a58c16c0da0, a4: 0x5fa8d90b46fa4b68, a5: 0x48eaee5e1ef78e6c}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_TGT_ACR1
      hl.ssrset a1, EBARG_TPC_ACR1
      hl.ssrset a2, EBARG_LRA_ACR1
      hl.ssrset a3, EBARG_TQ0_ACR1
      hl.ssrset a4, EBARG_TQ1_ACR1
      hl.ssrset a5, EBARG_TQ2_ACR1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s0
      hl.ssrget EBARG_TPC_ACR1, ->s1
      hl.ssrget EBARG_LRA_ACR1, ->s2
      hl.ssrget EBARG_TQ0_ACR1, ->s3
      hl.ssrget EBARG_TQ1_ACR1, ->s4
      hl.ssrget EBARG_TQ2_ACR1, ->s5
    expect: {s0: 0x4d0b387211db0ff4, s1: 0x5279afa3ab5f764d, s2: 0x52c74d039233c9e8, s3: 0x469c3a58c16c0da0, s4: 0x5fa8d90b46fa4b68, s5: 0x48eaee5e1ef78e6c}
  - name: EBARG_TQ3_ACR1 to EBARG_LB_ACR1
    given: {a0: 0x58014098043d6dbd, a1: 0x5e556cd645837882, a2: 0x5816c6968af5ea53, a3: 0x5482a26770a720eb, a4: 0x4b8ae4e909002a2a, a5: 0x4276575eb75bcf40}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ3_ACR1
      hl.ssrset a1, EBARG_UQ0_ACR1
      hl.ssrset a2, EBARG_UQ1_ACR1
      hl.ssrset a3, EBARG_UQ2_ACR1
      hl.ssrset a4, EBARG_UQ3_ACR1
      hl.ssrset a5, EBARG_LB_ACR1
      hl.ssrget EBARG_TQ3_ACR1, ->s0
      hl.ssrget EBARG_UQ0_ACR1, ->s1
      hl.ssrget EBARG_UQ1_ACR1, ->s2
      hl.ssrget EBARG_UQ2_ACR1, ->s3
      hl.ssrget EBARG_UQ3_ACR1, ->s4
      hl.ssrget EBARG_LB_ACR1, ->s5
    expect: {s0: 0x58014098043d6dbd, s1: 0x5e556cd645837882, s2: 0x5816c6968af5ea53, s3: 0x5482a26770a720eb, s4: 0x4b8ae4e909002a2a, s5: 0x4276575eb75bcf40}
  - name: EBARG_LC_ACR1 to EBARG_TPLFLAGS_ACR1
    given: {a0: 0x472aa7b90f1923f6, a1: 0x5184f819f3ae1ede, a2: 0x581fa5de452b0eaf, a3: 0x549243f5fb58167b}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LC_ACR1
      hl.ssrset a1, EBARG_EXTCTX_PTR_ACR1
      hl.ssrset a2, EBARG_EXTCTX_META_ACR1
      hl.ssrset a3, EBARG_TPLFLAGS_ACR1
      hl.ssrget EBARG_LC_ACR1, ->s0
      hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->s1
      hl.ssrget EBARG_EXTCTX_META_ACR1, ->s2
      hl.ssrget EBARG_TPLFLAGS_ACR1, ->s3
    expect: {s0: 0x472aa7b90f1923f6, s1: 0x5184f819f3ae1ede, s2: 0x581fa5de452b0eaf, s3: 0x549243f5fb58167b}
- rule: Each register keeps the word that it is given
  tags: [version-specific]
  cases:
  - name: TTBR0_ACR1 to IOTCR_ACR1
    given: {a0: 0x49cb9ef9047e55f6, a1: 0x4d1d48ee28a3ed7c, a2: 0x4b24cd694562563e, a3: 0x49e9026544381631, a4: 0x40444c97b7810439, a5: 0x507e4d656dbef544}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TTBR0_ACR1
      hl.ssrset a1, TTBR1_ACR1
      hl.ssrset a2, TCR_ACR1
      hl.ssrset a3, MAIR_ACR1
      hl.ssrset a4, IOTTBR_ACR1
      hl.ssrset a5, IOTCR_ACR1
      hl.ssrget TTBR0_ACR1, ->s0
      hl.ssrget TTBR1_ACR1, ->s1
      hl.ssrget TCR_ACR1, ->s2
      hl.ssrget MAIR_ACR1, ->s3
      hl.ssrget IOTTBR_ACR1, ->s4
      hl.ssrget IOTCR_ACR1, ->s5
    expect: {s0: 0x49cb9ef9047e55f6, s1: 0x4d1d48ee28a3ed7c, s2: 0x4b24cd694562563e, s3: 0x49e9026544381631, s4: 0x40444c97b7810439, s5: 0x507e4d656dbef544}
  - name: IOMAIR_ACR1 to DBCR1_ACR1
    given: {a0: 0x5f0bf4e94db972f4, a1: 0x5799b1388022f7cf, a2: 0x41ebd48d490da816, a3: 0x5f91a39270dfb2c7, a4: 0x596969bf30f12cf3, a5: 0x4d460f2618fd957e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, IOMAIR_ACR1
      hl.ssrset a1, XBINFO_ACR1
      hl.ssrset a2, ACR_PARAM_ACR1
      hl.ssrset a3, DBCR0_ACR1
      hl.ssrset a4, DBVR0_ACR1
      hl.ssrset a5, DBCR1_ACR1
      hl.ssrget IOMAIR_ACR1, ->s0
      hl.ssrget XBINFO_ACR1, ->s1
      hl.ssrget ACR_PARAM_ACR1, ->s2
      hl.ssrget DBCR0_ACR1, ->s3
      hl.ssrget DBVR0_ACR1, ->s4
      hl.ssrget DBCR1_ACR1, ->s5
    expect: {s0: 0x5f0bf4e94db972f4, s1: 0x5799b1388022f7cf, s2: 0x41ebd48d490da816, s3: 0x5f91a39270dfb2c7, s4: 0x596969bf30f12cf3, s5: 0x4d460f2618fd957e}
  - name: DBVR1_ACR1 to DCCR0_ACR1
    given: {a0: 0x43866a51e395c6c2, a1: 0x4c25c33ba12d83c5, a2: 0x5d0715d33eeb73f9, a3: 0x5811ea223b310a53, a4: 0x40ccad8091b313d3, a5: 0x48a9d455f25676fb}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR1_ACR1
      hl.ssrset a1, DBCR2_ACR1
      hl.ssrset a2, DBVR2_ACR1
      hl.ssrset a3, DBCR3_ACR1
      hl.ssrset a4, DBVR3_ACR1
      hl.ssrset a5, DCCR0_ACR1
      hl.ssrget DBVR1_ACR1, ->s0
      hl.ssrget DBCR2_ACR1, ->s1
      hl.ssrget DBVR2_ACR1, ->s2
      hl.ssrget DBCR3_ACR1, ->s3
      hl.ssrget DBVR3_ACR1, ->s4
      hl.ssrget DCCR0_ACR1, ->s5
    expect: {s0: 0x43866a51e395c6c2, s1: 0x4c25c33ba12d83c5, s2: 0x5d0715d33eeb73f9, s3: 0x5811ea223b310a53, s4: 0x40ccad8091b313d3, s5: 0x48a9d455f25676fb}
  - name: DCVR0_ACR1 to DWCR2_ACR1
    given: {a0: 0x4f4a4dec5ae2e1aa, a1: 0x5945936835d7ee73, a2: 0x57fd48a0de01bc3e, a3: 0x4021e1da44953de3, a4: 0x4890efd599af17c5, a5: 0x4ebdfac6e405f57d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DCVR0_ACR1
      hl.ssrset a1, DWCR0_ACR1
      hl.ssrset a2, DWVR0_ACR1
      hl.ssrset a3, DWCR1_ACR1
      hl.ssrset a4, DWVR1_ACR1
      hl.ssrset a5, DWCR2_ACR1
      hl.ssrget DCVR0_ACR1, ->s0
      hl.ssrget DWCR0_ACR1, ->s1
      hl.ssrget DWVR0_ACR1, ->s2
      hl.ssrget DWCR1_ACR1, ->s3
      hl.ssrget DWVR1_ACR1, ->s4
      hl.ssrget DWCR2_ACR1, ->s5
    expect: {s0: 0x4f4a4dec5ae2e1aa, s1: 0x5945936835d7ee73, s2: 0x57fd48a0de01bc3e, s3: 0x4021e1da44953de3, s4: 0x4890efd599af17c5, s5: 0x4ebdfac6e405f57d}
  - name: DWVR2_ACR1 to DWVR3_ACR1
    given: {a0: 0x4e063dfc974244b5, a1: 0x51db7728f85a9016, a2: 0x5426c2cb2152deb7}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR2_ACR1
      hl.ssrset a1, DWCR3_ACR1
      hl.ssrset a2, DWVR3_ACR1
      hl.ssrget DWVR2_ACR1, ->s0
      hl.ssrget DWCR3_ACR1, ->s1
      hl.ssrget DWVR3_ACR1, ->s2
    expect: {s0: 0x4e063dfc974244b5, s1: 0x51db7728f85a9016, s2: 0x5426c2cb2152deb7}
- rule: All 64 bits are kept
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a1
  cases:
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: Each ring has a bank of its own
  cases:
  - name: ETEMP_ACR0 to ETEMP_ACR15
    given: {a0: 0x4707013332c9bb82, a1: 0x4b5bf46aba98322e, a2: 0x508e06ae2c403a90, a3: 0x416a30c863092b78, a4: 0x47002017126b8c3a, a5: 0x431cd7b279c3b5d1}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP_ACR0
      hl.ssrset a1, ETEMP_ACR1
      hl.ssrset a2, ETEMP_ACR2
      hl.ssrset a3, ETEMP_ACR4
      hl.ssrset a4, ETEMP_ACR8
      hl.ssrset a5, ETEMP_ACR15
      hl.ssrget ETEMP_ACR0, ->s0
      hl.ssrget ETEMP_ACR1, ->s1
      hl.ssrget ETEMP_ACR2, ->s2
      hl.ssrget ETEMP_ACR4, ->s3
      hl.ssrget ETEMP_ACR8, ->s4
      hl.ssrget ETEMP_ACR15, ->s5
    expect: {s0: 0x4707013332c9bb82, s1: 0x4b5bf46aba98322e, s2: 0x508e06ae2c403a90, s3: 0x416a30c863092b78, s4: 0x47002017126b8c3a, s5: 0x431cd7b279c3b5d1}
  - name: EBARG_EXTCTX_PTR_ACR15 to EBARG_TQ0_ACR10
    given: {a0: 0x4baf20dfaa973898, a1: 0x5fcb080264b70f65, a2: 0x494bf3e2b8fd5909, a3: 0x43e31b216f006115, a4: 0x4c527799ee6cf272, a5: 0x4bdd4148a31d1a1e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR15
      hl.ssrset a1, EBARG_TPLFLAGS_ACR3
      hl.ssrset a2, EBARG_EXTCTX_META_ACR8
      hl.ssrset a3, EBARG_UQ1_ACR2
      hl.ssrset a4, ETEMP_ACR12
      hl.ssrset a5, EBARG_TQ0_ACR10
      hl.ssrget EBARG_EXTCTX_PTR_ACR15, ->s0
      hl.ssrget EBARG_TPLFLAGS_ACR3, ->s1
      hl.ssrget EBARG_EXTCTX_META_ACR8, ->s2
      hl.ssrget EBARG_UQ1_ACR2, ->s3
      hl.ssrget ETEMP_ACR12, ->s4
      hl.ssrget EBARG_TQ0_ACR10, ->s5
    expect: {s0: 0x4baf20dfaa973898, s1: 0x5fcb080264b70f65, s2: 0x494bf3e2b8fd5909, s3: 0x43e31b216f006115, s4: 0x4c527799ee6cf272, s5: 0x4bdd4148a31d1a1e}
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
    run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE; ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
  cases:
  - name: TRAPNO of all ones
    given: {a0: -1}
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x49f56a8e71984988}
    expect: {a1: 0x40006a8e71000008}
  - name: TRAPNO of its complement
    given: {a0: 0xb60a95718e67b677}
    expect: {a1: 0x800095718e000037}
- rule: Ending an interrupt clears the top two bits of TRAPNO
  cases:
  - name: EOIEI
    given: {a0: -1}
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrset zero, EOIEI_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
    expect: {a1: 0xffffff00003f}
- rule: EVBASE is where the ring's traps go
  breaks: no-breakpoint
  cases:
  - name: EVBASE
    given: {a0: 0xb3e, a1: 1}
    run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR1; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xb3e, ring: 1}
- rule: The timer is pending from its deadline on, unless that is zero
  run: |
    BSTART.SYS FALL
    hl.ssrset a0, TIMER_TIMECMP_ACR1
    hl.ssrget IPENDING_ACR1, ->a1
    hl.ssrget TOPEI_ACR1, ->a2
  cases:
  - name: after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR1, ->a1; hl.ssrget TOPEI_ACR1, ->a2
    expect: {a1: 0, a2: 0}
  - name: no deadline
    given: {a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
  - name: a deadline that has come
    given: {a0: 1, a3: 8, a4: 3}
    run: |
      BSTART.SYS FALL
      ssrget TIME, ->a5
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      hl.ssrget IPENDING_ACR1, ->a1
      hl.ssrget TOPEI_ACR1, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 8, a2: 3, a5: any}
