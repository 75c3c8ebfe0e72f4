id: PTO-AVS-BLOCK-TMATMUL-MASK-001
summary: "BSTART.TMATMUL: product masks"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: The result is allocated for just the PEs of the mask, if there are any
cases:
- name: mask 0000
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 24, M#1: U8 shape=16x8 layout=CUBE_N8 | 50}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
  expect: {}
- name: mask 1000
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 52, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 16}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 832}}
- name: mask 0100
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 49, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 19}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 931}}
- name: mask 0010
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 54, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 16}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 864}}
- name: mask 0001
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 53, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 14}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 742}}
- name: mask 1100
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 24, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 17}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 408}}
- name: mask 1110
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 23, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 41}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 943}}
- name: mask 1111
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 7, M#1: U8 shape=16x8 layout=CUBE_N8 | 35}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 245}}
