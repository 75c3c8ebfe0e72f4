id: AVS-C-BSTOP-HIDDEN-STATE-001
summary: C.BSTOP among system registers and a reservation
instruction: C.BSTOP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART DIRECT, 0x480; C.BSTOP
expect: {tpc: 0xa00}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb0844c5584e159ca, GLOBAL_PTR: 0x3c700a1ebdbfb2c5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x45c6a9cf4c66bbd1, ETEMP_ACR0: 0xc20ecb7db375d41b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
