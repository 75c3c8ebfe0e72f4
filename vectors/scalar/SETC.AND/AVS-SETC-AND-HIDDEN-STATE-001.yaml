id: AVS-SETC-AND-HIDDEN-STATE-001
summary: SETC.AND among system registers and a reservation
instruction: SETC.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 1, a1: 1}
run: BSTART COND, 64; setc.and a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9ee769248ae50a5d, GLOBAL_PTR: 0xb73843c335c7bd6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x876e2f824fe6b503, ETEMP_ACR0: 0x3b90df0dd8d15eca, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
