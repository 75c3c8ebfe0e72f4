id: AVS-SETC-GEI-HIDDEN-STATE-001
summary: SETC.GEI among system registers and a reservation
instruction: SETC.GEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.gei a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x71727f89b0814259, GLOBAL_PTR: 0xc9097606ad44b9a1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xddef16a86029df15, ETEMP_ACR0: 0x68a2ff252717357c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
