id: AVS-SDI-U-HIDDEN-STATE-001
summary: SDI.U among system registers and a reservation
instruction: SDI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x15b2b00d1b1ec277], u: [28, 29, 30, 0x80b], memory: {0x808: 7383bad8b02848ab}}
run: sdi.u t#4, [u#4, -3]
expect: {memory: {0x808: 77c21e1b0db0b215}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94603d00f8a56c9e, GLOBAL_PTR: 0xa84e0b4363f634b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb7dc2a7ff2d67aa6, ETEMP_ACR0: 0xc034ecefa7bfda36, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
