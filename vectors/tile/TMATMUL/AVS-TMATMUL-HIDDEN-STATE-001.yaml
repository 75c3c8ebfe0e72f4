id: AVS-TMATMUL-HIDDEN-STATE-001
summary: TMATMUL among system registers and a reservation
instruction: TMATMUL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [19 9 38 40 30 6 39 49 45]}
    M#1:
      dtype: U16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        1 2 1*4 2 1 1
        2 1 2 2 1 1 2 1 2
        2*8 1
        1 2 1*7
        2 1 2*4 1 1 2
        1 1 1 2 1 2 2 1 2
        1 2 2 2 1 2 2 1 1
        2 2 1 2 1 2 1 1 1
        1 2*7 1
run: |
  BSTART.TMATMUL U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
  BSTOP
expect:
  tiles:
    N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [401 505 436 491 388 482 431 358 320]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5e3b2ad739b9d019, GLOBAL_PTR: 0xd061d4efdd5e076b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe918b6385340aee4, ETEMP_ACR0: 0xc4f3247fd9f2b69e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
