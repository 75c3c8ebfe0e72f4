id: AVS-ERCOV-HIDDEN-STATE-001
summary: ERCOV among system registers and a reservation
instruction: ERCOV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
breaks: queue-source-available
run: ERCOV [sp, a1, u#4]
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x19a57c7aeb032be5, GLOBAL_PTR: 0x9f8462098790cb17}}
  expect: {fault: IllegalInstruction}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7f79c2deeb17f1f5, ETEMP_ACR0: 0xd0b7a6233dddb0f8}}
  expect: {fault: IllegalInstruction, system_registers: {TRAPNO_ACR0: 0x4000000000000004, TRAPARG0_ACR0: 0x100, EBARG0_ACR0: 16, EBARG_TPC_ACR0: 0x100}}
