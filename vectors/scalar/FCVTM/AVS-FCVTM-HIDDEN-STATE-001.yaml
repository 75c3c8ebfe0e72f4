id: AVS-FCVTM-HIDDEN-STATE-001
summary: FCVTM among system registers and a reservation
instruction: FCVTM
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3fdfffffffffffff}
run: fcvtm.fd2sd a0, ->t
expect: {t: [0], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9eabed2a6d001255, GLOBAL_PTR: 0xc5842b6727399d8e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x65761d46cdaeef2b, ETEMP_ACR0: 0xfa99db8c72976e28, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
