id: AVS-HL-PRF-A-HIDDEN-STATE-001
summary: HL.PRF.A among system registers and a reservation
instruction: HL.PRF.A
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7806f0d28537cd61], u: [28, 29, 30, 0xa0d990a2cc404089]}
run: hl.prf.a.l3 [t#4, u#4.uw<<12], ->u
expect: {u: [0x7806fd9689405d61, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x778b45d78e820add, GLOBAL_PTR: 0x36a5bacd8f0f12df}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x16e4aaaacfbac397, ETEMP_ACR0: 0x806525fe8822c53, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
