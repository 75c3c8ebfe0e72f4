id: AVS-FCVTZ-HIDDEN-STATE-001
summary: FCVTZ among system registers and a reservation
instruction: FCVTZ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3fdfffffffffffff}
run: fcvtz.fd2sd a0, ->t
expect: {t: [0], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd916f90d4817230, GLOBAL_PTR: 0x60cea06fb6863b57}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x271d6b67bde79fee, ETEMP_ACR0: 0x64cd73b7e6cb68a2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
