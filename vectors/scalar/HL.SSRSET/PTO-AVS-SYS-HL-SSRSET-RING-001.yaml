id: PTO-AVS-SYS-HL-SSRSET-RING-001
summary: "HL.SSRSET: rings"
instruction: HL.SSRSET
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
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: ECSTATE_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrset a0, ECSTATE_ACR2
- name: EVBASE_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR3
- name: TRAPNO_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR4
- name: TRAPARG0_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPARG0_ACR5
- name: ETEMP_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrset a0, ETEMP_ACR6
- name: ETEMP0_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrset a0, ETEMP0_ACR7
- name: ECONFIG_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrset a0, ECONFIG_ACR8
- name: EOIEI_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrset a0, EOIEI_ACR9
- name: TTBR0_ACR1 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrset a0, TTBR0_ACR1
- name: TTBR1_ACR1 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrset a0, TTBR1_ACR1
- name: TCR_ACR1 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrset a0, TCR_ACR1
- name: MAIR_ACR1 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrset a0, MAIR_ACR1
- name: IOTTBR_ACR1 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrset a0, IOTTBR_ACR1
- name: IOTCR_ACR1 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrset a0, IOTCR_ACR1
- name: IOMAIR_ACR1 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrset a0, IOMAIR_ACR1
- name: TIMER_TIMECMP_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR3
- name: XBINFO_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrset a0, XBINFO_ACR4
- name: ACR_PARAM_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrset a0, ACR_PARAM_ACR5
- name: EBARG0_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG0_ACR6
- name: EBARG_BPC_CUR_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_BPC_CUR_ACR7
- name: EBARG_BPC_TGT_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_BPC_TGT_ACR8
- name: EBARG_TPC_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TPC_ACR9
- name: EBARG_LRA_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LRA_ACR10
- name: EBARG_TQ0_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ0_ACR11
- name: EBARG_TQ1_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ1_ACR12
- name: EBARG_TQ2_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ2_ACR13
- name: EBARG_TQ3_ACR14 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ3_ACR14
- name: EBARG_UQ0_ACR15 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ0_ACR15
- name: EBARG_UQ1_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ1_ACR2
- name: EBARG_UQ2_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ2_ACR3
- name: EBARG_UQ3_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ3_ACR4
- name: EBARG_LB_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LB_ACR5
- name: EBARG_LC_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LC_ACR6
- name: EBARG_EXTCTX_PTR_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_EXTCTX_PTR_ACR7
- name: EBARG_EXTCTX_META_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_EXTCTX_META_ACR8
- name: EBARG_TPLFLAGS_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TPLFLAGS_ACR9
- name: DBCR0_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR0_ACR10
- name: DBVR0_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR0_ACR11
- name: DBCR1_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR1_ACR12
- name: DBVR1_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR1_ACR13
- name: DBCR2_ACR14 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR2_ACR14
- name: DBVR2_ACR15 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR2_ACR15
- name: DBCR3_ACR2 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR3_ACR2
- name: DBVR3_ACR3 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR3_ACR3
- name: DCCR0_ACR4 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; hl.ssrset a0, DCCR0_ACR4
- name: DCVR0_ACR5 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; hl.ssrset a0, DCVR0_ACR5
- name: DWCR0_ACR6 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR0_ACR6
- name: DWVR0_ACR7 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR0_ACR7
- name: DWCR1_ACR8 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR1_ACR8
- name: DWVR1_ACR9 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR1_ACR9
- name: DWCR2_ACR10 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR2_ACR10
- name: DWVR2_ACR11 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR2_ACR11
- name: DWCR3_ACR12 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR3_ACR12
- name: DWVR3_ACR13 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR13
- name: ECSTATE_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, ECSTATE_ACR1
  expect: {fault: IllegalInstruction}
- name: EVBASE_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR1
  expect: {fault: IllegalInstruction}
- name: TRAPNO_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1
  expect: {fault: IllegalInstruction}
- name: TRAPARG0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPARG0_ACR1
  expect: {fault: IllegalInstruction}
- name: ETEMP_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, ETEMP_ACR1
  expect: {fault: IllegalInstruction}
