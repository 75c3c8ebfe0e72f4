id: AVS-TMATMUL-MX-BIAS-HIDDEN-STATE-001
summary: TMATMUL_MX_BIAS among system registers and a reservation
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: FP32, rows: [-0.75 2 1.75]}
    U#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        1.75 0.5
        -1.25 2
    M#1:
      dtype: E8M0
      rows: |
        0.5
        4
    N#1:
      dtype: BF16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -0.75 -1.5 -3
        -1.25 -1.75 -2.5
run: |
  BSTART.TMATMULMX.BIAS E4M3
  B.DATR BF16, Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
  BSTOP
expect:
  tiles:
    U#2:
      dtype: FP32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        0xbfdc0000 0.25 -1.5
        -7 -4.5 -3.25
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcabbbd131b3d6ab, GLOBAL_PTR: 0xce5d1697d9fdf7a5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7e84d7f6a5f94c0, ETEMP_ACR0: 0x42b95efde291e622, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
