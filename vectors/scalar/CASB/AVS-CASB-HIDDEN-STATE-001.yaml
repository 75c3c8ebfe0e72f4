id: AVS-CASB-HIDDEN-STATE-001
summary: CASB among system registers and a reservation
instruction: CASB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x8100287793fea33d, s6: 0x6a7, x0: -91, u: [28, 0x6b6a246db4ea074b], memory: {0x6a7: 4b}}
run: casb [s6], u#2, a2, ->x0
expect: {x0: 75, memory: {0x6a7: 3d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f8bb61035ecae5a, GLOBAL_PTR: 0x88329fe6da4cc72a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc5d0b5a3ad241d34, ETEMP_ACR0: 0xa522fee7e51241ea, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
