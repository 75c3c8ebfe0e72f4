id: AVS-HL-MULU-HIDDEN-STATE-001
summary: HL.MULU among system registers and a reservation
instruction: HL.MULU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {ra: 0xa34a8a4dbf17252f, s2: -91, s3: -91, s6: 0x2ad38c3ef4d09438}
run: hl.mulu ra, s6, ->s3, s2
expect: {s2: 0x1b512a95ab46666f, s3: 0x953e3b1c30bf4e48}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfe785e35e2610cbc, GLOBAL_PTR: 0x1b83fab54b8082ef}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4b855f90c17c902a, ETEMP_ACR0: 0xb512f53bfbe1405f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
