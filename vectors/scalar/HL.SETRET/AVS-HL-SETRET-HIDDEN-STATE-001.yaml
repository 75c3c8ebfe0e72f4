id: AVS-HL-SETRET-HIDDEN-STATE-001
summary: HL.SETRET among system registers and a reservation
instruction: HL.SETRET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {ra: -91}
run: hl.setret 0, ->ra
expect: {ra: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde41541e965d9b8d, GLOBAL_PTR: 0x12081f0f77fddc36}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2e10880b5ca85063, ETEMP_ACR0: 0x7a8f2fcd04f78a22, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
