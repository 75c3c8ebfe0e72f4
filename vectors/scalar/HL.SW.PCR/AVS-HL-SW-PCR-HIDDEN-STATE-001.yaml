id: AVS-HL-SW-PCR-HIDDEN-STATE-001
summary: HL.SW.PCR among system registers and a reservation
instruction: HL.SW.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xd95d577b42d14036], u: [28, 29, 30, 31], memory: {0x690: 457ad31d}}
run: hl.sw.pcr t#4, [0x164]
expect: {memory: {0x690: 3640d142}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x268dabf3c199f647, GLOBAL_PTR: 0x4af8697de27dbba3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6e737199c72d8f6e, ETEMP_ACR0: 0x81516e8eea221b0e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
