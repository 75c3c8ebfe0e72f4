id: AVS-SC-D-HIDDEN-STATE-001
summary: SC.D among system registers and a reservation
instruction: SC.D
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {ra: -91, s1: 0xfb63fba28540c8a4, s3: 0x7c0, x3: 0x7c0, memory: {0x7c0: df304194e7518d7a}}
run: lr.d [x3], ->zero; sc.d.rlf s1, [s3], ->ra
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x66671c2217574a19, GLOBAL_PTR: 0x5d959b643a3750b}}
  expect: {ra: 0, reservation: none, memory: {0x7c0: a4c84085a2fb63fb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xee2eae76845d3bed, ETEMP_ACR0: 0x365801ef34bc9ef4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {ra: 0, memory: {0x7c0: a4c84085a2fb63fb}}
