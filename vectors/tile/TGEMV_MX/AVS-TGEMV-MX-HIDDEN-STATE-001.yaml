id: AVS-TGEMV-MX-HIDDEN-STATE-001
summary: TGEMV_MX among system registers and a reservation
instruction: TGEMV_MX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75 1.75]}
    M#1: {dtype: E8M0, rows: [4]}
    N#1:
      dtype: BF16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        0.75 -3 0.5
        2.5 3.5 -1.5
run: |
  BSTART.TGEMVMX E4M3
  B.DATR BF16, Zero
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<256B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [19.75 15.5 -9]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6ce37e616988ff60, GLOBAL_PTR: 0xe0e3805bdf68f9c0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1125b559c6995ae6, ETEMP_ACR0: 0x48027a784bcd1ef6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
