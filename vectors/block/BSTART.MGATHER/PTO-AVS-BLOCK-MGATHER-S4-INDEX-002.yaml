id: PTO-AVS-BLOCK-MGATHER-S4-INDEX-002
summary: MGATHER sign-extends S4X2 indices
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: A S4X2 index is sign-extended from four bits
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
- name: index -8
  given:
    memory: {0x408: 077b}
    tiles:
      T#1: {dtype: S4X2, rows: [-8]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [7], pad: 0}
- name: index -3
  given:
    memory: {0x40d: b1cb}
    tiles:
      T#1: {dtype: S4X2, rows: [-3]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [177], pad: 0}
- name: index 2
  given:
    memory: {0x412: 869c}
    tiles:
      T#1: {dtype: S4X2, rows: [2]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [134], pad: 0}
- name: index 7
  given:
    memory: {0x417: bdcd}
    tiles:
      T#1: {dtype: S4X2, rows: [7]}
  expect:
    tiles:
      N#1: {dtype: U8, rows: [189], pad: 0}
- name: four lanes in two bytes
  given:
    memory: {0x40a: a55a000000349195 76000000003c9f}
    tiles:
      T#1:
        dtype: S4X2
        shape: [16, 16]
        valid: [1, 4]
        rows: |
          1 -6 7 -1
          -6 _ _ _
          7 _ _ _
          -1 _ _ _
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
      N#1: {dtype: U8, rows: [149 165 60 52], pad: 0}
