id: PTO-AVS-SYS-SSRGET-RING-001
summary: "SSRGET: rings"
instruction: SSRGET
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
  ssrget THREAD_PTR, ->x1
  ssrget GLOBAL_PTR, ->x2
  ssrget CORE_FEATURE_ENABLE, ->x3
  ssrget TIME, ->a2
  ssrget CORE_ID, ->a2
  ssrget VENDOR, ->a2
  ssrget VERSION, ->a2
  ssrget CORE_FEATURE, ->a2
  ssrget THREAD_ID, ->a2
  ssrget TILE_CAPACITY, ->a2
  ssrget BLOCKNUM, ->a2
  ssrget BLOCKID, ->a2
  ssrget CYCLE, ->a2
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: ECSTATE_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrget ECSTATE_ACR0, ->a1
- name: EVBASE_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrget EVBASE_ACR0, ->a1
- name: TRAPNO_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrget TRAPNO_ACR0, ->a1
- name: TRAPARG0_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrget TRAPARG0_ACR0, ->a1
- name: ETEMP_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrget ETEMP_ACR0, ->a1
- name: ETEMP0_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrget ETEMP0_ACR0, ->a1
- name: ECONFIG_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrget ECONFIG_ACR0, ->a1
- name: IPENDING_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrget IPENDING_ACR0, ->a1
- name: TOPEI_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrget TOPEI_ACR0, ->a1
- name: TIMER_TIME_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrget TIMER_TIME_ACR0, ->a1
- name: TIMER_TIMECMP_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: &run1 BSTART.SYS FALL; ssrget TIMER_TIMECMP_ACR0, ->a1
- name: XBINFO_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrget XBINFO_ACR0, ->a1
- name: ACR_PARAM_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrget ACR_PARAM_ACR0, ->a1
- name: EBARG0_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrget EBARG0_ACR0, ->a1
- name: EBARG_BPC_CUR_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: &run2 BSTART.SYS FALL; ssrget EBARG_BPC_CUR_ACR0, ->a1
- name: EBARG_BPC_TGT_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: &run3 BSTART.SYS FALL; ssrget EBARG_BPC_TGT_ACR0, ->a1
- name: EBARG_TPC_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrget EBARG_TPC_ACR0, ->a1
- name: EBARG_LRA_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrget EBARG_LRA_ACR0, ->a1
- name: EBARG_TQ0_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrget EBARG_TQ0_ACR0, ->a1
- name: EBARG_TQ1_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrget EBARG_TQ1_ACR0, ->a1
- name: EBARG_TQ2_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrget EBARG_TQ2_ACR0, ->a1
- name: EBARG_TQ3_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrget EBARG_TQ3_ACR0, ->a1
- name: EBARG_UQ0_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrget EBARG_UQ0_ACR0, ->a1
- name: EBARG_UQ1_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrget EBARG_UQ1_ACR0, ->a1
- name: EBARG_UQ2_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrget EBARG_UQ2_ACR0, ->a1
- name: EBARG_UQ3_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrget EBARG_UQ3_ACR0, ->a1
- name: EBARG_LB_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrget EBARG_LB_ACR0, ->a1
- name: EBARG_LC_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrget EBARG_LC_ACR0, ->a1
- name: EBARG_EXTCTX_PTR_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: &run4 BSTART.SYS FALL; ssrget EBARG_EXTCTX_PTR_ACR0, ->a1
- name: EBARG_EXTCTX_META_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: &run5 BSTART.SYS FALL; ssrget EBARG_EXTCTX_META_ACR0, ->a1
- name: EBARG_TPLFLAGS_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: &run6 BSTART.SYS FALL; ssrget EBARG_TPLFLAGS_ACR0, ->a1
- name: DBGID_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrget DBGID_ACR0, ->a1
- name: DBCR0_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrget DBCR0_ACR0, ->a1
- name: DBVR0_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrget DBVR0_ACR0, ->a1
- name: DBCR1_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrget DBCR1_ACR0, ->a1
- name: DBVR1_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrget DBVR1_ACR0, ->a1
- name: DBCR2_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrget DBCR2_ACR0, ->a1
- name: DBVR2_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrget DBVR2_ACR0, ->a1
- name: DBCR3_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrget DBCR3_ACR0, ->a1
- name: DBVR3_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrget DBVR3_ACR0, ->a1
- name: DCCR0_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrget DCCR0_ACR0, ->a1
- name: DCVR0_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrget DCVR0_ACR0, ->a1
- name: DWCR0_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrget DWCR0_ACR0, ->a1
- name: DWVR0_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrget DWVR0_ACR0, ->a1
- name: DWCR1_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrget DWCR1_ACR0, ->a1
- name: DWVR1_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrget DWVR1_ACR0, ->a1
- name: DWCR2_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrget DWCR2_ACR0, ->a1
- name: DWVR2_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrget DWVR2_ACR0, ->a1
- name: DWCR3_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrget DWCR3_ACR0, ->a1
- name: DWVR3_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
- name: ECSTATE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget ECSTATE_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EVBASE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EVBASE_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPNO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget TRAPNO_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget TRAPARG0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ETEMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget ETEMP_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ETEMP0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget ETEMP0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ECONFIG_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget ECONFIG_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: IPENDING_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget IPENDING_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TOPEI_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget TOPEI_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIME_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget TIMER_TIME_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIMECMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run1
  expect: {fault: IllegalInstruction}
