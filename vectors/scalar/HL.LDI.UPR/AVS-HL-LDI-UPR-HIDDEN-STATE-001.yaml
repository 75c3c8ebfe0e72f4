id: AVS-HL-LDI-UPR-HIDDEN-STATE-001
summary: HL.LDI.UPR among system registers and a reservation
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa03], u: [28, 29, 30, 31], memory: {0x9f8: 8b37d8959f47052c}}
run: hl.ldi.upr [t#4, -11], ->u, t
expect: {t: [0x9f8, 24, 25, 26], u: [0x2c05479f95d8378b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2bc26ad21731d664, GLOBAL_PTR: 0x6f3e46613d7d5540}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9e54d263d239f9f7, ETEMP_ACR0: 0xdaa11b9ea7f1c7e3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
