id: AVS-ADDI-HIDDEN-STATE-001
summary: ADDI among system registers and a reservation
instruction: ADDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x1492d9a598a1c5f1], u: [28, 29, 30, 31]}
run: addi t#4, 0x11d, ->u
expect: {u: [0x1492d9a598a1c70e, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x20c7abbb8888816d, GLOBAL_PTR: 0x950f6380a8fbfd75}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbd3871b8fa0f473f, ETEMP_ACR0: 0x8cdaea3a5aa661c9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
