id: AVS-SD-UMAX-HIDDEN-STATE-001
summary: SD.UMAX among system registers and a reservation
instruction: SD.UMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x628f3008dae61674, s7: 0x9e8, memory: {0x9e8: 11d39266c306dd43}}
run: sd.umax.rl [s7], s2
expect: {memory: {0x9e8: 7416e6da08308f62}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc8f789bed81de479, GLOBAL_PTR: 0xe8c8761d17990bdd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdef5827282a48cb7, ETEMP_ACR0: 0x8b2740f1c88dcb1e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
