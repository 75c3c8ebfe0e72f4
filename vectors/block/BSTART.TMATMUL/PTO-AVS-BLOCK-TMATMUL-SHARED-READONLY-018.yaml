id: PTO-AVS-BLOCK-TMATMUL-SHARED-READONLY-018
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
cases:
- name: any Shared registers
  given: {tiles: {S69: U8 | 12 30 | 5 8, S230: U8 | 4 10 11 37 | 13 14 9 25}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S69, mask=1111; B.IOS S230, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 438 540 402 1194 | 124 162 127 385}}
- name: more valid rows than are read
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 14 31 | 35 57, S1: U8 valid=4x4 repeat | 12 46 14 21 | 16 25 59 15}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 | 664 1419 2025 759 | 1332 3035 3853 1590}}
