id: PTO-AVS-SYS-HL-SSRGET-RING-001
summary: "HL.SSRGET: rings"
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: Only ring 0 reaches the banks, and every ring reaches the other registers
given: {ring: 1}
run: |
  BSTART.SYS FALL
  hl.ssrset a0, THREAD_PTR
  add a0, a1, ->a0
  hl.ssrset a0, GLOBAL_PTR
  add a0, a1, ->a0
  hl.ssrset a0, CORE_FEATURE_ENABLE
  add a0, a1, ->a0
  hl.ssrget THREAD_PTR, ->x1
  hl.ssrget GLOBAL_PTR, ->x2
  hl.ssrget CORE_FEATURE_ENABLE, ->x3
  hl.ssrget TIME, ->a2
  hl.ssrget CORE_ID, ->a2
  hl.ssrget VENDOR, ->a2
  hl.ssrget VERSION, ->a2
  hl.ssrget CORE_FEATURE, ->a2
  hl.ssrget THREAD_ID, ->a2
  hl.ssrget TILE_CAPACITY, ->a2
  hl.ssrget BLOCKNUM, ->a2
  hl.ssrget BLOCKID, ->a2
  hl.ssrget CYCLE, ->a2
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: ECSTATE_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrget ECSTATE_ACR2, ->a1
- name: EVBASE_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrget EVBASE_ACR3, ->a1
- name: TRAPNO_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrget TRAPNO_ACR4, ->a1
- name: TRAPARG0_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrget TRAPARG0_ACR5, ->a1
- name: ETEMP_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrget ETEMP_ACR6, ->a1
- name: ETEMP0_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrget ETEMP0_ACR7, ->a1
- name: ECONFIG_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrget ECONFIG_ACR8, ->a1
- name: IPENDING_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR9, ->a1
- name: TOPEI_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrget TOPEI_ACR10, ->a1
- name: TTBR0_ACR1 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrget TTBR0_ACR1, ->a1
- name: TTBR1_ACR1 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrget TTBR1_ACR1, ->a1
- name: TCR_ACR1 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrget TCR_ACR1, ->a1
- name: MAIR_ACR1 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrget MAIR_ACR1, ->a1
- name: IOTTBR_ACR1 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrget IOTTBR_ACR1, ->a1
- name: IOTCR_ACR1 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrget IOTCR_ACR1, ->a1
- name: IOMAIR_ACR1 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrget IOMAIR_ACR1, ->a1
- name: TIMER_TIME_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrget TIMER_TIME_ACR4, ->a1
- name: TIMER_TIMECMP_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrget TIMER_TIMECMP_ACR5, ->a1
- name: XBINFO_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrget XBINFO_ACR6, ->a1
- name: ACR_PARAM_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrget ACR_PARAM_ACR7, ->a1
- name: EBARG0_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrget EBARG0_ACR8, ->a1
- name: EBARG_BPC_CUR_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrget EBARG_BPC_CUR_ACR9, ->a1
- name: EBARG_BPC_TGT_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrget EBARG_BPC_TGT_ACR10, ->a1
- name: EBARG_TPC_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TPC_ACR11, ->a1
- name: EBARG_LRA_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LRA_ACR12, ->a1
- name: EBARG_TQ0_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ0_ACR13, ->a1
- name: EBARG_TQ1_ACR14 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ1_ACR14, ->a1
- name: EBARG_TQ2_ACR15 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ2_ACR15, ->a1
- name: EBARG_TQ3_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ3_ACR2, ->a1
- name: EBARG_UQ0_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ0_ACR3, ->a1
- name: EBARG_UQ1_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ1_ACR4, ->a1
- name: EBARG_UQ2_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ2_ACR5, ->a1
- name: EBARG_UQ3_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ3_ACR6, ->a1
- name: EBARG_LB_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LB_ACR7, ->a1
- name: EBARG_LC_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LC_ACR8, ->a1
- name: EBARG_EXTCTX_PTR_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrget EBARG_EXTCTX_PTR_ACR9, ->a1
- name: EBARG_EXTCTX_META_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrget EBARG_EXTCTX_META_ACR10, ->a1
- name: EBARG_TPLFLAGS_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TPLFLAGS_ACR11, ->a1
- name: DBGID_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrget DBGID_ACR12, ->a1
- name: DBCR0_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrget DBCR0_ACR13, ->a1
- name: DBVR0_ACR14 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrget DBVR0_ACR14, ->a1
- name: DBCR1_ACR15 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrget DBCR1_ACR15, ->a1
- name: DBVR1_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrget DBVR1_ACR2, ->a1
- name: DBCR2_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrget DBCR2_ACR3, ->a1
- name: DBVR2_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrget DBVR2_ACR4, ->a1
- name: DBCR3_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrget DBCR3_ACR5, ->a1
- name: DBVR3_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrget DBVR3_ACR6, ->a1
- name: DCCR0_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrget DCCR0_ACR7, ->a1
- name: DCVR0_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrget DCVR0_ACR8, ->a1
- name: DWCR0_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrget DWCR0_ACR9, ->a1
- name: DWVR0_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrget DWVR0_ACR10, ->a1
- name: DWCR1_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrget DWCR1_ACR11, ->a1
- name: DWVR1_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrget DWVR1_ACR12, ->a1
- name: DWCR2_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrget DWCR2_ACR13, ->a1
- name: DWVR2_ACR14 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrget DWVR2_ACR14, ->a1
- name: DWCR3_ACR15 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrget DWCR3_ACR15, ->a1
- name: DWVR3_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR2, ->a1
- name: ECSTATE_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget ECSTATE_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EVBASE_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EVBASE_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPNO_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TRAPNO_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPARG0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TRAPARG0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: ETEMP_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget ETEMP_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: ETEMP0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget ETEMP0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: ECONFIG_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget ECONFIG_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: IPENDING_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TOPEI_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TOPEI_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TTBR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TTBR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TTBR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TTBR1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TCR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TCR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: MAIR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget MAIR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: IOTTBR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget IOTTBR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: IOTCR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget IOTCR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: IOMAIR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget IOMAIR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIME_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TIMER_TIME_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIMECMP_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget TIMER_TIMECMP_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: XBINFO_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget XBINFO_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: ACR_PARAM_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget ACR_PARAM_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_CUR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_BPC_CUR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_TGT_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_BPC_TGT_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TPC_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TPC_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LRA_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LRA_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TQ3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_UQ3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LB_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LB_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LC_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_LC_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_PTR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_META_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_EXTCTX_META_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TPLFLAGS_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget EBARG_TPLFLAGS_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBGID_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBGID_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBCR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBVR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBCR1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBVR1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBCR2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBVR2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBCR3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DBVR3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DCCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DCCR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DCVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DCVR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWCR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWVR0_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWCR1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWVR1_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWCR2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWVR2_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWCR3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR1, ->a1
  expect: {fault: IllegalInstruction}
