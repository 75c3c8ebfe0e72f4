id: AVS-BCNT-HIDDEN-STATE-001
summary: BCNT among system registers and a reservation
instruction: BCNT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x842737b5bcff39cf, s4: -91}
run: bcnt a0, 24, 57, ->s4
expect: {s4: 32}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8fa06099ab19ef8a, GLOBAL_PTR: 0xf1e492235cb174df}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6a1942450c3c9dc5, ETEMP_ACR0: 0x6f6f2e5a6b165b09, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
