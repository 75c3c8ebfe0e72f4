id: PTO-AVS-SYS-HL-SSRGET-EXEC-001
summary: "HL.SSRGET: storage, reset values, read only, core state, trap status, timer"
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrget CORE_STATE, ->a1; hl.ssrget CORE_STATE, ->a2
expect: {a1: 0xffffff00003f}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a1
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR1
    given: {a0: 0x75803e2c74cba1d7, a1: 0xa565ba92c8d53217}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, THREAD_PTR
      add a0, a1, ->a0
      hl.ssrset a0, GLOBAL_PTR
      add a0, a1, ->a0
      hl.ssrset a0, CORE_FEATURE_ENABLE
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR1
      add a0, a1, ->a0
      hl.ssrget THREAD_PTR, ->a6
      hl.ssrget GLOBAL_PTR, ->a7
      hl.ssrget CORE_FEATURE_ENABLE, ->ra
      hl.ssrget ECSTATE_ACR1, ->s0
      hl.ssrget EVBASE_ACR1, ->s1
      hl.ssrget TRAPARG0_ACR1, ->s2
      hl.ssrget ETEMP_ACR1, ->s3
      hl.ssrget ETEMP0_ACR1, ->s4
      hl.ssrget ECONFIG_ACR1, ->s5
      hl.ssrget TIMER_TIMECMP_ACR1, ->s6
      hl.ssrget EBARG0_ACR1, ->s7
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s8
      hl.ssrget EBARG_BPC_TGT_ACR1, ->x0
      hl.ssrget EBARG_TPC_ACR1, ->x1
      hl.ssrget EBARG_LRA_ACR1, ->x2
      hl.ssrget EBARG_TQ0_ACR1, ->x3
    expect: {a0: 0xcbdbe759021ec347, a6: 0x75803e2c74cba1d7, a7: 0x1ae5f8bf3da0d3ee, ra: 0xc04bb35206760605, s0: 0x65b16de4cf4b381c, s1: 0xb17287798206a33, s2: 0xb07ce30a60f59c4a, s3: 0x55e29d9d29cace61, s4: 0xfb48582ff2a00078, s5: 0xa0ae12c2bb75328f, s6: 0x4613cd55844a64a6, s7: 0xeb7987e84d1f96bd, s8: 0x90df427b15f4c8d4, x0: 0x3644fd0ddec9faeb, x1: 0xdbaab7a0a79f2d02, x2: 0x8110723370745f19, x3: 0x26762cc639499130}
  - name: EBARG_TQ1_ACR1 to EBARG_TPLFLAGS_ACR1
    given: {a0: 0x8b51292dea2212, a1: 0x5441ecec6c59270c}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR1
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ1_ACR1, ->s1
      hl.ssrget EBARG_TQ2_ACR1, ->s2
      hl.ssrget EBARG_TQ3_ACR1, ->s3
      hl.ssrget EBARG_UQ0_ACR1, ->s4
      hl.ssrget EBARG_UQ1_ACR1, ->s5
      hl.ssrget EBARG_UQ2_ACR1, ->s6
      hl.ssrget EBARG_UQ3_ACR1, ->s7
      hl.ssrget EBARG_LB_ACR1, ->s8
      hl.ssrget EBARG_LC_ACR1, ->x0
      hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->x1
      hl.ssrget EBARG_EXTCTX_META_ACR1, ->x2
      hl.ssrget EBARG_TPLFLAGS_ACR1, ->x3
    expect: {a0: 0xf3a26c3e4217f6a2, s1: 0x8b51292dea2212, s2: 0x54cd3e159a43491e, s3: 0xa90f2b02069c702a, s4: 0xfd5117ee72f59736, s5: 0x519304dadf4ebe42, s6: 0xa5d4f1c74ba7e54e, s7: 0xfa16deb3b8010c5a, s8: 0x4e58cba0245a3366, x0: 0xa29ab88c90b35a72, x1: 0xf6dca578fd0c817e, x2: 0x4b1e92656965a88a, x3: 0x9f607f51d5becf96}
  - name: TTBR0_ACR1 to DBCR3_ACR1
    tags: [version-specific]
    given: {a0: 0x6b1aef8cf0d4c02, a1: 0x36a91c0b6da4a2f2}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TTBR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TTBR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TCR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, MAIR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOTTBR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOTCR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOMAIR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR1
      add a0, a1, ->a0
      hl.ssrget TTBR0_ACR1, ->a6
      hl.ssrget TTBR1_ACR1, ->a7
      hl.ssrget TCR_ACR1, ->ra
      hl.ssrget MAIR_ACR1, ->s0
      hl.ssrget IOTTBR_ACR1, ->s1
      hl.ssrget IOTCR_ACR1, ->s2
      hl.ssrget IOMAIR_ACR1, ->s3
      hl.ssrget XBINFO_ACR1, ->s4
      hl.ssrget ACR_PARAM_ACR1, ->s5
      hl.ssrget DBCR0_ACR1, ->s6
      hl.ssrget DBVR0_ACR1, ->s7
      hl.ssrget DBCR1_ACR1, ->s8
      hl.ssrget DBVR1_ACR1, ->x0
      hl.ssrget DBCR2_ACR1, ->x1
      hl.ssrget DBVR2_ACR1, ->x2
      hl.ssrget DBCR3_ACR1, ->x3
    expect: {a0: 0x71436fafa9577b22, a6: 0x6b1aef8cf0d4c02, a7: 0x3d5acb043cb1eef4, ra: 0x7403e70faa5691e6, s0: 0xaaad031b17fb34d8, s1: 0xe1561f26859fd7ca, s2: 0x17ff3b31f3447abc, s3: 0x4ea8573d60e91dae, s4: 0x85517348ce8dc0a0, s5: 0xbbfa8f543c326392, s6: 0xf2a3ab5fa9d70684, s7: 0x294cc76b177ba976, s8: 0x5ff5e37685204c68, x0: 0x969eff81f2c4ef5a, x1: 0xcd481b8d6069924c, x2: 0x3f13798ce0e353e, x3: 0x3a9a53a43bb2d830}
  - name: DBVR3_ACR1 to DWVR3_ACR1
    tags: [version-specific]
    given: {a0: 0xff17e83811e7c7be, a1: 0xee73ad87e720c5ec}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR1
      add a0, a1, ->a0
      hl.ssrget DBVR3_ACR1, ->s2
      hl.ssrget DCCR0_ACR1, ->s3
      hl.ssrget DCVR0_ACR1, ->s4
      hl.ssrget DWCR0_ACR1, ->s5
      hl.ssrget DWVR0_ACR1, ->s6
      hl.ssrget DWCR1_ACR1, ->s7
      hl.ssrget DWVR1_ACR1, ->s8
      hl.ssrget DWCR2_ACR1, ->x0
      hl.ssrget DWVR2_ACR1, ->x1
      hl.ssrget DWCR3_ACR1, ->x2
      hl.ssrget DWVR3_ACR1, ->x3
    expect: {a0: 0x3e105d0f005048e2, s2: 0xff17e83811e7c7be, s3: 0xed8b95bff9088daa, s4: 0xdbff4347e0295396, s5: 0xca72f0cfc74a1982, s6: 0xb8e69e57ae6adf6e, s7: 0xa75a4bdf958ba55a, s8: 0x95cdf9677cac6b46, x0: 0x8441a6ef63cd3132, x1: 0x72b554774aedf71e, x2: 0x612901ff320ebd0a, x3: 0x4f9caf87192f82f6}
  - name: ECSTATE of every ring
    given: {a0: 0x3acb6229fbda478e, a1: 0x83a56b3abf97e5ad}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ECSTATE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR15
      add a0, a1, ->a0
      hl.ssrget ECSTATE_ACR0, ->a6
      hl.ssrget ECSTATE_ACR1, ->a7
      hl.ssrget ECSTATE_ACR2, ->ra
      hl.ssrget ECSTATE_ACR3, ->s0
      hl.ssrget ECSTATE_ACR4, ->s1
      hl.ssrget ECSTATE_ACR5, ->s2
      hl.ssrget ECSTATE_ACR6, ->s3
      hl.ssrget ECSTATE_ACR7, ->s4
      hl.ssrget ECSTATE_ACR8, ->s5
      hl.ssrget ECSTATE_ACR9, ->s6
      hl.ssrget ECSTATE_ACR10, ->s7
      hl.ssrget ECSTATE_ACR11, ->s8
      hl.ssrget ECSTATE_ACR12, ->x0
      hl.ssrget ECSTATE_ACR13, ->x1
      hl.ssrget ECSTATE_ACR14, ->x2
      hl.ssrget ECSTATE_ACR15, ->x3
    expect: {a0: 0x752215d5f558a25e, a6: 0x3acb6229fbda478e, a7: 0xbe70cd64bb722d3b, ra: 0x4216389f7b0a12e8, s0: 0xc5bba3da3aa1f895, s1: 0x49610f14fa39de42, s2: 0xcd067a4fb9d1c3ef, s3: 0x50abe58a7969a99c, s4: 0xd45150c539018f49, s5: 0x57f6bbfff89974f6, s6: 0xdb9c273ab8315aa3, s7: 0x5f41927577c94050, s8: 0xe2e6fdb0376125fd, x0: 0x668c68eaf6f90baa, x1: 0xea31d425b690f157, x2: 0x6dd73f607628d704, x3: 0xf17caa9b35c0bcb1}
  - name: EVBASE of every ring
    given: {a0: 0xd8c00ecafe21f665, a1: 0x13de834f3fad03d6}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EVBASE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR15
      add a0, a1, ->a0
      hl.ssrget EVBASE_ACR0, ->a6
      hl.ssrget EVBASE_ACR1, ->a7
      hl.ssrget EVBASE_ACR2, ->ra
      hl.ssrget EVBASE_ACR3, ->s0
      hl.ssrget EVBASE_ACR4, ->s1
      hl.ssrget EVBASE_ACR5, ->s2
      hl.ssrget EVBASE_ACR6, ->s3
      hl.ssrget EVBASE_ACR7, ->s4
      hl.ssrget EVBASE_ACR8, ->s5
      hl.ssrget EVBASE_ACR9, ->s6
      hl.ssrget EVBASE_ACR10, ->s7
      hl.ssrget EVBASE_ACR11, ->s8
      hl.ssrget EVBASE_ACR12, ->x0
      hl.ssrget EVBASE_ACR13, ->x1
      hl.ssrget EVBASE_ACR14, ->x2
      hl.ssrget EVBASE_ACR15, ->x3
    expect: {a0: 0x16a843bef8f233c5, a6: 0xd8c00ecafe21f665, a7: 0xec9e921a3dcefa3b, ra: 0x7d15697d7bfe11, s0: 0x145b98b8bd2901e7, s1: 0x283a1c07fcd605bd, s2: 0x3c189f573c830993, s3: 0x4ff722a67c300d69, s4: 0x63d5a5f5bbdd113f, s5: 0x77b42944fb8a1515, s6: 0x8b92ac943b3718eb, s7: 0x9f712fe37ae41cc1, s8: 0xb34fb332ba912097, x0: 0xc72e3681fa3e246d, x1: 0xdb0cb9d139eb2843, x2: 0xeeeb3d2079982c19, x3: 0x2c9c06fb9452fef}
  - name: TRAPARG0 of every ring
    given: {a0: 0x99adcf1dd675f235, a1: 0x89f4406730b2c2c1}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TRAPARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR15
      add a0, a1, ->a0
      hl.ssrget TRAPARG0_ACR0, ->a6
      hl.ssrget TRAPARG0_ACR1, ->a7
      hl.ssrget TRAPARG0_ACR2, ->ra
      hl.ssrget TRAPARG0_ACR3, ->s0
      hl.ssrget TRAPARG0_ACR4, ->s1
      hl.ssrget TRAPARG0_ACR5, ->s2
      hl.ssrget TRAPARG0_ACR6, ->s3
      hl.ssrget TRAPARG0_ACR7, ->s4
      hl.ssrget TRAPARG0_ACR8, ->s5
      hl.ssrget TRAPARG0_ACR9, ->s6
      hl.ssrget TRAPARG0_ACR10, ->s7
      hl.ssrget TRAPARG0_ACR11, ->s8
      hl.ssrget TRAPARG0_ACR12, ->x0
      hl.ssrget TRAPARG0_ACR13, ->x1
      hl.ssrget TRAPARG0_ACR14, ->x2
      hl.ssrget TRAPARG0_ACR15, ->x3
    expect: {a0: 0x38f1d590e1a21e45, a6: 0x99adcf1dd675f235, a7: 0x23a20f850728b4f6, ra: 0xad964fec37db77b7, s0: 0x378a9053688e3a78, s1: 0xc17ed0ba9940fd39, s2: 0x4b731121c9f3bffa, s3: 0xd5675188faa682bb, s4: 0x5f5b91f02b59457c, s5: 0xe94fd2575c0c083d, s6: 0x734412be8cbecafe, s7: 0xfd385325bd718dbf, s8: 0x872c938cee245080, x0: 0x1120d3f41ed71341, x1: 0x9b15145b4f89d602, x2: 0x250954c2803c98c3, x3: 0xaefd9529b0ef5b84}
  - name: ETEMP of every ring
    given: {a0: 0x8aa9fc378e16c62a, a1: 0x6f7c176004a6b437}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR15
      add a0, a1, ->a0
      hl.ssrget ETEMP_ACR0, ->a6
      hl.ssrget ETEMP_ACR1, ->a7
      hl.ssrget ETEMP_ACR2, ->ra
      hl.ssrget ETEMP_ACR3, ->s0
      hl.ssrget ETEMP_ACR4, ->s1
      hl.ssrget ETEMP_ACR5, ->s2
      hl.ssrget ETEMP_ACR6, ->s3
      hl.ssrget ETEMP_ACR7, ->s4
      hl.ssrget ETEMP_ACR8, ->s5
      hl.ssrget ETEMP_ACR9, ->s6
      hl.ssrget ETEMP_ACR10, ->s7
      hl.ssrget ETEMP_ACR11, ->s8
      hl.ssrget ETEMP_ACR12, ->x0
      hl.ssrget ETEMP_ACR13, ->x1
      hl.ssrget ETEMP_ACR14, ->x2
      hl.ssrget ETEMP_ACR15, ->x3
    expect: {a0: 0x826b7237d882099a, a6: 0x8aa9fc378e16c62a, a7: 0xfa26139792bd7a61, ra: 0x69a22af797642e98, s0: 0xd91e42579c0ae2cf, s1: 0x489a59b7a0b19706, s2: 0xb8167117a5584b3d, s3: 0x27928877a9feff74, s4: 0x970e9fd7aea5b3ab, s5: 0x68ab737b34c67e2, s6: 0x7606ce97b7f31c19, s7: 0xe582e5f7bc99d050, s8: 0x54fefd57c1408487, x0: 0xc47b14b7c5e738be, x1: 0x33f72c17ca8decf5, x2: 0xa3734377cf34a12c, x3: 0x12ef5ad7d3db5563}
  - name: ETEMP0 of every ring
    given: {a0: 0x491db5e888682c23, a1: 0x181f1ab3bd370720}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR15
      add a0, a1, ->a0
      hl.ssrget ETEMP0_ACR0, ->a6
      hl.ssrget ETEMP0_ACR1, ->a7
      hl.ssrget ETEMP0_ACR2, ->ra
      hl.ssrget ETEMP0_ACR3, ->s0
      hl.ssrget ETEMP0_ACR4, ->s1
      hl.ssrget ETEMP0_ACR5, ->s2
      hl.ssrget ETEMP0_ACR6, ->s3
      hl.ssrget ETEMP0_ACR7, ->s4
      hl.ssrget ETEMP0_ACR8, ->s5
      hl.ssrget ETEMP0_ACR9, ->s6
      hl.ssrget ETEMP0_ACR10, ->s7
      hl.ssrget ETEMP0_ACR11, ->s8
      hl.ssrget ETEMP0_ACR12, ->x0
      hl.ssrget ETEMP0_ACR13, ->x1
      hl.ssrget ETEMP0_ACR14, ->x2
      hl.ssrget ETEMP0_ACR15, ->x3
    expect: {a0: 0xcb0f61245bd89e23, a6: 0x491db5e888682c23, a7: 0x613cd09c459f3343, ra: 0x795beb5002d63a63, s0: 0x917b0603c00d4183, s1: 0xa99a20b77d4448a3, s2: 0xc1b93b6b3a7b4fc3, s3: 0xd9d8561ef7b256e3, s4: 0xf1f770d2b4e95e03, s5: 0xa168b8672206523, s6: 0x2235a63a2f576c43, s7: 0x3a54c0edec8e7363, s8: 0x5273dba1a9c57a83, x0: 0x6a92f65566fc81a3, x1: 0x82b21109243388c3, x2: 0x9ad12bbce16a8fe3, x3: 0xb2f046709ea19703}
  - name: ECONFIG of every ring
    given: {a0: 0xe24b2ed6949bc038, a1: 0x83783970958e7be7}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ECONFIG_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR15
      add a0, a1, ->a0
      hl.ssrget ECONFIG_ACR0, ->a6
      hl.ssrget ECONFIG_ACR1, ->a7
      hl.ssrget ECONFIG_ACR2, ->ra
      hl.ssrget ECONFIG_ACR3, ->s0
      hl.ssrget ECONFIG_ACR4, ->s1
      hl.ssrget ECONFIG_ACR5, ->s2
      hl.ssrget ECONFIG_ACR6, ->s3
      hl.ssrget ECONFIG_ACR7, ->s4
      hl.ssrget ECONFIG_ACR8, ->s5
      hl.ssrget ECONFIG_ACR9, ->s6
      hl.ssrget ECONFIG_ACR10, ->s7
      hl.ssrget ECONFIG_ACR11, ->s8
      hl.ssrget ECONFIG_ACR12, ->x0
      hl.ssrget ECONFIG_ACR13, ->x1
      hl.ssrget ECONFIG_ACR14, ->x2
      hl.ssrget ECONFIG_ACR15, ->x3
    expect: {a0: 0x19cec5dfed837ea8, a6: 0xe24b2ed6949bc038, a7: 0x65c368472a2a3c1f, ra: 0xe93ba1b7bfb8b806, s0: 0x6cb3db28554733ed, s1: 0xf02c1498ead5afd4, s2: 0x73a44e0980642bbb, s3: 0xf71c877a15f2a7a2, s4: 0x7a94c0eaab812389, s5: 0xfe0cfa5b410f9f70, s6: 0x818533cbd69e1b57, s7: 0x4fd6d3c6c2c973e, s8: 0x8875a6ad01bb1325, x0: 0xbede01d97498f0c, x1: 0x8f66198e2cd80af3, x2: 0x12de52fec26686da, x3: 0x96568c6f57f502c1}
  - name: TIMER_TIMECMP of every ring
    given: {a0: 0x5343c894add10d6, a1: 0x4ffff3c0f011a5c7}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TIMER_TIMECMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR15
      add a0, a1, ->a0
      hl.ssrget TIMER_TIMECMP_ACR0, ->a6
      hl.ssrget TIMER_TIMECMP_ACR1, ->a7
      hl.ssrget TIMER_TIMECMP_ACR2, ->ra
      hl.ssrget TIMER_TIMECMP_ACR3, ->s0
      hl.ssrget TIMER_TIMECMP_ACR4, ->s1
      hl.ssrget TIMER_TIMECMP_ACR5, ->s2
      hl.ssrget TIMER_TIMECMP_ACR6, ->s3
      hl.ssrget TIMER_TIMECMP_ACR7, ->s4
      hl.ssrget TIMER_TIMECMP_ACR8, ->s5
      hl.ssrget TIMER_TIMECMP_ACR9, ->s6
      hl.ssrget TIMER_TIMECMP_ACR10, ->s7
      hl.ssrget TIMER_TIMECMP_ACR11, ->s8
      hl.ssrget TIMER_TIMECMP_ACR12, ->x0
      hl.ssrget TIMER_TIMECMP_ACR13, ->x1
      hl.ssrget TIMER_TIMECMP_ACR14, ->x2
      hl.ssrget TIMER_TIMECMP_ACR15, ->x3
    expect: {a0: 0x53378984bf76d46, a6: 0x5343c894add10d6, a7: 0x5534304a3aeeb69d, ra: 0xa534240b2b005c64, s0: 0xf53417cc1b12022b, s1: 0x45340b8d0b23a7f2, s2: 0x9533ff4dfb354db9, s3: 0xe533f30eeb46f380, s4: 0x3533e6cfdb589947, s5: 0x8533da90cb6a3f0e, s6: 0xd533ce51bb7be4d5, s7: 0x2533c212ab8d8a9c, s8: 0x7533b5d39b9f3063, x0: 0xc533a9948bb0d62a, x1: 0x15339d557bc27bf1, x2: 0x653391166bd421b8, x3: 0xb53384d75be5c77f}
  - name: XBINFO of every ring
    tags: [version-specific]
    given: {a0: 0x6722d4af6da2a99d, a1: 0x249cbb1218f0a7c9}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, XBINFO_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR15
      add a0, a1, ->a0
      hl.ssrget XBINFO_ACR0, ->a6
      hl.ssrget XBINFO_ACR1, ->a7
      hl.ssrget XBINFO_ACR2, ->ra
      hl.ssrget XBINFO_ACR3, ->s0
      hl.ssrget XBINFO_ACR4, ->s1
      hl.ssrget XBINFO_ACR5, ->s2
      hl.ssrget XBINFO_ACR6, ->s3
      hl.ssrget XBINFO_ACR7, ->s4
      hl.ssrget XBINFO_ACR8, ->s5
      hl.ssrget XBINFO_ACR9, ->s6
      hl.ssrget XBINFO_ACR10, ->s7
      hl.ssrget XBINFO_ACR11, ->s8
      hl.ssrget XBINFO_ACR12, ->x0
      hl.ssrget XBINFO_ACR13, ->x1
      hl.ssrget XBINFO_ACR14, ->x2
      hl.ssrget XBINFO_ACR15, ->x3
    expect: {a0: 0xb0ee85d0fcad262d, a6: 0x6722d4af6da2a99d, a7: 0x8bbf8fc186935166, ra: 0xb05c4ad39f83f92f, s0: 0xd4f905e5b874a0f8, s1: 0xf995c0f7d16548c1, s2: 0x1e327c09ea55f08a, s3: 0x42cf371c03469853, s4: 0x676bf22e1c37401c, s5: 0x8c08ad403527e7e5, s6: 0xb0a568524e188fae, s7: 0xd542236467093777, s8: 0xf9dede767ff9df40, x0: 0x1e7b998898ea8709, x1: 0x4318549ab1db2ed2, x2: 0x67b50faccacbd69b, x3: 0x8c51cabee3bc7e64}
  - name: ACR_PARAM of every ring
    tags: [version-specific]
    given: {a0: 0x68b0fef2da515194, a1: 0x98ef436bd0ef5ca5}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ACR_PARAM_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR15
      add a0, a1, ->a0
      hl.ssrget ACR_PARAM_ACR0, ->a6
      hl.ssrget ACR_PARAM_ACR1, ->a7
      hl.ssrget ACR_PARAM_ACR2, ->ra
      hl.ssrget ACR_PARAM_ACR3, ->s0
      hl.ssrget ACR_PARAM_ACR4, ->s1
      hl.ssrget ACR_PARAM_ACR5, ->s2
      hl.ssrget ACR_PARAM_ACR6, ->s3
      hl.ssrget ACR_PARAM_ACR7, ->s4
      hl.ssrget ACR_PARAM_ACR8, ->s5
      hl.ssrget ACR_PARAM_ACR9, ->s6
      hl.ssrget ACR_PARAM_ACR10, ->s7
      hl.ssrget ACR_PARAM_ACR11, ->s8
      hl.ssrget ACR_PARAM_ACR12, ->x0
      hl.ssrget ACR_PARAM_ACR13, ->x1
      hl.ssrget ACR_PARAM_ACR14, ->x2
      hl.ssrget ACR_PARAM_ACR15, ->x3
    expect: {a0: 0xf7a535afe9471be4, a6: 0x68b0fef2da515194, a7: 0x1a0425eab40ae39, ra: 0x9a8f85ca7c300ade, s0: 0x337ec9364d1f6783, s1: 0xcc6e0ca21e0ec428, s2: 0x655d500deefe20cd, s3: 0xfe4c9379bfed7d72, s4: 0x973bd6e590dcda17, s5: 0x302b1a5161cc36bc, s6: 0xc91a5dbd32bb9361, s7: 0x6209a12903aaf006, s8: 0xfaf8e494d49a4cab, x0: 0x93e82800a589a950, x1: 0x2cd76b6c767905f5, x2: 0xc5c6aed84768629a, x3: 0x5eb5f2441857bf3f}
  - name: EBARG0 of every ring
    given: {a0: 0xef489c3b8639a0e3, a1: 0xfb0b41c8c698e12a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG0_ACR0, ->a6
      hl.ssrget EBARG0_ACR1, ->a7
      hl.ssrget EBARG0_ACR2, ->ra
      hl.ssrget EBARG0_ACR3, ->s0
      hl.ssrget EBARG0_ACR4, ->s1
      hl.ssrget EBARG0_ACR5, ->s2
      hl.ssrget EBARG0_ACR6, ->s3
      hl.ssrget EBARG0_ACR7, ->s4
      hl.ssrget EBARG0_ACR8, ->s5
      hl.ssrget EBARG0_ACR9, ->s6
      hl.ssrget EBARG0_ACR10, ->s7
      hl.ssrget EBARG0_ACR11, ->s8
      hl.ssrget EBARG0_ACR12, ->x0
      hl.ssrget EBARG0_ACR13, ->x1
      hl.ssrget EBARG0_ACR14, ->x2
      hl.ssrget EBARG0_ACR15, ->x3
    expect: {a0: 0x9ffcb8c7efc7b383, a6: 0xef489c3b8639a0e3, a7: 0xea53de044cd2820d, ra: 0xe55f1fcd136b6337, s0: 0xe06a6195da044461, s1: 0xdb75a35ea09d258b, s2: 0xd680e527673606b5, s3: 0xd18c26f02dcee7df, s4: 0xcc9768b8f467c909, s5: 0xc7a2aa81bb00aa33, s6: 0xc2adec4a81998b5d, s7: 0xbdb92e1348326c87, s8: 0xb8c46fdc0ecb4db1, x0: 0xb3cfb1a4d5642edb, x1: 0xaedaf36d9bfd1005, x2: 0xa9e635366295f12f, x3: 0xa4f176ff292ed259}
  - name: EBARG_BPC_CUR of every ring
    given: {a0: 0x32b33904f1d2e4c5, a1: 0x85267f628746134e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_CUR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->a6
      hl.ssrget EBARG_BPC_CUR_ACR1, ->a7
      hl.ssrget EBARG_BPC_CUR_ACR2, ->ra
      hl.ssrget EBARG_BPC_CUR_ACR3, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR4, ->s1
      hl.ssrget EBARG_BPC_CUR_ACR5, ->s2
      hl.ssrget EBARG_BPC_CUR_ACR6, ->s3
      hl.ssrget EBARG_BPC_CUR_ACR7, ->s4
      hl.ssrget EBARG_BPC_CUR_ACR8, ->s5
      hl.ssrget EBARG_BPC_CUR_ACR9, ->s6
      hl.ssrget EBARG_BPC_CUR_ACR10, ->s7
      hl.ssrget EBARG_BPC_CUR_ACR11, ->s8
      hl.ssrget EBARG_BPC_CUR_ACR12, ->x0
      hl.ssrget EBARG_BPC_CUR_ACR13, ->x1
      hl.ssrget EBARG_BPC_CUR_ACR14, ->x2
      hl.ssrget EBARG_BPC_CUR_ACR15, ->x3
    expect: {a0: 0x851b2f2d663419a5, a6: 0x32b33904f1d2e4c5, a7: 0xb7d9b8677918f813, ra: 0x3d0037ca005f0b61, s0: 0xc226b72c87a51eaf, s1: 0x474d368f0eeb31fd, s2: 0xcc73b5f19631454b, s3: 0x519a35541d775899, s4: 0xd6c0b4b6a4bd6be7, s5: 0x5be734192c037f35, s6: 0xe10db37bb3499283, s7: 0x663432de3a8fa5d1, s8: 0xeb5ab240c1d5b91f, x0: 0x708131a3491bcc6d, x1: 0xf5a7b105d061dfbb, x2: 0x7ace306857a7f309, x3: 0xfff4afcadeee0657}
  - name: EBARG_BPC_TGT of every ring
    given: {a0: 0x353960279168e28b, a1: 0x75ad92ecd57dcdf8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_TGT_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_BPC_TGT_ACR0, ->a6
      hl.ssrget EBARG_BPC_TGT_ACR1, ->a7
      hl.ssrget EBARG_BPC_TGT_ACR2, ->ra
      hl.ssrget EBARG_BPC_TGT_ACR3, ->s0
      hl.ssrget EBARG_BPC_TGT_ACR4, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR5, ->s2
      hl.ssrget EBARG_BPC_TGT_ACR6, ->s3
      hl.ssrget EBARG_BPC_TGT_ACR7, ->s4
      hl.ssrget EBARG_BPC_TGT_ACR8, ->s5
      hl.ssrget EBARG_BPC_TGT_ACR9, ->s6
      hl.ssrget EBARG_BPC_TGT_ACR10, ->s7
      hl.ssrget EBARG_BPC_TGT_ACR11, ->s8
      hl.ssrget EBARG_BPC_TGT_ACR12, ->x0
      hl.ssrget EBARG_BPC_TGT_ACR13, ->x1
      hl.ssrget EBARG_BPC_TGT_ACR14, ->x2
      hl.ssrget EBARG_BPC_TGT_ACR15, ->x3
    expect: {a0: 0x90128ef4e945c20b, a6: 0x353960279168e28b, a7: 0xaae6f31466e6b083, ra: 0x209486013c647e7b, s0: 0x964218ee11e24c73, s1: 0xbefabdae7601a6b, s2: 0x819d3ec7bcdde863, s3: 0xf74ad1b4925bb65b, s4: 0x6cf864a167d98453, s5: 0xe2a5f78e3d57524b, s6: 0x58538a7b12d52043, s7: 0xce011d67e852ee3b, s8: 0x43aeb054bdd0bc33, x0: 0xb95c4341934e8a2b, x1: 0x2f09d62e68cc5823, x2: 0xa4b7691b3e4a261b, x3: 0x1a64fc0813c7f413}
  - name: EBARG_TPC of every ring
    given: {a0: 0xcfa290b5d8129c2d, a1: 0x38c95eed4e8a323a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TPC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TPC_ACR0, ->a6
      hl.ssrget EBARG_TPC_ACR1, ->a7
      hl.ssrget EBARG_TPC_ACR2, ->ra
      hl.ssrget EBARG_TPC_ACR3, ->s0
      hl.ssrget EBARG_TPC_ACR4, ->s1
      hl.ssrget EBARG_TPC_ACR5, ->s2
      hl.ssrget EBARG_TPC_ACR6, ->s3
      hl.ssrget EBARG_TPC_ACR7, ->s4
      hl.ssrget EBARG_TPC_ACR8, ->s5
      hl.ssrget EBARG_TPC_ACR9, ->s6
      hl.ssrget EBARG_TPC_ACR10, ->s7
      hl.ssrget EBARG_TPC_ACR11, ->s8
      hl.ssrget EBARG_TPC_ACR12, ->x0
      hl.ssrget EBARG_TPC_ACR13, ->x1
      hl.ssrget EBARG_TPC_ACR14, ->x2
      hl.ssrget EBARG_TPC_ACR15, ->x3
    expect: {a0: 0x5c387f8ac0b5bfcd, a6: 0xcfa290b5d8129c2d, a7: 0x86befa3269cce67, ra: 0x41354e90752700a1, s0: 0x79fead7dc3b132db, s1: 0xb2c80c6b123b6515, s2: 0xeb916b5860c5974f, s3: 0x245aca45af4fc989, s4: 0x5d242932fdd9fbc3, s5: 0x95ed88204c642dfd, s6: 0xceb6e70d9aee6037, s7: 0x78045fae9789271, s8: 0x4049a4e83802c4ab, x0: 0x791303d5868cf6e5, x1: 0xb1dc62c2d517291f, x2: 0xeaa5c1b023a15b59, x3: 0x236f209d722b8d93}
  - name: EBARG_LRA of every ring
    given: {a0: 0xe6a137817f8f76c5, a1: 0x8e9274a2d69b69d1}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LRA_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LRA_ACR0, ->a6
      hl.ssrget EBARG_LRA_ACR1, ->a7
      hl.ssrget EBARG_LRA_ACR2, ->ra
      hl.ssrget EBARG_LRA_ACR3, ->s0
      hl.ssrget EBARG_LRA_ACR4, ->s1
      hl.ssrget EBARG_LRA_ACR5, ->s2
      hl.ssrget EBARG_LRA_ACR6, ->s3
      hl.ssrget EBARG_LRA_ACR7, ->s4
      hl.ssrget EBARG_LRA_ACR8, ->s5
      hl.ssrget EBARG_LRA_ACR9, ->s6
      hl.ssrget EBARG_LRA_ACR10, ->s7
      hl.ssrget EBARG_LRA_ACR11, ->s8
      hl.ssrget EBARG_LRA_ACR12, ->x0
      hl.ssrget EBARG_LRA_ACR13, ->x1
      hl.ssrget EBARG_LRA_ACR14, ->x2
      hl.ssrget EBARG_LRA_ACR15, ->x3
    expect: {a0: 0xcfc881aee94613d5, a6: 0xe6a137817f8f76c5, a7: 0x7533ac24562ae096, ra: 0x3c620c72cc64a67, s0: 0x9258956a0361b438, s1: 0x20eb0a0cd9fd1e09, s2: 0xaf7d7eafb09887da, s3: 0x3e0ff3528733f1ab, s4: 0xcca267f55dcf5b7c, s5: 0x5b34dc98346ac54d, s6: 0xe9c7513b0b062f1e, s7: 0x7859c5dde1a198ef, s8: 0x6ec3a80b83d02c0, x0: 0x957eaf238ed86c91, x1: 0x241123c66573d662, x2: 0xb2a398693c0f4033, x3: 0x41360d0c12aaaa04}
  - name: EBARG_TQ0 of every ring
    given: {a0: 0x8130bfeea7c1e89c, a1: 0x51f68a898e455843}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ0_ACR0, ->a6
      hl.ssrget EBARG_TQ0_ACR1, ->a7
      hl.ssrget EBARG_TQ0_ACR2, ->ra
      hl.ssrget EBARG_TQ0_ACR3, ->s0
      hl.ssrget EBARG_TQ0_ACR4, ->s1
      hl.ssrget EBARG_TQ0_ACR5, ->s2
      hl.ssrget EBARG_TQ0_ACR6, ->s3
      hl.ssrget EBARG_TQ0_ACR7, ->s4
      hl.ssrget EBARG_TQ0_ACR8, ->s5
      hl.ssrget EBARG_TQ0_ACR9, ->s6
      hl.ssrget EBARG_TQ0_ACR10, ->s7
      hl.ssrget EBARG_TQ0_ACR11, ->s8
      hl.ssrget EBARG_TQ0_ACR12, ->x0
      hl.ssrget EBARG_TQ0_ACR13, ->x1
      hl.ssrget EBARG_TQ0_ACR14, ->x2
      hl.ssrget EBARG_TQ0_ACR15, ->x3
    expect: {a0: 0xa09968878c176ccc, a6: 0x8130bfeea7c1e89c, a7: 0xd3274a78360740df, ra: 0x251dd501c44c9922, s0: 0x77145f8b5291f165, s1: 0xc90aea14e0d749a8, s2: 0x1b01749e6f1ca1eb, s3: 0x6cf7ff27fd61fa2e, s4: 0xbeee89b18ba75271, s5: 0x10e5143b19ecaab4, s6: 0x62db9ec4a83202f7, s7: 0xb4d2294e36775b3a, s8: 0x6c8b3d7c4bcb37d, x0: 0x58bf3e6153020bc0, x1: 0xaab5c8eae1476403, x2: 0xfcac53746f8cbc46, x3: 0x4ea2ddfdfdd21489}
  - name: EBARG_TQ1 of every ring
    given: {a0: 0xd7f89f187a90deff, a1: 0xff3df4ab08278070}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ1_ACR0, ->a6
      hl.ssrget EBARG_TQ1_ACR1, ->a7
      hl.ssrget EBARG_TQ1_ACR2, ->ra
      hl.ssrget EBARG_TQ1_ACR3, ->s0
      hl.ssrget EBARG_TQ1_ACR4, ->s1
      hl.ssrget EBARG_TQ1_ACR5, ->s2
      hl.ssrget EBARG_TQ1_ACR6, ->s3
      hl.ssrget EBARG_TQ1_ACR7, ->s4
      hl.ssrget EBARG_TQ1_ACR8, ->s5
      hl.ssrget EBARG_TQ1_ACR9, ->s6
      hl.ssrget EBARG_TQ1_ACR10, ->s7
      hl.ssrget EBARG_TQ1_ACR11, ->s8
      hl.ssrget EBARG_TQ1_ACR12, ->x0
      hl.ssrget EBARG_TQ1_ACR13, ->x1
      hl.ssrget EBARG_TQ1_ACR14, ->x2
      hl.ssrget EBARG_TQ1_ACR15, ->x3
    expect: {a0: 0xcbd7e9c8fd08e5ff, a6: 0xd7f89f187a90deff, a7: 0xd73693c382b85f6f, ra: 0xd674886e8adfdfdf, s0: 0xd5b27d199307604f, s1: 0xd4f071c49b2ee0bf, s2: 0xd42e666fa356612f, s3: 0xd36c5b1aab7de19f, s4: 0xd2aa4fc5b3a5620f, s5: 0xd1e84470bbcce27f, s6: 0xd126391bc3f462ef, s7: 0xd0642dc6cc1be35f, s8: 0xcfa22271d44363cf, x0: 0xcee0171cdc6ae43f, x1: 0xce1e0bc7e49264af, x2: 0xcd5c0072ecb9e51f, x3: 0xcc99f51df4e1658f}
  - name: EBARG_TQ2 of every ring
    given: {a0: 0x6684648a5b111754, a1: 0x20bf8f32fad8ae95}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ2_ACR0, ->a6
      hl.ssrget EBARG_TQ2_ACR1, ->a7
      hl.ssrget EBARG_TQ2_ACR2, ->ra
      hl.ssrget EBARG_TQ2_ACR3, ->s0
      hl.ssrget EBARG_TQ2_ACR4, ->s1
      hl.ssrget EBARG_TQ2_ACR5, ->s2
      hl.ssrget EBARG_TQ2_ACR6, ->s3
      hl.ssrget EBARG_TQ2_ACR7, ->s4
      hl.ssrget EBARG_TQ2_ACR8, ->s5
      hl.ssrget EBARG_TQ2_ACR9, ->s6
      hl.ssrget EBARG_TQ2_ACR10, ->s7
      hl.ssrget EBARG_TQ2_ACR11, ->s8
      hl.ssrget EBARG_TQ2_ACR12, ->x0
      hl.ssrget EBARG_TQ2_ACR13, ->x1
      hl.ssrget EBARG_TQ2_ACR14, ->x2
      hl.ssrget EBARG_TQ2_ACR15, ->x3
    expect: {a0: 0x727d57ba089c00a4, a6: 0x6684648a5b111754, a7: 0x8743f3bd55e9c5e9, ra: 0xa80382f050c2747e, s0: 0xc8c312234b9b2313, s1: 0xe982a1564673d1a8, s2: 0xa423089414c803d, s3: 0x2b01bfbc3c252ed2, s4: 0x4bc14eef36fddd67, s5: 0x6c80de2231d68bfc, s6: 0x8d406d552caf3a91, s7: 0xadfffc882787e926, s8: 0xcebf8bbb226097bb, x0: 0xef7f1aee1d394650, x1: 0x103eaa211811f4e5, x2: 0x30fe395412eaa37a, x3: 0x51bdc8870dc3520f}
  - name: EBARG_TQ3 of every ring
    given: {a0: 0x813d23e9b198e9e6, a1: 0x9725ec461bc72d06}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ3_ACR0, ->a6
      hl.ssrget EBARG_TQ3_ACR1, ->a7
      hl.ssrget EBARG_TQ3_ACR2, ->ra
      hl.ssrget EBARG_TQ3_ACR3, ->s0
      hl.ssrget EBARG_TQ3_ACR4, ->s1
      hl.ssrget EBARG_TQ3_ACR5, ->s2
      hl.ssrget EBARG_TQ3_ACR6, ->s3
      hl.ssrget EBARG_TQ3_ACR7, ->s4
      hl.ssrget EBARG_TQ3_ACR8, ->s5
      hl.ssrget EBARG_TQ3_ACR9, ->s6
      hl.ssrget EBARG_TQ3_ACR10, ->s7
      hl.ssrget EBARG_TQ3_ACR11, ->s8
      hl.ssrget EBARG_TQ3_ACR12, ->x0
      hl.ssrget EBARG_TQ3_ACR13, ->x1
      hl.ssrget EBARG_TQ3_ACR14, ->x2
      hl.ssrget EBARG_TQ3_ACR15, ->x3
    expect: {a0: 0xf39be84b6e0bba46, a6: 0x813d23e9b198e9e6, a7: 0x1863102fcd6016ec, ra: 0xaf88fc75e92743f2, s0: 0x46aee8bc04ee70f8, s1: 0xddd4d50220b59dfe, s2: 0x74fac1483c7ccb04, s3: 0xc20ad8e5843f80a, s4: 0xa34699d4740b2510, s5: 0x3a6c861a8fd25216, s6: 0xd1927260ab997f1c, s7: 0x68b85ea6c760ac22, s8: 0xffde4aece327d928, x0: 0x97043732feef062e, x1: 0x2e2a23791ab63334, x2: 0xc5500fbf367d603a, x3: 0x5c75fc0552448d40}
  - name: EBARG_UQ0 of every ring
    given: {a0: 0x3512e619895c05cb, a1: 0xe72ce18575cfd21d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ0_ACR0, ->a6
      hl.ssrget EBARG_UQ0_ACR1, ->a7
      hl.ssrget EBARG_UQ0_ACR2, ->ra
      hl.ssrget EBARG_UQ0_ACR3, ->s0
      hl.ssrget EBARG_UQ0_ACR4, ->s1
      hl.ssrget EBARG_UQ0_ACR5, ->s2
      hl.ssrget EBARG_UQ0_ACR6, ->s3
      hl.ssrget EBARG_UQ0_ACR7, ->s4
      hl.ssrget EBARG_UQ0_ACR8, ->s5
      hl.ssrget EBARG_UQ0_ACR9, ->s6
      hl.ssrget EBARG_UQ0_ACR10, ->s7
      hl.ssrget EBARG_UQ0_ACR11, ->s8
      hl.ssrget EBARG_UQ0_ACR12, ->x0
      hl.ssrget EBARG_UQ0_ACR13, ->x1
      hl.ssrget EBARG_UQ0_ACR14, ->x2
      hl.ssrget EBARG_UQ0_ACR15, ->x3
    expect: {a0: 0xa7e0fe70e659279b, a6: 0x3512e619895c05cb, a7: 0x1c3fc79eff2bd7e8, ra: 0x36ca92474fbaa05, s0: 0xea998aa9eacb7c22, s1: 0xd1c66c2f609b4e3f, s2: 0xb8f34db4d66b205c, s3: 0xa0202f3a4c3af279, s4: 0x874d10bfc20ac496, s5: 0x6e79f24537da96b3, s6: 0x55a6d3caadaa68d0, s7: 0x3cd3b550237a3aed, s8: 0x240096d5994a0d0a, x0: 0xb2d785b0f19df27, x1: 0xf25a59e084e9b144, x2: 0xd9873b65fab98361, x3: 0xc0b41ceb7089557e}
  - name: EBARG_UQ1 of every ring
    given: {a0: 0x8b4300a4395d4949, a1: 0x48ad26740e68dc2a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ1_ACR0, ->a6
      hl.ssrget EBARG_UQ1_ACR1, ->a7
      hl.ssrget EBARG_UQ1_ACR2, ->ra
      hl.ssrget EBARG_UQ1_ACR3, ->s0
      hl.ssrget EBARG_UQ1_ACR4, ->s1
      hl.ssrget EBARG_UQ1_ACR5, ->s2
      hl.ssrget EBARG_UQ1_ACR6, ->s3
      hl.ssrget EBARG_UQ1_ACR7, ->s4
      hl.ssrget EBARG_UQ1_ACR8, ->s5
      hl.ssrget EBARG_UQ1_ACR9, ->s6
      hl.ssrget EBARG_UQ1_ACR10, ->s7
      hl.ssrget EBARG_UQ1_ACR11, ->s8
      hl.ssrget EBARG_UQ1_ACR12, ->x0
      hl.ssrget EBARG_UQ1_ACR13, ->x1
      hl.ssrget EBARG_UQ1_ACR14, ->x2
      hl.ssrget EBARG_UQ1_ACR15, ->x3
    expect: {a0: 0x161567e51feb0be9, a6: 0x8b4300a4395d4949, a7: 0xd3f0271847c62573, ra: 0x1c9d4d8c562f019d, s0: 0x654a74006497ddc7, s1: 0xadf79a747300b9f1, s2: 0xf6a4c0e88169961b, s3: 0x3f51e75c8fd27245, s4: 0x87ff0dd09e3b4e6f, s5: 0xd0ac3444aca42a99, s6: 0x19595ab8bb0d06c3, s7: 0x6206812cc975e2ed, s8: 0xaab3a7a0d7debf17, x0: 0xf360ce14e6479b41, x1: 0x3c0df488f4b0776b, x2: 0x84bb1afd03195395, x3: 0xcd68417111822fbf}
  - name: EBARG_UQ2 of every ring
    given: {a0: 0x443ff6b3e4cb680a, a1: 0x8135d553d8796b5}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ2_ACR0, ->a6
      hl.ssrget EBARG_UQ2_ACR1, ->a7
      hl.ssrget EBARG_UQ2_ACR2, ->ra
      hl.ssrget EBARG_UQ2_ACR3, ->s0
      hl.ssrget EBARG_UQ2_ACR4, ->s1
      hl.ssrget EBARG_UQ2_ACR5, ->s2
      hl.ssrget EBARG_UQ2_ACR6, ->s3
      hl.ssrget EBARG_UQ2_ACR7, ->s4
      hl.ssrget EBARG_UQ2_ACR8, ->s5
      hl.ssrget EBARG_UQ2_ACR9, ->s6
      hl.ssrget EBARG_UQ2_ACR10, ->s7
      hl.ssrget EBARG_UQ2_ACR11, ->s8
      hl.ssrget EBARG_UQ2_ACR12, ->x0
      hl.ssrget EBARG_UQ2_ACR13, ->x1
      hl.ssrget EBARG_UQ2_ACR14, ->x2
      hl.ssrget EBARG_UQ2_ACR15, ->x3
    expect: {a0: 0xc575cc07bd44d35a, a6: 0x443ff6b3e4cb680a, a7: 0x4c5354092252febf, ra: 0x5466b15e5fda9574, s0: 0x5c7a0eb39d622c29, s1: 0x648d6c08dae9c2de, s2: 0x6ca0c95e18715993, s3: 0x74b426b355f8f048, s4: 0x7cc78408938086fd, s5: 0x84dae15dd1081db2, s6: 0x8cee3eb30e8fb467, s7: 0x95019c084c174b1c, s8: 0x9d14f95d899ee1d1, x0: 0xa52856b2c7267886, x1: 0xad3bb40804ae0f3b, x2: 0xb54f115d4235a5f0, x3: 0xbd626eb27fbd3ca5}
  - name: EBARG_UQ3 of every ring
    given: {a0: 0x4c66cab031a8f847, a1: 0xbaf44dd475a08ad3}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ3_ACR0, ->a6
      hl.ssrget EBARG_UQ3_ACR1, ->a7
      hl.ssrget EBARG_UQ3_ACR2, ->ra
      hl.ssrget EBARG_UQ3_ACR3, ->s0
      hl.ssrget EBARG_UQ3_ACR4, ->s1
      hl.ssrget EBARG_UQ3_ACR5, ->s2
      hl.ssrget EBARG_UQ3_ACR6, ->s3
      hl.ssrget EBARG_UQ3_ACR7, ->s4
      hl.ssrget EBARG_UQ3_ACR8, ->s5
      hl.ssrget EBARG_UQ3_ACR9, ->s6
      hl.ssrget EBARG_UQ3_ACR10, ->s7
      hl.ssrget EBARG_UQ3_ACR11, ->s8
      hl.ssrget EBARG_UQ3_ACR12, ->x0
      hl.ssrget EBARG_UQ3_ACR13, ->x1
      hl.ssrget EBARG_UQ3_ACR14, ->x2
      hl.ssrget EBARG_UQ3_ACR15, ->x3
    expect: {a0: 0xfbaba7f78bb1a577, a6: 0x4c66cab031a8f847, a7: 0x75b1884a749831a, ra: 0xc24f66591cea0ded, s0: 0x7d43b42d928a98c0, s1: 0x38380202082b2393, s2: 0xf32c4fd67dcbae66, s3: 0xae209daaf36c3939, s4: 0x6914eb7f690cc40c, s5: 0x24093953dead4edf, s6: 0xdefd8728544dd9b2, s7: 0x99f1d4fcc9ee6485, s8: 0x54e622d13f8eef58, x0: 0xfda70a5b52f7a2b, x1: 0xcacebe7a2ad004fe, x2: 0x85c30c4ea0708fd1, x3: 0x40b75a2316111aa4}
  - name: EBARG_LB of every ring
    given: {a0: 0xd15a962e94d2f8f, a1: 0xaae19243293abe1e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LB_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LB_ACR0, ->a6
      hl.ssrget EBARG_LB_ACR1, ->a7
      hl.ssrget EBARG_LB_ACR2, ->ra
      hl.ssrget EBARG_LB_ACR3, ->s0
      hl.ssrget EBARG_LB_ACR4, ->s1
      hl.ssrget EBARG_LB_ACR5, ->s2
      hl.ssrget EBARG_LB_ACR6, ->s3
      hl.ssrget EBARG_LB_ACR7, ->s4
      hl.ssrget EBARG_LB_ACR8, ->s5
      hl.ssrget EBARG_LB_ACR9, ->s6
      hl.ssrget EBARG_LB_ACR10, ->s7
      hl.ssrget EBARG_LB_ACR11, ->s8
      hl.ssrget EBARG_LB_ACR12, ->x0
      hl.ssrget EBARG_LB_ACR13, ->x1
      hl.ssrget EBARG_LB_ACR14, ->x2
      hl.ssrget EBARG_LB_ACR15, ->x3
    expect: {a0: 0xbb2ecd957cf9116f, a6: 0xd15a962e94d2f8f, a7: 0xb7f73ba61287edad, ra: 0x62d8cde93bc2abcb, s0: 0xdba602c64fd69e9, s1: 0xb89bf26f8e382807, s2: 0x637d84b2b772e625, s3: 0xe5f16f5e0ada443, s4: 0xb940a93909e86261, s5: 0x64223b7c3323207f, s6: 0xf03cdbf5c5dde9d, s7: 0xb9e5600285989cbb, s8: 0x64c6f245aed35ad9, x0: 0xfa88488d80e18f7, x1: 0xba8a16cc0148d715, x2: 0x656ba90f2a839533, x3: 0x104d3b5253be5351}
  - name: EBARG_LC of every ring
    given: {a0: 0xda27b11264f5ce57, a1: 0x2d71697a2c0ce562}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LC_ACR0, ->a6
      hl.ssrget EBARG_LC_ACR1, ->a7
      hl.ssrget EBARG_LC_ACR2, ->ra
      hl.ssrget EBARG_LC_ACR3, ->s0
      hl.ssrget EBARG_LC_ACR4, ->s1
      hl.ssrget EBARG_LC_ACR5, ->s2
      hl.ssrget EBARG_LC_ACR6, ->s3
      hl.ssrget EBARG_LC_ACR7, ->s4
      hl.ssrget EBARG_LC_ACR8, ->s5
      hl.ssrget EBARG_LC_ACR9, ->s6
      hl.ssrget EBARG_LC_ACR10, ->s7
      hl.ssrget EBARG_LC_ACR11, ->s8
      hl.ssrget EBARG_LC_ACR12, ->x0
      hl.ssrget EBARG_LC_ACR13, ->x1
      hl.ssrget EBARG_LC_ACR14, ->x2
      hl.ssrget EBARG_LC_ACR15, ->x3
    expect: {a0: 0xb13e48b525c42477, a6: 0xda27b11264f5ce57, a7: 0x7991a8c9102b3b9, ra: 0x350a8406bd0f991b, s0: 0x627bed80e91c7e7d, s1: 0x8fed56fb152963df, s2: 0xbd5ec07541364941, s3: 0xead029ef6d432ea3, s4: 0x1841936999501405, s5: 0x45b2fce3c55cf967, s6: 0x7324665df169dec9, s7: 0xa095cfd81d76c42b, s8: 0xce0739524983a98d, x0: 0xfb78a2cc75908eef, x1: 0x28ea0c46a19d7451, x2: 0x565b75c0cdaa59b3, x3: 0x83ccdf3af9b73f15}
  - name: EBARG_EXTCTX_PTR of every ring
    given: {a0: 0x8ff8da7c4380654b, a1: 0x1d501b2d97c0fae8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->a6
      hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->a7
      hl.ssrget EBARG_EXTCTX_PTR_ACR2, ->ra
      hl.ssrget EBARG_EXTCTX_PTR_ACR3, ->s0
      hl.ssrget EBARG_EXTCTX_PTR_ACR4, ->s1
      hl.ssrget EBARG_EXTCTX_PTR_ACR5, ->s2
      hl.ssrget EBARG_EXTCTX_PTR_ACR6, ->s3
      hl.ssrget EBARG_EXTCTX_PTR_ACR7, ->s4
      hl.ssrget EBARG_EXTCTX_PTR_ACR8, ->s5
      hl.ssrget EBARG_EXTCTX_PTR_ACR9, ->s6
      hl.ssrget EBARG_EXTCTX_PTR_ACR10, ->s7
      hl.ssrget EBARG_EXTCTX_PTR_ACR11, ->s8
      hl.ssrget EBARG_EXTCTX_PTR_ACR12, ->x0
      hl.ssrget EBARG_EXTCTX_PTR_ACR13, ->x1
      hl.ssrget EBARG_EXTCTX_PTR_ACR14, ->x2
      hl.ssrget EBARG_EXTCTX_PTR_ACR15, ->x3
    expect: {a0: 0x64fa8d55bf9013cb, a6: 0x8ff8da7c4380654b, a7: 0xad48f5a9db416033, ra: 0xca9910d773025b1b, s0: 0xe7e92c050ac35603, s1: 0x5394732a28450eb, s2: 0x228962603a454bd3, s3: 0x3fd97d8dd20646bb, s4: 0x5d2998bb69c741a3, s5: 0x7a79b3e901883c8b, s6: 0x97c9cf1699493773, s7: 0xb519ea44310a325b, s8: 0xd26a0571c8cb2d43, x0: 0xefba209f608c282b, x1: 0xd0a3bccf84d2313, x2: 0x2a5a56fa900e1dfb, x3: 0x47aa722827cf18e3}
  - name: EBARG_EXTCTX_META of every ring
    given: {a0: 0xfa0a1228e9a226c3, a1: 0xf08b72fc68decba9}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_EXTCTX_META_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_EXTCTX_META_ACR0, ->a6
      hl.ssrget EBARG_EXTCTX_META_ACR1, ->a7
      hl.ssrget EBARG_EXTCTX_META_ACR2, ->ra
      hl.ssrget EBARG_EXTCTX_META_ACR3, ->s0
      hl.ssrget EBARG_EXTCTX_META_ACR4, ->s1
      hl.ssrget EBARG_EXTCTX_META_ACR5, ->s2
      hl.ssrget EBARG_EXTCTX_META_ACR6, ->s3
      hl.ssrget EBARG_EXTCTX_META_ACR7, ->s4
      hl.ssrget EBARG_EXTCTX_META_ACR8, ->s5
      hl.ssrget EBARG_EXTCTX_META_ACR9, ->s6
      hl.ssrget EBARG_EXTCTX_META_ACR10, ->s7
      hl.ssrget EBARG_EXTCTX_META_ACR11, ->s8
      hl.ssrget EBARG_EXTCTX_META_ACR12, ->x0
      hl.ssrget EBARG_EXTCTX_META_ACR13, ->x1
      hl.ssrget EBARG_EXTCTX_META_ACR14, ->x2
      hl.ssrget EBARG_EXTCTX_META_ACR15, ->x3
    expect: {a0: 0x2c141ef778ee153, a6: 0xfa0a1228e9a226c3, a7: 0xea9585255280f26c, ra: 0xdb20f821bb5fbe15, s0: 0xcbac6b1e243e89be, s1: 0xbc37de1a8d1d5567, s2: 0xacc35116f5fc2110, s3: 0x9d4ec4135edaecb9, s4: 0x8dda370fc7b9b862, s5: 0x7e65aa0c3098840b, s6: 0x6ef11d0899774fb4, s7: 0x5f7c900502561b5d, s8: 0x500803016b34e706, x0: 0x409375fdd413b2af, x1: 0x311ee8fa3cf27e58, x2: 0x21aa5bf6a5d14a01, x3: 0x1235cef30eb015aa}
  - name: EBARG_TPLFLAGS of every ring
    given: {a0: 0xcb1871aa88fad46f, a1: 0x9365bdaecb9071fe}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TPLFLAGS_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->a6
      hl.ssrget EBARG_TPLFLAGS_ACR1, ->a7
      hl.ssrget EBARG_TPLFLAGS_ACR2, ->ra
      hl.ssrget EBARG_TPLFLAGS_ACR3, ->s0
      hl.ssrget EBARG_TPLFLAGS_ACR4, ->s1
      hl.ssrget EBARG_TPLFLAGS_ACR5, ->s2
      hl.ssrget EBARG_TPLFLAGS_ACR6, ->s3
      hl.ssrget EBARG_TPLFLAGS_ACR7, ->s4
      hl.ssrget EBARG_TPLFLAGS_ACR8, ->s5
      hl.ssrget EBARG_TPLFLAGS_ACR9, ->s6
      hl.ssrget EBARG_TPLFLAGS_ACR10, ->s7
      hl.ssrget EBARG_TPLFLAGS_ACR11, ->s8
      hl.ssrget EBARG_TPLFLAGS_ACR12, ->x0
      hl.ssrget EBARG_TPLFLAGS_ACR13, ->x1
      hl.ssrget EBARG_TPLFLAGS_ACR14, ->x2
      hl.ssrget EBARG_TPLFLAGS_ACR15, ->x3
    expect: {a0: 0x1744c974201f44f, a6: 0xcb1871aa88fad46f, a7: 0x5e7e2f59548b466d, ra: 0xf1e3ed08201bb86b, s0: 0x8549aab6ebac2a69, s1: 0x18af6865b73c9c67, s2: 0xac15261482cd0e65, s3: 0x3f7ae3c34e5d8063, s4: 0xd2e0a17219edf261, s5: 0x66465f20e57e645f, s6: 0xf9ac1ccfb10ed65d, s7: 0x8d11da7e7c9f485b, s8: 0x2077982d482fba59, x0: 0xb3dd55dc13c02c57, x1: 0x4743138adf509e55, x2: 0xdaa8d139aae11053, x3: 0x6e0e8ee876718251}
  - name: DBCR0 of every ring
    tags: [version-specific]
    given: {a0: 0xf42c2ca7e21ec4dc, a1: 0x1e5aad0399a2cb55}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR0_ACR0, ->a6
      hl.ssrget DBCR0_ACR1, ->a7
      hl.ssrget DBCR0_ACR2, ->ra
      hl.ssrget DBCR0_ACR3, ->s0
      hl.ssrget DBCR0_ACR4, ->s1
      hl.ssrget DBCR0_ACR5, ->s2
      hl.ssrget DBCR0_ACR6, ->s3
      hl.ssrget DBCR0_ACR7, ->s4
      hl.ssrget DBCR0_ACR8, ->s5
      hl.ssrget DBCR0_ACR9, ->s6
      hl.ssrget DBCR0_ACR10, ->s7
      hl.ssrget DBCR0_ACR11, ->s8
      hl.ssrget DBCR0_ACR12, ->x0
      hl.ssrget DBCR0_ACR13, ->x1
      hl.ssrget DBCR0_ACR14, ->x2
      hl.ssrget DBCR0_ACR15, ->x3
    expect: {a0: 0xd9d6fce17c4b7a2c, a6: 0xf42c2ca7e21ec4dc, a7: 0x1286d9ab7bc19031, ra: 0x30e186af15645b86, s0: 0x4f3c33b2af0726db, s1: 0x6d96e0b648a9f230, s2: 0x8bf18db9e24cbd85, s3: 0xaa4c3abd7bef88da, s4: 0xc8a6e7c11592542f, s5: 0xe70194c4af351f84, s6: 0x55c41c848d7ead9, s7: 0x23b6eecbe27ab62e, s8: 0x42119bcf7c1d8183, x0: 0x606c48d315c04cd8, x1: 0x7ec6f5d6af63182d, x2: 0x9d21a2da4905e382, x3: 0xbb7c4fdde2a8aed7}
  - name: DBVR0 of every ring
    tags: [version-specific]
    given: {a0: 0xd907222db4877019, a1: 0xe555bff6c8bce588}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR0_ACR0, ->a6
      hl.ssrget DBVR0_ACR1, ->a7
      hl.ssrget DBVR0_ACR2, ->ra
      hl.ssrget DBVR0_ACR3, ->s0
      hl.ssrget DBVR0_ACR4, ->s1
      hl.ssrget DBVR0_ACR5, ->s2
      hl.ssrget DBVR0_ACR6, ->s3
      hl.ssrget DBVR0_ACR7, ->s4
      hl.ssrget DBVR0_ACR8, ->s5
      hl.ssrget DBVR0_ACR9, ->s6
      hl.ssrget DBVR0_ACR10, ->s7
      hl.ssrget DBVR0_ACR11, ->s8
      hl.ssrget DBVR0_ACR12, ->x0
      hl.ssrget DBVR0_ACR13, ->x1
      hl.ssrget DBVR0_ACR14, ->x2
      hl.ssrget DBVR0_ACR15, ->x3
    expect: {a0: 0x2e63219a4055c899, a6: 0xd907222db4877019, a7: 0xbe5ce2247d4455a1, ra: 0xa3b2a21b46013b29, s0: 0x890862120ebe20b1, s1: 0x6e5e2208d77b0639, s2: 0x53b3e1ffa037ebc1, s3: 0x3909a1f668f4d149, s4: 0x1e5f61ed31b1b6d1, s5: 0x3b521e3fa6e9c59, s6: 0xe90ae1dac32b81e1, s7: 0xce60a1d18be86769, s8: 0xb3b661c854a54cf1, x0: 0x990c21bf1d623279, x1: 0x7e61e1b5e61f1801, x2: 0x63b7a1acaedbfd89, x3: 0x490d61a37798e311}
  - name: DBCR1 of every ring
    tags: [version-specific]
    given: {a0: 0x2a1f7683059b61b2, a1: 0xe3c0aa7f7b1b1131}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR1_ACR0, ->a6
      hl.ssrget DBCR1_ACR1, ->a7
      hl.ssrget DBCR1_ACR2, ->ra
      hl.ssrget DBCR1_ACR3, ->s0
      hl.ssrget DBCR1_ACR4, ->s1
      hl.ssrget DBCR1_ACR5, ->s2
      hl.ssrget DBCR1_ACR6, ->s3
      hl.ssrget DBCR1_ACR7, ->s4
      hl.ssrget DBCR1_ACR8, ->s5
      hl.ssrget DBCR1_ACR9, ->s6
      hl.ssrget DBCR1_ACR10, ->s7
      hl.ssrget DBCR1_ACR11, ->s8
      hl.ssrget DBCR1_ACR12, ->x0
      hl.ssrget DBCR1_ACR13, ->x1
      hl.ssrget DBCR1_ACR14, ->x2
      hl.ssrget DBCR1_ACR15, ->x3
    expect: {a0: 0x662a1e7ab74c74c2, a6: 0x2a1f7683059b61b2, a7: 0xde0210280b672e3, ra: 0xf1a0cb81fbd18414, s0: 0xd561760176ec9545, s1: 0xb9222080f207a676, s2: 0x9ce2cb006d22b7a7, s3: 0x80a3757fe83dc8d8, s4: 0x64641fff6358da09, s5: 0x4824ca7ede73eb3a, s6: 0x2be574fe598efc6b, s7: 0xfa61f7dd4aa0d9c, s8: 0xf366c9fd4fc51ecd, x0: 0xd727747ccae02ffe, x1: 0xbae81efc45fb412f, x2: 0x9ea8c97bc1165260, x3: 0x826973fb3c316391}
  - name: DBVR1 of every ring
    tags: [version-specific]
    given: {a0: 0x906fdb18e50528a7, a1: 0x4575151bac066f5a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR1_ACR0, ->a6
      hl.ssrget DBVR1_ACR1, ->a7
      hl.ssrget DBVR1_ACR2, ->ra
      hl.ssrget DBVR1_ACR3, ->s0
      hl.ssrget DBVR1_ACR4, ->s1
      hl.ssrget DBVR1_ACR5, ->s2
      hl.ssrget DBVR1_ACR6, ->s3
      hl.ssrget DBVR1_ACR7, ->s4
      hl.ssrget DBVR1_ACR8, ->s5
      hl.ssrget DBVR1_ACR9, ->s6
      hl.ssrget DBVR1_ACR10, ->s7
      hl.ssrget DBVR1_ACR11, ->s8
      hl.ssrget DBVR1_ACR12, ->x0
      hl.ssrget DBVR1_ACR13, ->x1
      hl.ssrget DBVR1_ACR14, ->x2
      hl.ssrget DBVR1_ACR15, ->x3
    expect: {a0: 0xe7c12cd3a56c1e47, a6: 0x906fdb18e50528a7, a7: 0xd5e4f034910b9801, ra: 0x1b5a05503d12075b, s0: 0x60cf1a6be91876b5, s1: 0xa6442f87951ee60f, s2: 0xebb944a341255569, s3: 0x312e59beed2bc4c3, s4: 0x76a36eda9932341d, s5: 0xbc1883f64538a377, s6: 0x18d9911f13f12d1, s7: 0x4702ae2d9d45822b, s8: 0x8c77c349494bf185, x0: 0xd1ecd864f55260df, x1: 0x1761ed80a158d039, x2: 0x5cd7029c4d5f3f93, x3: 0xa24c17b7f965aeed}
  - name: DBCR2 of every ring
    tags: [version-specific]
    given: {a0: 0x14e74aa88de90bab, a1: 0x14b63bcc17aeb569}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR2_ACR0, ->a6
      hl.ssrget DBCR2_ACR1, ->a7
      hl.ssrget DBCR2_ACR2, ->ra
      hl.ssrget DBCR2_ACR3, ->s0
      hl.ssrget DBCR2_ACR4, ->s1
      hl.ssrget DBCR2_ACR5, ->s2
      hl.ssrget DBCR2_ACR6, ->s3
      hl.ssrget DBCR2_ACR7, ->s4
      hl.ssrget DBCR2_ACR8, ->s5
      hl.ssrget DBCR2_ACR9, ->s6
      hl.ssrget DBCR2_ACR10, ->s7
      hl.ssrget DBCR2_ACR11, ->s8
      hl.ssrget DBCR2_ACR12, ->x0
      hl.ssrget DBCR2_ACR13, ->x1
      hl.ssrget DBCR2_ACR14, ->x2
      hl.ssrget DBCR2_ACR15, ->x3
    expect: {a0: 0x604b076a08d4623b, a6: 0x14e74aa88de90bab, a7: 0x299d8674a597c114, ra: 0x3e53c240bd46767d, s0: 0x5309fe0cd4f52be6, s1: 0x67c039d8eca3e14f, s2: 0x7c7675a5045296b8, s3: 0x912cb1711c014c21, s4: 0xa5e2ed3d33b0018a, s5: 0xba9929094b5eb6f3, s6: 0xcf4f64d5630d6c5c, s7: 0xe405a0a17abc21c5, s8: 0xf8bbdc6d926ad72e, x0: 0xd721839aa198c97, x1: 0x22285405c1c84200, x2: 0x36de8fd1d976f769, x3: 0x4b94cb9df125acd2}
  - name: DBVR2 of every ring
    tags: [version-specific]
    given: {a0: 0x64fd284e83d34a21, a1: 0xb633beb4aff272a3}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR2_ACR0, ->a6
      hl.ssrget DBVR2_ACR1, ->a7
      hl.ssrget DBVR2_ACR2, ->ra
      hl.ssrget DBVR2_ACR3, ->s0
      hl.ssrget DBVR2_ACR4, ->s1
      hl.ssrget DBVR2_ACR5, ->s2
      hl.ssrget DBVR2_ACR6, ->s3
      hl.ssrget DBVR2_ACR7, ->s4
      hl.ssrget DBVR2_ACR8, ->s5
      hl.ssrget DBVR2_ACR9, ->s6
      hl.ssrget DBVR2_ACR10, ->s7
      hl.ssrget DBVR2_ACR11, ->s8
      hl.ssrget DBVR2_ACR12, ->x0
      hl.ssrget DBVR2_ACR13, ->x1
      hl.ssrget DBVR2_ACR14, ->x2
      hl.ssrget DBVR2_ACR15, ->x3
    expect: {a0: 0xc839139982fa7451, a6: 0x64fd284e83d34a21, a7: 0x1b30e70333c5bcc4, ra: 0xd164a5b7e3b82f67, s0: 0x8798646c93aaa20a, s1: 0x3dcc2321439d14ad, s2: 0xf3ffe1d5f38f8750, s3: 0xaa33a08aa381f9f3, s4: 0x60675f3f53746c96, s5: 0x169b1df40366df39, s6: 0xcccedca8b35951dc, s7: 0x83029b5d634bc47f, s8: 0x39365a12133e3722, x0: 0xef6a18c6c330a9c5, x1: 0xa59dd77b73231c68, x2: 0x5bd1963023158f0b, x3: 0x120554e4d30801ae}
  - name: DBCR3 of every ring
    tags: [version-specific]
    given: {a0: 0x74f1f797b712b1a0, a1: 0xafbdd3b1fab7288e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR3_ACR0, ->a6
      hl.ssrget DBCR3_ACR1, ->a7
      hl.ssrget DBCR3_ACR2, ->ra
      hl.ssrget DBCR3_ACR3, ->s0
      hl.ssrget DBCR3_ACR4, ->s1
      hl.ssrget DBCR3_ACR5, ->s2
      hl.ssrget DBCR3_ACR6, ->s3
      hl.ssrget DBCR3_ACR7, ->s4
      hl.ssrget DBCR3_ACR8, ->s5
      hl.ssrget DBCR3_ACR9, ->s6
      hl.ssrget DBCR3_ACR10, ->s7
      hl.ssrget DBCR3_ACR11, ->s8
      hl.ssrget DBCR3_ACR12, ->x0
      hl.ssrget DBCR3_ACR13, ->x1
      hl.ssrget DBCR3_ACR14, ->x2
      hl.ssrget DBCR3_ACR15, ->x3
    expect: {a0: 0x70cf32b762853a80, a6: 0x74f1f797b712b1a0, a7: 0x24afcb49b1c9da2e, ra: 0xd46d9efbac8102bc, s0: 0x842b72ada7382b4a, s1: 0x33e9465fa1ef53d8, s2: 0xe3a71a119ca67c66, s3: 0x9364edc3975da4f4, s4: 0x4322c1759214cd82, s5: 0xf2e095278ccbf610, s6: 0xa29e68d987831e9e, s7: 0x525c3c8b823a472c, s8: 0x21a103d7cf16fba, x0: 0xb1d7e3ef77a89848, x1: 0x6195b7a1725fc0d6, x2: 0x11538b536d16e964, x3: 0xc1115f0567ce11f2}
  - name: DBVR3 of every ring
    tags: [version-specific]
    given: {a0: 0x49ef488c0c9be133, a1: 0xf58ae1e072b73df2}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR3_ACR0, ->a6
      hl.ssrget DBVR3_ACR1, ->a7
      hl.ssrget DBVR3_ACR2, ->ra
      hl.ssrget DBVR3_ACR3, ->s0
      hl.ssrget DBVR3_ACR4, ->s1
      hl.ssrget DBVR3_ACR5, ->s2
      hl.ssrget DBVR3_ACR6, ->s3
      hl.ssrget DBVR3_ACR7, ->s4
      hl.ssrget DBVR3_ACR8, ->s5
      hl.ssrget DBVR3_ACR9, ->s6
      hl.ssrget DBVR3_ACR10, ->s7
      hl.ssrget DBVR3_ACR11, ->s8
      hl.ssrget DBVR3_ACR12, ->x0
      hl.ssrget DBVR3_ACR13, ->x1
      hl.ssrget DBVR3_ACR14, ->x2
      hl.ssrget DBVR3_ACR15, ->x3
    expect: {a0: 0xa29d6693380fc053, a6: 0x49ef488c0c9be133, a7: 0x3f7a2a6c7f531f25, ra: 0x35050c4cf20a5d17, s0: 0x2a8fee2d64c19b09, s1: 0x201ad00dd778d8fb, s2: 0x15a5b1ee4a3016ed, s3: 0xb3093cebce754df, s4: 0xbb75af2f9e92d1, s5: 0xf646578fa255d0c3, s6: 0xebd13970150d0eb5, s7: 0xe15c1b5087c44ca7, s8: 0xd6e6fd30fa7b8a99, x0: 0xcc71df116d32c88b, x1: 0xc1fcc0f1dfea067d, x2: 0xb787a2d252a1446f, x3: 0xad1284b2c5588261}
  - name: DCCR0 of every ring
    tags: [version-specific]
    given: {a0: 0x8570f579089af505, a1: 0xa797da21d3b49e4}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DCCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DCCR0_ACR0, ->a6
      hl.ssrget DCCR0_ACR1, ->a7
      hl.ssrget DCCR0_ACR2, ->ra
      hl.ssrget DCCR0_ACR3, ->s0
      hl.ssrget DCCR0_ACR4, ->s1
      hl.ssrget DCCR0_ACR5, ->s2
      hl.ssrget DCCR0_ACR6, ->s3
      hl.ssrget DCCR0_ACR7, ->s4
      hl.ssrget DCCR0_ACR8, ->s5
      hl.ssrget DCCR0_ACR9, ->s6
      hl.ssrget DCCR0_ACR10, ->s7
      hl.ssrget DCCR0_ACR11, ->s8
      hl.ssrget DCCR0_ACR12, ->x0
      hl.ssrget DCCR0_ACR13, ->x1
      hl.ssrget DCCR0_ACR14, ->x2
      hl.ssrget DCCR0_ACR15, ->x3
    expect: {a0: 0x2d08cf9adc4f9345, a6: 0x8570f579089af505, a7: 0x8fea731b25d63ee9, ra: 0x9a63f0bd431188cd, s0: 0xa4dd6e5f604cd2b1, s1: 0xaf56ec017d881c95, s2: 0xb9d069a39ac36679, s3: 0xc449e745b7feb05d, s4: 0xcec364e7d539fa41, s5: 0xd93ce289f2754425, s6: 0xe3b6602c0fb08e09, s7: 0xee2fddce2cebd7ed, s8: 0xf8a95b704a2721d1, x0: 0x322d91267626bb5, x1: 0xd9c56b4849db599, x2: 0x1815d456a1d8ff7d, x3: 0x228f51f8bf144961}
  - name: DCVR0 of every ring
    tags: [version-specific]
    given: {a0: 0xb9b5b21bd6994d03, a1: 0xb89e6f1e98959a01}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DCVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DCVR0_ACR0, ->a6
      hl.ssrget DCVR0_ACR1, ->a7
      hl.ssrget DCVR0_ACR2, ->ra
      hl.ssrget DCVR0_ACR3, ->s0
      hl.ssrget DCVR0_ACR4, ->s1
      hl.ssrget DCVR0_ACR5, ->s2
      hl.ssrget DCVR0_ACR6, ->s3
      hl.ssrget DCVR0_ACR7, ->s4
      hl.ssrget DCVR0_ACR8, ->s5
      hl.ssrget DCVR0_ACR9, ->s6
      hl.ssrget DCVR0_ACR10, ->s7
      hl.ssrget DCVR0_ACR11, ->s8
      hl.ssrget DCVR0_ACR12, ->x0
      hl.ssrget DCVR0_ACR13, ->x1
      hl.ssrget DCVR0_ACR14, ->x2
      hl.ssrget DCVR0_ACR15, ->x3
    expect: {a0: 0x439ca4055ff2ed13, a6: 0xb9b5b21bd6994d03, a7: 0x7254213a6f2ee704, ra: 0x2af2905907c48105, s0: 0xe390ff77a05a1b06, s1: 0x9c2f6e9638efb507, s2: 0x54cdddb4d1854f08, s3: 0xd6c4cd36a1ae909, s4: 0xc60abbf202b0830a, s5: 0x7ea92b109b461d0b, s6: 0x37479a2f33dbb70c, s7: 0xefe6094dcc71510d, s8: 0xa884786c6506eb0e, x0: 0x6122e78afd9c850f, x1: 0x19c156a996321f10, x2: 0xd25fc5c82ec7b911, x3: 0x8afe34e6c75d5312}
  - name: DWCR0 of every ring
    tags: [version-specific]
    given: {a0: 0xe02ccd768d85499d, a1: 0x378962bb9aeedff2}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR0_ACR0, ->a6
      hl.ssrget DWCR0_ACR1, ->a7
      hl.ssrget DWCR0_ACR2, ->ra
      hl.ssrget DWCR0_ACR3, ->s0
      hl.ssrget DWCR0_ACR4, ->s1
      hl.ssrget DWCR0_ACR5, ->s2
      hl.ssrget DWCR0_ACR6, ->s3
      hl.ssrget DWCR0_ACR7, ->s4
      hl.ssrget DWCR0_ACR8, ->s5
      hl.ssrget DWCR0_ACR9, ->s6
      hl.ssrget DWCR0_ACR10, ->s7
      hl.ssrget DWCR0_ACR11, ->s8
      hl.ssrget DWCR0_ACR12, ->x0
      hl.ssrget DWCR0_ACR13, ->x1
      hl.ssrget DWCR0_ACR14, ->x2
      hl.ssrget DWCR0_ACR15, ->x3
    expect: {a0: 0x58c2f9303c7348bd, a6: 0xe02ccd768d85499d, a7: 0x17b630322874298f, ra: 0x4f3f92edc3630981, s0: 0x86c8f5a95e51e973, s1: 0xbe525864f940c965, s2: 0xf5dbbb20942fa957, s3: 0x2d651ddc2f1e8949, s4: 0x64ee8097ca0d693b, s5: 0x9c77e35364fc492d, s6: 0xd401460effeb291f, s7: 0xb8aa8ca9ada0911, s8: 0x43140b8635c8e903, x0: 0x7a9d6e41d0b7c8f5, x1: 0xb226d0fd6ba6a8e7, x2: 0xe9b033b9069588d9, x3: 0x21399674a18468cb}
  - name: DWVR0 of every ring
    tags: [version-specific]
    given: {a0: 0x9e0bafa1df75ef, a1: 0xf9ae97b6e6e1129f}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR0_ACR0, ->a6
      hl.ssrget DWVR0_ACR1, ->a7
      hl.ssrget DWVR0_ACR2, ->ra
      hl.ssrget DWVR0_ACR3, ->s0
      hl.ssrget DWVR0_ACR4, ->s1
      hl.ssrget DWVR0_ACR5, ->s2
      hl.ssrget DWVR0_ACR6, ->s3
      hl.ssrget DWVR0_ACR7, ->s4
      hl.ssrget DWVR0_ACR8, ->s5
      hl.ssrget DWVR0_ACR9, ->s6
      hl.ssrget DWVR0_ACR10, ->s7
      hl.ssrget DWVR0_ACR11, ->s8
      hl.ssrget DWVR0_ACR12, ->x0
      hl.ssrget DWVR0_ACR13, ->x1
      hl.ssrget DWVR0_ACR14, ->x2
      hl.ssrget DWVR0_ACR15, ->x3
    expect: {a0: 0x9b87871e0ff09fdf, a6: 0x9e0bafa1df75ef, a7: 0xfa4ca36688c0888e, ra: 0xf3fb3b1d6fa19b2d, s0: 0xeda9d2d45682adcc, s1: 0xe7586a8b3d63c06b, s2: 0xe10702422444d30a, s3: 0xdab599f90b25e5a9, s4: 0xd46431aff206f848, s5: 0xce12c966d8e80ae7, s6: 0xc7c1611dbfc91d86, s7: 0xc16ff8d4a6aa3025, s8: 0xbb1e908b8d8b42c4, x0: 0xb4cd2842746c5563, x1: 0xae7bbff95b4d6802, x2: 0xa82a57b0422e7aa1, x3: 0xa1d8ef67290f8d40}
  - name: DWCR1 of every ring
    tags: [version-specific]
    given: {a0: 0x3fb02e274bd3d344, a1: 0xe3a696f6455617a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR1_ACR0, ->a6
      hl.ssrget DWCR1_ACR1, ->a7
      hl.ssrget DWCR1_ACR2, ->ra
      hl.ssrget DWCR1_ACR3, ->s0
      hl.ssrget DWCR1_ACR4, ->s1
      hl.ssrget DWCR1_ACR5, ->s2
      hl.ssrget DWCR1_ACR6, ->s3
      hl.ssrget DWCR1_ACR7, ->s4
      hl.ssrget DWCR1_ACR8, ->s5
      hl.ssrget DWCR1_ACR9, ->s6
      hl.ssrget DWCR1_ACR10, ->s7
      hl.ssrget DWCR1_ACR11, ->s8
      hl.ssrget DWCR1_ACR12, ->x0
      hl.ssrget DWCR1_ACR13, ->x1
      hl.ssrget DWCR1_ACR14, ->x2
      hl.ssrget DWCR1_ACR15, ->x3
    expect: {a0: 0x2356c51d9129eae4, a6: 0x3fb02e274bd3d344, a7: 0x4dea9796b02934be, ra: 0x5c250106147e9638, s0: 0x6a5f6a7578d3f7b2, s1: 0x7899d3e4dd29592c, s2: 0x86d43d54417ebaa6, s3: 0x950ea6c3a5d41c20, s4: 0xa34910330a297d9a, s5: 0xb18379a26e7edf14, s6: 0xbfbde311d2d4408e, s7: 0xcdf84c813729a208, s8: 0xdc32b5f09b7f0382, x0: 0xea6d1f5fffd464fc, x1: 0xf8a788cf6429c676, x2: 0x6e1f23ec87f27f0, x3: 0x151c5bae2cd4896a}
  - name: DWVR1 of every ring
    tags: [version-specific]
    given: {a0: 0x388f67e39666fd48, a1: 0xdd26951a46db42e8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR1_ACR0, ->a6
      hl.ssrget DWVR1_ACR1, ->a7
      hl.ssrget DWVR1_ACR2, ->ra
      hl.ssrget DWVR1_ACR3, ->s0
      hl.ssrget DWVR1_ACR4, ->s1
      hl.ssrget DWVR1_ACR5, ->s2
      hl.ssrget DWVR1_ACR6, ->s3
      hl.ssrget DWVR1_ACR7, ->s4
      hl.ssrget DWVR1_ACR8, ->s5
      hl.ssrget DWVR1_ACR9, ->s6
      hl.ssrget DWVR1_ACR10, ->s7
      hl.ssrget DWVR1_ACR11, ->s8
      hl.ssrget DWVR1_ACR12, ->x0
      hl.ssrget DWVR1_ACR13, ->x1
      hl.ssrget DWVR1_ACR14, ->x2
      hl.ssrget DWVR1_ACR15, ->x3
    expect: {a0: 0xaf8b988041b2bc8, a6: 0x388f67e39666fd48, a7: 0x15b5fcfddd424030, ra: 0xf2dc9218241d8318, s0: 0xd00327326af8c600, s1: 0xad29bc4cb1d408e8, s2: 0x8a505166f8af4bd0, s3: 0x6776e6813f8a8eb8, s4: 0x449d7b9b8665d1a0, s5: 0x21c410b5cd411488, s6: 0xfeeaa5d0141c5770, s7: 0xdc113aea5af79a58, s8: 0xb937d004a1d2dd40, x0: 0x965e651ee8ae2028, x1: 0x7384fa392f896310, x2: 0x50ab8f537664a5f8, x3: 0x2dd2246dbd3fe8e0}
  - name: DWCR2 of every ring
    tags: [version-specific]
    given: {a0: 0xccf3b3e43657d623, a1: 0xefbd500a46c55ca3}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR2_ACR0, ->a6
      hl.ssrget DWCR2_ACR1, ->a7
      hl.ssrget DWCR2_ACR2, ->ra
      hl.ssrget DWCR2_ACR3, ->s0
      hl.ssrget DWCR2_ACR4, ->s1
      hl.ssrget DWCR2_ACR5, ->s2
      hl.ssrget DWCR2_ACR6, ->s3
      hl.ssrget DWCR2_ACR7, ->s4
      hl.ssrget DWCR2_ACR8, ->s5
      hl.ssrget DWCR2_ACR9, ->s6
      hl.ssrget DWCR2_ACR10, ->s7
      hl.ssrget DWCR2_ACR11, ->s8
      hl.ssrget DWCR2_ACR12, ->x0
      hl.ssrget DWCR2_ACR13, ->x1
      hl.ssrget DWCR2_ACR14, ->x2
      hl.ssrget DWCR2_ACR15, ->x3
    expect: {a0: 0xc8c8b488a2ada053, a6: 0xccf3b3e43657d623, a7: 0xbcb103ee7d1d32c6, ra: 0xac6e53f8c3e28f69, s0: 0x9c2ba4030aa7ec0c, s1: 0x8be8f40d516d48af, s2: 0x7ba644179832a552, s3: 0x6b639421def801f5, s4: 0x5b20e42c25bd5e98, s5: 0x4ade34366c82bb3b, s6: 0x3a9b8440b34817de, s7: 0x2a58d44afa0d7481, s8: 0x1a16245540d2d124, x0: 0x9d3745f87982dc7, x1: 0xf990c469ce5d8a6a, x2: 0xe94e14741522e70d, x3: 0xd90b647e5be843b0}
  - name: DWVR2 of every ring
    tags: [version-specific]
    given: {a0: 0x91a18f2d599ef3e8, a1: 0x12ee34e83e2c1430}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR2_ACR0, ->a6
      hl.ssrget DWVR2_ACR1, ->a7
      hl.ssrget DWVR2_ACR2, ->ra
      hl.ssrget DWVR2_ACR3, ->s0
      hl.ssrget DWVR2_ACR4, ->s1
      hl.ssrget DWVR2_ACR5, ->s2
      hl.ssrget DWVR2_ACR6, ->s3
      hl.ssrget DWVR2_ACR7, ->s4
      hl.ssrget DWVR2_ACR8, ->s5
      hl.ssrget DWVR2_ACR9, ->s6
      hl.ssrget DWVR2_ACR10, ->s7
      hl.ssrget DWVR2_ACR11, ->s8
      hl.ssrget DWVR2_ACR12, ->x0
      hl.ssrget DWVR2_ACR13, ->x1
      hl.ssrget DWVR2_ACR14, ->x2
      hl.ssrget DWVR2_ACR15, ->x3
    expect: {a0: 0xc084ddb13c6036e8, a6: 0x91a18f2d599ef3e8, a7: 0xa48fc41597cb0818, ra: 0xb77df8fdd5f71c48, s0: 0xca6c2de614233078, s1: 0xdd5a62ce524f44a8, s2: 0xf04897b6907b58d8, s3: 0x336cc9ecea76d08, s4: 0x162501870cd38138, s5: 0x2913366f4aff9568, s6: 0x3c016b57892ba998, s7: 0x4eefa03fc757bdc8, s8: 0x61ddd5280583d1f8, x0: 0x74cc0a1043afe628, x1: 0x87ba3ef881dbfa58, x2: 0x9aa873e0c0080e88, x3: 0xad96a8c8fe3422b8}
  - name: DWCR3 of every ring
    tags: [version-specific]
    given: {a0: 0xe56fe1e427466b99, a1: 0x70323ba67e254589}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR3_ACR0, ->a6
      hl.ssrget DWCR3_ACR1, ->a7
      hl.ssrget DWCR3_ACR2, ->ra
      hl.ssrget DWCR3_ACR3, ->s0
      hl.ssrget DWCR3_ACR4, ->s1
      hl.ssrget DWCR3_ACR5, ->s2
      hl.ssrget DWCR3_ACR6, ->s3
      hl.ssrget DWCR3_ACR7, ->s4
      hl.ssrget DWCR3_ACR8, ->s5
      hl.ssrget DWCR3_ACR9, ->s6
      hl.ssrget DWCR3_ACR10, ->s7
      hl.ssrget DWCR3_ACR11, ->s8
      hl.ssrget DWCR3_ACR12, ->x0
      hl.ssrget DWCR3_ACR13, ->x1
      hl.ssrget DWCR3_ACR14, ->x2
      hl.ssrget DWCR3_ACR15, ->x3
    expect: {a0: 0xe8939c4c099ac429, a6: 0xe56fe1e427466b99, a7: 0x55a21d8aa56bb122, ra: 0xc5d459312390f6ab, s0: 0x360694d7a1b63c34, s1: 0xa638d07e1fdb81bd, s2: 0x166b0c249e00c746, s3: 0x869d47cb1c260ccf, s4: 0xf6cf83719a4b5258, s5: 0x6701bf18187097e1, s6: 0xd733fabe9695dd6a, s7: 0x4766366514bb22f3, s8: 0xb798720b92e0687c, x0: 0x27caadb21105ae05, x1: 0x97fce9588f2af38e, x2: 0x82f24ff0d503917, x3: 0x786160a58b757ea0}
  - name: DWVR3 of every ring
    tags: [version-specific]
    given: {a0: 0xc5d8e658ef2f9e53, a1: 0x3ce6fdadbf3d7947}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR3_ACR0, ->a6
      hl.ssrget DWVR3_ACR1, ->a7
      hl.ssrget DWVR3_ACR2, ->ra
      hl.ssrget DWVR3_ACR3, ->s0
      hl.ssrget DWVR3_ACR4, ->s1
      hl.ssrget DWVR3_ACR5, ->s2
      hl.ssrget DWVR3_ACR6, ->s3
      hl.ssrget DWVR3_ACR7, ->s4
      hl.ssrget DWVR3_ACR8, ->s5
      hl.ssrget DWVR3_ACR9, ->s6
      hl.ssrget DWVR3_ACR10, ->s7
      hl.ssrget DWVR3_ACR11, ->s8
      hl.ssrget DWVR3_ACR12, ->x0
      hl.ssrget DWVR3_ACR13, ->x1
      hl.ssrget DWVR3_ACR14, ->x2
      hl.ssrget DWVR3_ACR15, ->x3
    expect: {a0: 0x9448c134e30732c3, a6: 0xc5d8e658ef2f9e53, a7: 0x2bfe406ae6d179a, ra: 0x3fa6e1b46daa90e1, s0: 0x7c8ddf622ce80a28, s1: 0xb974dd0fec25836f, s2: 0xf65bdabdab62fcb6, s3: 0x3342d86b6aa075fd, s4: 0x7029d61929ddef44, s5: 0xad10d3c6e91b688b, s6: 0xe9f7d174a858e1d2, s7: 0x26decf2267965b19, s8: 0x63c5ccd026d3d460, x0: 0xa0acca7de6114da7, x1: 0xdd93c82ba54ec6ee, x2: 0x1a7ac5d9648c4035, x3: 0x5761c38723c9b97c}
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
    run: BSTART.SYS FALL; hl.ssrget THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; hl.ssrget GLOBAL_PTR, ->a1
  - name: ECONFIG_ACR0 after reset
    tags: [version-specific]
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
    run: |
      BSTART.SYS FALL
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget IPENDING_ACR1, ->a2
      hl.ssrget IPENDING_ACR2, ->a3
      hl.ssrget IPENDING_ACR3, ->a4
      hl.ssrget IPENDING_ACR4, ->a5
      hl.ssrget IPENDING_ACR5, ->a6
      hl.ssrget IPENDING_ACR6, ->a7
      hl.ssrget IPENDING_ACR7, ->ra
      hl.ssrget IPENDING_ACR8, ->s0
      hl.ssrget IPENDING_ACR9, ->s1
      hl.ssrget IPENDING_ACR10, ->s2
      hl.ssrget IPENDING_ACR11, ->s3
      hl.ssrget IPENDING_ACR12, ->s4
      hl.ssrget IPENDING_ACR13, ->s5
      hl.ssrget IPENDING_ACR14, ->s6
      hl.ssrget IPENDING_ACR15, ->s7
    expect: {}
  - name: TOPEI_ACR1
    run: |
      BSTART.SYS FALL
      hl.ssrget TOPEI_ACR0, ->a1
      hl.ssrget TOPEI_ACR1, ->a2
      hl.ssrget TOPEI_ACR2, ->a3
      hl.ssrget TOPEI_ACR3, ->a4
      hl.ssrget TOPEI_ACR4, ->a5
      hl.ssrget TOPEI_ACR5, ->a6
      hl.ssrget TOPEI_ACR6, ->a7
      hl.ssrget TOPEI_ACR7, ->ra
      hl.ssrget TOPEI_ACR8, ->s0
      hl.ssrget TOPEI_ACR9, ->s1
      hl.ssrget TOPEI_ACR10, ->s2
      hl.ssrget TOPEI_ACR11, ->s3
      hl.ssrget TOPEI_ACR12, ->s4
      hl.ssrget TOPEI_ACR13, ->s5
      hl.ssrget TOPEI_ACR14, ->s6
      hl.ssrget TOPEI_ACR15, ->s7
    expect: {}
  - name: TIMER_TIME_ACR1
    run: |
      BSTART.SYS FALL
      hl.ssrget TIMER_TIME_ACR0, ->a1
      hl.ssrget TIMER_TIME_ACR1, ->a2
      hl.ssrget TIMER_TIME_ACR2, ->a3
      hl.ssrget TIMER_TIME_ACR3, ->a4
      hl.ssrget TIMER_TIME_ACR4, ->a5
      hl.ssrget TIMER_TIME_ACR5, ->a6
      hl.ssrget TIMER_TIME_ACR6, ->a7
      hl.ssrget TIMER_TIME_ACR7, ->ra
      hl.ssrget TIMER_TIME_ACR8, ->s0
      hl.ssrget TIMER_TIME_ACR9, ->s1
      hl.ssrget TIMER_TIME_ACR10, ->s2
      hl.ssrget TIMER_TIME_ACR11, ->s3
      hl.ssrget TIMER_TIME_ACR12, ->s4
      hl.ssrget TIMER_TIME_ACR13, ->s5
      hl.ssrget TIMER_TIME_ACR14, ->s6
      hl.ssrget TIMER_TIME_ACR15, ->s7
    expect: {a1: any, a2: any, a3: any, a4: any, a5: any, a6: any, a7: any, ra: any, s0: any, s1: any, s2: any, s3: any, s4: any, s5: any, s6: any, s7: any}
  - name: DBGID_ACR1
    run: |
      BSTART.SYS FALL
      hl.ssrget DBGID_ACR0, ->a1
      hl.ssrget DBGID_ACR1, ->a2
      hl.ssrget DBGID_ACR2, ->a3
      hl.ssrget DBGID_ACR3, ->a4
      hl.ssrget DBGID_ACR4, ->a5
      hl.ssrget DBGID_ACR5, ->a6
      hl.ssrget DBGID_ACR6, ->a7
      hl.ssrget DBGID_ACR7, ->ra
      hl.ssrget DBGID_ACR8, ->s0
      hl.ssrget DBGID_ACR9, ->s1
      hl.ssrget DBGID_ACR10, ->s2
      hl.ssrget DBGID_ACR11, ->s3
      hl.ssrget DBGID_ACR12, ->s4
      hl.ssrget DBGID_ACR13, ->s5
      hl.ssrget DBGID_ACR14, ->s6
      hl.ssrget DBGID_ACR15, ->s7
    expect: {a1: any, a2: any, a3: any, a4: any, a5: any, a6: any, a7: any, ra: any, s0: any, s1: any, s2: any, s3: any, s4: any, s5: any, s6: any, s7: any}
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
    run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE; hl.ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two
  given: {a0: -1}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
  cases:
  - name: TRAPNO of all ones
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x537497dbaae9bc99}
    expect: {a1: 0x400097dbaa000019}
  - name: TRAPNO of its complement
    given: {a0: 0xac8b682455164366}
    expect: {a1: 0x8000682455000026}
  - name: EOIEI_ACR0
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; hl.ssrset zero, EOIEI_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
  - name: EOIEI_ACR1
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrset zero, EOIEI_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
  - name: EOIEI_ACR2
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR2; hl.ssrset zero, EOIEI_ACR2; hl.ssrget TRAPNO_ACR2, ->a1
  - name: EOIEI_ACR3
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR3; hl.ssrset zero, EOIEI_ACR3; hl.ssrget TRAPNO_ACR3, ->a1
  - name: EOIEI_ACR4
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR4; hl.ssrset zero, EOIEI_ACR4; hl.ssrget TRAPNO_ACR4, ->a1
  - name: EOIEI_ACR5
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR5; hl.ssrset zero, EOIEI_ACR5; hl.ssrget TRAPNO_ACR5, ->a1
  - name: EOIEI_ACR6
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR6; hl.ssrset zero, EOIEI_ACR6; hl.ssrget TRAPNO_ACR6, ->a1
  - name: EOIEI_ACR7
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR7; hl.ssrset zero, EOIEI_ACR7; hl.ssrget TRAPNO_ACR7, ->a1
  - name: EOIEI_ACR8
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR8; hl.ssrset zero, EOIEI_ACR8; hl.ssrget TRAPNO_ACR8, ->a1
  - name: EOIEI_ACR9
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR9; hl.ssrset zero, EOIEI_ACR9; hl.ssrget TRAPNO_ACR9, ->a1
  - name: EOIEI_ACR10
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR10; hl.ssrset zero, EOIEI_ACR10; hl.ssrget TRAPNO_ACR10, ->a1
  - name: EOIEI_ACR11
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR11; hl.ssrset zero, EOIEI_ACR11; hl.ssrget TRAPNO_ACR11, ->a1
  - name: EOIEI_ACR12
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR12; hl.ssrset zero, EOIEI_ACR12; hl.ssrget TRAPNO_ACR12, ->a1
  - name: EOIEI_ACR13
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR13; hl.ssrset zero, EOIEI_ACR13; hl.ssrget TRAPNO_ACR13, ->a1
  - name: EOIEI_ACR14
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR14; hl.ssrset zero, EOIEI_ACR14; hl.ssrget TRAPNO_ACR14, ->a1
  - name: EOIEI_ACR15
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR15; hl.ssrset zero, EOIEI_ACR15; hl.ssrget TRAPNO_ACR15, ->a1
- rule: The timer is pending from its deadline on, unless that is zero
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR1; hl.ssrget IPENDING_ACR1, ->a1; hl.ssrget TOPEI_ACR1, ->a2
  expect: {a1: 0, a2: 0}
  cases:
  - name: the timer after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR1, ->a1; hl.ssrget TOPEI_ACR1, ->a2
  - name: no deadline
    given: {a1: -1, a2: -1}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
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
