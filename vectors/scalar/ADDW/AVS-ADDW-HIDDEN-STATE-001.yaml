id: AVS-ADDW-HIDDEN-STATE-001
summary: ADDW among system registers and a reservation
instruction: ADDW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xb43ab37e0c37c1af], u: [28, 29, 30, 0x9e57ce6cfaf576dd]}
run: addw t#4, u#4.sw<<14, ->u
expect: {u: [0x69ef01af, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1b32b94d87be9fc2, GLOBAL_PTR: 0x304bac04c78bfd5a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6c002a421a9b0667, ETEMP_ACR0: 0xea0e978a021190e0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