- name: the first bank from the last ring
  breaks: bank-from-ring-0
  given: {ring: 15}
  run: BSTART.SYS FALL; hl.ssrget ECSTATE_ACR0, ->a1
- name: the others from ring 1
  given: {a0: 0x96c46fc5dc9e4f74, a1: 0x8a51d903e8cee6c9}
  expect: {a0: 0x35b9fad1970b03cf, a2: any, x1: 0x96c46fc5dc9e4f74, x2: 0x211648c9c56d363d, x3: 0xab6821cdae3c1d06}
- name: the others from ring 2
  given: {a0: 0x7a31472e2b465596, a1: 0xaf16be64f4a06ab8, ring: 2}
  expect: {a0: 0x8775825d092795be, a2: any, x1: 0x7a31472e2b465596, x2: 0x294805931fe6c04e, x3: 0xd85ec3f814872b06}
- name: the others from ring 3
  given: {a0: 0x161fe9492dd0b138, a1: 0xecd92fd3ae8b8d73, ring: 3}
  expect: {a0: 0xdcab78c439735991, a2: any, x1: 0x161fe9492dd0b138, x2: 0x2f9191cdc5c3eab, x3: 0xefd248f08ae7cc1e}
- name: the others from ring 4
  given: {a0: 0x5b9c004d659a9d62, a1: 0xe71bba65061a1a43, ring: 4}
  expect: {a0: 0x10ef2f7c77e8ec2b, a2: any, x1: 0x5b9c004d659a9d62, x2: 0x42b7bab26bb4b7a5, x3: 0x29d3751771ced1e8}
