id: AVS-ACRE-HIDDEN-STATE-001
summary: ACRE among system registers and a reservation
instruction: ACRE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [after-trap]
given: {a0: 0xa8e, x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  BSTOP
  BSTART.FP FALL
  B.CATR aq, far
  setc.tgt a0
  addi u#4, 0, ->zero
  BSTART.SYS FALL
  setret 8, ->ra
  acre 1
  lsrget 0, ->s0
  lsrget 1, ->s1
  lsrget 2, ->s2
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe64f4d85295aa9ff, GLOBAL_PTR: 0xb248cb8238ab905f}}
  expect: {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xa8e, s2: 0xa81, core_state: 16}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5d5e6125669f305a, ETEMP_ACR0: 0xf1c7aa407449b46b}}
  expect: {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xa8e, s2: 0xa81, core_state: 16, system_registers: {ECSTATE_ACR0: 16, EVBASE_ACR0: 0x200, TRAPNO_ACR0: 0x4000000000000004, TRAPARG0_ACR0: 0x118, EBARG0_ACR0: 0x40e0, EBARG_TPC_ACR0: 0x118}}
