id: AVS-SW-HIDDEN-STATE-001
summary: SW among system registers and a reservation
instruction: SW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [-12, 25, 26, 0xef9328f1a73cd03e], u: [28, 29, 30, 0x874], memory: {0x844: 45f33ac0}}
run: sw t#4, [u#4, t#1<<2]
expect: {memory: {0x844: 3ed03ca7}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc1f7f4916382bd0, GLOBAL_PTR: 0x906c562664da3bcb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd8869e8d96a1a8e9, ETEMP_ACR0: 0x359f3df3fa31a5d9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
