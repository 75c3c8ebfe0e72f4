id: PTO-AVS-BLOCK-MGATHER-MASK-PACKED-001
summary: MGATHER.MASK rejects the four-bit types
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
rule: An index cannot name half a byte, so no four-bit type is transferred
breaks: type-accepted
given:
  tiles:
    T#1: {dtype: U32, rows: [0 3]}
    U#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
expect: {fault: TileLegality}
cases:
- name: E2M1X2
  given:
    a0: 0x40f
    memory: {0x411: 0d0301}
    tiles:
      T#1: {dtype: U32, rows: [2 3]}
  run: |
    BSTART.MGATHER.MASK E2M1X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: E1M2X2
  given: {a0: 0x409, memory: {0x409: 060f000405}}
  run: |
    BSTART.MGATHER.MASK E1M2X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: HiF4X2
  given: {a0: 0x43f, memory: {0x43f: 0401000d08}}
  run: |
    BSTART.MGATHER.MASK HiF4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: S4X2
  given: {a0: 0x40f, memory: {0x40f: 030a00010f}}
  run: |
    BSTART.MGATHER.MASK S4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: U4X2
  given:
    a0: 0x43b
    memory: {0x43b: 010c02}
    tiles:
      T#1: {dtype: U32, rows: [1 0]}
  run: |
    BSTART.MGATHER.MASK U4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
