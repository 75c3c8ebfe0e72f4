id: PTO-AVS-TILE-TCMP-BUNDLE-001
summary: "TCMP: shapes"
instruction: TCMP
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
cases:
- name: one element, in TF32
  given: {tiles: {T#1: TF32 pe_mask=0100 | 2.5, U#1: TF32 pe_mask=0100 | 1.75}}
  run: BSTART.VEC TCMP, TF32; B.DATR Max, GT; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x1 pe_mask=0100 pad=1 | 1}}
- name: one row, in S32
  given: {tiles: {T#1: S32 | 49 3 -26 -42 34 -17, U#1: S32 | -40 29 39 -58 -27 22}}
  run: BSTART.VEC TCMP, S32; B.DATR Min, GT; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x8 pad=0 | 1 0 0 1 1 0}}
- name: no padding, in HF32
  given:
    tiles:
      T#1: HF32 pe_mask=0010 valid=8x4 repeat
       | -3 0.75 2.5 -0.5
       | -1.75 -1.5 1.25 2.5
       | 3 3.5 0.75 3.5
       | 1.25 -2 -1.5 3
       | 1.25 -1.75 0.75 0.5
      U#1: HF32 pe_mask=0010 valid=8x4 repeat
       | -3 -3.5 -0.5 -1.25
       | -1.75 1.25 3 -3.5
       | -2.5 1.75 -2.5 -1.75
       | 2 -2 -1.5 1.25
       | -0.5 -0.75 -3 3.5
  run: BSTART.VEC TCMP, HF32; B.DATR Zero, LT; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pe_mask=0010 valid=8x4 repeat | 0*4 | 0 1 1 0 | 0*4 | 1 0 0 0 | 0 1 0 1}}
- name: one element, in U64
  given: {tiles: {T#1: U64 pe_mask=1110 | 32, U#1: U64 pe_mask=1110 | 12}}
  run: BSTART.VEC TCMP, U64; B.DATR Null, GE; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x1 pe_mask=1110 | 1}}
- name: no padding, in S64
  given:
    tiles:
      T#1: S64 pe_mask=0001 | 37 31 23 10 | -34 -32 49 7 | -43 2 27 24 | 8 -28 -19 38
      U#1: S64 pe_mask=0001
       | -41 -59 -18 -11
       | 35 -23 -44 -16
       | 57 43 -8 17
       | -45 51 -24 3
  run: BSTART.VEC TCMP, S64; B.DATR Null, LE; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x4 pe_mask=0001 | 0*4 | 1 1 0 0 | 1 1 0 0 | 0 1 0 0}}
- name: one column, in E5M2
  given: {tiles: {T#1: E5M2 pe_mask=1000 | -0.5 | 3.5 | -2.5 | 2 | 1.75 | -0.5, U#1: E5M2 pe_mask=1000 | -1.5 | -3 | 1.25 | -3.5 | 0.5 | -1.5}}
  run: BSTART.VEC TCMP, E5M2; B.DATR Max, GT; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=128x1 pe_mask=1000 pad=1 | 1 | 1 | 0 | 1 | 1 | 1}}
- name: an odd shape in wide rows, in E4M3
  given:
    tiles:
      T#1: E4M3 shape=4x32 pe_mask=1100
       | -2.5 -3.5 0.75 -3.5 -3
       | -2.5 -2 -1.25 1.5 2
       | -0.5 1.75 -0.75 -1.5 -1.25
      U#1: E4M3 shape=4x32 pe_mask=1100
       | 2.5 -1.25 -3.5 0.75 2.5
       | -1.5 -2 -3 0.5 0.5
       | 1.75 2 0.75 3 -1.5
  run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GE; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x32 pe_mask=1100 pad=0 | 0 0 1 0 0 | 0 1*4 | 0*4 1}}
- name: no padding, in S8
  given:
    tiles:
      T#1: S8 pe_mask=1100 valid=32x4 repeat
       | 20 36 8 44
       | 16 -33 -2 -56
       | -34 -38 11 48
       | -52 -22 53 45
       | -15 19 -54 -37
      U#1: S8 pe_mask=1100 valid=32x4 repeat
       | -12 -51 18 47
       | 48 -10 -40 -44
       | 43 -56 26 5
       | -20 6 -55 -54
       | 58 33 -2 11
  run: BSTART.VEC TCMP, S8; B.DATR Min, GE; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 pe_mask=1100 valid=32x4 repeat | 1 1 0 0 | 0 0 1 0 | 0 1 0 1 | 0 0 1 1 | 0*4}}
- name: one row, in U16
  given: {tiles: {T#1: U16 pe_mask=1110 | 23 13 20 37 29 10, U#1: U16 pe_mask=1110 | 56 13 7 21 40 26}}
  run: BSTART.VEC TCMP, U16; B.DATR Max, LT; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x8 pe_mask=1110 pad=1 | 1 0 0 0 1 1}}
- name: one column, in BF16
  given: {tiles: {T#1: BF16 pe_mask=0001 | 3 | 2 | -1.75 | 0.5 | 1.5 | 3, U#1: BF16 pe_mask=0001 | -1.25 | 1.5 | 3.5 | 2.5 | 0.5 | -1.25}}
  run: BSTART.VEC TCMP, BF16; B.DATR Min, LT; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x1 pe_mask=0001 pad=0 | 0 | 0 | 1 | 1 | 0 | 0}}
- name: an odd shape in wide rows, in FP16
  given:
    tiles:
      T#1: FP16 shape=4x32 pe_mask=0100
       | 1.25 2 2.5 0.5 1.75
       | -1.5 -2.5 -2 0.75 -3.5
       | 3 -3.5 0.75 0.5 1.25
      U#1: FP16 shape=4x32 pe_mask=0100
       | -1.25 -0.5 1.75 0.5 -2
       | -1.5 -2 1.75 3 -0.75
       | 0.75 -1.25 2.5 -1.5 3.5
  run: BSTART.VEC TCMP, FP16; B.DATR Null, LE; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x32 pe_mask=0100 | 0 0 0 1 0 | 1*5 | 0 1 1 0 1}}
- name: no padding, in S16
  given:
    tiles:
      T#1: S16 pe_mask=1000 valid=16x4 repeat
       | 3 16 -21 -22
       | -11 51 26 -34
       | -49 -45 27 -6
       | 18 23 -57 32
       | 12 -15 37 28
      U#1: S16 pe_mask=1000 valid=16x4 repeat
       | 59 -52 -39 -28
       | -50 4 -2 -18
       | 23 -5 -57 55
       | -8 3 15 41
       | -30 -19 -58 27
  run: BSTART.VEC TCMP, S16; B.DATR Max, LE; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pe_mask=1000 valid=16x4 repeat | 1 0 0 0 | 0 0 0 1 | 1 1 0 1 | 0 0 1 1 | 0*4}}
