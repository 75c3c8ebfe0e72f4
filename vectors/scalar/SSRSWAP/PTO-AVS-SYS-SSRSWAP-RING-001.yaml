id: PTO-AVS-SYS-SSRSWAP-RING-001
summary: "SSRSWAP: rings"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: Only ring 0 reaches the banks, and every ring reaches the other registers
given: {ring: 1}
run: |
  BSTART.SYS FALL
  ssrswap a0, THREAD_PTR, ->zero
  add a0, a1, ->a0
  ssrswap a0, GLOBAL_PTR, ->zero
  add a0, a1, ->a0
  ssrswap a0, CORE_FEATURE_ENABLE, ->zero
  add a0, a1, ->a0
  ssrswap zero, THREAD_PTR, ->x1
  ssrswap zero, GLOBAL_PTR, ->x2
  ssrswap zero, CORE_FEATURE_ENABLE, ->x3
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: ECSTATE_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrswap a0, ECSTATE_ACR0, ->a1
- name: EVBASE_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrswap a0, EVBASE_ACR0, ->a1
- name: TRAPNO_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrswap a0, TRAPNO_ACR0, ->a1
- name: TRAPARG0_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: &run1 BSTART.SYS FALL; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: ETEMP_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrswap a0, ETEMP_ACR0, ->a1
- name: ETEMP0_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrswap a0, ETEMP0_ACR0, ->a1
- name: ECONFIG_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrswap a0, ECONFIG_ACR0, ->a1
- name: TIMER_TIMECMP_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: &run2 BSTART.SYS FALL; ssrswap a0, TIMER_TIMECMP_ACR0, ->a1
- name: XBINFO_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrswap a0, XBINFO_ACR0, ->a1
- name: ACR_PARAM_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: &run3 BSTART.SYS FALL; ssrswap a0, ACR_PARAM_ACR0, ->a1
- name: EBARG0_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrswap a0, EBARG0_ACR0, ->a1
- name: EBARG_BPC_CUR_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: &run4 BSTART.SYS FALL; ssrswap a0, EBARG_BPC_CUR_ACR0, ->a1
- name: EBARG_BPC_TGT_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: &run5 BSTART.SYS FALL; ssrswap a0, EBARG_BPC_TGT_ACR0, ->a1
- name: EBARG_TPC_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: &run6 BSTART.SYS FALL; ssrswap a0, EBARG_TPC_ACR0, ->a1
- name: EBARG_LRA_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: &run7 BSTART.SYS FALL; ssrswap a0, EBARG_LRA_ACR0, ->a1
- name: EBARG_TQ0_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: &run8 BSTART.SYS FALL; ssrswap a0, EBARG_TQ0_ACR0, ->a1
- name: EBARG_TQ1_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: &run9 BSTART.SYS FALL; ssrswap a0, EBARG_TQ1_ACR0, ->a1
- name: EBARG_TQ2_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: &run10 BSTART.SYS FALL; ssrswap a0, EBARG_TQ2_ACR0, ->a1
- name: EBARG_TQ3_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: &run11 BSTART.SYS FALL; ssrswap a0, EBARG_TQ3_ACR0, ->a1
- name: EBARG_UQ0_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: &run12 BSTART.SYS FALL; ssrswap a0, EBARG_UQ0_ACR0, ->a1
- name: EBARG_UQ1_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: &run13 BSTART.SYS FALL; ssrswap a0, EBARG_UQ1_ACR0, ->a1
- name: EBARG_UQ2_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: &run14 BSTART.SYS FALL; ssrswap a0, EBARG_UQ2_ACR0, ->a1
- name: EBARG_UQ3_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: &run15 BSTART.SYS FALL; ssrswap a0, EBARG_UQ3_ACR0, ->a1
- name: EBARG_LB_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: &run16 BSTART.SYS FALL; ssrswap a0, EBARG_LB_ACR0, ->a1
- name: EBARG_LC_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: &run17 BSTART.SYS FALL; ssrswap a0, EBARG_LC_ACR0, ->a1
- name: EBARG_EXTCTX_PTR_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: &run18 BSTART.SYS FALL; ssrswap a0, EBARG_EXTCTX_PTR_ACR0, ->a1
- name: EBARG_EXTCTX_META_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: &run19 BSTART.SYS FALL; ssrswap a0, EBARG_EXTCTX_META_ACR0, ->a1
- name: EBARG_TPLFLAGS_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: &run20 BSTART.SYS FALL; ssrswap a0, EBARG_TPLFLAGS_ACR0, ->a1
- name: DBCR0_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrswap a0, DBCR0_ACR0, ->a1
- name: DBVR0_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBVR0_ACR0, ->a1
- name: DBCR1_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrswap a0, DBCR1_ACR0, ->a1
- name: DBVR1_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrswap a0, DBVR1_ACR0, ->a1
- name: DBCR2_ACR0 from ring 6
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 6}
  run: BSTART.SYS FALL; ssrswap a0, DBCR2_ACR0, ->a1
