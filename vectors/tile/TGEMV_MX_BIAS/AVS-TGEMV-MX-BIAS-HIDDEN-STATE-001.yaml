id: AVS-TGEMV-MX-BIAS-HIDDEN-STATE-001
summary: TGEMV_MX_BIAS among system registers and a reservation
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: FP32, rows: [2 0.75 -1.25]}
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 0.75]}
    M#1: {dtype: E8M0, rows: [8]}
    N#1:
      dtype: BF16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -1.25 0.75 1.75
        2.5 3 -2
run: |
  BSTART.TGEMVMX.BIAS E4M3
  B.DATR BF16, Zero
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
  BSTOP
expect:
  tiles:
    U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [29.5 11.25 -30.75]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x39509c22cf800854, GLOBAL_PTR: 0x76ef217556a256c5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3fb2aaada24a4edb, ETEMP_ACR0: 0xb7da8fe2ed46bc2b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
