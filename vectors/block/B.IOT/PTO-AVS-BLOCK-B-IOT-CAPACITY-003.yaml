id: PTO-AVS-BLOCK-B-IOT-CAPACITY-003
summary: "B.IOT: full core"
instruction: B.IOT
origin: avs fill, with the model's results
rule: A destination takes its size once for each PE, and may use all of the core's capacity
tags: [tile-capacity]
given: {a0: 0xa3573e2300000033}
run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<64KB>; BSTOP
cases:
- name: all of it
  expect: {tiles: {U#1: U32 shape=4096x4 | 51 51 51}}
- name: beside another tile
  breaks: core-has-capacity
  given: {tiles: {T#1: U8 shape=16x8 | 1}}
  expect: {fault: TileAllocation}
- name: beside it, for three PEs
  given: {tiles: {T#1: U8 shape=16x8 | 1}}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1110, <last>, ->U<64KB>; BSTOP
  expect: {tiles: {U#1: U32 shape=4096x4 pe_mask=1110 | 51 51 51}}
