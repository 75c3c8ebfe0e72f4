id: AVS-LBU-HIDDEN-STATE-001
summary: LBU among system registers and a reservation
instruction: LBU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x71b], u: [28, 29, 30, -2], memory: {0x719: c9}}
run: lbu [t#4, u#4], ->u
expect: {u: [0xc9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd62c134506ef685f, GLOBAL_PTR: 0x7346dc4d23bf609e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9cbac0044546c94d, ETEMP_ACR0: 0xdc99cf5af8e6ef04, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
