id: AVS-C-SRLI-HIDDEN-STATE-001
summary: C.SRLI among system registers and a reservation
instruction: C.SRLI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x8e5b6f61d2a085aa]}
run: c.srli t#1, 17, ->t
expect: {t: [0x472db7b0e950, 0x8e5b6f61d2a085aa]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc95e2d6a5c7df522, GLOBAL_PTR: 0xa78a74ee0a0ab37e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdf2f8c70c968d270, ETEMP_ACR0: 0x4463bc413e30ce24, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
