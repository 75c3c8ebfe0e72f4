id: AVS-C-B-DIMI-HIDDEN-STATE-001
summary: C.B.DIMI among system registers and a reservation
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: |
  BSTART.VEC TEXPANDS, U8
  C.B.DIMI 32, ->LB2
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U8, shape: [4, 32], rows: [0]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5e6f327569ce9dee, GLOBAL_PTR: 0x275aafaadc502ac8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xaa59060ec6b616c5, ETEMP_ACR0: 0xde581a30ea6fa497, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
