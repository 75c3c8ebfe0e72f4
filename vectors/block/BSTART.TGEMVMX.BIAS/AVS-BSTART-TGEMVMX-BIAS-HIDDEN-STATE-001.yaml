id: AVS-BSTART-TGEMVMX-BIAS-HIDDEN-STATE-001
summary: BSTART.TGEMVMX.BIAS among system registers and a reservation
instruction: BSTART.TGEMVMX.BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E8M0, rows: [8 2]}
    U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2]}
    U#2: {dtype: FP32, rows: [3.5 2]}
    M#1: {dtype: E8M0, rows: [0.25]}
    N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -3]}
run: |
  BSTART.TGEMVMX.BIAS E5M2
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, <last>, ->M<128B>
  BSTOP
expect:
  tiles:
    M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [13.5 -1]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3ae790284319213, GLOBAL_PTR: 0xe0aea074d955ce09}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7d18d5c42a63ab05, ETEMP_ACR0: 0x88bf2a799a0876a6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
