id: AVS-C-CMP-NEI-HIDDEN-STATE-001
summary: C.CMP.NEI among system registers and a reservation
instruction: C.CMP.NEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0]}
run: c.cmp.nei t#1, 0, ->t
expect: {t: [0, 0]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf9a4470ebf72b6b8, GLOBAL_PTR: 0x93d5c7cde45b018d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3f29c073e3cb3c4a, ETEMP_ACR0: 0x5668aea60fd65a34, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
