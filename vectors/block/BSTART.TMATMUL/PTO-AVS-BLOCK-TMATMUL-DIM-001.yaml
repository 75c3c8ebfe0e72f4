id: PTO-AVS-BLOCK-TMATMUL-DIM-001
summary: "BSTART.TMATMUL: product sizes"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
expect: {fault: TileLegality}
cases:
- name: a K of zero
  breaks: dimensions-nonzero
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 23, M#1: U8 shape=16x8 layout=CUBE_N8 | 37}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: M of three, with B Shared
  breaks: shared-product-powers-of-two
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 25 | 52 | 18, S1: U8 | 27}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 3, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: N of three, with B Shared
  breaks: shared-product-powers-of-two
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 8, S1: U8 | 31 14 2}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: K of three, with B Shared
  breaks: shared-product-powers-of-two
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 16 7 49, S1: U8 | 12 | 47 | 24}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 3; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: 16 rows in M16
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 51 | 34 | 17 | 37 | 35, M#1: U8 shape=16x8 layout=CUBE_N8 | 52}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 2652 | 1768 | 884 | 1924 | 1820}}
- name: 32 rows of a Shared A
  given: {tiles: {S1: U8 valid=32x1 repeat | 33 | 45 | 8 | 11 | 12, S2: U8 | 25}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 825 | 1125 | 200 | 275 | 300}}
- name: 64 rows
  breaks: result-layout
  given: {tiles: {S1: U8 valid=64x1 repeat | 42 | 8 | 7 | 41 | 30, S2: U8 | 3}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 64, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
