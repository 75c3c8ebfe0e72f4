id: AVS-BSTART-FP-HIDDEN-STATE-001
summary: BSTART.FP among system registers and a reservation
instruction: BSTART.FP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {a0: 0x100, a2: 0x81}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4b2ad00fe74c6549, GLOBAL_PTR: 0x542308744919b711}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x20be4d255aa00090, ETEMP_ACR0: 0x41af3c89e0b9b8f0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
