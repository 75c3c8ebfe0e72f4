id: AVS-TGEMV-ACC-HIDDEN-STATE-001
summary: TGEMV_ACC among system registers and a reservation
instruction: TGEMV_ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [21 23 59 7 24 45 34 32 12]}
    M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [45 31 2 32 9 13 52 39 12]}
    N#1:
      dtype: U16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        2 2 1 1 1 2 1 2 1
        2 1 1 2 2 1 2 1 1
        2 1 2 2 1 2*4
        2*5 1 2 1 1
        1 1 1 2 1 2 2 1 1
        2 1 2 1 1 2 1 2 1
        2*5 1 1 2 1
        2*4 1 1 2 1 2
        1 2 1 2 2 2 1 1 1
run: |
  BSTART.TGEMV.ACC U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<1KB>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [470 438 432 419 386 361 382 379 288]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7a810b5c9570cbb3, GLOBAL_PTR: 0x7c7e81dd7a06c215}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x99483c1af570346c, ETEMP_ACR0: 0xe25881706bf8d7cc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
