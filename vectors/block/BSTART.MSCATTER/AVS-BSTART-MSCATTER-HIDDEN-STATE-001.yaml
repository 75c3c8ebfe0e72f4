id: AVS-BSTART-MSCATTER-HIDDEN-STATE-001
summary: BSTART.MSCATTER among system registers and a reservation
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x4ec
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x4f0: 0100807f779ed645 cc674b69c2378554 02972260e7619f53}
  tiles:
    T#1:
      dtype: U32
      rows: |
        12 20
        8 4
    M#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x2d562c01
        0x5a9b6fb6 0xb53adba8
run: |
  BSTART.MSCATTER FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
expect: {memory: {0x4f0: a8db3ab5b66f9b5a 0100807fc2378554 012c562d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x71a8822215087298, GLOBAL_PTR: 0xfdbd4d208203534c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfe15441938b5aed1, ETEMP_ACR0: 0x24592849622c59fc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
