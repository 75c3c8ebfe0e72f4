id: PTO-AVS-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING-PEMODE-001
summary: "BSTART.TMATMUL: product masks"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: The result is allocated for just the PEs of the mask, if there are any
cases:
- name: mask 0000
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 46, M#1: U8 shape=16x8 layout=CUBE_N8 | 15}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
  expect: {}
- name: mask 1000
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 38, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 56}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 2128}}
- name: mask 0100
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 18, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 8}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 144}}
- name: mask 0010
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 42, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 20}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 840}}
- name: mask 0001
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 55, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 12}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 660}}
- name: mask 1100
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 24, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 4}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 96}}
- name: mask 1110
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 31, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 43}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 1333}}
- name: mask 1111
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 19, M#1: U8 shape=16x8 layout=CUBE_N8 | 47}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 893}}
