id: AVS-C-SSRGET-HIDDEN-STATE-001
summary: C.SSRGET among system registers and a reservation
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x3: 0x4d2ff698e9c5d3df}
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; c.ssrget THREAD_PTR, ->t
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xec229ea86bedab08, GLOBAL_PTR: 0xf0f5cf53a947def4}}
  expect: {t: [0x4d2ff698e9c5d3df], system_registers: {THREAD_PTR: 0x4d2ff698e9c5d3df}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xaceea58650405c54, ETEMP_ACR0: 0x4ce7b24f73052ddf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {t: [0x4d2ff698e9c5d3df]}
