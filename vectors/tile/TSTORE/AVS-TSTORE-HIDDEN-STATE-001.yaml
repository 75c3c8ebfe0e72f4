id: AVS-TSTORE-HIDDEN-STATE-001
summary: TSTORE among system registers and a reservation
instruction: TSTORE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x474
  a1: 12
  memory: {0x474: 8ccd3ecfe63a18ae}
  tiles:
    T#1: {dtype: U32, rows: [0xbcba1c4f]}
run: |
  BSTART.TSTORE U32
  B.DIM zero, 1, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
expect: {memory: {0x474: 4f1cbabc}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf0f3d99b3934c853, GLOBAL_PTR: 0xf5d18c8922d5be51}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7a6df60e7d6abfc7, ETEMP_ACR0: 0x1ff857a4f0658a36, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
