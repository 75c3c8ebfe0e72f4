id: AVS-HL-LHI-U-HIDDEN-STATE-001
summary: HL.LHI.U among system registers and a reservation
instruction: HL.LHI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa3a], u: [28, 29, 30, 31], memory: {0xa3c: b90d}}
run: hl.lhi.u [t#4, 2], ->u
expect: {u: [0xdb9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2a22269494b5b37e, GLOBAL_PTR: 0x95265a50a3d70a5f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x58b927f760319cbd, ETEMP_ACR0: 0x1509ecd986fde426, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
