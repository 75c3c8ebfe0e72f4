id: AVS-REMUW-HIDDEN-STATE-001
summary: REMUW among system registers and a reservation
instruction: REMUW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x6dc8, s2: 0xd0eef5c5820a395a}
run: remuw s2, a2, ->u
expect: {u: [0x58b2]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd72c3f9b7481a0fe, GLOBAL_PTR: 0x358600fdf247fd72}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2f09432a780db1d4, ETEMP_ACR0: 0x79c0a172d013380f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