- name: DBVR2_ACR0 from ring 7
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 7}
  run: BSTART.SYS FALL; ssrswap a0, DBVR2_ACR0, ->a1
- name: DBCR3_ACR0 from ring 8
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 8}
  run: BSTART.SYS FALL; ssrswap a0, DBCR3_ACR0, ->a1
- name: DBVR3_ACR0 from ring 9
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 9}
  run: BSTART.SYS FALL; ssrswap a0, DBVR3_ACR0, ->a1
- name: DCCR0_ACR0 from ring 10
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 10}
  run: BSTART.SYS FALL; ssrswap a0, DCCR0_ACR0, ->a1
- name: DCVR0_ACR0 from ring 11
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 11}
  run: BSTART.SYS FALL; ssrswap a0, DCVR0_ACR0, ->a1
- name: DWCR0_ACR0 from ring 12
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 12}
  run: BSTART.SYS FALL; ssrswap a0, DWCR0_ACR0, ->a1
- name: DWVR0_ACR0 from ring 13
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 13}
  run: BSTART.SYS FALL; ssrswap a0, DWVR0_ACR0, ->a1
- name: DWCR1_ACR0 from ring 14
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 14}
  run: BSTART.SYS FALL; ssrswap a0, DWCR1_ACR0, ->a1
- name: DWVR1_ACR0 from ring 15
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 15}
  run: BSTART.SYS FALL; ssrswap a0, DWVR1_ACR0, ->a1
- name: DWCR2_ACR0 from ring 2
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 2}
  run: BSTART.SYS FALL; ssrswap a0, DWCR2_ACR0, ->a1
- name: DWVR2_ACR0 from ring 3
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWVR2_ACR0, ->a1
- name: DWCR3_ACR0 from ring 4
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 4}
  run: BSTART.SYS FALL; ssrswap a0, DWCR3_ACR0, ->a1
- name: DWVR3_ACR0 from ring 5
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3, ring: 5}
  run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
- name: ECSTATE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, ECSTATE_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EVBASE_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, EVBASE_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPNO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, TRAPNO_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TRAPARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run1
  expect: {fault: IllegalInstruction}
- name: ETEMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, ETEMP_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ETEMP0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, ETEMP0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ECONFIG_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, ECONFIG_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: TIMER_TIMECMP_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run2
  expect: {fault: IllegalInstruction}
- name: XBINFO_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, XBINFO_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: ACR_PARAM_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run3
  expect: {fault: IllegalInstruction}
- name: EBARG0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, EBARG0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_CUR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run4
  expect: {fault: IllegalInstruction}
- name: EBARG_BPC_TGT_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run5
  expect: {fault: IllegalInstruction}
- name: EBARG_TPC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run6
  expect: {fault: IllegalInstruction}
- name: EBARG_LRA_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run7
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run8
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run9
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run10
  expect: {fault: IllegalInstruction}
- name: EBARG_TQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run11
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run12
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run13
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run14
  expect: {fault: IllegalInstruction}
- name: EBARG_UQ3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run15
  expect: {fault: IllegalInstruction}
- name: EBARG_LB_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run16
  expect: {fault: IllegalInstruction}
- name: EBARG_LC_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run17
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_PTR_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run18
  expect: {fault: IllegalInstruction}
- name: EBARG_EXTCTX_META_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run19
  expect: {fault: IllegalInstruction}
- name: EBARG_TPLFLAGS_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: *run20
  expect: {fault: IllegalInstruction}
- name: DBCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBCR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBVR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBCR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBVR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBCR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DBVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DBVR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DCCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DCCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DCVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DCVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWCR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR0_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWVR0_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWCR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR1_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWVR1_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWCR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR2_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWVR2_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWCR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWCR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: DWVR3_ACR0 from ring 1
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
  expect: {fault: IllegalInstruction}
- name: the first bank from the last ring
  breaks: bank-from-ring-0
  given: {ring: 15}
  run: BSTART.SYS FALL; ssrswap a0, ECSTATE_ACR0, ->a1
- name: the others from ring 1
  given: {a0: 0x3b995a25b45317f7, a1: 0xaf450579d97be247}
  expect: {a0: 0x49686a9340c6becc, x1: 0x3b995a25b45317f7, x2: 0xeade5f9f8dcefa3e, x3: 0x9a236519674adc85}
