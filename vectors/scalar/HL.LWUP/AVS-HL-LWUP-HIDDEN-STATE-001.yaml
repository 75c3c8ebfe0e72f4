id: AVS-HL-LWUP-HIDDEN-STATE-001
summary: HL.LWUP among system registers and a reservation
instruction: HL.LWUP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x74b], u: [28, 29, 30, -11], memory: {0x740: 3b7c84829dfe47a3}}
run: hl.lwup [t#4, u#4], ->u, t
expect: {t: [0xa347fe9d, 24, 25, 26], u: [0x82847c3b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7119a72a4cce77d5, GLOBAL_PTR: 0xb91c0690321981a2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdb333042dbee7a6a, ETEMP_ACR0: 0xdad9875d244af9e4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
