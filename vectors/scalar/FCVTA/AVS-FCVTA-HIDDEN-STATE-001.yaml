id: AVS-FCVTA-HIDDEN-STATE-001
summary: FCVTA among system registers and a reservation
instruction: FCVTA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3fdfffffffffffff}
run: fcvta.fd2sd a0, ->t
expect: {t: [0], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x32731d65a0360b5a, GLOBAL_PTR: 0xa4a8681fd1a8dba3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa6f917e41adc4462, ETEMP_ACR0: 0xe3e402e684c5509c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
