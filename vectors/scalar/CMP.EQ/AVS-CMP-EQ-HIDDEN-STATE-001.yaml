id: AVS-CMP-EQ-HIDDEN-STATE-001
summary: CMP.EQ among system registers and a reservation
instruction: CMP.EQ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc2f5ab855d716413], u: [28, 29, 30, 0xc2f5ab855d716413]}
run: cmp.eq t#4, u#4.alias3, ->u
expect: {u: [1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xded936c8e21e2710, GLOBAL_PTR: 0x5b54163582d3d5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x221ab92a3028d6fe, ETEMP_ACR0: 0x12a8f605603fb4a0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
