id: AVS-SD-OR-HIDDEN-STATE-001
summary: SD.OR among system registers and a reservation
instruction: SD.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0x508, x3: 0xd82744d499a8a24b, memory: {0x508: a1a28e91e6a5d25c}}
run: sd.or [a7], x3
expect: {memory: {0x508: eba2ae99f6e5f7dc}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1cfb7711d1e99426, GLOBAL_PTR: 0x3006d515d12bcebd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdf79332041f41546, ETEMP_ACR0: 0xab2dedfde4d20cd7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
