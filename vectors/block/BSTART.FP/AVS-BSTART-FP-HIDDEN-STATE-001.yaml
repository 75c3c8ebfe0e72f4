id: AVS-BSTART-FP-HIDDEN-STATE-001
summary: BSTART.FP among system registers and a reservation
instruction: BSTART.FP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.FP DIRECT, -0xcb4e; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {tpc: 0xfffffffffffe6a64, a0: 0x100, a2: 0x91}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe0e92f574d102c30, GLOBAL_PTR: 0x3adc65ae9309807a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd32e2ebbde1968c6, ETEMP_ACR0: 0x6b0970d0439eee23, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
