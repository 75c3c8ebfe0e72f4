id: AVS-SCVTF-HIDDEN-STATE-001
summary: SCVTF among system registers and a reservation
instruction: SCVTF
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x7fffffffffffffff}
run: scvtf.sd2fd a0, ->t
expect: {t: [0x43e0000000000000], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb2fb53046705c8e8, GLOBAL_PTR: 0xe4f97554fdf674c5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x19c6812d18dafa53, ETEMP_ACR0: 0xbeb0dc01ee7acd3a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
