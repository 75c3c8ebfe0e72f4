id: AVS-UCVTF-HIDDEN-STATE-001
summary: UCVTF among system registers and a reservation
instruction: UCVTF
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: -1}
run: ucvtf.ud2fd a0, ->t
expect: {t: [0x43f0000000000000], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x525d0a9edeab3547, GLOBAL_PTR: 0x1fd5dc7ffd32cf32}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x54373621e81c69c9, ETEMP_ACR0: 0x45b115cba7078491, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
