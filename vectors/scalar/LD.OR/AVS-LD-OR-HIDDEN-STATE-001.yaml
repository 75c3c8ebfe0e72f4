id: AVS-LD-OR-HIDDEN-STATE-001
summary: LD.OR among system registers and a reservation
instruction: LD.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0xaa0, x1: -91, t: [0x52b0a6601e8866df], memory: {0xaa0: 581662dbc9287d32}}
run: ld.or.aqrl [a7], t#1, ->x1
expect: {x1: 0x327d28c9db621658, memory: {0xaa0: df76eadfe9aefd72}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x27886a13a62ea5a8, GLOBAL_PTR: 0xa74ec05d758f33ad}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xea5126c3fcf3574e, ETEMP_ACR0: 0xb32a95a074acaf0d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
