id: AVS-FRECIP-HIDDEN-STATE-001
summary: FRECIP among system registers and a reservation
instruction: FRECIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given: {a0: 0xfffffffffffff}
run: frecip.fd a0, ->t
expect: {t: [0x7fd0000000000001], flags: inexact}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda6f51611a4bd449, GLOBAL_PTR: 0x58cb1e42e8a07d79}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa648949d4a3048e0, ETEMP_ACR0: 0xeb2a036ec5012294, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
