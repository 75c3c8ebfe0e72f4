id: AVS-HL-LH-PCR-HIDDEN-STATE-001
summary: HL.LH.PCR among system registers and a reservation
instruction: HL.LH.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa18: 498c}}
run: hl.lh.pcr [0x246], ->u
expect: {u: [0xffffffffffff8c49, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9636ff9f9794df59, GLOBAL_PTR: 0x86efe5f7d9419f73}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcd776f87a42fc19d, ETEMP_ACR0: 0x1d0b13f5d32aa26b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
