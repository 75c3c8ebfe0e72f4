id: AVS-CMP-GEU-HIDDEN-STATE-001
summary: CMP.GEU among system registers and a reservation
instruction: CMP.GEU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.geu a0, a1, ->a2
expect: {a2: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8076442811154d6, GLOBAL_PTR: 0xb13c57654b376acc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2059f4aa96762c62, ETEMP_ACR0: 0x8b9160b72e0ae833, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