- name: XBINFO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget XBINFO_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ACR_PARAM_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget ACR_PARAM_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_CUR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run2
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_TGT_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run3
  expect: {fault: IllegalInstruction}
- name: EBARG_TPC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_TPC_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LRA_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_LRA_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_TQ0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_TQ1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_TQ2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_TQ3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_UQ0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_UQ1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_UQ2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_UQ3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LB_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_LB_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_LC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget EBARG_LC_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_PTR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run4
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_META_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run5
  expect: {fault: IllegalInstruction}
- name: EBARG_TPLFLAGS_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run6
  expect: {fault: IllegalInstruction}
- name: DBGID_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBGID_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBCR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBVR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBCR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBVR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBCR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DBVR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DCCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DCCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DCVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DCVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWCR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWVR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWCR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWVR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWCR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: the first bank from the last ring
  breaks: bank-from-ring-0
  given: {ring: 15}
  run: BSTART.SYS FALL; ssrget ECSTATE_ACR0, ->a1
- name: the others from ring 1
  given: {a0: 0x5abe47b9b13430a9, a1: 0x3229ce376cb6b137}
  expect: {a0: 0xf13bb25ff758444e, a2: any, x1: 0x5abe47b9b13430a9, x2: 0x8ce815f11deae1e0, x3: 0xbf11e4288aa19317}
- name: the others from ring 2
  given: {a0: 0xe561620ce3bd1b3d, a1: 0xdbb617d63f844cad, ring: 2}
  expect: {a0: 0x7883a98fa24a0144, a2: any, x1: 0xe561620ce3bd1b3d, x2: 0xc11779e3234167ea, x3: 0x9ccd91b962c5b497}
- name: the others from ring 3
  given: {a0: 0x33268f6d5f5f477b, a1: 0x2ff2384af6b32327, ring: 3}
  expect: {a0: 0xc2fd384e4378b0f0, a2: any, x1: 0x33268f6d5f5f477b, x2: 0x6318c7b856126aa2, x3: 0x930b00034cc58dc9}
- name: the others from ring 4
  given: {a0: 0xa7bc220b4608e784, a1: 0xf2d4df57d12ca373, ring: 4}
  expect: {a0: 0x803ac012b98ed1dd, a2: any, x1: 0xa7bc220b4608e784, x2: 0x9a91016317358af7, x3: 0x8d65e0bae8622e6a}
