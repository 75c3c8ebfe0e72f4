id: AVS-C-ZEXT-B-HIDDEN-STATE-001
summary: C.ZEXT.B among system registers and a reservation
instruction: C.ZEXT.B
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0x88c2810d116637e1]}
run: c.zext.b t#3, ->t
expect: {t: [0xe1, 24, 25, 0x88c2810d116637e1]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5b667bcd1ec09355, GLOBAL_PTR: 0x93433e1f2cd867ac}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x25aef4a4abdf411, ETEMP_ACR0: 0x8e95d76bb5d9afc4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
