id: AVS-FSUB-HIDDEN-STATE-001
summary: FSUB among system registers and a reservation
instruction: FSUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000001}
run: fsub.fd a0, a1, ->t
expect: {t: [0x3fefffffffffffff], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd6dd4eb88d10ba3c, GLOBAL_PTR: 0x579158a52103183}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5188ac393dd89a23, ETEMP_ACR0: 0xef09c4da2b383a3c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
