id: AVS-C-SETC-EQ-HIDDEN-STATE-001
summary: C.SETC.EQ among system registers and a reservation
instruction: C.SETC.EQ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x3: 0x7b81bd6deee4b396}
run: BSTART COND, 64; c.setc.eq x3, x3; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1cf9300b1b2c4175, GLOBAL_PTR: 0x43f4817dce85fad4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x429b02127a075196, ETEMP_ACR0: 0x886b20ed06e96d50, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
