id: AVS-BSTART-TGEMVMX-HIDDEN-STATE-001
summary: BSTART.TGEMVMX among system registers and a reservation
instruction: BSTART.TGEMVMX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
    M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [2.5 -0.5]}
run: |
  BSTART.TGEMVMX BF16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.75 -0.75]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6b5534d3a89e1ef8, GLOBAL_PTR: 0xbbed9e272ae84c08}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2fd9c7e11397cc5f, ETEMP_ACR0: 0x5b981581c076993b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
