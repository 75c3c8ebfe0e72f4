id: AVS-C-AND-HIDDEN-STATE-001
summary: C.AND among system registers and a reservation
instruction: C.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x2e5f4874fabddfb7, t: [24, 0x29a13b80a3960fd0]}
run: c.and t#2, a2, ->t
expect: {t: [0x28010800a2940f90, 24, 0x29a13b80a3960fd0]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xea9f3fea9815f7b, GLOBAL_PTR: 0x32bf9ab7905a3126}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xaa5040a2da4fab44, ETEMP_ACR0: 0xaa6189e6baf9e0a0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
