id: AVS-BSTART-CALL-HIDDEN-STATE-001
summary: BSTART.CALL among system registers and a reservation
instruction: BSTART.CALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.CALL 0x300, 3, ->ra; BSTOP
expect: {tpc: 0x700, ra: 0x108}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5655754bf1aa2254, GLOBAL_PTR: 0x5d0c25e85bc0e969}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x853ba7868effaab2, ETEMP_ACR0: 0x6e3bf06eb255d645, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
