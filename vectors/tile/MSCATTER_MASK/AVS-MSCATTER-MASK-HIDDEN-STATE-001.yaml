id: AVS-MSCATTER-MASK-HIDDEN-STATE-001
summary: MSCATTER_MASK among system registers and a reservation
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x416
  memory: {0x416: 9f9e1219512315c4 dff76f7083a17d15}
  tiles:
    T#1:
      dtype: U32
      rows: |
        4 0 10
        2 12 8
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        1 1 1
        1 1 1
    M#1:
      dtype: U16
      rows: |
        58784 30998 15886
        59398 40444 31865
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
expect: {memory: {0x416: 167906e8a0e515c4 797c0e3efc9d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf8e2ad71821727ba, GLOBAL_PTR: 0xa4e9130a8f198b3d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8edba50f6b99e465, ETEMP_ACR0: 0x50ef5b287ba31a1a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
