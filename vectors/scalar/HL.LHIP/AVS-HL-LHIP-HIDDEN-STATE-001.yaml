id: AVS-HL-LHIP-HIDDEN-STATE-001
summary: HL.LHIP among system registers and a reservation
instruction: HL.LHIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7ee], u: [28, 29, 30, 31], memory: {0x7dc: bf7d397f}}
run: hl.lhip [t#4, -9], ->u, t
expect: {t: [0x7f39, 24, 25, 26], u: [0x7dbf, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeb1a19d5f5c05c2e, GLOBAL_PTR: 0x976a5203e0373bd3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3aa4f292d87f7f84, ETEMP_ACR0: 0xa062aca4d11e2805, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
