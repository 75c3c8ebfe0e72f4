id: AVS-PRFI-U-HIDDEN-STATE-001
summary: PRFI.U among system registers and a reservation
instruction: PRFI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7aa5832eafb5400f], u: [28, 29, 30, 31]}
run: prfi.u [t#4, -0x1e0], unused=16
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb8578022911d8128, GLOBAL_PTR: 0xc90f2f16d245fa19}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa2dcc42c166a51cd, ETEMP_ACR0: 0x4ce1204a8f184c9e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
