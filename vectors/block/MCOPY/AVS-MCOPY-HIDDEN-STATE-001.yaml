id: AVS-MCOPY-HIDDEN-STATE-001
summary: MCOPY among system registers and a reservation
instruction: MCOPY
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: 0x600, ra: 3, x0: 0x407, memory: {0x407: c82c6be72f80}}
run: MCOPY [a3, x0, ra]
expect: {memory: {0x600: c82c6b}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d41af5910bd66e5, GLOBAL_PTR: 0x5fd5c4161a37ea09}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x173dac766881abee, ETEMP_ACR0: 0xdaf23443deb1f0e2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
