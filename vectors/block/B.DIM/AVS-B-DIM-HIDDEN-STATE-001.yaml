id: AVS-B-DIM-HIDDEN-STATE-001
summary: B.DIM among system registers and a reservation
instruction: B.DIM
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x3: 0x8a08}
run: |
  BSTART.VEC TEXPANDS, U8
  B.DIM x3, 0x7600, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1: {dtype: U8, rows: [0*8]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4c3f6f1a7a04bd3d, GLOBAL_PTR: 0x40529ff6282e2ff}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xafb6b41b6b089e03, ETEMP_ACR0: 0x136eb4707b853bea, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