- name: ETEMP0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, ETEMP0_ACR1
  expect: {fault: IllegalInstruction}
- name: ECONFIG_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, ECONFIG_ACR1
  expect: {fault: IllegalInstruction}
- name: EOIEI_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EOIEI_ACR1
  expect: {fault: IllegalInstruction}
- name: TTBR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TTBR0_ACR1
  expect: {fault: IllegalInstruction}
- name: TTBR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TTBR1_ACR1
  expect: {fault: IllegalInstruction}
- name: TCR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TCR_ACR1
  expect: {fault: IllegalInstruction}
- name: MAIR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, MAIR_ACR1
  expect: {fault: IllegalInstruction}
- name: IOTTBR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, IOTTBR_ACR1
  expect: {fault: IllegalInstruction}
- name: IOTCR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, IOTCR_ACR1
  expect: {fault: IllegalInstruction}
- name: IOMAIR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, IOMAIR_ACR1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIMECMP_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR1
  expect: {fault: IllegalInstruction}
- name: XBINFO_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, XBINFO_ACR1
  expect: {fault: IllegalInstruction}
- name: ACR_PARAM_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, ACR_PARAM_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG0_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_CUR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_BPC_CUR_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_TGT_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_BPC_TGT_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TPC_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TPC_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_LRA_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LRA_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ0_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ1_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ2_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ3_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ0_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ1_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ2_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_UQ3_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_LB_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LB_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_LC_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LC_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_PTR_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_EXTCTX_PTR_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_META_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_EXTCTX_META_ACR1
  expect: {fault: IllegalInstruction}
- name: EBARG_TPLFLAGS_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TPLFLAGS_ACR1
  expect: {fault: IllegalInstruction}
- name: DBCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DBVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DBCR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR1_ACR1
  expect: {fault: IllegalInstruction}
- name: DBVR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR1_ACR1
  expect: {fault: IllegalInstruction}
- name: DBCR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR2_ACR1
  expect: {fault: IllegalInstruction}
- name: DBVR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR2_ACR1
  expect: {fault: IllegalInstruction}
- name: DBCR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBCR3_ACR1
  expect: {fault: IllegalInstruction}
- name: DBVR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DBVR3_ACR1
  expect: {fault: IllegalInstruction}
- name: DCCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DCCR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DCVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DCVR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DWCR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DWVR0_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR0_ACR1
  expect: {fault: IllegalInstruction}
- name: DWCR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR1_ACR1
  expect: {fault: IllegalInstruction}
- name: DWVR1_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR1_ACR1
  expect: {fault: IllegalInstruction}
- name: DWCR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR2_ACR1
  expect: {fault: IllegalInstruction}
- name: DWVR2_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR2_ACR1
  expect: {fault: IllegalInstruction}
- name: DWCR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWCR3_ACR1
  expect: {fault: IllegalInstruction}
- name: DWVR3_ACR1 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR1
  expect: {fault: IllegalInstruction}
- name: the first bank from the last ring
  breaks: bank-from-ring-0
  given: {ring: 15}
  run: BSTART.SYS FALL; hl.ssrset a0, ECSTATE_ACR0
- name: the others from ring 1
  given: {a0: 0x50a81f88530f8b01, a1: 0x818231d088869ab9}
  expect: {a0: 0xd52eb4f9eca35b2c, x1: 0x50a81f88530f8b01, x2: 0xd22a5158db9625ba, x3: 0x53ac8329641cc073}
- name: the others from ring 2
  given: {a0: 0x2edcc741ef7789db, a1: 0xd13796519ee5e411, ring: 2}
  expect: {a0: 0xa2838a36cc29360e, x1: 0x2edcc741ef7789db, x2: 0x145d938e5d6dec, x3: 0xd14bf3e52d4351fd}
- name: the others from ring 3
  given: {a0: 0x2cd6dbaebff16ab2, a1: 0x2ed4b82ffc29a146, ring: 3}
  expect: {a0: 0xb955043eb46e4e84, x1: 0x2cd6dbaebff16ab2, x2: 0x5bab93debc1b0bf8, x3: 0x8a804c0eb844ad3e}
