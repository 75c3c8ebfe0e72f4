id: AVS-HL-LB-PCR-HIDDEN-STATE-001
summary: HL.LB.PCR among system registers and a reservation
instruction: HL.LB.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa54: f9}}
run: hl.lb.pcr [0x255], ->u
expect: {u: [-7, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6106d54ccd6a9503, GLOBAL_PTR: 0xe7bdc97f674b248d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x84c02d3af8bdd242, ETEMP_ACR0: 0x1b179c5d9f7007c0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
