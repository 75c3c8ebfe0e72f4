id: PTO-AVS-BLOCK-MSCATTER-DUP-001
summary: MSCATTER lets any lane win a shared address
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: Of the active lanes that share an address, any one wins, whole
given:
  a0: 0x400
  tiles:
    T#1: {dtype: U32, rows: [8 0 8 8]}
cases:
- name: not atomic
  given:
    memory: {0x400: 89ce9757cdd2bbdd 911bcfb7b0d852d2}
    tiles:
      M#1: {dtype: U32, rows: [0xe7e90c41 0x31f95b14 0x45b81b2b 0xa76ec1d2]}
  run: |
    BSTART.MSCATTER U32
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect:
  - {memory: {0x400: 145bf931cdd2bbdd d2c16ea7}}
  - {memory: {0x400: 145bf931cdd2bbdd 410ce9e7}}
  - {memory: {0x400: 145bf931cdd2bbdd 2b1bb845}}
- name: atomic
  given:
    memory: {0x400: 484423e852f12f50 ad2915094655af06}
    tiles:
      M#1: {dtype: U32, rows: [0x7911ad40 0x5eaae317 0x4deb8718 0x75d83f6c]}
  run: |
    BSTART.MSCATTER U32
    B.CATR atomic
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  expect:
  - {memory: {0x400: 17e3aa5e52f12f50 6c3fd875}}
  - {memory: {0x400: 17e3aa5e52f12f50 40ad1179}}
  - {memory: {0x400: 17e3aa5e52f12f50 1887eb4d}}
