id: AVS-SETC-GE-HIDDEN-STATE-001
summary: SETC.GE among system registers and a reservation
instruction: SETC.GE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.ge a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x881d6ade2af7beb8, GLOBAL_PTR: 0x95cc2997548d1db0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xebfea287fbc04053, ETEMP_ACR0: 0xbaf569051237f14e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
