id: AVS-BSTART-SYS-HIDDEN-STATE-001
summary: BSTART.SYS among system registers and a reservation
instruction: BSTART.SYS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {a0: 0x100, a2: 2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3134955bbe65c2de, GLOBAL_PTR: 0x6284044226036113}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdf5889ff15317bfd, ETEMP_ACR0: 0xae4c182361e25785, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
