id: AVS-SW-OR-HIDDEN-STATE-001
summary: SW.OR among system registers and a reservation
instruction: SW.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: 0xa2c, u: [0x8bfa9a76c10f2b04], memory: {0xa2c: c9f26793}}
run: sw.or.rl [s6], u#1
expect: {memory: {0xa2c: cdfb6fd3}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8bb6720d13fb911b, GLOBAL_PTR: 0xeda3d4458f53c215}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x56187144f7c6faaa, ETEMP_ACR0: 0x6249fc11036626a3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
