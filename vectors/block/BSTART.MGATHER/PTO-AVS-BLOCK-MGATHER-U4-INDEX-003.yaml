id: PTO-AVS-BLOCK-MGATHER-U4-INDEX-003
summary: MGATHER zero-extends U4X2 indices
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: A U4X2 index is zero-extended from four bits
given: {a0: 0x410}
run: |
  BSTART.MGATHER U8
  B.DATR Zero
  B.DIM zero, 1, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- name: index 0
  given:
    memory: {0x410: b957}
    tiles:
      T#1: {dtype: U4X2, rows: [0]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [185], pad: 0}
- name: index 5
  given:
    memory: {0x415: 3d66}
    tiles:
      T#1: {dtype: U4X2, rows: [5]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [61], pad: 0}
- name: index 10
  given:
    memory: {0x41a: d54d}
    tiles:
      T#1: {dtype: U4X2, rows: [10]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [213], pad: 0}
- name: index 15
  given:
    memory: {0x41f: c3b6}
    tiles:
      T#1: {dtype: U4X2, rows: [15]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [195], pad: 0}
- name: four lanes in two bytes
  given:
    memory: {0x412: c4b90000003b1aae b000000000aa95}
    tiles:
      T#1:
        dtype: U4X2
        shape: [16, 16]
        valid: [1, 4]
        rows: |
          9 2 15 7
          2 _ _ _
          15 _ _ _
          7 _ _ _
  run: |
    BSTART.MGATHER U8
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U8, rows: [174 196 170 59], pad: 0}
