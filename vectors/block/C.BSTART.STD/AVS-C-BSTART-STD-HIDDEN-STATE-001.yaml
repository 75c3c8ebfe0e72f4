id: AVS-C-BSTART-STD-HIDDEN-STATE-001
summary: C.BSTART.STD among system registers and a reservation
instruction: C.BSTART.STD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: C.BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
expect: {a0: 0x100, a1: 0x102, a2: 0x80}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x71890c05148b278e, GLOBAL_PTR: 0x3ee9a808b8ad0e3e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe484115daf16135f, ETEMP_ACR0: 0xf48aaa1a6d3dffac, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
