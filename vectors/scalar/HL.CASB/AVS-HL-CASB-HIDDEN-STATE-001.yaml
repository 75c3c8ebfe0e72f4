id: AVS-HL-CASB-HIDDEN-STATE-001
summary: HL.CASB among system registers and a reservation
instruction: HL.CASB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: -91, a6: 0x8d0, x3: 0x908a7ed830b9591b, memory: {0x8d0: 1b}}
run: hl.casb.aqrl [a6], x3, a6, ->sp
expect: {sp: 27, memory: {0x8d0: d0}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x45736a353dcb74eb, GLOBAL_PTR: 0xe8f8276e5e523174}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x87fb21fc16a7cf7c, ETEMP_ACR0: 0xfb9691071ea49fab, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
