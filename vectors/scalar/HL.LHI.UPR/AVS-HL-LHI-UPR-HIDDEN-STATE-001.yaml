id: AVS-HL-LHI-UPR-HIDDEN-STATE-001
summary: HL.LHI.UPR among system registers and a reservation
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x989], u: [28, 29, 30, 31], memory: {0x998: 9989}}
run: hl.lhi.upr [t#4, 15], ->u, t
expect: {t: [0x998, 24, 25, 26], u: [0xffffffffffff8999, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe7034fffab917fad, GLOBAL_PTR: 0x1a5f194d754ee163}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf32274e12bd1fa40, ETEMP_ACR0: 0x3acf7db824ea875e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
