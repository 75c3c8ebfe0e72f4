id: AVS-ANDI-HIDDEN-STATE-001
summary: ANDI among system registers and a reservation
instruction: ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x491b4addac7d36f7], u: [28, 29, 30, 31]}
run: andi t#4, 0x6cc, ->u
expect: {u: [0x6c4, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x332d6ce856c0d4f1, GLOBAL_PTR: 0x521fa7a9b6098dcd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1f137d8585d7b52c, ETEMP_ACR0: 0x1bece360762cd2d6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
