id: AVS-C-SWI-HIDDEN-STATE-001
summary: C.SWI among system registers and a reservation
instruction: C.SWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0xa8831231c1cdc9a, 25, 26, 0xa00], u: [28, 29, 30, 31], memory: {0xa1c: d1692c11}}
run: c.swi t#1, [t#4, 7]
expect: {memory: {0xa1c: 9adc1c1c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf62075ede49c1dc3, GLOBAL_PTR: 0x5836e6ad10ef5de4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6a53e1128130496b, ETEMP_ACR0: 0xae250ebec9ff2b87, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
