id: AVS-BSTART-TMATMULMX-HIDDEN-STATE-001
summary: BSTART.TMATMULMX among system registers and a reservation
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 0.75]}
run: |
  BSTART.TMATMULMX FP16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -1.5]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd7c955c83ed78239, GLOBAL_PTR: 0xe8e68df819c42d2e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf1c3e5b754da59a2, ETEMP_ACR0: 0xc9c320b30531589f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