- name: the others from ring 5
  given: {a0: 0x55d2abfd05ff34f1, a1: 0x8c2aeb5c6d54ca1d, ring: 5}
  expect: {a0: 0xfa536e124dfd9348, a2: any, x1: 0x55d2abfd05ff34f1, x2: 0xe1fd97597353ff0e, x3: 0x6e2882b5e0a8c92b}
- name: the others from ring 6
  given: {a0: 0xb469be25e5a6be98, a1: 0xd9d7f55f55ea5d06, ring: 6}
  expect: {a0: 0x41f19e43e765d5aa, a2: any, x1: 0xb469be25e5a6be98, x2: 0x8e41b3853b911b9e, x3: 0x6819a8e4917b78a4}
- name: the others from ring 7
  given: {a0: 0xc4c7012f4bb97f28, a1: 0x47a403422bde4c83, ring: 7}
  expect: {a0: 0x9bb30af5cf5464b1, a2: any, x1: 0xc4c7012f4bb97f28, x2: 0xc6b04717797cbab, x3: 0x540f07b3a376182e}
- name: the others from ring 8
  given: {a0: 0x43df8b645612dec9, a1: 0xfd297eff2b036667, ring: 8}
  expect: {a0: 0x3b5c0861d71d11fe, a2: any, x1: 0x43df8b645612dec9, x2: 0x41090a6381164530, x3: 0x3e328962ac19ab97}
- name: the others from ring 9
  given: {a0: 0x315d298c20848a52, a1: 0xb57f99236b845648, ring: 9}
  expect: {a0: 0x51dbf4f663118d2a, a2: any, x1: 0x315d298c20848a52, x2: 0xe6dcc2af8c08e09a, x3: 0x9c5c5bd2f78d36e2}
- name: the others from ring 10
  given: {a0: 0x3e5cc6020e3e961e, a1: 0xd1e055b1504fd153, ring: 10}
  expect: {a0: 0xb3fdc715ff2e0a17, a2: any, x1: 0x3e5cc6020e3e961e, x2: 0x103d1bb35e8e6771, x3: 0xe21d7164aede38c4}
- name: the others from ring 11
  given: {a0: 0x21b4e24e01b64ad, a1: 0x36c9882ec40f792c, ring: 11}
  expect: {a0: 0xa677e6b12c49d031, a2: any, x1: 0x21b4e24e01b64ad, x2: 0x38e4d653a42addd9, x3: 0x6fae5e82683a5705}
- name: the others from ring 12
  given: {a0: 0x31dccc477d8feb29, a1: 0xb061914a1362939e, ring: 12}
  expect: {a0: 0x43018025b7b7a603, a2: any, x1: 0x31dccc477d8feb29, x2: 0xe23e5d9190f27ec7, x3: 0x929feedba4551265}
- name: the others from ring 13
  given: {a0: 0x8e738a97566a0229, a1: 0x472aaa3a6ec0c5bb, ring: 13}
  expect: {a0: 0x63f38946a2ac535a, a2: any, x1: 0x8e738a97566a0229, x2: 0xd59e34d1c52ac7e4, x3: 0x1cc8df0c33eb8d9f}
- name: the others from ring 14
  given: {a0: 0xc9130a51161e1318, a1: 0x5f0714e43f2b0c77, ring: 14}
  expect: {a0: 0xe62848fdd39f387d, a2: any, x1: 0xc9130a51161e1318, x2: 0x281a1f3555491f8f, x3: 0x8721341994742c06}
- name: the others from ring 15
  given: {a0: 0x3571297cce49c7d4, a1: 0xae85a787c8dd4fd, ring: 15}
  expect: {a0: 0x562a38e643f346cb, a2: any, x1: 0x3571297cce49c7d4, x2: 0x405983f54ad79cd1, x3: 0x4b41de6dc76571ce}
