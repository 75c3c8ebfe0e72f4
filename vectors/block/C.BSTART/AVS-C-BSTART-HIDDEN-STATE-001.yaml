id: AVS-C-BSTART-HIDDEN-STATE-001
summary: C.BSTART among system registers and a reservation
instruction: C.BSTART
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: C.BSTART DIRECT, 0x52a; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {tpc: 0xb54, a0: 0x100, a2: 0x90}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe6a3dc2f8401117a, GLOBAL_PTR: 0xa0891b3313a2f506}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8f3a8260f5d6c336, ETEMP_ACR0: 0xae7d296897a55f41, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
