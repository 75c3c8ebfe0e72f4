id: AVS-HL-SETC-GEUI-HIDDEN-STATE-001
summary: HL.SETC.GEUI among system registers and a reservation
instruction: HL.SETC.GEUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; hl.setc.geui a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x49cacf7cce8f743c, GLOBAL_PTR: 0x6acadaf2ce5a1811}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf51fae372efa08bf, ETEMP_ACR0: 0xf5268cab6fcec32f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
