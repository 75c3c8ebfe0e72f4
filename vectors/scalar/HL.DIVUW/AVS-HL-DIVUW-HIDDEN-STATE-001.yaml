id: AVS-HL-DIVUW-HIDDEN-STATE-001
summary: HL.DIVUW among system registers and a reservation
instruction: HL.DIVUW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: 0xe6f3a538c688e108, x2: -91, t: [24, 25, 0x5cba]}
run: hl.divuw s1, t#3, ->discard24, x2
expect: {x2: 0x37f6}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb0a60c3f86bfb90b, GLOBAL_PTR: 0xcc279697065c81c2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x584c898ca2d34bb4, ETEMP_ACR0: 0x101dd12fb4268de9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
