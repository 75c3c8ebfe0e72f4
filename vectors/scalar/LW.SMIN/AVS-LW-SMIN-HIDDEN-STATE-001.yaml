id: AVS-LW-SMIN-HIDDEN-STATE-001
summary: LW.SMIN among system registers and a reservation
instruction: LW.SMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0x8c0, s8: 0x55327dc2, x1: -91, memory: {0x8c0: e7ede975}}
run: lw.smin.aq [a4], s8, ->x1
expect: {x1: 0x75e9ede7, memory: {0x8c0: c27d3255}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9988c3b0be7723b, GLOBAL_PTR: 0x3ebb8647e8b888f8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf8c5ca301366557c, ETEMP_ACR0: 0xe9bd0a2cf2f27747, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
