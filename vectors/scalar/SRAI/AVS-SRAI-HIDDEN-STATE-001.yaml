id: AVS-SRAI-HIDDEN-STATE-001
summary: SRAI among system registers and a reservation
instruction: SRAI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: 0x2324ab3b1fec5676}
run: srai s6, 41, ->t
expect: {t: [0x119255]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e1a465e6350abe8, GLOBAL_PTR: 0xd4b24b3c27efee91}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x48fd9cef27ee617d, ETEMP_ACR0: 0xd0a4debbc4899576, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
