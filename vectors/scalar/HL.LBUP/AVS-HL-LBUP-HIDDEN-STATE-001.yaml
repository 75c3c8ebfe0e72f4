id: AVS-HL-LBUP-HIDDEN-STATE-001
summary: HL.LBUP among system registers and a reservation
instruction: HL.LBUP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8f0], u: [28, 29, 30, 7], memory: {0x8f7: a5ed}}
run: hl.lbup [t#4, u#4], ->u, t
expect: {t: [0xed, 24, 25, 26], u: [0xa5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x70b19451122cbc46, GLOBAL_PTR: 0xc32f3cd97a0af5a3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5c8ba2ee23cea196, ETEMP_ACR0: 0xc061ed70fb664a2e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
