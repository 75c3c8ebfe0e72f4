id: AVS-TMATMUL-BIAS-HIDDEN-STATE-001
summary: TMATMUL_BIAS among system registers and a reservation
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [45 53 11 44 58 26 43 37 12]}
    M#1:
      dtype: U16
      shape: [16, 16]
      layout: CUBE_N8
      rows: |
        2 2 1*5 2 2
        2 2 2 1 2 1 1 2 2
        1 2 2 1*4 2 2
        1 1 1 2 1 1 2 1 2
        2 1 2 1 2 2 1 2 2
        1 1 1 2 1 2 1 1 2
        2 2 1 1 2 2 2 1 2
        1*6 2 1 1
        2 2 1 2*4 1 2
    N#1: {dtype: U32, rows: [41 17 35 30 50 28 4 52 36]}
run: |
  BSTART.TMATMUL.BIAS U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 9, ->LB1
  C.B.DIMI 9, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<1KB>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [581 510 486 441 545 496 469 548 657]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xac2c2bccfda884eb, GLOBAL_PTR: 0xc7f0c1cb46682900}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8bbfdbd102eaae94, ETEMP_ACR0: 0x5169299aef1900cb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
