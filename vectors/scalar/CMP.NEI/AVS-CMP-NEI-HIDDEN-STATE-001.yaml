id: AVS-CMP-NEI-HIDDEN-STATE-001
summary: CMP.NEI among system registers and a reservation
instruction: CMP.NEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.nei a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4feb602db93940b9, GLOBAL_PTR: 0x3f7b93d88e6e241e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1079a8b709ef7062, ETEMP_ACR0: 0x8aacd8d34ba02955, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
