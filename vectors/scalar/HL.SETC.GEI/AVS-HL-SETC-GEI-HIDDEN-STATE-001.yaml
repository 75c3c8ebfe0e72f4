id: AVS-HL-SETC-GEI-HIDDEN-STATE-001
summary: HL.SETC.GEI among system registers and a reservation
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; hl.setc.gei a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5259ee5d7e2c7146, GLOBAL_PTR: 0x67d8b91b78ccc54a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbd7b35c68140c875, ETEMP_ACR0: 0x749f2a7ae16a5b45, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
