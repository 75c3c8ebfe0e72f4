id: AVS-TMATMUL-ACC-HIDDEN-STATE-001
summary: TMATMUL_ACC among system registers and a reservation
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [12 48 13 10 58 8 28 9 7]}
    M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [24 59 51 12 19 5 42 9 53]}
    N#1:
      dtype: U16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        2 1 2 1*6
        2*4 1 2 1 1 2
        1 2 1 2 1 2 2 1 2
        1 2 2 1 1 2 1 2 1
        2 2 1 1 1 2 1 2 2
        2 1 1 1 2 2 1 1 2
        2 1 1 2 2 1 1 1 2
        2 1 2 2 1 2 1 1 2
        1 1 1 2 1 2 1 1 2
run: |
  BSTART.TMATMUL.ACC U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<1KB>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [444 463 391 498 379 490 353 314 519]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x244bbb51797baa8, GLOBAL_PTR: 0x6cfeb982f02677b8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc65c92a5b7fbeba, ETEMP_ACR0: 0x273c7333671722d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
