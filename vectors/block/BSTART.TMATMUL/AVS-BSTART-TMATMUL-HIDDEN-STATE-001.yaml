id: AVS-BSTART-TMATMUL-HIDDEN-STATE-001
summary: BSTART.TMATMUL among system registers and a reservation
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [15]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [41 27]}
run: |
  BSTART.TMATMUL S8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [615 405]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbae2105819c19c30, GLOBAL_PTR: 0x42b782e167ec1bc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x228ff1966c7d64e7, ETEMP_ACR0: 0x83f3718312b3ef17, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
