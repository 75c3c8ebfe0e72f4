id: AVS-ADD-HIDDEN-STATE-001
summary: ADD among system registers and a reservation
instruction: ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x42d813f6434525ea], u: [28, 29, 30, 0x18a7d6d70eb2dd14]}
run: add t#4, u#4.neg<<12, ->u
expect: {u: [0xc56aa30b1573e5ea, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9fea3847a8470c9, GLOBAL_PTR: 0x1c723e1e43558c3b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd9c817832f1f9f78, ETEMP_ACR0: 0x75fed1751cc037d4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
