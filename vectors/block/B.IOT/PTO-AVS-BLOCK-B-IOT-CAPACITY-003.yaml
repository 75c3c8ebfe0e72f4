id: PTO-AVS-BLOCK-B-IOT-CAPACITY-003
summary: A destination may fill the core
instruction: B.IOT
origin: avs fill, with the model's results
rule: A destination takes its size once for each PE, and may use all of the core's capacity
tags: [tile-capacity]
given: {a0: 54}
run: |
  BSTART.VEC TEXPANDS, U32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 64, ->LB2
  B.IOR a0
  B.IOT mask=1111, <last>, ->U<64KB>
  BSTOP
cases:
- name: all of it
  expect:
    tiles:
      U#1: {dtype: U32, shape: [256, 64], rows: [54]}
- name: beside another tile
  breaks: core-has-capacity
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -53 46 -13
          8 9 -20
  expect: {fault: TileAllocation}
- name: beside it, for three PEs
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          58 39 -18
          -21 -12 -6
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->U<64KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [256, 64], pe_mask: 1110, rows: [54]}
