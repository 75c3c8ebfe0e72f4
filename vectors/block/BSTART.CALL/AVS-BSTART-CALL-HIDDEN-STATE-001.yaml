id: AVS-BSTART-CALL-HIDDEN-STATE-001
summary: BSTART.CALL among system registers and a reservation
instruction: BSTART.CALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {tpc: 0x1fffffffe}
run: BSTART.CALL 0x300, 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
expect: {tpc: 0x2000005fe, a0: 0x1fffffffe, a1: 0x2000005fe, a2: 0xb0, ra: 0x200000006}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb81ac10d5a052e7d, GLOBAL_PTR: 0x2484ff906c7cd93}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5d0c25e85bc0e969, ETEMP_ACR0: 0x5655754bf1aa2254, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
