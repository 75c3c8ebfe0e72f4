id: AVS-SETC-LTUI-HIDDEN-STATE-001
summary: SETC.LTUI among system registers and a reservation
instruction: SETC.LTUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.ltui a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc58dfcb014a62139, GLOBAL_PTR: 0xbf4d8dec374f6e09}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfd63a8d8f88e861, ETEMP_ACR0: 0x9c6f1462f60a91e6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
