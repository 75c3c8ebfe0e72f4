id: AVS-FSQRT-HIDDEN-STATE-001
summary: FSQRT among system registers and a reservation
instruction: FSQRT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 2}
run: fsqrt.fd a0, ->t
expect: {t: [0x1e66a09e667f3bcd], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc27dbac5eafc76bd, GLOBAL_PTR: 0x4072c074e68b6b39}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd528ca06e5fd60b6, ETEMP_ACR0: 0x446cde6407ef94b9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
