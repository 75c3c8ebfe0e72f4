id: AVS-SRL-HIDDEN-STATE-001
summary: SRL among system registers and a reservation
instruction: SRL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xc2d4d5da10df18a5, s5: 0x969a193cb149b0fa}
run: srl sp, s5, ->t
expect: {t: [48]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe00d33e0c37b75, GLOBAL_PTR: 0xf74a05fc3c0adc58}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4c19929d61c03a4d, ETEMP_ACR0: 0xf7bc072d9457e051, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
