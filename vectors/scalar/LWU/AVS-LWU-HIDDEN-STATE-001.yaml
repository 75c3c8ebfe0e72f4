id: AVS-LWU-HIDDEN-STATE-001
summary: LWU among system registers and a reservation
instruction: LWU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x772], u: [28, 29, 30, -6], memory: {0x76c: ad989c3a}}
run: lwu [t#4, u#4], ->u
expect: {u: [0x3a9c98ad, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8ee5c1d14f969231, GLOBAL_PTR: 0x5c4f5a76d5f7213e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7de50ddb4c6c6d6, ETEMP_ACR0: 0xc02d54cc0cdda0bb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
