id: AVS-BSTART-TMATMULMX-ACC-HIDDEN-STATE-001
summary: BSTART.TMATMULMX.ACC among system registers and a reservation
instruction: BSTART.TMATMULMX.ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3.5 -0.75]}
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 -2]}
    U#2: {dtype: E8M0, rows: [2 0.25]}
    M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
    N#1: {dtype: E8M0, rows: [0.5]}
run: |
  BSTART.TMATMULMX.ACC E5M2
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
    M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.75 0xc0090000]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa88ed16235b65c82, GLOBAL_PTR: 0xfbfa8363fbff6bd6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf5343bb24dd9b7cd, ETEMP_ACR0: 0x1a61154794c49569, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
