id: AVS-BSTART-TMATMULMX-BIAS-HIDDEN-STATE-001
summary: BSTART.TMATMULMX.BIAS among system registers and a reservation
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E8M0, rows: [2 1]}
    U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
    U#2: {dtype: FP32, rows: [1.5 -2]}
    M#1: {dtype: E8M0, rows: [4]}
    N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3 -2]}
run: |
  BSTART.TMATMULMX.BIAS E5M2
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
    M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-82.5 -30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xea8157ec4ee82bce, GLOBAL_PTR: 0x37a142533d50203c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb61381bd3fbdd0de, ETEMP_ACR0: 0xaf363759095ec81a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
