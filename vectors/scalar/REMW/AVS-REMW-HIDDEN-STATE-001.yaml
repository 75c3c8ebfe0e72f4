id: AVS-REMW-HIDDEN-STATE-001
summary: REMW among system registers and a reservation
instruction: REMW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x1: -91, t: [24, 0x693a06486c294263, 0x4e04]}
run: remw t#2, t#3, ->x1
expect: {x1: 0x1cb7}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x712e16685cc16384, GLOBAL_PTR: 0x44ec134871af3611}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc40457b93c10ccd5, ETEMP_ACR0: 0x4003f16f3293c184, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
