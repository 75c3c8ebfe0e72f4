id: AVS-HL-LD-PCR-HIDDEN-STATE-001
summary: HL.LD.PCR among system registers and a reservation
instruction: HL.LD.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x470: e144da8390be0948}}
run: hl.ld.pcr [220], ->u
expect: {u: [0x4809be9083da44e1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xae2506359b5f4761, GLOBAL_PTR: 0x364faee41af79b7b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x306d0598e832b52f, ETEMP_ACR0: 0xa7d88013f7c9d3b7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
