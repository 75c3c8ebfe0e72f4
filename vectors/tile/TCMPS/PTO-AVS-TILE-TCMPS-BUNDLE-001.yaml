id: PTO-AVS-TILE-TCMPS-BUNDLE-001
summary: "TCMPS: shapes"
instruction: TCMPS
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
cases:
- name: one element, in FP32
  given: {a0: 0xca29ea9b40200000, tiles: {T#1: FP32 pe_mask=0100 | 0.75}}
  run: BSTART.VEC TCMPS, FP32; B.DATR Min, LE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x1 pe_mask=0100 pad=0 | 1}}
- name: one row, in U32
  given: {a0: 0xf4bb6c1300000037, tiles: {T#1: U32 pe_mask=1000 | 32 50 34 55 3 15}}
  run: BSTART.VEC TCMPS, U32; B.DATR Null, LT; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x8 pe_mask=1000 | 1 1 1 0 1 1}}
- name: past 16 columns, in S32
  given: {a0: 0xe35acf2d00000027, tiles: {T#1: S32 pe_mask=0001 valid=2x19 repeat | 35 -9 -26 43 -2 -29 45 | 56 24 -7 -22 -49 -48 11}}
  run: BSTART.VEC TCMPS, S32; B.DATR Max, LT; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x32 pe_mask=0001 valid=2x19 repeat pad=1 | 1 1 1 0 1 1 0 | 0 1*6}}
- name: past 32 columns, in HF32
  given:
    a0: 0x4ccf5185bf400000
    tiles:
      T#1: HF32 pe_mask=1100 valid=2x33 repeat
       | 1.75 -3.5 1.25 3 0.5 1.25 -1.75
       | 2.5 0.75 3 2 -2 1.5 -0.75
  run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x64 pe_mask=1100 valid=2x33 repeat pad=0 | 0 1 0*4 1 | 0*4 1 0 1}}
- name: past 128 columns, in TF32
  given: {a0: 0xeabd6ea140200000, tiles: {T#1: TF32 pe_mask=0010 valid=1x131 repeat | 2.5 3.5 1.75 0.75 2 0.5 3}}
  run: BSTART.VEC TCMPS, TF32; B.DATR Null, LT; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: PRED shape=1x256 pe_mask=0010 valid=1x131 repeat | 0 0 1*4 0}}
- name: past 16 rows, in U32
  given: {a0: 0x9eb249a30000002c, tiles: {T#1: U32 valid=19x2 repeat | 27 58 | 37 47 | 5 35 | 22 24 | 50 3}}
  run: BSTART.VEC TCMPS, U32; B.DATR Max, LT; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 valid=19x2 repeat pad=1 | 1 0 | 1 0 | 1 1 | 1 1 | 0 1}}
- name: past 128 rows, in FP32
  given: {a0: 0x8c7a0bd13f400000, tiles: {T#1: FP32 pe_mask=1110 valid=131x1 repeat | -3.5 | -1.5 | -3 | 0.75 | 1.75}}
  run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: PRED shape=256x1 pe_mask=1110 valid=131x1 repeat pad=0 | 0 | 0 | 0 | 0 | 1}}
- name: no padding, in HF32
  given:
    a0: 0xf8e630473fe00000
    tiles:
      T#1: HF32 valid=8x4 repeat
       | -0.75 1.75 0.5 3
       | -1.25 1.5 3 -0.5
       | 2 -2.5 1.75 -3.5
       | -0.75 -0.75 1.75 -1.5
       | 0.5 2 -3.5 -1.25
  run: BSTART.VEC TCMPS, HF32; B.DATR Min, GT; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x4 valid=8x4 repeat | 0 0 0 1 | 0 0 1 0 | 1 0 0 0 | 0*4 | 0 1 0 0}}
- name: one element, in U64
  given: {a0: 28, tiles: {T#1: U64 pe_mask=1100 | 4}}
  run: BSTART.VEC TCMPS, U64; B.DATR Null, LT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x1 pe_mask=1100 | 1}}
- name: past 8 columns, in S64
  given:
    a0: 37
    tiles:
      T#1: S64 pe_mask=0010 valid=3x9 repeat
       | -34 53 35 10 -11 -17 -21
       | -28 -23 -16 -43 -4 51 29
       | -19 25 40 36 8 55 47
  run: BSTART.VEC TCMPS, S64; B.DATR Max, LE; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x16 pe_mask=0010 valid=3x9 repeat pad=1 | 1 0 1*5 | 1*5 0 1 | 1 1 0 1 1 0 0}}
- name: past 16 columns, in FP64
  given:
    a0: 0x400c000000000000
    tiles:
      T#1: FP64 pe_mask=1110 valid=2x19 repeat
       | 0.5 0.75 -2 -0.5 -2 1.25 -3.5
       | 1.75 -1.75 -3 -1.5 -2.5 -1.25 -2.5
  run: BSTART.VEC TCMPS, FP64; B.DATR Min, LT; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x32 pe_mask=1110 valid=2x19 repeat pad=0 | 1}}
