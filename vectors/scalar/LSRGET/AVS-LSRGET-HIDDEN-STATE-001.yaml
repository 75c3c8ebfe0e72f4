id: AVS-LSRGET-HIDDEN-STATE-001
summary: LSRGET among system registers and a reservation
instruction: LSRGET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: -91}
run: BSTART.SYS FALL; lsrget 2, ->s0
expect: {s0: 2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9d636ea151244c1, GLOBAL_PTR: 0x329e8500b7d9525c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd0faba476d72d671, ETEMP_ACR0: 0xf283ec92c4aa1830, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
