id: AVS-ESAVE-HIDDEN-STATE-001
summary: ESAVE among system registers and a reservation
instruction: ESAVE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
breaks: queue-source-available
run: ESAVE [t#2, s5, s8]
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x39fffbad1b5b87e1, GLOBAL_PTR: 0x6b027846d88afc00}}
  expect: {fault: IllegalInstruction}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x77bfda367cf9dfab, ETEMP_ACR0: 0x37d442d037c86742}}
  expect: {fault: IllegalInstruction, system_registers: {TRAPNO_ACR0: 0x4000000000000004, TRAPARG0_ACR0: 0x100, EBARG0_ACR0: 16, EBARG_TPC_ACR0: 0x100}}
