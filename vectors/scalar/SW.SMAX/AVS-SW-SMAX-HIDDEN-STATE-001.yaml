id: AVS-SW-SMAX-HIDDEN-STATE-001
summary: SW.SMAX among system registers and a reservation
instruction: SW.SMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: 0x7e8, u: [28, 0x5df1dea9], memory: {0x7e8: eef69c54}}
run: sw.smax.f [s0], u#2
expect: {memory: {0x7e8: a9def15d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdc075e037c66cb4d, GLOBAL_PTR: 0xd6cd210de6b658ef}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3e14cc8f989246a1, ETEMP_ACR0: 0x81c94e41c0f66fe2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
