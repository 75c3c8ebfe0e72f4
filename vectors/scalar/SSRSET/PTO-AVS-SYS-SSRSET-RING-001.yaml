id: PTO-AVS-SYS-SSRSET-RING-001
summary: "SSRSET: rings"
instruction: SSRSET
origin: avs fill, with the model's results
rule: Only ring 0 reaches the banks, and every ring reaches the other registers
given: {ring: 1}
run: |
  BSTART.SYS FALL
  ssrset a0, THREAD_PTR
  add a0, a1, ->a0
  ssrset a0, GLOBAL_PTR
  add a0, a1, ->a0
  ssrset a0, CORE_FEATURE_ENABLE
  add a0, a1, ->a0
  hl.ssrget THREAD_PTR, ->x1
  hl.ssrget GLOBAL_PTR, ->x2
  hl.ssrget CORE_FEATURE_ENABLE, ->x3
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: ECSTATE_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrset a0, ECSTATE_ACR0
- name: EVBASE_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0
- name: TRAPNO_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0
- name: TRAPARG0_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrset a0, TRAPARG0_ACR0
- name: ETEMP_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrset a0, ETEMP_ACR0
- name: ETEMP0_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrset a0, ETEMP0_ACR0
- name: ECONFIG_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrset a0, ECONFIG_ACR0
- name: EOIEI_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrset a0, EOIEI_ACR0
- name: TIMER_TIMECMP_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrset a0, TIMER_TIMECMP_ACR0
- name: XBINFO_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrset a0, XBINFO_ACR0
- name: ACR_PARAM_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrset a0, ACR_PARAM_ACR0
- name: EBARG0_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrset a0, EBARG0_ACR0
- name: EBARG_BPC_CUR_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrset a0, EBARG_BPC_CUR_ACR0
- name: EBARG_BPC_TGT_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrset a0, EBARG_BPC_TGT_ACR0
- name: EBARG_TPC_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TPC_ACR0
- name: EBARG_LRA_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LRA_ACR0
- name: EBARG_TQ0_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ0_ACR0
- name: EBARG_TQ1_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ1_ACR0
- name: EBARG_TQ2_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ2_ACR0
- name: EBARG_TQ3_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ3_ACR0
- name: EBARG_UQ0_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ0_ACR0
- name: EBARG_UQ1_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ1_ACR0
- name: EBARG_UQ2_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ2_ACR0
- name: EBARG_UQ3_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ3_ACR0
- name: EBARG_LB_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LB_ACR0
- name: EBARG_LC_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LC_ACR0
- name: EBARG_EXTCTX_PTR_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: &run1 BSTART.SYS FALL; ssrset a0, EBARG_EXTCTX_PTR_ACR0
- name: EBARG_EXTCTX_META_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: &run2 BSTART.SYS FALL; ssrset a0, EBARG_EXTCTX_META_ACR0
- name: EBARG_TPLFLAGS_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TPLFLAGS_ACR0
- name: DBCR0_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrset a0, DBCR0_ACR0
- name: DBVR0_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrset a0, DBVR0_ACR0
- name: DBCR1_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrset a0, DBCR1_ACR0
- name: DBVR1_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrset a0, DBVR1_ACR0
- name: DBCR2_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrset a0, DBCR2_ACR0
- name: DBVR2_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrset a0, DBVR2_ACR0
- name: DBCR3_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrset a0, DBCR3_ACR0
- name: DBVR3_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrset a0, DBVR3_ACR0
- name: DCCR0_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrset a0, DCCR0_ACR0
- name: DCVR0_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrset a0, DCVR0_ACR0
- name: DWCR0_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrset a0, DWCR0_ACR0
- name: DWVR0_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrset a0, DWVR0_ACR0
- name: DWCR1_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrset a0, DWCR1_ACR0
- name: DWVR1_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrset a0, DWVR1_ACR0
- name: DWCR2_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrset a0, DWCR2_ACR0
- name: DWVR2_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrset a0, DWVR2_ACR0
- name: DWCR3_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrset a0, DWCR3_ACR0
- name: DWVR3_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
- name: ECSTATE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, ECSTATE_ACR0
  expect: {fault: IllegalInstruction}
