id: AVS-SW-UMIN-HIDDEN-STATE-001
summary: SW.UMIN among system registers and a reservation
instruction: SW.UMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x9f0, s6: 0x5d0f63fb, memory: {0x9f0: a7ce1d66}}
run: sw.umin.rl [s2], s6
expect: {memory: {0x9f0: fb630f5d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde9ccdeed4ba176f, GLOBAL_PTR: 0x74526de5fe35782c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x376ae7ad253dd66f, ETEMP_ACR0: 0x4bd584caed7feac, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
