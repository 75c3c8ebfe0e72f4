id: AVS-SETC-LT-HIDDEN-STATE-001
summary: SETC.LT among system registers and a reservation
instruction: SETC.LT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; setc.lt a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f86d336dd65fc4, GLOBAL_PTR: 0x54919d8def4ed899}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb8441cf974a7c8df, ETEMP_ACR0: 0x55a4f5a3083341d2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
