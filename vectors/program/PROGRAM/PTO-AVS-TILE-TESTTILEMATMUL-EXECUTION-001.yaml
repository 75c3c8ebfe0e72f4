id: PTO-AVS-TILE-TESTTILEMATMUL-EXECUTION-001
summary: "PROGRAM: operations"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each tile operation runs on a small tile
cases:
- name: CUBE TMATMUL
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 8 13 | 52 49, M#1: S16 shape=8x8 layout=CUBE_N8 | 23 16 25 | 57 55 26}}
  run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 925 843 538 | 3989 3527 2574}}
- name: CUBE TMATMUL_MX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 -1.75 | -2.5 1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 1.5 -0.75 | 1.75 2.5 1.25}}
  run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0xc1410000 0.125 -4.4375 | 10.125 0 3.75}}
- name: CUBE TGEMV
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 25 49, M#1: S16 shape=8x8 layout=CUBE_N8 | 27 19 53 | 42 16 9}}
  run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 2733 1259 1766}}
- name: CUBE TGEMV_MX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 -2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 -2 -2.5 | -1.75 3.5 -1.25}}
  run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 4.75 -2 8.75}}
