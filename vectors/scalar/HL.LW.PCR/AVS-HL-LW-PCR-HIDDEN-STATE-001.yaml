id: AVS-HL-LW-PCR-HIDDEN-STATE-001
summary: HL.LW.PCR among system registers and a reservation
instruction: HL.LW.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9f8: 6144d596}}
run: hl.lw.pcr [0x23e], ->u
expect: {u: [0xffffffff96d54461, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8ff53a86ac724022, GLOBAL_PTR: 0xcb586f3c9b571199}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x81a2a6fd47e56f24, ETEMP_ACR0: 0x79be6941849cf99d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
