id: AVS-XORI-HIDDEN-STATE-001
summary: XORI among system registers and a reservation
instruction: XORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xcbf80a2c2725b5f7], u: [28, 29, 30, 31]}
run: xori t#4, -0x470, ->u
expect: {u: [0x3407f5d3d8da4e67, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x889b5a49ec9dea4a, GLOBAL_PTR: 0x44ab448f59267b94}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x69e1b76e7e2965a6, ETEMP_ACR0: 0x45f2eb1987b75261, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
