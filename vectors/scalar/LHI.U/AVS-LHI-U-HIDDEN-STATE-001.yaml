id: AVS-LHI-U-HIDDEN-STATE-001
summary: LHI.U among system registers and a reservation
instruction: LHI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x709], u: [28, 29, 30, 31], memory: {0x6fc: ef3f}}
run: lhi.u [t#4, -13], ->u
expect: {u: [0x3fef, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x601a91483b48870a, GLOBAL_PTR: 0xeace2d9b3015b382}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7e83ecc328e5ca43, ETEMP_ACR0: 0xf4145a88f4ff7194, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
