id: AVS-HL-LDIP-U-HIDDEN-STATE-001
summary: HL.LDIP.U among system registers and a reservation
instruction: HL.LDIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x852], u: [28, 29, 30, 31], memory: {0x860: 47a186f5e23a3ac9 4f33815d294f4402}}
run: hl.ldip.u [t#4, 14], ->u, t
expect: {t: [0x2444f295d81334f, 24, 25, 26], u: [0xc93a3ae2f586a147, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf1f595cd4aa821e, GLOBAL_PTR: 0xe864986787559821}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x65ad279c7a453c5c, ETEMP_ACR0: 0xc957cc8f4a1427d5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
