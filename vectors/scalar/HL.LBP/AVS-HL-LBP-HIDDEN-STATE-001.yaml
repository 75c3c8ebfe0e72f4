id: AVS-HL-LBP-HIDDEN-STATE-001
summary: HL.LBP among system registers and a reservation
instruction: HL.LBP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x54f], u: [28, 29, 30, -14], memory: {0x541: 1353}}
run: hl.lbp [t#4, u#4], ->u, t
expect: {t: [83, 24, 25, 26], u: [19, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa9d7d3abcc2651b, GLOBAL_PTR: 0x13bed4f5947fda4f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd313697148502a6a, ETEMP_ACR0: 0x516b3ff591a87944, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
