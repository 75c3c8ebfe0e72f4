id: AVS-SETC-ANDI-HIDDEN-STATE-001
summary: SETC.ANDI among system registers and a reservation
instruction: SETC.ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 1}
run: BSTART COND, 64; setc.andi a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc3b47a07f0ae7fdb, GLOBAL_PTR: 0xe1dc5bf14080aef7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x74d077a25919d3f4, ETEMP_ACR0: 0xad1a42491a62bf1d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
