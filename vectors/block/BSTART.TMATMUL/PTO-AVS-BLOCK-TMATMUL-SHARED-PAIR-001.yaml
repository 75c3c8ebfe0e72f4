id: PTO-AVS-BLOCK-TMATMUL-SHARED-PAIR-001
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
cases:
- name: any Shared registers
  given: {tiles: {S68: U8 | 56 24 55 26 | 49 21 16 27, S228: U8 | 30 39 | 38 15}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S228, mask=1111; B.IOS S68, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 3591 1539 2274 1833 | 2863 1227 2330 1393}}
- name: more valid rows than are read
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 21 19 | 57 32, S1: U8 valid=4x4 repeat | 35 54 20 59 | 29 12 25 36}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 | 1286 1362 895 1923 | 2923 3462 1940 4515}}
