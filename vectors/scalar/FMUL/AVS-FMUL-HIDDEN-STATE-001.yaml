id: AVS-FMUL-HIDDEN-STATE-001
summary: FMUL among system registers and a reservation
instruction: FMUL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000001}
run: fmul.fd a0, a0, ->t
expect: {t: [0x3ff0000000000002], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf57f126c01b9a7d3, GLOBAL_PTR: 0x5b0cf2248241d6d5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa667c11172c7257f, ETEMP_ACR0: 0xd7d889c06fd1567e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
