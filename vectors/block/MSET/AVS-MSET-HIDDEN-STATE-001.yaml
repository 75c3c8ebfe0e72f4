id: AVS-MSET-HIDDEN-STATE-001
summary: MSET among system registers and a reservation
instruction: MSET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x407, a4: 5, s8: 0x600, memory: {0x407: 5e3692bb23c3}}
run: MSET [s8, a1, a4]
expect: {memory: {0x600: 0707070707}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x821bdaf47b399cd5, GLOBAL_PTR: 0xc7546eae91979d8b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd1a0b0ee42b56162, ETEMP_ACR0: 0x2550956dbf7e6327, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
