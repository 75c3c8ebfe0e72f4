id: AVS-HL-LDI-PR-HIDDEN-STATE-001
summary: HL.LDI.PR among system registers and a reservation
instruction: HL.LDI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xb10], u: [28, 29, 30, 31], memory: {0xac0: 9dbc263520519f8e}}
run: hl.ldi.pr [t#4, -10], ->u, t
expect: {t: [0xac0, 24, 25, 26], u: [0x8e9f51203526bc9d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc86cbc2da51afd24, GLOBAL_PTR: 0x523036bd7cf2df48}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x90dcf1f345c36bc, ETEMP_ACR0: 0xcd808432d95d66d3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
