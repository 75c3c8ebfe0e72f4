id: AVS-LH-HIDDEN-STATE-001
summary: LH among system registers and a reservation
instruction: LH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x74a], u: [28, 29, 30, -2], memory: {0x748: 47e3}}
run: lh [t#4, u#4], ->u
expect: {u: [0xffffffffffffe347, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaae59c1ab0683604, GLOBAL_PTR: 0xaade1fce39edf2b8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x449a36bd11255fb8, ETEMP_ACR0: 0x78be86bbc01ffddf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
