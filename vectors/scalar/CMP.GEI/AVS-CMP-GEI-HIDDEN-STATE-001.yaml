id: AVS-CMP-GEI-HIDDEN-STATE-001
summary: CMP.GEI among system registers and a reservation
instruction: CMP.GEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.gei a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeeee236172528589, GLOBAL_PTR: 0xe0d31c8c111d820c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x23a19f058c7c49db, ETEMP_ACR0: 0xb5618dc058344e1b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