- name: EVBASE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0
  expect: {fault: IllegalInstruction}
- name: TRAPNO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0
  expect: {fault: IllegalInstruction}
- name: TRAPARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, TRAPARG0_ACR0
  expect: {fault: IllegalInstruction}
- name: ETEMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, ETEMP_ACR0
  expect: {fault: IllegalInstruction}
- name: ETEMP0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, ETEMP0_ACR0
  expect: {fault: IllegalInstruction}
- name: ECONFIG_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, ECONFIG_ACR0
  expect: {fault: IllegalInstruction}
- name: EOIEI_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EOIEI_ACR0
  expect: {fault: IllegalInstruction}
- name: TIMER_TIMECMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, TIMER_TIMECMP_ACR0
  expect: {fault: IllegalInstruction}
- name: XBINFO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, XBINFO_ACR0
  expect: {fault: IllegalInstruction}
- name: ACR_PARAM_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, ACR_PARAM_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG0_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_CUR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_BPC_CUR_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_TGT_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_BPC_TGT_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_TPC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TPC_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_LRA_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LRA_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ0_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ1_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ2_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TQ3_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ0_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ1_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ2_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ3_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_LB_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LB_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_LC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_LC_ACR0
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_PTR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_META_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run2
  expect: {fault: IllegalInstruction}
- name: EBARG_TPLFLAGS_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, EBARG_TPLFLAGS_ACR0
  expect: {fault: IllegalInstruction}
- name: DBCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBCR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DBVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBVR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DBCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBCR1_ACR0
  expect: {fault: IllegalInstruction}
- name: DBVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBVR1_ACR0
  expect: {fault: IllegalInstruction}
- name: DBCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBCR2_ACR0
  expect: {fault: IllegalInstruction}
- name: DBVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBVR2_ACR0
  expect: {fault: IllegalInstruction}
- name: DBCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBCR3_ACR0
  expect: {fault: IllegalInstruction}
- name: DBVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DBVR3_ACR0
  expect: {fault: IllegalInstruction}
- name: DCCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DCCR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DCVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DCVR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DWCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWCR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DWVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWVR0_ACR0
  expect: {fault: IllegalInstruction}
- name: DWCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWCR1_ACR0
  expect: {fault: IllegalInstruction}
- name: DWVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWVR1_ACR0
  expect: {fault: IllegalInstruction}
- name: DWCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWCR2_ACR0
  expect: {fault: IllegalInstruction}
- name: DWVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWVR2_ACR0
  expect: {fault: IllegalInstruction}
- name: DWCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWCR3_ACR0
  expect: {fault: IllegalInstruction}
- name: DWVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
  expect: {fault: IllegalInstruction}
- name: the first bank from the last ring
  breaks: bank-from-ring-0
  given: {ring: 15}
  run: BSTART.SYS FALL; ssrset a0, ECSTATE_ACR0
- name: the others from ring 1
  given: {a0: 0x9745e0eee2559bd7, a1: 0x8865baa196f65370}
  expect: {a0: 0x307710d3a7389627, x1: 0x9745e0eee2559bd7, x2: 0x1fab9b90794bef47, x3: 0xa8115632104242b7}
- name: the others from ring 2
  given: {a0: 0x5b49119d9dce8fbc, a1: 0x943820e0a0878d00, ring: 2}
  expect: {a0: 0x17f1743f7f6536bc, x1: 0x5b49119d9dce8fbc, x2: 0xef81327e3e561cbc, x3: 0x83b9535ededda9bc}
- name: the others from ring 3
  given: {a0: 0xe8c755a28e5c8168, a1: 0xe3ad41b24f37f7f9, ring: 3}
  expect: {a0: 0x93cf1ab97c046953, x1: 0xe8c755a28e5c8168, x2: 0xcc749754dd947961, x3: 0xb021d9072ccc715a}
