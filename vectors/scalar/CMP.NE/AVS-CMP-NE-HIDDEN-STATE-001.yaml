id: AVS-CMP-NE-HIDDEN-STATE-001
summary: CMP.NE among system registers and a reservation
instruction: CMP.NE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.ne a0, a1, ->a2
expect: {a2: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3a085f90ab8f6121, GLOBAL_PTR: 0xa6edd0afa2ea35a9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf0de7e088d2e4c1a, ETEMP_ACR0: 0xe0b611fbd0e58cc7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
