id: AVS-SETC-OR-HIDDEN-STATE-001
summary: SETC.OR among system registers and a reservation
instruction: SETC.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 1}
run: BSTART COND, 64; setc.or a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6eb782a4814400e3, GLOBAL_PTR: 0xe215c3eb98880705}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xed035bb850f8b7b, ETEMP_ACR0: 0xf77048e908e1e250, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
