id: AVS-XORW-HIDDEN-STATE-001
summary: XORW among system registers and a reservation
instruction: XORW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8c22d9d9f0107ac6], u: [28, 29, 30, 0x3675f18e620acaa2]}
run: xorw t#4, u#4<<21, ->u
expect: {u: [0xffffffffa4507ac6, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94f641a7be2ddcf9, GLOBAL_PTR: 0x8a4cd4044d386a5e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8056fc092f2c1c6d, ETEMP_ACR0: 0x309d8579033280f8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
