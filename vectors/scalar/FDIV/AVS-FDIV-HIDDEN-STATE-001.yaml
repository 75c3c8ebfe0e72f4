id: AVS-FDIV-HIDDEN-STATE-001
summary: FDIV among system registers and a reservation
instruction: FDIV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000000, a1: 0x3fefffffffffffff}
run: fdiv.fd a0, a1, ->t
expect: {t: [0x3ff0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb4d4c1dfd4353b70, GLOBAL_PTR: 0xd982c5d23001fb28}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6367f2af10c7e4ed, ETEMP_ACR0: 0xa474d2069c702218, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
