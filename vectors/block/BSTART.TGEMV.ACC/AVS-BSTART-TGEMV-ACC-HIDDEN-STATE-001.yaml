id: AVS-BSTART-TGEMV-ACC-HIDDEN-STATE-001
summary: BSTART.TGEMV.ACC among system registers and a reservation
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [27 35]}
    M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [32]}
    N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [21 50]}
run: |
  BSTART.TGEMV.ACC U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [699 1635]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6d67824e0134442, GLOBAL_PTR: 0xb3a1793e7a69b136}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x87a954f39b1110e8, ETEMP_ACR0: 0x5667cc46708cd1c9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
