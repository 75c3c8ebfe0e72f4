id: AVS-HL-LHUIP-U-HIDDEN-STATE-001
summary: HL.LHUIP.U among system registers and a reservation
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6cd], u: [28, 29, 30, 31], memory: {0x6d4: df5eb578}}
run: hl.lhuip.u [t#4, 7], ->u, t
expect: {t: [0x78b5, 24, 25, 26], u: [0x5edf, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x85013cc5dc1f2dbf, GLOBAL_PTR: 0xd4245d4ce883d472}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5df464282720af56, ETEMP_ACR0: 0x30430510e8cb5653, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
