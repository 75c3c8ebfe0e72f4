id: AVS-FMSUB-HIDDEN-STATE-001
summary: FMSUB among system registers and a reservation
instruction: FMSUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe, a2: 0xbff0000000000001}
run: fmsub.fd a0, a1, a2, ->t
expect: {t: [0x3ff0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x90747f02af2ce1c0, GLOBAL_PTR: 0xf0eb2c42f607e380}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xea40588bf1a7124e, ETEMP_ACR0: 0xb83ed194f2f96dd6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
