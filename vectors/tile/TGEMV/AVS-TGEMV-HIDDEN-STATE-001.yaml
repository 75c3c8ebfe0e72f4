id: AVS-TGEMV-HIDDEN-STATE-001
summary: TGEMV among system registers and a reservation
instruction: TGEMV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [31]}
    M#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [52 43 40 32 16]}
run: |
  BSTART.TGEMV U8
  C.B.DIMI 1, ->LB0
  B.DIM zero, 0x111, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
  BSTOP
expect:
  tiles:
    N#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1612 1333 1240 992 496]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7620a2ad2defc0d4, GLOBAL_PTR: 0x1638acc962a369c1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa2b818ca3fc44a6b, ETEMP_ACR0: 0xcf9a937e3f741350, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
