id: AVS-TMATMUL-MX-ACC-HIDDEN-STATE-001
summary: TMATMUL_MX_ACC among system registers and a reservation
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1:
      dtype: BF16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        3.5 -2 -1.75
        1.25 1.5 3
    U#1:
      dtype: FP32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        1.25 -3.5 2
        1.75 2.5 1.5
    M#1:
      dtype: E4M3
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        -2 0.75
        -1.75 -1.5
    N#1:
      dtype: E8M0
      rows: |
        8
        0.5
run: |
  BSTART.TMATMULMX.ACC E4M3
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
        -47.25 37.5 48
        -2.25 3.125 0.78125
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d92ea5a3495c188, GLOBAL_PTR: 0x3644701b4b142af5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc20767d7449ba086, ETEMP_ACR0: 0xb10587f9b4bff41f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
