id: AVS-HL-LDI-PO-HIDDEN-STATE-001
summary: HL.LDI.PO among system registers and a reservation
instruction: HL.LDI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x618], u: [28, 29, 30, 31], memory: {0x618: dfef279117fda462}}
run: hl.ldi.po [t#4, 8], ->u, t
expect: {t: [0x658, 24, 25, 26], u: [0x62a4fd179127efdf, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffb6ea51915e451e, GLOBAL_PTR: 0x70e495d416ec5181}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xed56a4b0d9782dcd, ETEMP_ACR0: 0x5abe2f0ec347c62d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
