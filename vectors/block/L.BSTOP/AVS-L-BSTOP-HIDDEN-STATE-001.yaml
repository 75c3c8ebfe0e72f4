id: AVS-L-BSTOP-HIDDEN-STATE-001
summary: L.BSTOP among system registers and a reservation
instruction: L.BSTOP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART DIRECT, 0x480; L.BSTOP
expect: {tpc: 0xa00}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda9b72ac7c5f5ae, GLOBAL_PTR: 0x97916b62194fccca}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2ff59a43c24044be, ETEMP_ACR0: 0x114aec713ffbd47, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
