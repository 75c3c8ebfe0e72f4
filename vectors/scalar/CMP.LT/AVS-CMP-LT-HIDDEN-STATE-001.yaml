id: AVS-CMP-LT-HIDDEN-STATE-001
summary: CMP.LT among system registers and a reservation
instruction: CMP.LT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.lt a0, a1, ->a2
expect: {a2: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde7310a4b9d5ed80, GLOBAL_PTR: 0x7a78e42c4a6744af}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc6314f7922a231e5, ETEMP_ACR0: 0x44ce56c0a8ef554c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
