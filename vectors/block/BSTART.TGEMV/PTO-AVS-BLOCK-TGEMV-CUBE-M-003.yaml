id: PTO-AVS-BLOCK-TGEMV-CUBE-M-003
summary: "BSTART.TGEMV: product sizes"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
expect: {fault: TileLegality}
cases:
- name: a K of zero
  breaks: dimensions-nonzero
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 39, M#1: U8 shape=16x8 layout=CUBE_N8 | 48}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: one row
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 37 19 52, M#1: U8 shape=16x8 layout=CUBE_N8 | 8 19 50 12 29 | 7 54 11 27 37 | 46 15 48 57 38}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x6 layout=CUBE_M16 | 2821 2509 4555 3921 3752}}
- name: two rows
  breaks: vector-product-one-row
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 26 | 16, M#1: U8 shape=16x8 layout=CUBE_N8 | 58}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 2, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
