id: AVS-CMP-GEUI-HIDDEN-STATE-001
summary: CMP.GEUI among system registers and a reservation
instruction: CMP.GEUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.geui a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd8dbc8e9732640f6, GLOBAL_PTR: 0x659d7f5eb14e47de}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1eea6dc34573ea89, ETEMP_ACR0: 0x66c501b59434eb6d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
