id: AVS-BSTART-TGEMV-BIAS-HIDDEN-STATE-001
summary: BSTART.TGEMV.BIAS among system registers and a reservation
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2]}
    M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [5 6]}
    N#1: {dtype: S32, rows: [58 14]}
run: |
  BSTART.TGEMV.BIAS S4X2
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [68 26]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7ecc0a811629235d, GLOBAL_PTR: 0x920d211e587d0a81}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5080a0fdf7bfb8fb, ETEMP_ACR0: 0x1362bd2f8fcc7912, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
