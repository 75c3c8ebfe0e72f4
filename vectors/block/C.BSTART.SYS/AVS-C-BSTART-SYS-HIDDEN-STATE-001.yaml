id: AVS-C-BSTART-SYS-HIDDEN-STATE-001
summary: C.BSTART.SYS among system registers and a reservation
instruction: C.BSTART.SYS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: C.BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {a0: 0x100, a2: 2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeb272e16927e6ecc, GLOBAL_PTR: 0xaaf72ade2eb3e5ea}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2701736e900ba11c, ETEMP_ACR0: 0x6f31ecb3ca38a493, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
