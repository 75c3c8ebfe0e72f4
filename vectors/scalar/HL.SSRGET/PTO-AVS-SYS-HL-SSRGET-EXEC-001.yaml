id: PTO-AVS-SYS-HL-SSRGET-EXEC-001
summary: HL.SSRGET on each kind of register
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE
cases:
- rule: Each register keeps the word that it is given
  cases:
  - name: THREAD_PTR to TRAPARG0_ACR1
    given: {a0: 0x40cbf9054edc3d69, a1: 0x50e38c8e713d027f, a2: 0x4cc0364ce71ce2ee, a3: 0x5cb939f0808bd4e7, a4: 0x55b284d1d6bd02bc, a5: 0x462d11c2b1f70311}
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
    expect: {s0: 0x40cbf9054edc3d69, s1: 0x50e38c8e713d027f, s2: 0x4cc0364ce71ce2ee, s3: 0x5cb939f0808bd4e7, s4: 0x55b284d1d6bd02bc, s5: 0x462d11c2b1f70311}
  - name: ETEMP_ACR1 to EBARG_BPC_CUR_ACR1
    given: {a0: 0x45721b2c5fe82752, a1: 0x484b175ca5d691cf, a2: 0x54a1a3700c3d0175, a3: 0x478d59f1dc81c177, a4: 0x47fc535ae37bf138, a5: 0x54390f943c003201}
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
    expect: {s0: 0x45721b2c5fe82752, s1: 0x484b175ca5d691cf, s2: 0x54a1a3700c3d0175, s3: 0x478d59f1dc81c177, s4: 0x47fc535ae37bf138, s5: 0x54390f943c003201}
  - name: EBARG_BPC_TGT_ACR1 to EBARG_TQ2_ACR1
    given: {a0: 0x519fa7cb934d0da3, a1: 0x591bcaa0f7e6323b, a2: 0x48f6bdaffc6ef4e7, a3: 0x5127356fbb16fa86, a4: 0x4b731d433cc06716, a5: 0x41a8c1197ad140c1}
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
    expect: {s0: 0x519fa7cb934d0da3, s1: 0x591bcaa0f7e6323b, s2: 0x48f6bdaffc6ef4e7, s3: 0x5127356fbb16fa86, s4: 0x4b731d433cc06716, s5: 0x41a8c1197ad140c1}
  - name: EBARG_TQ3_ACR1 to EBARG_LB_ACR1
    given: {a0: 0x4523c30ec49f2aa6, a1: 0x566f8bf24e659def, a2: 0x48de6c4a8bb7590e, a3: 0x5525a89804cace40, a4: 0x4c19522e76469231, a5: 0x44a5c57227cb7c3a}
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
    expect: {s0: 0x4523c30ec49f2aa6, s1: 0x566f8bf24e659def, s2: 0x48de6c4a8bb7590e, s3: 0x5525a89804cace40, s4: 0x4c19522e76469231, s5: 0x44a5c57227cb7c3a}
  - name: EBARG_LC_ACR1 to EBARG_TPLFLAGS_ACR1
    given: {a0: 0x43022a38b68fd242, a1: 0x52f380173c11adfb, a2: 0x4af6b4ed1127fd02, a3: 0x4f4e115dd87b4023}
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
    expect: {s0: 0x43022a38b68fd242, s1: 0x52f380173c11adfb, s2: 0x4af6b4ed1127fd02, s3: 0x4f4e115dd87b4023}
