id: AVS-ORW-HIDDEN-STATE-001
summary: ORW among system registers and a reservation
instruction: ORW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa528838005a5c46], u: [28, 29, 30, 0x23c1e1178bae0d1c]}
run: orw t#4, u#4<<14, ->u
expect: {u: [0xffffffff835f5c46, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb8bae94ac7d668fe, GLOBAL_PTR: 0xa45f3109cbb109e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1b9d8ecae9780fb0, ETEMP_ACR0: 0x87e3d9af0163e192, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
