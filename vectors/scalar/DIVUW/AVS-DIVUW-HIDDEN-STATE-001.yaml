id: AVS-DIVUW-HIDDEN-STATE-001
summary: DIVUW among system registers and a reservation
instruction: DIVUW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s7: -91, x1: 0x4b55, u: [0xe6e1ae3307ba9327]}
run: divuw u#1, x1, ->s7
expect: {s7: 0x1a43}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x96305d2cbab56370, GLOBAL_PTR: 0xf07b70791cccf2b9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc50c6379f65d4d83, ETEMP_ACR0: 0xa5fa4eadb71aa751, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
