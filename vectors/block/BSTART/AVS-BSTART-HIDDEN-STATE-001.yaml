id: AVS-BSTART-HIDDEN-STATE-001
summary: BSTART among system registers and a reservation
instruction: BSTART
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
expect: {a0: 0x100, a1: 0xa00, a2: 32}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x527bfa37f6d5268a, GLOBAL_PTR: 0x7435f3583677f8e9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9469eaf8193a3694, ETEMP_ACR0: 0x828e0b1f8b26ca6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
