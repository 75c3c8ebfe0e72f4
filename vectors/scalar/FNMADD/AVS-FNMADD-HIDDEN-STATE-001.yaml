id: AVS-FNMADD-HIDDEN-STATE-001
summary: FNMADD among system registers and a reservation
instruction: FNMADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe}
run: fnmadd.fd a0, a1, a0, ->t
expect: {t: [0xbff0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf6e1acb73709e8dc, GLOBAL_PTR: 0xc70a8a39ee00a1b8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8d0645869349053, ETEMP_ACR0: 0x8e4333b1c6d99657, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
