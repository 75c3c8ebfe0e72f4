id: AVS-MGATHER-MASK-HIDDEN-STATE-001
summary: MGATHER_MASK among system registers and a reservation
instruction: MGATHER_MASK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x452
  memory: {0x452: 28bb57b8000042e9 f53c59fd31e668b3 b016}
  tiles:
    T#1:
      dtype: U32
      rows: |
        14 0 8
        6 10 12
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 0 0
        0 0 0
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Max
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  tiles:
    N#1:
      dtype: U16
      pad: 65535
      rows: |
        65535 65535 65535
        65535 65535 65535
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c274fa57de8892d, GLOBAL_PTR: 0x75f480318f1185f1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbd36a3a13a49097d, ETEMP_ACR0: 0x37fe9be5f53f781d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
