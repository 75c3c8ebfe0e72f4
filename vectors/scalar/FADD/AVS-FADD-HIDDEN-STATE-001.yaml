id: AVS-FADD-HIDDEN-STATE-001
summary: FADD among system registers and a reservation
instruction: FADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000001}
run: fadd.fd a0, a1, ->t
expect: {t: [0x3fefffffffffffff], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4da29be76fecfd3, GLOBAL_PTR: 0xa74694b0af0f8c98}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe5a4b6a4d9afac84, ETEMP_ACR0: 0xb5d3975e2e1b1b2c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