- name: the others from ring 4
  given: {a0: 0xbad35a238c67e1ce, a1: 0x8f4031d89ee634f9, ring: 4}
  expect: {a0: 0x6893efad691a80b9, x1: 0xbad35a238c67e1ce, x2: 0x4a138bfc2b4e16c7, x3: 0xd953bdd4ca344bc0}
- name: the others from ring 5
  given: {a0: 0x250890ce215ea7a6, a1: 0x96d537da57cc4d2a, ring: 5}
  expect: {a0: 0xe988385d28c38f24, x1: 0x250890ce215ea7a6, x2: 0xbbddc8a8792af4d0, x3: 0x52b30082d0f741fa}
- name: the others from ring 6
  given: {a0: 0x2b5adb061e001ed9, a1: 0x5842dc5bacd845f4, ring: 6}
  expect: {a0: 0x342370192488f0b5, x1: 0x2b5adb061e001ed9, x2: 0x839db761cad864cd, x3: 0xdbe093bd77b0aac1}
- name: the others from ring 7
  given: {a0: 0xb8c9e7296c335d29, a1: 0xf66c3da90c9bbd01, ring: 7}
  expect: {a0: 0x9c0ea0249206942c, x1: 0xb8c9e7296c335d29, x2: 0xaf3624d278cf1a2a, x3: 0xa5a2627b856ad72b}
- name: the others from ring 8
  given: {a0: 0x7d25bda6a2570d90, a1: 0x1bd6ba4199c50e4a, ring: 8}
  expect: {a0: 0xd0a9ec6b6fa6386e, x1: 0x7d25bda6a2570d90, x2: 0x98fc77e83c1c1bda, x3: 0xb4d33229d5e12a24}
- name: the others from ring 9
  given: {a0: 0xdd91986fcb941a92, a1: 0x83682c08996538c7, ring: 9}
  expect: {a0: 0x67ca1c8997c3c4e7, x1: 0xdd91986fcb941a92, x2: 0x60f9c47864f95359, x3: 0xe461f080fe5e8c20}
- name: the others from ring 10
  given: {a0: 0xe79130890f7fd278, a1: 0x3640ee27a1c27607, ring: 10}
  expect: {a0: 0x8a53fafff4c7348d, x1: 0xe79130890f7fd278, x2: 0x1dd21eb0b142487f, x3: 0x54130cd85304be86}
- name: the others from ring 11
  given: {a0: 0x1bbe60e6229cecff, a1: 0x6c75d2278f3317e3, ring: 11}
  expect: {a0: 0x611fd75cd03634a8, x1: 0x1bbe60e6229cecff, x2: 0x8834330db1d004e2, x3: 0xf4aa053541031cc5}
- name: the others from ring 12
  given: {a0: 0x534af8d763c6ec3e, a1: 0x23d60b5588ba1b7a, ring: 12}
  expect: {a0: 0xbecd1ad7fdf53eac, x1: 0x534af8d763c6ec3e, x2: 0x7721042cec8107b8, x3: 0x9af70f82753b2332}
- name: the others from ring 13
  given: {a0: 0xbdb846d6985e1599, a1: 0xb91ac7bdf87cea93, ring: 13}
  expect: {a0: 0xe9089e1081d4d552, x1: 0xbdb846d6985e1599, x2: 0x76d30e9490db002c, x3: 0x2fedd6528957eabf}
- name: the others from ring 14
  given: {a0: 0x5ec0b2b047a69b6e, a1: 0xff54aec29fdde3d4, ring: 14}
  expect: {a0: 0x5cbebef8274046ea, x1: 0x5ec0b2b047a69b6e, x2: 0x5e156172e7847f42, x3: 0x5d6a103587626316}
- name: the others from ring 15
  given: {a0: 0xc2b056e65026063d, a1: 0x1804d34c6e12e519, ring: 15}
  expect: {a0: 0xabed0cb9a5eb588, x1: 0xc2b056e65026063d, x2: 0xdab52a32be38eb56, x3: 0xf2b9fd7f2c4bd06f}