- name: the others from ring 2
  given: {a0: 0x24d035858f6f0da9, a1: 0x9e5f0224ef9ce7e9, ring: 2}
  expect: {a0: 0xffed3bf45e45c564, x1: 0x24d035858f6f0da9, x2: 0xc32f37aa7f0bf592, x3: 0x618e39cf6ea8dd7b}
- name: the others from ring 3
  given: {a0: 0x19acb55ebbe00ffa, a1: 0x8602a559acb88418, ring: 3}
  expect: {a0: 0xabb4a56bc2099c42, x1: 0x19acb55ebbe00ffa, x2: 0x9faf5ab868989412, x3: 0x25b200121551182a}
- name: the others from ring 4
  given: {a0: 0x441cc09be24f12fa, a1: 0x62e12e466a8c3245, ring: 4}
  expect: {a0: 0x6cc04b6f21f3a9c9, x1: 0x441cc09be24f12fa, x2: 0xa6fdeee24cdb453f, x3: 0x9df1d28b7677784}
- name: the others from ring 5
  given: {a0: 0x96d4345f1f863093, a1: 0x261dde974bab2bbf, ring: 5}
  expect: {a0: 0x92dd0250287b3d0, x1: 0x96d4345f1f863093, x2: 0xbcf212f66b315c52, x3: 0xe30ff18db6dc8811}
- name: the others from ring 6
  given: {a0: 0xe6a60000137a8363, a1: 0x3abd718693b1e118, ring: 6}
  expect: {a0: 0x96de5493ce9026ab, x1: 0xe6a60000137a8363, x2: 0x21637186a72c647b, x3: 0x5c20e30d3ade4593}
- name: the others from ring 7
  given: {a0: 0xdb3269f28b2d119b, a1: 0x65bbf95555c81827, ring: 7}
  expect: {a0: 0xc6655f28c855a10, x1: 0xdb3269f28b2d119b, x2: 0x40ee6347e0f529c2, x3: 0xa6aa5c9d36bd41e9}
- name: the others from ring 8
  given: {a0: 0x490267190c6fc6b5, a1: 0xf11a966621e12b24, ring: 8}
  expect: {a0: 0x1c522a4b72134821, x1: 0x490267190c6fc6b5, x2: 0x3a1cfd7f2e50f1d9, x3: 0x2b3793e550321cfd}
- name: the others from ring 9
  given: {a0: 0xf870dedb4d536d01, a1: 0x973b6f1c9737a7d0, ring: 9}
  expect: {a0: 0xbe232c3112fa6471, x1: 0xf870dedb4d536d01, x2: 0x8fac4df7e48b14d1, x3: 0x26e7bd147bc2bca1}
- name: the others from ring 10
  given: {a0: 0x3748a2c3d6c702cf, a1: 0xd54673cb54a5bec5, ring: 10}
  expect: {a0: 0xb71bfe25d4b83f1e, x1: 0x3748a2c3d6c702cf, x2: 0xc8f168f2b6cc194, x3: 0xe1d58a5a80128059}
- name: the others from ring 11
  given: {a0: 0xd8fec856dcd2fb09, a1: 0xe79a5c591b198431, ring: 11}
  expect: {a0: 0x8fcddd622e1f879c, x1: 0xd8fec856dcd2fb09, x2: 0xc09924aff7ec7f3a, x3: 0xa83381091306036b}
- name: the others from ring 12
  given: {a0: 0x632ba8c1ca186ff4, a1: 0xa46c7e01e51a30d0, ring: 12}
  expect: {a0: 0x507122c779670264, x1: 0x632ba8c1ca186ff4, x2: 0x79826c3af32a0c4, x3: 0xac04a4c5944cd194}
- name: the others from ring 13
  given: {a0: 0x94c6673c2d8ab22b, a1: 0xd0ba4655c6f72120, ring: 13}
  expect: {a0: 0x6f53a3d8270158b, x1: 0x94c6673c2d8ab22b, x2: 0x6580ad91f481d34b, x3: 0x363af3e7bb78f46b}
- name: the others from ring 14
  given: {a0: 0x9027a52067c705e4, a1: 0x8b02ff02aea2de51, ring: 14}
  expect: {a0: 0x3130a22873afa0d7, x1: 0x9027a52067c705e4, x2: 0x1b2aa4231669e435, x3: 0xa62da325c50cc286}
- name: the others from ring 15
  given: {a0: 0xd8a48fd7171c512d, a1: 0xb62a9cb7fa13fee7, ring: 15}
  expect: {a0: 0xfb2465ff05584de2, x1: 0xd8a48fd7171c512d, x2: 0x8ecf2c8f11305014, x3: 0x44f9c9470b444efb}
