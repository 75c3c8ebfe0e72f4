id: AVS-SETC-EQ-HIDDEN-STATE-001
summary: SETC.EQ among system registers and a reservation
instruction: SETC.EQ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.eq a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x695c1699137ec41e, GLOBAL_PTR: 0x1734c38379e6b3ec}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x15efda35acf1a4f3, ETEMP_ACR0: 0x725ec0ff255ee07e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
