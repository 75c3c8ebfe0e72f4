id: AVS-FCVT-HIDDEN-STATE-001
summary: FCVT among system registers and a reservation
instruction: FCVT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x47efffffefffffff}
run: fcvt.fd2fs a0, ->t
expect: {t: [0x7f7fffff], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaeb08cf4fd2ad140, GLOBAL_PTR: 0x2849aa2f2f428bf5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x61ff0a6b076fe529, ETEMP_ACR0: 0xfecc42f0b2891c2f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
