id: AVS-CASD-HIDDEN-STATE-001
summary: CASD among system registers and a reservation
instruction: CASD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: -91, s5: 0x64c6262b4d97709, s6: 0x5b8, s8: 0x7e8ad2444beffb24, memory: {0x5b8: 24fbef4b44d28a7e}}
run: casd.aq [s6], s8, s5, ->s3
expect: {s3: 0x7e8ad2444beffb24, memory: {0x5b8: 0977d9b462624c06}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3ff70d318c3fe097, GLOBAL_PTR: 0x61e46b4cec97e6a3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa915f1ac61902eb7, ETEMP_ACR0: 0xc9a70568779a8b7b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
