id: AVS-MGATHER-CAS-HIDDEN-STATE-001
summary: MGATHER_CAS among system registers and a reservation
instruction: MGATHER_CAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x400
  memory: {0x400: 0700000000000080 7acca1de}
  tiles:
    T#1: {dtype: U32, rows: [0 4]}
    U#1: {dtype: U32, rows: [7 0x80000000]}
    M#1: {dtype: U32, rows: [0x5d5b8f4b 0xa553556d]}
run: |
  BSTART.MGATHER.CAS U32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  memory: {0x400: 4b8f5b5d6d5553a5}
  tiles:
    N#1: {dtype: U32, pe_mask: 1000, rows: [7 0x80000000], pad: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd1f5beb3fe98b50c, GLOBAL_PTR: 0x4a9f78d3f83cacd0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xed676e0e3820079b, ETEMP_ACR0: 0xd0c3e875b98f72f9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
