id: AVS-SWI-U-HIDDEN-STATE-001
summary: SWI.U among system registers and a reservation
instruction: SWI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7fe8e66b0dd37ef7], u: [28, 29, 30, 0x779], memory: {0x788: 09d8afd5}}
run: swi.u t#4, [u#4, 15]
expect: {memory: {0x788: f77ed30d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x61b8819f1d6dabc7, GLOBAL_PTR: 0xe67c1bbdc1a0c5f9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x33d7ecd5edc353d9, ETEMP_ACR0: 0x8e56f717f0bedd0c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
