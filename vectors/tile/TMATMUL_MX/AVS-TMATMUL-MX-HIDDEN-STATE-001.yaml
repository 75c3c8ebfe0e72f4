id: AVS-TMATMUL-MX-HIDDEN-STATE-001
summary: TMATMUL_MX among system registers and a reservation
instruction: TMATMUL_MX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [-1.75 -0.5 0.75 1.5 3.5 -1.25 -2 -2.5 3]}
    M#1:
      dtype: FP16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        2 1*5 2 2 1
        1*4 2 1 2 2 1
        1 2*4 1 1 2 2
        2 1 1 2 2 1 1 2 2
        2*6 1 1 2
        2 1 1 2 2 1 2 1 2
        1 2 1 1 2 1 2 2 2
        1 2 1 1 2 1 2 2 1
        1 2 1 2 2 2 1 2 1
run: |
  BSTART.TMATMULMX FP16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
  BSTOP
expect:
  tiles:
    N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [2.75 3.5 5 8.25 3.25 7.25 -7.25 -0.75 3.25]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbe292e8ed368bb0b, GLOBAL_PTR: 0xcf42bc1ca9d67408}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4dbf904bd9e4ba63, ETEMP_ACR0: 0xbabb9b9816876133, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
