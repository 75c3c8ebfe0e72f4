id: AVS-HL-SETC-NEI-HIDDEN-STATE-001
summary: HL.SETC.NEI among system registers and a reservation
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; hl.setc.nei a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8ba3da0e63f5ebd7, GLOBAL_PTR: 0x4edd3cf43a9f5144}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf15aa9abb6a73a07, ETEMP_ACR0: 0xf1f7ba38062d3e08, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
