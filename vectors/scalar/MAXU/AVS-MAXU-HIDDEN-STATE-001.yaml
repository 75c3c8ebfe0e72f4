id: AVS-MAXU-HIDDEN-STATE-001
summary: MAXU among system registers and a reservation
instruction: MAXU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xfd41363f40cd5bef], u: [28, 29, 30, 0x1e8fb207153cd952]}
run: maxu t#4, u#4, ->u
expect: {u: [0xfd41363f40cd5bef, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xae45c24730baf11, GLOBAL_PTR: 0xe485ee9f0bec07d8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x24af95ea257c993, ETEMP_ACR0: 0xd088986b6df8d13e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
