id: AVS-BSTART-MSCATTER-MASK-HIDDEN-STATE-001
summary: BSTART.MSCATTER.MASK among system registers and a reservation
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x4fc
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x4fc: 0100807f2308d296 feebe0bd0a54649f cc91ddd2440304e7}
  tiles:
    T#1:
      dtype: U32
      rows: |
        12 8
        16 0
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1
        0 1
    M#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0xded71a58
        0x26007efe 0xc1910c25
run: |
  BSTART.MSCATTER.MASK FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
expect: {memory: {0x4fc: 250c91c12308d296 581ad7de}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4e7b8650667de6b5, GLOBAL_PTR: 0xc7ba00b3f4b5adb2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2fc72f5a9370749a, ETEMP_ACR0: 0x9efc3c4cecc30114, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