- name: past 32 columns, in FP64
  given:
    a0: 0xc000000000000000
    tiles:
      T#1: FP64 pe_mask=1000 valid=2x33 repeat
       | 1.5 3.5 -1.75 -3 2 -0.5 0.75
       | 0.75 -3.5 -1.5 -1.25 -0.5 2.5 2
  run: BSTART.VEC TCMPS, FP64; B.DATR Max, LE; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x64 pe_mask=1000 valid=2x33 repeat pad=1 | 0 0 0 1 0 0 0 | 0 1 0*5}}
- name: past 128 columns, in S64
  given: {a0: 10, tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | 27 13 -6 -33 59 -32 55}}
  run: BSTART.VEC TCMPS, S64; B.DATR Zero, GE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: PRED shape=1x256 pe_mask=0100 valid=1x131 repeat pad=0 | 1 1 0 0 1 0 1}}
- name: past 16 rows, in U64
  given: {a0: 45, tiles: {T#1: U64 pe_mask=0001 valid=19x2 repeat | 35 47 | 30 36 | 2 17 | 25 18 | 12 39}}
  run: BSTART.VEC TCMPS, U64; B.DATR Min, GT; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 pe_mask=0001 valid=19x2 repeat pad=0 | 0 1 (| 0 0)*4}}
- name: past 128 rows, in S64
  given: {a0: -55, tiles: {T#1: S64 pe_mask=1000 valid=131x1 repeat | 4 | 6 | -20 | -7 | 15}}
  run: BSTART.VEC TCMPS, S64; B.DATR Null, GE; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: PRED shape=256x1 pe_mask=1000 valid=131x1 repeat | 1}}
- name: no padding, in FP64
  given:
    a0: 0x4000000000000000
    tiles:
      T#1: FP64 pe_mask=0001
       | -2 -3 0.75 3.5
       | -0.75 1.25 -1.5 -0.5
       | -1.75 -2.5 -3 -2.5
       | -0.5 3.5 1.5 -2
  run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x4 pe_mask=0001 valid=4x4 cycle | 1 1 1 0 1*6}}
- name: one column, in S8
  given: {a0: 0x904c9b599f97352a, tiles: {T#1: S8 | 59 | -8 | 7 | 51 | 11 | 59}}
  run: BSTART.VEC TCMPS, S8; B.DATR Min, GT; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=128x1 pad=0 | 1 | 0 | 0 | 1 | 0 | 1}}
- name: past 8 columns, in U8
  given:
    a0: 0xae3a96dc2826bf04
    tiles:
      T#1: U8 pe_mask=0100 valid=3x9 repeat
       | 39 21 59 42 57 58 12
       | 51 45 41 10 52 30 5
       | 28 31 50 56 18 53 17
  run: BSTART.VEC TCMPS, U8; B.DATR Null, LT; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x16 pe_mask=0100 valid=3x9 repeat | 0}}
- name: past 32 columns, in E5M2
  given:
    a0: 0xfd77742cce9de141
    tiles:
      T#1: E5M2 pe_mask=1110 valid=2x33 repeat
       | -0.5 -3 -1.25 1.5 1.75 -2.5 2
       | 3.5 -2 0.75 1.75 -1.5 2.5 0.75
  run: BSTART.VEC TCMPS, E5M2; B.DATR Min, LT; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x64 pe_mask=1110 valid=2x33 repeat pad=0 | 1*7 | 0 1*4 0 1}}
- name: past 64 columns, in E4M3
  given: {a0: 0x9f1a2a0c756c5d3e, tiles: {T#1: E4M3 pe_mask=1100 valid=1x67 repeat | 1.5 -1.25 -2.5 1.75 0.5 -3 3.5}}
  run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=1x128 pe_mask=1100 valid=1x67 repeat pad=0 | 1*6 0}}
- name: past 128 columns, in U8
  given: {a0: 0xd1a8405e94bf4d1f, tiles: {T#1: U8 valid=2x131 repeat | 3 42 48 10 25 35 57 | 44 18 56 51 26 6 49}}
  run: BSTART.VEC TCMPS, U8; B.DATR Max, LT; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x256 valid=2x131 repeat pad=1 | 1 0 0 1 1 0 0 | 0 1 0 0 1 1 0}}
- name: past 128 rows, in E4M3
  given: {a0: 0xeda2458f9fd4f130, tiles: {T#1: E4M3 pe_mask=0010 valid=131x2 repeat | 1.75 3 | 0.5 1.25 | -3.5 2 | 0.5 2.5 | -1.25 -1.5}}
  run: BSTART.VEC TCMPS, E4M3; B.DATR Max, LE; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: PRED shape=256x2 pe_mask=0010 valid=131x2 repeat pad=1 | 0 0 | 1 0 | 1 0 | 1 0 | 1 1}}
