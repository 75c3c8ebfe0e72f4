id: AVS-BSTART-TGEMV-HIDDEN-STATE-001
summary: BSTART.TGEMV among system registers and a reservation
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [14]}
    M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [15 33]}
run: |
  BSTART.TGEMV S16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [210 462]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4bb5998fd8c9610b, GLOBAL_PTR: 0x500d1a44f39958d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe212fdfc686f505b, ETEMP_ACR0: 0x42513c4475845264, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
