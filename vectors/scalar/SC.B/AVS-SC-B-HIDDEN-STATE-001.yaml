id: AVS-SC-B-HIDDEN-STATE-001
summary: SC.B among system registers and a reservation
instruction: SC.B
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0x37e5cb4db752d351, s8: -91, x3: 0x6c0, t: [0x6e7], memory: {0x6e7: 28}}
run: lr.b [x3], ->zero; sc.b.rl a7, [t#1], ->s8
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6e82e16ef96d85ff, GLOBAL_PTR: 0x23192af41a9cf480}}
  expect: {s8: 0, reservation: none, memory: {0x6e7: 51}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x12eff2276193f1fc, ETEMP_ACR0: 0xd87dc1669c9f862d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {s8: 0, memory: {0x6e7: 51}}
