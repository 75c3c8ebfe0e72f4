id: AVS-SW-XOR-HIDDEN-STATE-001
summary: SW.XOR among system registers and a reservation
instruction: SW.XOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0x640, s0: 0x65a2d67b865b22f4, memory: {0x640: 6a42f747}}
run: sw.xor.rl [a4], s0
expect: {memory: {0x640: 9e60acc1}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc0e9ff873613d48, GLOBAL_PTR: 0xad26e9138d964e1a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x48731eaf92325789, ETEMP_ACR0: 0xcbab140e2e12a5e5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
