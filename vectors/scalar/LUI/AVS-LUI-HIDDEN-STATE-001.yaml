id: AVS-LUI-HIDDEN-STATE-001
summary: LUI among system registers and a reservation
instruction: LUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: -91}
run: lui -0x6f0f0, ->s1
expect: {s1: 0xffffffff90f10000}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf7e61a5d7cebe72a, GLOBAL_PTR: 0x2d834e32299f11a4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x972504001005c244, ETEMP_ACR0: 0xf586bbb18d013b8c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
