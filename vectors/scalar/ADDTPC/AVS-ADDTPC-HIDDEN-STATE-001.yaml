id: AVS-ADDTPC-HIDDEN-STATE-001
summary: ADDTPC among system registers and a reservation
instruction: ADDTPC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
run: addtpc 0x4d8df, ->u
expect: {u: [0x4d8df100, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcb6249c9d1ffa33c, GLOBAL_PTR: 0x5aeba129ae4d14e3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2ed31b07fe16f69a, ETEMP_ACR0: 0x4b7216464f3ded5e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
