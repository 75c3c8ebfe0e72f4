id: AVS-C-OR-HIDDEN-STATE-001
summary: C.OR among system registers and a reservation
instruction: C.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0xe589ca5ab4bd992, s8: 0xfb5d6954cfa317e8}
run: c.or a0, s8, ->t
expect: {t: [0xff5dfdf5efebdffa]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2e8d21b014c4ec31, GLOBAL_PTR: 0x1aad871468c5dd0b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe8cb2f01a9823444, ETEMP_ACR0: 0x8371aa245016930f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
