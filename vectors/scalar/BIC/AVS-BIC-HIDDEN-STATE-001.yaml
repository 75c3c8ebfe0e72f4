id: AVS-BIC-HIDDEN-STATE-001
summary: BIC among system registers and a reservation
instruction: BIC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: 0xc7f2644263c30374, s7: -91}
run: bic s0, 40, 45, ->s7
expect: {s7: 0x4263c00000}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5f052e625730b26, GLOBAL_PTR: 0xc68ca9f8c6a04e82}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x813aeba9527fe6d, ETEMP_ACR0: 0xf2b254faf477625e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
