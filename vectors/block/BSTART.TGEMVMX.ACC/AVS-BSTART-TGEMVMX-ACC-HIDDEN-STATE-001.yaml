id: AVS-BSTART-TGEMVMX-ACC-HIDDEN-STATE-001
summary: BSTART.TGEMVMX.ACC among system registers and a reservation
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.75 -1.75]}
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.5]}
    U#2: {dtype: E8M0, rows: [8 1]}
    M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75]}
    N#1: {dtype: E8M0, rows: [4]}
run: |
  BSTART.TGEMVMX.ACC E1M2X2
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
    M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-96.5 11.75]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe69465d88ed6133b, GLOBAL_PTR: 0x6403bd790816f44b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x995b53f6f112e15d, ETEMP_ACR0: 0xcfce56b612ca4389, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
