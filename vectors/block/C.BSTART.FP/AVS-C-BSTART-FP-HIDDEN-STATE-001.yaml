id: AVS-C-BSTART-FP-HIDDEN-STATE-001
summary: C.BSTART.FP among system registers and a reservation
instruction: C.BSTART.FP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: C.BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
expect: {a0: 0x100, a1: 0x102, a2: 0x81}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xba255f0e7284f389, GLOBAL_PTR: 0x1761475b62b0b6fe}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbb1b103aa3c2e443, ETEMP_ACR0: 0x984e93e3b205a748, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
