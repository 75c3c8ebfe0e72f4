id: AVS-LW-UMAX-HIDDEN-STATE-001
summary: LW.UMAX among system registers and a reservation
instruction: LW.UMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: 0x490, u: [28, 29, 0x59d38b57], memory: {0x490: abf8fc51}}
run: lw.umax.rl [s1], u#3, ->discard24
expect: {memory: {0x490: 578bd359}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x122e7c6758a25840, GLOBAL_PTR: 0xceea84210426f3a2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe5fcee3240f604bd, ETEMP_ACR0: 0xedad324b933fdb08, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
