id: AVS-LW-PCR-HIDDEN-STATE-001
summary: LW.PCR among system registers and a reservation
instruction: LW.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8d8: f7903954}}
run: lw.pcr [0x1f6], ->u
expect: {u: [0x543990f7, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x57593548de41ce3c, GLOBAL_PTR: 0xed7a9a9b53c6a2d5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xaf4e0657e62eca19, ETEMP_ACR0: 0x68ef9ce9a4b0b841, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
