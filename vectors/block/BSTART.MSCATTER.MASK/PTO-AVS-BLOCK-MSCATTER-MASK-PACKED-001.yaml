id: PTO-AVS-BLOCK-MSCATTER-MASK-PACKED-001
summary: MSCATTER.MASK rejects the four-bit types
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
rule: An index cannot name half a byte, so no four-bit type is transferred
breaks: type-accepted
given:
  tiles:
    T#1: {dtype: U32, rows: [1 3]}
    U#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
expect: {fault: TileLegality}
cases:
- name: E2M1X2
  given:
    a0: 0x415
    memory: {0x416: 060d0904}
    tiles:
      M#1: {dtype: E2M1X2, rows: [3 2]}
  run: |
    BSTART.MSCATTER.MASK E2M1X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: E1M2X2
  given:
    a0: 0x403
    memory: {0x403: 040100020d}
    tiles:
      T#1: {dtype: U32, rows: [0 3]}
      M#1: {dtype: E1M2X2, rows: [-1.25 -1.5]}
  run: |
    BSTART.MSCATTER.MASK E1M2X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: HiF4X2
  given:
    a0: 0x409
    memory: {0x40a: 0b060e08}
    tiles:
      T#1: {dtype: U32, rows: [3 1]}
      M#1: {dtype: HiF4X2, rows: [-0.5 1.25]}
  run: |
    BSTART.MSCATTER.MASK HiF4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: S4X2
  given:
    a0: 0x403
    memory: {0x405: 090708}
    tiles:
      T#1: {dtype: U32, rows: [3 2]}
      M#1: {dtype: S4X2, rows: [5 -6]}
  run: |
    BSTART.MSCATTER.MASK S4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: U4X2
  given:
    a0: 0x413
    memory: {0x414: 020c0f04}
    tiles:
      M#1: {dtype: U4X2, rows: [5 15]}
  run: |
    BSTART.MSCATTER.MASK U4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
