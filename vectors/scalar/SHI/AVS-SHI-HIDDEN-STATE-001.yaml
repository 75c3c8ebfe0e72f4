id: AVS-SHI-HIDDEN-STATE-001
summary: SHI among system registers and a reservation
instruction: SHI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x90139d50882b6826], u: [28, 29, 30, 0x88c], memory: {0x870: ef6d}}
run: shi t#4, [u#4, -14]
expect: {memory: {0x870: 2668}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6f3d5ee8ca6c74ba, GLOBAL_PTR: 0x710ec87e9ac29ead}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xad60e4506fc1435c, ETEMP_ACR0: 0xa7b5134151ae266a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
