id: AVS-CLZ-HIDDEN-STATE-001
summary: CLZ among system registers and a reservation
instruction: CLZ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x2000004, s8: -91}
run: clz a1, 49, 35, ->s8
expect: {s8: 17}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf1a7e8e69b6728a2, GLOBAL_PTR: 0xa09c1f9b4d6e2d98}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdf8f2980e05b8d6d, ETEMP_ACR0: 0x6a9a0fd50339c814, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
