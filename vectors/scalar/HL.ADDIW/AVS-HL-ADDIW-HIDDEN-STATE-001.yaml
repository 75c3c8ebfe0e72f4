id: AVS-HL-ADDIW-HIDDEN-STATE-001
summary: HL.ADDIW among system registers and a reservation
instruction: HL.ADDIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a5: 0xc4ec65d549d1ed8c, ra: -91}
run: hl.addiw a5, 0xa6b49, ->ra
expect: {ra: 0x49dc58d5}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe42f49e9eea7db43, GLOBAL_PTR: 0xa20c09581466d0c3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x56745ec863e12402, ETEMP_ACR0: 0xa2e1249c96de0aad, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
