id: AVS-BSTART-MGATHER-MASK-HIDDEN-STATE-001
summary: BSTART.MGATHER.MASK among system registers and a reservation
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x4d4
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x4d4: 0100807f73cb3f19 e49367d204233e18 c5f68c511c0ab979 18385a14}
  tiles:
    T#1:
      dtype: U32
      rows: |
        12 0
        8 20
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1
        0 1
run: |
  BSTART.MGATHER.MASK FP32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      pad: 0
      rows: |
        0 snan
        0 0x79b90a1c
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x74ea05e332807592, GLOBAL_PTR: 0x6fc0f89f6dc2e0ea}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xda72f68606100b42, ETEMP_ACR0: 0xbe70f8d5efc953c5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
