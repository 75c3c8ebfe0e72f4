id: AVS-SETC-EQI-HIDDEN-STATE-001
summary: SETC.EQI among system registers and a reservation
instruction: SETC.EQI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.eqi a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc9c4f50c218677ae, GLOBAL_PTR: 0xc52938e28764c8f3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa290f781c310bd64, ETEMP_ACR0: 0x5c8777d0513756b1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
