id: AVS-TGEMV-BIAS-HIDDEN-STATE-001
summary: TGEMV_BIAS among system registers and a reservation
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [5 14 50 34 19 26 54 38 3]}
    M#1:
      dtype: U16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        2 1 2 1 2 1 1 1 2
        1 2 2 1 2 2 2 1 2
        1 1 1 2 1 1 1 2 1
        1 2 1 2 1 1 1 2 2
        2 2 1 1 1 2 2 2 1
        2 1 2 1 1 2 1 2 1
        1 2 1 2 1 1 2 1 2
        2 2 2 1 2 1 2 2 2
        1 2 2 1 2 2 1 1 1
    N#1: {dtype: U32, rows: [33 41 40 24 17 38 26 25 37]}
run: |
  BSTART.TGEMV.BIAS U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<1KB>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [364 446 369 405 320 343 394 435 425]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7732c080eda8db55, GLOBAL_PTR: 0x784e6ba0073913b3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd6f2652d8661e190, ETEMP_ACR0: 0xf71562c595049a6a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
