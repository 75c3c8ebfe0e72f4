id: AVS-SETC-ORI-HIDDEN-STATE-001
summary: SETC.ORI among system registers and a reservation
instruction: SETC.ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.ori a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7917bd4218c83401, GLOBAL_PTR: 0x8a785ab563b3cc46}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6f87d9ad64f8b325, ETEMP_ACR0: 0x2ae7e41e87c60171, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
