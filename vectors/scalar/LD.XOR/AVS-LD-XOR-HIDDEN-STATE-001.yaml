id: AVS-LD-XOR-HIDDEN-STATE-001
summary: LD.XOR among system registers and a reservation
instruction: LD.XOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: 0x74011555b140f17b, s0: -91, s4: 0x4f0, memory: {0x4f0: 90c7a52b36a0b4cc}}
run: ld.xor.rl [s4], a6, ->s0
expect: {s0: 0xccb4a0362ba5c790, memory: {0x4f0: eb36e59a63b5b5b8}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd371357767ecd809, GLOBAL_PTR: 0x5370e72caf11091}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbc357fc219875b69, ETEMP_ACR0: 0x1ec76cb15f3c9b81, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
