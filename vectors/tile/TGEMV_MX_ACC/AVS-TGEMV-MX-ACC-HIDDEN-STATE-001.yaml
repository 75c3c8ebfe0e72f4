id: AVS-TGEMV-MX-ACC-HIDDEN-STATE-001
summary: TGEMV_MX_ACC among system registers and a reservation
instruction: TGEMV_MX_ACC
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
        -2.5 -3 -2
        -0.5 3.5 -1.25
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 1.5 -1.75]}
    M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.75 -1.25]}
    N#1: {dtype: E8M0, rows: [4]}
run: |
  BSTART.TGEMVMX.ACC E4M3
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
    U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-15.75 -37 -9.5]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3ccb701fe6d44131, GLOBAL_PTR: 0x9fb5274ae30557fe}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa6ceec283e85b59a, ETEMP_ACR0: 0xefdabfadd4f94eae, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
