id: AVS-FCVTN-HIDDEN-STATE-001
summary: FCVTN among system registers and a reservation
instruction: FCVTN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3fdfffffffffffff}
run: fcvtn.fd2sd a0, ->t
expect: {t: [0], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd1c8ee3a61521a4, GLOBAL_PTR: 0x5d8d41d592f44b13}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf77f52170e048106, ETEMP_ACR0: 0x98b068d36b28ab39, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
