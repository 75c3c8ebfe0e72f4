id: AVS-BSTART-TMATMUL-BIAS-HIDDEN-STATE-001
summary: BSTART.TMATMUL.BIAS among system registers and a reservation
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [10]}
    M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [15 9]}
    N#1: {dtype: S32, rows: [41 29]}
run: |
  BSTART.TMATMUL.BIAS S16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [191 119]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbfe772c6c103900a, GLOBAL_PTR: 0xfc61278d1d73706f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb052ebf0cab713ea, ETEMP_ACR0: 0xde36c6c2458d6e91, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
