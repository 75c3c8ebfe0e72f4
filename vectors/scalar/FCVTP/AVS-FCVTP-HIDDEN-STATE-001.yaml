id: AVS-FCVTP-HIDDEN-STATE-001
summary: FCVTP among system registers and a reservation
instruction: FCVTP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3fdfffffffffffff}
run: fcvtp.fd2sd a0, ->t
expect: {t: [1], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5e39c648a2d9fd29, GLOBAL_PTR: 0xb430f7662cf8bb3b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6dcc8ffa0a25ed07, ETEMP_ACR0: 0xf409de95cec0c1b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
