id: AVS-ANDIW-HIDDEN-STATE-001
summary: ANDIW among system registers and a reservation
instruction: ANDIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xbdf5d3f6159caa77], u: [28, 29, 30, 31]}
run: andiw t#4, 0x733, ->u
expect: {u: [0x233, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x54d54703d914228f, GLOBAL_PTR: 0x7652bd0335088667}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x35865457a6861a2a, ETEMP_ACR0: 0xbd1b75d92f6c594c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
