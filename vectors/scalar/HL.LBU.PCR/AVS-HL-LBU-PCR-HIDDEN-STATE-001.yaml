id: AVS-HL-LBU-PCR-HIDDEN-STATE-001
summary: HL.LBU.PCR among system registers and a reservation
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6fc: a3}}
run: hl.lbu.pcr [0x17f], ->u
expect: {u: [0xa3, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x87e3213f9d8e575c, GLOBAL_PTR: 0xce52517cbb85a6f0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe227f6b5ea040f2e, ETEMP_ACR0: 0x52542ecdbc7ef083, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
