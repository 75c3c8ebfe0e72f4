id: AVS-FABS-HIDDEN-STATE-001
summary: FABS among system registers and a reservation
instruction: FABS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x8000000000000000, a2: 0x8000000000000001, a3: 0xbff8000000000000}
run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t; fabs.fd a3, ->t
expect: {t: [0x3ff8000000000000, 1, 0, 0]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc75d544d92fc7ece, GLOBAL_PTR: 0x5389e542d7673fe2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xedf65579ed9ab1c9, ETEMP_ACR0: 0x26d811035e8cd645, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
