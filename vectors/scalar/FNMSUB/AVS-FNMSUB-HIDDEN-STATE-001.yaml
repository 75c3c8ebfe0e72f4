id: AVS-FNMSUB-HIDDEN-STATE-001
summary: FNMSUB among system registers and a reservation
instruction: FNMSUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe, a2: 0xbff0000000000001}
run: fnmsub.fd a0, a1, a2, ->t
expect: {t: [0xbff0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4cf29d9af7215979, GLOBAL_PTR: 0x4cd5a42486cadd06}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7162c87b227d22af, ETEMP_ACR0: 0xa077141af3b4cfe5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