- name: the others from ring 5
  given: {a0: 0x2c7d684d6153a32d, a1: 0x3b55394809dc82b, ring: 5}
  expect: {a0: 0x379d630ae32cfbae, a2: any, x1: 0x2c7d684d6153a32d, x2: 0x3032bbe1e1f16b58, x3: 0x33e80f76628f3383}
- name: the others from ring 6
  given: {a0: 0x8a31e3f02566aaa5, a1: 0x5c902ea2a94cbcf9, ring: 6}
  expect: {a0: 0x9fe26fd8214ce190, a2: any, x1: 0x8a31e3f02566aaa5, x2: 0xe6c21292ceb3679e, x3: 0x4352413578002497}
- name: the others from ring 7
  given: {a0: 0x6016236eb515f53d, a1: 0x1b82cc410c8c4621, ring: 7}
  expect: {a0: 0xb29e8831dabac7a0, a2: any, x1: 0x6016236eb515f53d, x2: 0x7b98efafc1a23b5e, x3: 0x971bbbf0ce2e817f}
- name: the others from ring 8
  given: {a0: 0x3a4cac259c419a67, a1: 0x9a0a8287a133068c, ring: 8}
  expect: {a0: 0x86c33bc7fdaae0b, a2: any, x1: 0x3a4cac259c419a67, x2: 0xd4572ead3d74a0f3, x3: 0x6e61b134dea7a77f}
- name: the others from ring 9
  given: {a0: 0x8a5a08cb27a87fe, a1: 0x9296183fd07fd080, ring: 9}
  expect: {a0: 0xc067e94c23f9f97e, a2: any, x1: 0x8a5a08cb27a87fe, x2: 0x9b3bb8cc82fa587e, x3: 0x2dd1d10c537a28fe}
- name: the others from ring 10
  given: {a0: 0x5119ee5f690e5bc2, a1: 0x22c5b2b081946ea0, ring: 10}
  expect: {a0: 0xb96b0670edcba7a2, a2: any, x1: 0x5119ee5f690e5bc2, x2: 0x73dfa10feaa2ca62, x3: 0x96a553c06c373902}
- name: the others from ring 11
  given: {a0: 0x7b20d6f01d5857b0, a1: 0xdf62ebb17589a7aa, ring: 11}
  expect: {a0: 0x19499a047df54eae, a2: any, x1: 0x7b20d6f01d5857b0, x2: 0x5a83c2a192e1ff5a, x3: 0x39e6ae53086ba704}
- name: the others from ring 12
  given: {a0: 0x45de09568b1a4cab, a1: 0xbc04db9e4c62a547, ring: 12}
  expect: {a0: 0x79ec9c3170423c80, a2: any, x1: 0x45de09568b1a4cab, x2: 0x1e2e4f4d77cf1f2, x3: 0xbde7c09323df9739}
- name: the others from ring 13
  given: {a0: 0xad10ef56118b15db, a1: 0x1bad9a132e1c4aa8, ring: 13}
  expect: {a0: 0x19bd8f9bdff5d3, a2: any, x1: 0xad10ef56118b15db, x2: 0xc8be89693fa76083, x3: 0xe46c237c6dc3ab2b}
- name: the others from ring 14
  given: {a0: 0xfc9a900678f1fa53, a1: 0x39e4cbf78cff6cb9, ring: 14}
  expect: {a0: 0xaa48f3ed1ff0407e, a2: any, x1: 0xfc9a900678f1fa53, x2: 0x367f5bfe05f1670c, x3: 0x706427f592f0d3c5}
- name: the others from ring 15
  given: {a0: 0xd9808928c06ba5d1, a1: 0x8bf0632a2e024df9, ring: 15}
  expect: {a0: 0x7d51b2a74a728fbc, a2: any, x1: 0xd9808928c06ba5d1, x2: 0x6570ec52ee6df3ca, x3: 0xf1614f7d1c7041c3}