- rule: Each register keeps the word that it is given
  tags: [version-specific]
  cases:
  - name: TTBR0_ACR1 to IOTCR_ACR1
    given: {a0: 0x4b3f6c9e05bc5e5d, a1: 0x5a8a35a3745d92f6, a2: 0x562b0041694555b5, a3: 0x4880c3a358309498, a4: 0x47820f75721e4118, a5: 0x4a9ac12c36df62c7}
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
    expect: {s0: 0x4b3f6c9e05bc5e5d, s1: 0x5a8a35a3745d92f6, s2: 0x562b0041694555b5, s3: 0x4880c3a358309498, s4: 0x47820f75721e4118, s5: 0x4a9ac12c36df62c7}
  - name: IOMAIR_ACR1 to DBCR1_ACR1
    given: {a0: 0x56f231cd18e2e3dd, a1: 0x5d606daf5ec3abbc, a2: 0x50c50bec381261e8, a3: 0x4a0cca78963b38d6, a4: 0x5637b9b3514e5a26, a5: 0x501a7470de495e0a}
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
    expect: {s0: 0x56f231cd18e2e3dd, s1: 0x5d606daf5ec3abbc, s2: 0x50c50bec381261e8, s3: 0x4a0cca78963b38d6, s4: 0x5637b9b3514e5a26, s5: 0x501a7470de495e0a}
  - name: DBVR1_ACR1 to DCCR0_ACR1
    given: {a0: 0x52eb0dde0818d876, a1: 0x4002c7baa9ce7b90, a2: 0x4a1f5373e7516721, a3: 0x4836785ac278dcd4, a4: 0x44e3b23d51664798, a5: 0x40801b1be50f9aab}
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
    expect: {s0: 0x52eb0dde0818d876, s1: 0x4002c7baa9ce7b90, s2: 0x4a1f5373e7516721, s3: 0x4836785ac278dcd4, s4: 0x44e3b23d51664798, s5: 0x40801b1be50f9aab}
  - name: DCVR0_ACR1 to DWCR2_ACR1
    given: {a0: 0x43aead575be4ac06, a1: 0x438e68e869c428a5, a2: 0x52ce5e59125ed8a7, a3: 0x58de4d51eb1b191a, a4: 0x5363de44ed2ca697, a5: 0x4c9719931493a55b}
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
    expect: {s0: 0x43aead575be4ac06, s1: 0x438e68e869c428a5, s2: 0x52ce5e59125ed8a7, s3: 0x58de4d51eb1b191a, s4: 0x5363de44ed2ca697, s5: 0x4c9719931493a55b}
  - name: DWVR2_ACR1 to DWVR3_ACR1
    given: {a0: 0x53f13e8d2ca65b3d, a1: 0x5e74ee7ef65d14c9, a2: 0x5ae23a9f8bf0f387}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR2_ACR1
      hl.ssrset a1, DWCR3_ACR1
      hl.ssrset a2, DWVR3_ACR1
      hl.ssrget DWVR2_ACR1, ->s0
      hl.ssrget DWCR3_ACR1, ->s1
      hl.ssrget DWVR3_ACR1, ->s2
    expect: {s0: 0x53f13e8d2ca65b3d, s1: 0x5e74ee7ef65d14c9, s2: 0x5ae23a9f8bf0f387}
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
    given: {a0: 0x4d0eb1b611a380e2, a1: 0x536a8399d73783ba, a2: 0x415b45e1c6b844e2, a3: 0x591d1cb91c4f8837, a4: 0x43c22b2cdd451ed5, a5: 0x5106f8099e11099b}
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
    expect: {s0: 0x4d0eb1b611a380e2, s1: 0x536a8399d73783ba, s2: 0x415b45e1c6b844e2, s3: 0x591d1cb91c4f8837, s4: 0x43c22b2cdd451ed5, s5: 0x5106f8099e11099b}
  - name: ECONFIG_ACR12 to EBARG_BPC_TGT_ACR11
    given: {a0: 0x53532b8fd406be95, a1: 0x4d55bdd527601240, a2: 0x4c7add9cf799a854, a3: 0x5a0d84be3bd15cbf, a4: 0x46eb817b30d1f6c2, a5: 0x41273df7edc7eda8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ECONFIG_ACR12
      hl.ssrset a1, EBARG_UQ3_ACR5
      hl.ssrset a2, EBARG_UQ1_ACR12
      hl.ssrset a3, EBARG_TQ0_ACR11
      hl.ssrset a4, EBARG_UQ2_ACR8
      hl.ssrset a5, EBARG_BPC_TGT_ACR11
      hl.ssrget ECONFIG_ACR12, ->s0
      hl.ssrget EBARG_UQ3_ACR5, ->s1
      hl.ssrget EBARG_UQ1_ACR12, ->s2
      hl.ssrget EBARG_TQ0_ACR11, ->s3
      hl.ssrget EBARG_UQ2_ACR8, ->s4
      hl.ssrget EBARG_BPC_TGT_ACR11, ->s5
    expect: {s0: 0x53532b8fd406be95, s1: 0x4d55bdd527601240, s2: 0x4c7add9cf799a854, s3: 0x5a0d84be3bd15cbf, s4: 0x46eb817b30d1f6c2, s5: 0x41273df7edc7eda8}
- rule: CORE_STATE holds the ring and the numeric flags
  given: {a1: -1}
  run: BSTART.SYS FALL; hl.ssrget CORE_STATE, ->a1
  cases:
  - name: CORE_STATE read in ring 0
    given: {flags: invalid underflow inexact}
    expect: {a1: 0x1900000000}
  - name: CORE_STATE read in ring 5
    given: {ring: 5, flags: invalid overflow inexact}
    expect: {a1: 0x1500000005}
- rule: After reset the pointers are zero
  given: {a1: -1}
  expect: {a1: 0}
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; hl.ssrget THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; hl.ssrget GLOBAL_PTR, ->a1
- rule: The reference profile enables both kinds of interrupt at reset
  tags: [version-specific]
  cases:
  - name: ECONFIG_ACR0 after reset
    given: {a1: -1}
    run: BSTART.SYS FALL; hl.ssrget ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: A read-only register can be read; what it holds is up to the device
  expect: {a1: any}
  cases:
  - name: TIME
    run: BSTART.SYS FALL; hl.ssrget TIME, ->a1
  - name: CORE_ID
    run: BSTART.SYS FALL; hl.ssrget CORE_ID, ->a1
  - name: VENDOR
    run: BSTART.SYS FALL; hl.ssrget VENDOR, ->a1
  - name: VERSION
    run: BSTART.SYS FALL; hl.ssrget VERSION, ->a1
  - name: CORE_FEATURE
    run: BSTART.SYS FALL; hl.ssrget CORE_FEATURE, ->a1
  - name: THREAD_ID
    run: BSTART.SYS FALL; hl.ssrget THREAD_ID, ->a1
  - name: TILE_CAPACITY
    run: BSTART.SYS FALL; hl.ssrget TILE_CAPACITY, ->a1
  - name: BLOCKNUM
    run: BSTART.SYS FALL; hl.ssrget BLOCKNUM, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; hl.ssrget BLOCKID, ->a1
  - name: CYCLE
    run: BSTART.SYS FALL; hl.ssrget CYCLE, ->a1
  - name: IPENDING_ACR1
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR1, ->a1
  - name: TOPEI_ACR1
    run: BSTART.SYS FALL; hl.ssrget TOPEI_ACR1, ->a1
  - name: TIMER_TIME_ACR1
    run: BSTART.SYS FALL; hl.ssrget TIMER_TIME_ACR1, ->a1
  - name: DBGID_ACR1
    run: BSTART.SYS FALL; hl.ssrget DBGID_ACR1, ->a1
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
    given: {a0: 0x4cd9e222ffa98e59}
    expect: {a1: 0x4000e222ff000019}
  - name: TRAPNO of its complement
    given: {a0: 0xb3261ddd005671a6}
    expect: {a1: 0x80001ddd00000026}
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
    given: {a0: 0xb52, a1: 1}
    run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR1; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xb52, ring: 1}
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
