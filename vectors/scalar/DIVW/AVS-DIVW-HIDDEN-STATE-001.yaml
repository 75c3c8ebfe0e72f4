id: AVS-DIVW-HIDDEN-STATE-001
summary: DIVW among system registers and a reservation
instruction: DIVW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x4bf2, s3: 0x9adddeee79c9a259, x1: -91}
run: divw s3, a1, ->x1
expect: {x1: 0x19a87}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6d87a4e89a0f80, GLOBAL_PTR: 0x13833720a714aa23}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd9aafca00639d420, ETEMP_ACR0: 0xe15e6afef22ac5cf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
