id: AVS-ACRC-HIDDEN-STATE-001
summary: ACRC among system registers and a reservation
instruction: ACRC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [after-trap]
given: {x2: 0x1600000002, x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  hl.ssrset x3, EVBASE_ACR1
  ssrset x2, CORE_STATE
  BSTOP
  BSTART.SYS FALL
  acrc 0
  BSTART.SYS FALL
  acre 0
  BSTOP
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcf8a6e8a5ac4a84f, GLOBAL_PTR: 0x161a9276b2ebecac}}
  expect: {tpc: 0x122, core_state: 0x1600000012}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x22ff92bc89c9e4dd, ETEMP_ACR0: 0x932d5eebc1dd7d9}}
  expect: {tpc: 0x122, core_state: 0x1600000012, system_registers: {ECSTATE_ACR0: 0x1600000012, EVBASE_ACR0: 0x200, EVBASE_ACR1: 0x200, TRAPNO_ACR0: 0x4000000000000006, TRAPARG0_ACR0: 0x11a, EBARG0_ACR0: 0x162, EBARG_TPC_ACR0: 0x11e}}