- name: an odd shape in wide rows, in S8
  given: {a0: 0xe70492f40a34292e, tiles: {T#1: S8 shape=4x32 pe_mask=0100 | 27 22 -56 -5 -48 | -45 -16 -44 53 6 | -14 9 34 -32 49}}
  run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x32 pe_mask=0100 pad=0 | 0*5 | 0 0 0 1 0 | 0*4 1}}
- name: no padding, in E5M2
  given:
    a0: 0xb20df5c42fd2fd3d
    tiles:
      T#1: E5M2 pe_mask=1100 valid=32x4 repeat
       | -1.5 3 -0.75 -0.5
       | -0.75 -2 3.5 1.25
       | 3.5 0.5 -0.5 2.5
       | 1.25 -2.5 -2 -2
       | -1.75 -3 -1.5 -1.75
  run: BSTART.VEC TCMPS, E5M2; B.DATR Null, GT; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x4 pe_mask=1100 valid=32x4 repeat | 0 1 0 | 0 0 1 | 1 0 0 | 0 0 0 | 0 0 0}}
- name: one row, in BF16
  given: {a0: 0x22555ca07e6bc040, tiles: {T#1: BF16 pe_mask=0001 | 2.5 1.25 0.5 -0.75 -2 3}}
  run: BSTART.VEC TCMPS, BF16; B.DATR Min, GT; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x8 pe_mask=0001 pad=0 | 1*6}}
- name: one column, in FP16
  given: {a0: 0x2d7cf0624005c000, tiles: {T#1: FP16 pe_mask=1110 | -3.5 | 3 | 1.25 | -1.5 | 0.5 | -3.5}}
  run: BSTART.VEC TCMPS, FP16; B.DATR Null, LT; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x1 pe_mask=1110 | 1 | 0 | 0 | 0 | 0 | 1}}
- name: past 32 columns, in S16
  given: {a0: 0xc8347bfa02c50003, tiles: {T#1: S16 pe_mask=0010 valid=2x33 repeat | -57 -40 2 -59 -34 -13 32 | -26 55 -41 46 22 -12 -5}}
  run: BSTART.VEC TCMPS, S16; B.DATR Null, LT; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x64 pe_mask=0010 valid=2x33 repeat | 1*6 0 | 1 0 1 0 0 1 1}}
- name: past 64 columns, in U16
  given: {a0: 0xcd713e90d579000a, tiles: {T#1: U16 pe_mask=1000 valid=1x67 repeat | 28 26 49 23 17 16 13}}
  run: BSTART.VEC TCMPS, U16; B.DATR Max, GT; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=1x128 pe_mask=1000 valid=1x67 repeat pad=1 | 1}}
- name: past 128 columns, in U16
  given: {a0: 0xf19a8166ef9f0027, tiles: {T#1: U16 pe_mask=1100 valid=2x131 repeat | 28 14 53 42 31 2 26 | 52 24 54 55 33 18 3}}
  run: BSTART.VEC TCMPS, U16; B.DATR Min, LT; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x256 pe_mask=1100 valid=2x131 repeat pad=0 | 1 1 0 0 1 1 1 | 0 1 0 0 1 1 1}}
- name: past 128 rows, in FP16
  given: {a0: 0x2071bb9df823c000, tiles: {T#1: FP16 valid=131x2 repeat | -3.5 1.75 | 2 1.5 | 1.5 -3.5 | -1.75 2 | 0.75 3}}
  run: BSTART.VEC TCMPS, FP16; B.DATR Min, LE; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: PRED shape=256x2 valid=131x2 cycle pad=0 | 1 0*4}}
- name: an odd shape in wide rows, in BF16
  given:
    a0: 0x28e9bdd07747bf40
    tiles:
      T#1: BF16 shape=4x32 pe_mask=1110
       | 3.5 2.5 1.75 -2 -1.25
       | -3 -2.5 1.75 1.5 -2
       | 3 1.25 -0.5 3.5 0.75
  run: BSTART.VEC TCMPS, BF16; B.DATR Max, GT; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x32 pe_mask=1110 pad=1 | 1 1 1 0 0 | 0 0 1 1 0 | 1*5}}
- name: no padding, in S16
  given:
    a0: 0xd59ad645d42b0015
    tiles:
      T#1: S16 pe_mask=0100 valid=16x4 repeat
       | -8 7 14 -35
       | -33 -22 -56 -40
       | -21 -36 -51 -38
       | -27 29 -12 -41
       | -11 23 10 -50
  run: BSTART.VEC TCMPS, S16; B.DATR Max, LT; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x4 pe_mask=0100 valid=16x4 repeat (| 1 1 1)*3 | 1 0 1 | 1 0 1}}
