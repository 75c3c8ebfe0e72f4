id: AVS-SW-UMAX-HIDDEN-STATE-001
summary: SW.UMAX among system registers and a reservation
instruction: SW.UMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x48c, u: [0x76dd5285], memory: {0x48c: c12e6a5c}}
run: sw.umax.rl [a2], u#1
expect: {memory: {0x48c: 8552dd76}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x108eb3cebe643451, GLOBAL_PTR: 0x5a799970cbcf8288}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x482fec948734b7a4, ETEMP_ACR0: 0x4f300b2b17cd592c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
