id: AVS-LD-PCR-HIDDEN-STATE-001
summary: LD.PCR among system registers and a reservation
instruction: LD.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7c8: 511aad6be05abca2}}
run: ld.pcr [0x1b2], ->u
expect: {u: [0xa2bc5ae06bad1a51, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9b40fd75fb92179, GLOBAL_PTR: 0x1b9057d42b22ab89}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9828bcaf58948b72, ETEMP_ACR0: 0x7981c4da3f7a339b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
