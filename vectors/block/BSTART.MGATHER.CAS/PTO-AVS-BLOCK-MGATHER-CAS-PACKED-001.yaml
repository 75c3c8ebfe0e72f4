id: PTO-AVS-BLOCK-MGATHER-CAS-PACKED-001
summary: MGATHER.CAS rejects the four-bit types
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: An index cannot name half a byte, so no four-bit type is transferred
breaks: type-accepted
given:
  tiles:
    T#1: {dtype: U32, rows: [0 3]}
expect: {fault: TileLegality}
cases:
- name: E2M1X2
  given:
    a0: 0x431
    memory: {0x431: 040d000203}
    tiles:
      U#1: {dtype: E2M1X2, rows: [2 1.5]}
      M#1: {dtype: E2M1X2, rows: [-6 4]}
  run: |
    BSTART.MGATHER.CAS E2M1X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: E1M2X2
  given:
    a0: 0x415
    memory: {0x416: 090806}
    tiles:
      T#1: {dtype: U32, rows: [1 2]}
      U#1: {dtype: E1M2X2, rows: [-0.25 -0.25]}
      M#1: {dtype: E1M2X2, rows: [-0.5 -0]}
  run: |
    BSTART.MGATHER.CAS E1M2X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: HiF4X2
  given:
    a0: 0x435
    memory: {0x435: 0906000503}
    tiles:
      U#1: {dtype: HiF4X2, rows: [-0.25 1]}
      M#1: {dtype: HiF4X2, rows: [0.25 -1.75]}
  run: |
    BSTART.MGATHER.CAS HiF4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: S4X2
  given:
    a0: 0x425
    memory: {0x426: 050704}
    tiles:
      T#1: {dtype: U32, rows: [1 2]}
      U#1: {dtype: S4X2, rows: [5 6]}
      M#1: {dtype: S4X2, rows: [-1 -6]}
  run: |
    BSTART.MGATHER.CAS S4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
- name: U4X2
  given:
    a0: 0x405
    memory: {0x405: 0103050b}
    tiles:
      T#1: {dtype: U32, rows: [0 2]}
      U#1: {dtype: U4X2, rows: [1 4]}
      M#1: {dtype: U4X2, rows: [15 14]}
  run: |
    BSTART.MGATHER.CAS U4X2
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
