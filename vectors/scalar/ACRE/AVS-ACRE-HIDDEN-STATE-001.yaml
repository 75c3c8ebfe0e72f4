id: AVS-ACRE-HIDDEN-STATE-001
summary: ACRE among system registers and a reservation
instruction: ACRE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [after-trap]
given: {a0: 0xa94, x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  BSTOP
  BSTART COND, 0x480
  addi u#4, 0, ->zero
  BSTART.SYS FALL
  setret 8, ->ra
  acre 1
  setc.eq zero, zero
  BSTOP
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6d4bffac41961899, GLOBAL_PTR: 0x38ada2524ae74602}}
  expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x67830c4609f299f1, ETEMP_ACR0: 0xc73dde7b48783aec}}
  expect: {tpc: 0xa0c, ra: 0x214, core_state: 16, system_registers: {ECSTATE_ACR0: 16, EVBASE_ACR0: 0x200, TRAPNO_ACR0: 0x4000000000000004, TRAPARG0_ACR0: 0x110, EBARG0_ACR0: 0x1060, EBARG_TPC_ACR0: 0x110}}
