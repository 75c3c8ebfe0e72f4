id: AVS-HL-CMP-GEI-HIDDEN-STATE-001
summary: HL.CMP.GEI among system registers and a reservation
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.gei a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x670a2442dab37ff4, GLOBAL_PTR: 0x4aa84c3f32ca3e43}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd580e4418452f99a, ETEMP_ACR0: 0x8d97fd95a797b755, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
