id: AVS-FEXP-HIDDEN-STATE-001
summary: FEXP among system registers and a reservation
instruction: FEXP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x7fefffffffffffff}
run: fexp.fd a0, ->t
expect: {t: [0x7ff0000000000000], flags: overflow inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd787a4a78e73077b, GLOBAL_PTR: 0xe3da3b3efa908d51}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x86910a873e8db56e, ETEMP_ACR0: 0xa328076a82ba734c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
