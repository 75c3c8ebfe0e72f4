id: AVS-HL-SETC-ANDI-HIDDEN-STATE-001
summary: HL.SETC.ANDI among system registers and a reservation
instruction: HL.SETC.ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 1}
run: BSTART COND, 64; hl.setc.andi a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x49ce9d9fc3e0fd3d, GLOBAL_PTR: 0x8f2771216e8037bf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb75ca536763af902, ETEMP_ACR0: 0xa9d5c326d09abc8e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