- name: the others from ring 4
  given: {a0: 0xfaeca513f74694b8, a1: 0xd000dd9de41d49fe, ring: 4}
  expect: {a0: 0x6aef3deda39e72b2, x1: 0xfaeca513f74694b8, x2: 0xcaed82b1db63deb6, x3: 0x9aee604fbf8128b4}
- name: the others from ring 5
  given: {a0: 0x21c51d8169147e74, a1: 0x45156a4efa124202, ring: 5}
  expect: {a0: 0xf1055c6e574b447a, x1: 0x21c51d8169147e74, x2: 0x66da87d06326c076, x3: 0xabeff21f5d390278}
- name: the others from ring 6
  given: {a0: 0x216c572adbf0d784, a1: 0xed66c9df16e3cb62, ring: 6}
  expect: {a0: 0xe9a0b4c8209c39aa, x1: 0x216c572adbf0d784, x2: 0xed32109f2d4a2e6, x3: 0xfc39eae909b86e48}
- name: the others from ring 7
  given: {a0: 0x6b732b8ae72a6070, a1: 0xc7beb04e08e047c8, ring: 7}
  expect: {a0: 0xc2af3c7501cb37c8, x1: 0x6b732b8ae72a6070, x2: 0x3331dbd8f00aa838, x3: 0xfaf08c26f8eaf000}
- name: the others from ring 8
  given: {a0: 0x6ac94868b516b259, a1: 0x5754f6c5734c4a18, ring: 8}
  expect: {a0: 0x70c82cb90efb90a1, x1: 0x6ac94868b516b259, x2: 0xc21e3f2e2862fc71, x3: 0x197335f39baf4689}
- name: the others from ring 9
  given: {a0: 0x31251511fd20f24b, a1: 0x2be56e7d7bf83044, ring: 9}
  expect: {a0: 0xb4d5608a71098317, x1: 0x31251511fd20f24b, x2: 0x5d0a838f7919228f, x3: 0x88eff20cf51152d3}
- name: the others from ring 10
  given: {a0: 0x5192857496af9306, a1: 0x9760863b59546d3a, ring: 10}
  expect: {a0: 0x17b41826a2acdab4, x1: 0x5192857496af9306, x2: 0xe8f30baff0040040, x3: 0x805391eb49586d7a}
- name: the others from ring 11
  given: {a0: 0x18d903864ecb2f2, a1: 0x217ef512b8ab37c6, ring: 11}
  expect: {a0: 0x660a6f708eee5a44, x1: 0x18d903864ecb2f2, x2: 0x230c854b1d97eab8, x3: 0x448b7a5dd643227e}
- name: the others from ring 12
  given: {a0: 0xae5fc391af762645, a1: 0x3401e99559815f0f, ring: 12}
  expect: {a0: 0x4a658051bbfa4372, x1: 0xae5fc391af762645, x2: 0xe261ad2708f78554, x3: 0x166396bc6278e463}
- name: the others from ring 13
  given: {a0: 0xbda6201678b046d2, a1: 0x89153231ff67e9cb, ring: 13}
  expect: {a0: 0x58e5b6ac76e80433, x1: 0xbda6201678b046d2, x2: 0x46bb52487818309d, x3: 0xcfd0847a77801a68}
- name: the others from ring 14
  given: {a0: 0x9063a2b7f6cf96b6, a1: 0x4e68bc3f6101d7b2, ring: 14}
  expect: {a0: 0x7b9dd77619d51dcc, x1: 0x9063a2b7f6cf96b6, x2: 0xdecc5ef757d16e68, x3: 0x2d351b36b8d3461a}
- name: the others from ring 15
  given: {a0: 0x325cec6dda8ebd36, a1: 0x9b225680a30e0b7a, ring: 15}
  expect: {a0: 0x3c3efefc3b8dfa4, x1: 0x325cec6dda8ebd36, x2: 0xcd7f42ee7d9cc8b0, x3: 0x68a1996f20aad42a}
