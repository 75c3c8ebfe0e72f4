id: AVS-HL-PRFI-U-HIDDEN-STATE-001
summary: HL.PRFI.U among system registers and a reservation
instruction: HL.PRFI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc2eeb3c1db4ad6ff], u: [28, 29, 30, 31]}
run: hl.prfi.u.l3 [t#4, 0x777d]
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb311a0f64804e487, GLOBAL_PTR: 0x6e5e7251a8bd2290}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf22f402a93f6ce28, ETEMP_ACR0: 0x558ae35dc16ae7c6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
