id: AVS-B-FPATR-HIDDEN-STATE-001
summary: B.FPATR among system registers and a reservation
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1:
      dtype: FP32
      shape: [16, 10]
      layout: CUBE_M16
      rows: |
        3 -40 7 1 9 2 5 6 8 -4
        -9 -3 -5 -8 -7 -6 -4 -12 -11 -20
    M#1:
      dtype: FP16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        -1
        -1
    N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*10]}
run: |
  BSTART.TMATMUL.ACC FP16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 10, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR RowMax
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, ->T<1KB>
  B.IOT mask=1111, <last>, ->U<128B>
  BSTOP
expect:
  tiles:
    T#1:
      dtype: FP32
      shape: [16, 10]
      layout: CUBE_M16
      rows: |
        3 -40 7 1 9 2 5 6 8 -4
        -9 -3 -5 -8 -7 -6 -4 -12 -11 -20
    U#2:
      dtype: FP32
      rows: |
        9
        -3
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1b93455b28c384de, GLOBAL_PTR: 0x9a75bce333b016e5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x16604797ba421937, ETEMP_ACR0: 0xb784580e7519760c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
