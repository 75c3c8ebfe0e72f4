id: AVS-FMADD-HIDDEN-STATE-001
summary: FMADD among system registers and a reservation
instruction: FMADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe}
run: fmadd.fd a0, a1, a0, ->t
expect: {t: [0x3ff0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x69cb4d6681dc6fd2, GLOBAL_PTR: 0xdee1aa6156ddbc6a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2cd1072b6ad07c2d, ETEMP_ACR0: 0x6ad20eb915615c37, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
