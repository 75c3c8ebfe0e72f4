id: AVS-SUBW-HIDDEN-STATE-001
summary: SUBW among system registers and a reservation
instruction: SUBW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xfc0cabc41545d5d3], u: [28, 29, 30, 0x6edf424c903611c0]}
run: subw t#4, u#4.uw<<22, ->u
expect: {u: [0xffffffffa545d5d3, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xab265ede6e7a01dd, GLOBAL_PTR: 0x1af12b69dc651c5e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe5425888786cd463, ETEMP_ACR0: 0x16310cab0795cd25, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
