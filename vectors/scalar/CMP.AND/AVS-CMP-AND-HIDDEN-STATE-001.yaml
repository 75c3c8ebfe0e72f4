id: AVS-CMP-AND-HIDDEN-STATE-001
summary: CMP.AND among system registers and a reservation
instruction: CMP.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1, a2: -91}
run: cmp.and a0, a1, ->a2
expect: {a2: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa7a576d3a438ef2d, GLOBAL_PTR: 0xf9038749b1881576}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x13e4d101016b3ebd, ETEMP_ACR0: 0xa9450b70e11f611d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
