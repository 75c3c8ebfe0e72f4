id: AVS-BXS-HIDDEN-STATE-001
summary: BXS among system registers and a reservation
instruction: BXS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: 0x2827b8efc5f0ed2e, x0: -91}
run: bxs s6, 13, 29, ->x0
expect: {x0: 0x77e2f87}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3aed82e5a5c369d2, GLOBAL_PTR: 0x3da31554e9877438}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xac7b13fd98fe2287, ETEMP_ACR0: 0x98260b3ac934ed14, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
