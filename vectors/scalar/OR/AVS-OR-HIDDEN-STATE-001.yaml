id: AVS-OR-HIDDEN-STATE-001
summary: OR among system registers and a reservation
instruction: OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x66593ac04fc16288], u: [28, 29, 30, 0x19f9bdea83f9cd6c]}
run: or t#4, u#4.not<<25, ->u
expect: {u: [0x6ef93ee56fc16288, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x25267bce9ba81a5f, GLOBAL_PTR: 0x5a5ab7a6ac1099eb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5851cdeb25df7fd2, ETEMP_ACR0: 0x1e822ed1adf875ea, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
