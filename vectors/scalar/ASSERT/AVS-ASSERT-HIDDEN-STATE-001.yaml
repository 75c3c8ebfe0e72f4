id: AVS-ASSERT-HIDDEN-STATE-001
summary: ASSERT among system registers and a reservation
instruction: ASSERT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x4842c11110bbf52e}
run: BSTART.SYS FALL; assert s2
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe2e51f6813d42c3b, GLOBAL_PTR: 0xfe0505bdd5139bf8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6f14cea2e5f04b93, ETEMP_ACR0: 0x549292e30e6a18aa, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
