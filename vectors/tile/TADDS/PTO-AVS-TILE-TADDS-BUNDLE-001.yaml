id: PTO-AVS-TILE-TADDS-BUNDLE-001
summary: "TADDS: shapes"
instruction: TADDS
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
given: {a0: 0xc000000000000000}
cases:
- name: one element, in FP16
  tags: [numeric-profile]
  given: {a0: 0x7107cf084f6dc300, tiles: {T#1: FP16 pe_mask=0100 | 2.5}}
  run: BSTART.VEC TADDS, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pe_mask=0100 pad=65504 | -1}}
- name: one row, in BF16
  tags: [numeric-profile]
  given: {a0: 0x98d3acb0b8593f40, tiles: {T#1: BF16 pe_mask=0001 | -0.75 1.5 0.5 2 -1.25 -3}}
  run: BSTART.VEC TADDS, BF16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pe_mask=0001 pad=0xff7f | 0 2.25 1.25 2.75 -0.5 -2.25}}
- name: past 16 columns, in S16
  given: {a0: 0xbd3c440d905d0011, tiles: {T#1: S16 pe_mask=0010 valid=2x19 repeat | 45 -19 55 24 -31 4 27 | 12 21 -56 42 -39 -52 -17}}
  run: BSTART.VEC TADDS, S16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0010 valid=2x19 repeat pad=0 | 62 -2 72 41 -14 21 44 | 29 38 -39 59 -22 -35 0}}
- name: past 32 columns, in U16
  given: {a0: 0xfff13b62d3b10027, tiles: {T#1: U16 pe_mask=1110 valid=2x33 repeat | 43 57 4 25 22 28 32 | 14 55 42 39 10 7 45}}
  run: BSTART.VEC TADDS, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U16 pe_mask=1110 valid=2x33 repeat | 82 96 43 64 61 67 71 | 53 94 81 78 49 46 84}}
- name: past 128 columns, in U16
  given: {a0: 0xf13ca20c85db0034, tiles: {T#1: U16 pe_mask=1100 valid=2x131 repeat | 20 33 6 10 42 24 8 | 27 52 9 16 55 5 37}}
  run: BSTART.VEC TADDS, U16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: U16 pe_mask=1100 valid=2x131 repeat pad=0 | 72 85 58 62 94 76 60 | 79 104 61 68 107 57 89}}
- name: past 16 rows, in BF16
  tags: [numeric-profile]
  given: {a0: 0x45877347eb37bf00, tiles: {T#1: BF16 valid=19x2 repeat | -2.5 1.25 | -0.75 3.5 | -3.5 2.5 | 0.5 1.75 | 1.5 -1.5}}
  run: BSTART.VEC TADDS, BF16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 valid=19x2 repeat pad=0 | -3 0.75 | -1.25 3 | -4 2 | 0 1.25 | 1 -2}}
- name: past 128 rows, in S16
  given: {a0: 0x4f47058094b3fff2, tiles: {T#1: S16 pe_mask=1000 valid=131x2 repeat | -32 -28 | 35 -21 | 33 -15 | 47 24 | -30 -55}}
  run: BSTART.VEC TADDS, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=1000 valid=131x2 repeat pad=32767 | -46 -42 | 21 -35 | 19 -29 | 33 10 | -44 -69}}
- name: no padding, in FP16
  tags: [numeric-profile]
  given:
    a0: 0xcb32b08e4cb74100
    tiles:
      T#1: FP16 pe_mask=0001 valid=16x4 repeat
       | -0.5 -0.75 1.25 -3
       | 3 0.5 1.5 -2.5
       | -1.75 1.5 -0.75 -3.5
       | 1.75 3.5 3 -2
       | 2 0.75 2.5 0.5
  run: BSTART.VEC TADDS, FP16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: FP16 pe_mask=0001 valid=16x4 repeat
       | 2 1.75 3.75 -0.5
       | 5.5 3 4 0
       | 0.75 4 1.75 -1
       | 4.25 6 5.5 0.5
       | 4.5 3.25 5 3
- name: one element, in U64
  given: {a0: 4, tiles: {T#1: U64 pe_mask=1000 | 50}}
  run: BSTART.VEC TADDS, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pe_mask=1000 pad=0 | 54}}
- name: past 8 columns, in FP64
  tags: [numeric-profile]
  given:
    a0: 0xbfe8000000000000
    tiles:
      T#1: FP64 pe_mask=1110 valid=3x9 repeat
       | 2.5 0.5 3.5 3.5 -1.75 -2 -2
       | 1.25 -1.5 0.5 2.5 2 -1.25 1.75
       | 3 -0.75 -3 -0.5 0.75 -2.5 -1.5
  run: BSTART.VEC TADDS, FP64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: FP64 pe_mask=1110 valid=3x9 repeat pad=0xffefffffffffffff
       | 1.75 -0.25 2.75 2.75 -2.5 -2.75 -2.75
       | 0.5 -2.25 -0.25 1.75 1.25 -2 1
       | 2.25 -1.5 -3.75 -1.25 0 -3.25 -2.25
- name: past 16 columns, in S64
  given: {a0: 16, tiles: {T#1: S64 valid=2x19 repeat | 7 -44 26 31 -55 -11 -54 | 29 15 -32 -5 -45 19 17}}
  run: BSTART.VEC TADDS, S64; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S64 valid=2x19 repeat | 23 -28 42 47 -39 5 -38 | 45 31 -16 11 -29 35 33}}
- name: past 32 columns, in FP64
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 pe_mask=0010 valid=2x33 repeat
       | -0.75 1.75 1.5 2 -1.25 -3.5 -1.5
       | -2 0.75 -3 0.5 -1.25 -0.5 3
  run: BSTART.VEC TADDS, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: FP64 pe_mask=0010 valid=2x33 repeat pad=0x7fefffffffffffff
       | -2.75 -0.25 -0.5 0 -3.25 -5.5 -3.5
       | -4 -1.25 -5 -1.5 -3.25 -2.5 1
- name: past 128 columns, in S64
  given: {a0: 11, tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | -17 -29 -12 43 4 -18 8}}
  run: BSTART.VEC TADDS, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x131 repeat pad=0 | -6 -18 -1 54 15 -7 19}}
- name: past 16 rows, in U64
  given: {a0: 18, tiles: {T#1: U64 pe_mask=1100 valid=19x2 repeat | 19 57 | 35 17 | 53 22 | 43 49 | 3 25}}
  run: BSTART.VEC TADDS, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U64 pe_mask=1100 valid=19x2 repeat | 37 75 | 53 35 | 71 40 | 61 67 | 21 43}}
- name: past 128 rows, in FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pe_mask=1100 valid=131x1 repeat | -1.5 | -1.25 | -1.75 | -3 | -0.75}}
  run: BSTART.VEC TADDS, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 pe_mask=1100 valid=131x1 repeat pad=0 | -3.5 | -3.25 | -3.75 | -5 | -2.75}}
- name: no padding, in S64
  given: {a0: -59, tiles: {T#1: S64 pe_mask=0010 | -28 -33 8 36 | -51 59 27 57 | 48 58 -44 -39 | 38 -37 54 42}}
  run: BSTART.VEC TADDS, S64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S64 pe_mask=0010
       | -87 -92 -51 -23
       | -110 0 -32 -2
       | -11 -1 -103 -98
       | -21 -96 -5 -17
- name: one column, in HF32
  tags: [numeric-profile]
  given: {a0: 0x2b088121c0200000, tiles: {T#1: HF32 pe_mask=0001 | 0.5 | -1.25 | 0.75 | 2 | 2.5 | 0.5}}
  run: BSTART.VEC TADDS, HF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pe_mask=0001 pad=0x7f7ff000 | -2 | -3.75 | -1.75 | -0.5 | 0 | -2}}
- name: past 8 columns, in S32
  given:
    a0: 0x475691adffffffd1
    tiles:
      T#1: S32 pe_mask=1000 valid=3x9 repeat
       | -45 46 19 -34 -58 -4 -7
       | 36 2 -13 -22 38 -17 -59
       | -5 -26 14 30 52 15 12
  run: BSTART.VEC TADDS, S32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S32 pe_mask=1000 valid=3x9 repeat
       | -92 -1 -28 -81 -105 -51 -54
       | -11 -45 -60 -69 -9 -64 -106
       | -52 -73 -33 -17 5 -32 -35
- name: past 32 columns, in U32
  given: {a0: 0xd93b631d00000013, tiles: {T#1: U32 pe_mask=0100 valid=2x33 repeat | 11 6 44 2 35 55 45 | 4 24 25 8 12 20 34}}
  run: BSTART.VEC TADDS, U32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 pe_mask=0100 valid=2x33 repeat pad=0 | 30 25 63 21 54 74 64 | 23 43 44 27 31 39 53}}
- name: past 64 columns, in FP32
  tags: [numeric-profile]
  given: {a0: 0x9f0b49b140400000, tiles: {T#1: FP32 pe_mask=1110 valid=1x67 repeat | 0.5 -2.5 1.5 0.75 -3 1.25 3.5}}
  run: BSTART.VEC TADDS, FP32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 pe_mask=1110 valid=1x67 repeat pad=0x7f7fffff | 3.5 0.5 4.5 3.75 0 4.25 6.5}}
- name: past 128 columns, in TF32
  tags: [numeric-profile]
  given: {a0: 0xcc0050173f400000, tiles: {T#1: TF32 valid=1x131 repeat | -3.5 0.75 2 3 1.25 0.5 -1.75}}
  run: BSTART.VEC TADDS, TF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 valid=1x131 repeat | -2.75 1.5 2.75 3.75 2 1.25 -1}}
- name: past 128 rows, in TF32
  tags: [numeric-profile]
  given: {a0: 0xd671d4033fe00000, tiles: {T#1: TF32 pe_mask=0001 valid=131x1 repeat | -3 | 1.75 | 0.5 | -0.75 | -1.25}}
  run: BSTART.VEC TADDS, TF32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 pe_mask=0001 valid=131x1 repeat pad=0xff7fe000 | -1.25 | 3.5 | 2.25 | 1 | 0.5}}
- name: an odd shape in wide rows, in S32
  given: {a0: 0x9fe5f0ff00000009, tiles: {T#1: S32 shape=4x32 pe_mask=1100 | -53 -54 -5 -59 23 | -26 44 -30 -6 -38 | 4 -13 28 14 8}}
  run: BSTART.VEC TADDS, S32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S32 shape=4x32 pe_mask=1100 pad=0 | -44 -45 4 -50 32 | -17 53 -21 3 -29 | 13 -4 37 23 17}}
- name: no padding, in HF32
  tags: [numeric-profile]
  given:
    a0: 0x483d7dc1bf000000
    tiles:
      T#1: HF32 pe_mask=1110 valid=8x4 repeat
       | -2.5 -1.25 2 -3
       | 0.5 -2 -3.5 -1.5
       | 0.5 0.5 -3 1.25
       | 1.5 1.25 1.75 -2.5
       | -2.5 -0.75 -1.5 -1.75
  run: BSTART.VEC TADDS, HF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: HF32 pe_mask=1110 valid=8x4 repeat
       | -3 -1.75 1.5 -3.5
       | 0 -2.5 -4 -2
       | 0 0 -3.5 0.75
       | 1 0.75 1.25 -3
       | -3 -1.25 -2 -2.25
- name: one row, in U8
  given: {a0: 0xb4acde2213a71f19, tiles: {T#1: U8 pe_mask=1000 | 13 55 42 46 9 57}}
  run: BSTART.VEC TADDS, U8; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pe_mask=1000 pad=255 | 38 80 67 71 34 82}}
- name: one column, in E5M2
  tags: [numeric-profile]
  given: {a0: 0xbd73380ecbd8633d, tiles: {T#1: E5M2 | -2 | -0.5 | -1.75 | 1.5 | -3 | -2}}
  run: BSTART.VEC TADDS, E5M2; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 pad=-57344 | -0.75 | 0.75 | -0.5 | 3 | -1.75 | -0.75}}
- name: past 32 columns, in E4M3
  tags: [numeric-profile]
  given:
    a0: 0x5f158163d8d59dc6
    tiles:
      T#1: E4M3 pe_mask=1000 valid=2x33 repeat
       | -2 -0.75 1.5 3 -1.75 1.5 1.75
       | -0.75 -1.25 -2.5 2 2.5 1.25 3.5
  run: BSTART.VEC TADDS, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1000 valid=2x33 repeat pad=0 | -5.5 -4 -2 -0.5 -5 -2 -1.75 | -4 -5 -6 -1.5 -1 -2.25 0}}
- name: past 64 columns, in S8
  given: {a0: 0x5849dbc6c7c90bdc, tiles: {T#1: S8 pe_mask=0100 valid=1x67 repeat | -31 11 8 28 -42 44 39}}
  run: BSTART.VEC TADDS, S8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pe_mask=0100 valid=1x67 repeat | -67 -25 -28 -8 -78 8 3}}
- name: past 128 columns, in S8
  given: {a0: 0x700b667b55b829d1, tiles: {T#1: S8 pe_mask=0010 valid=2x131 repeat | -7 10 -54 -48 -37 33 -27 | 6 43 -53 15 42 -32 -16}}
  run: BSTART.VEC TADDS, S8; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S8 pe_mask=0010 valid=2x131 repeat pad=127 | -54 -37 -101 -95 -84 -14 -74 | -41 -4 -100 -32 -5 -79 -63}}
- name: past 128 rows, in E4M3
  tags: [numeric-profile]
  given: {a0: 0x9fda866b7aa0d73e, tiles: {T#1: E4M3 valid=131x2 repeat | 1.25 -1.5 | 2.5 -2 | 3 1.5 | 2 2.5 | 3.5 0.75}}
  run: BSTART.VEC TADDS, E4M3; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 valid=131x2 repeat | 3 0.25 | 4 -0.25 | 5 3.25 | 3.75 4 | 5 2.5}}
- name: an odd shape in wide rows, in U8
  given: {a0: 0xe27ad4c7ba27dd25, tiles: {T#1: U8 shape=4x32 pe_mask=0001 | 43 52 41 54 5 | 31 2 10 44 30 | 24 50 35 29 40}}
  run: BSTART.VEC TADDS, U8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 shape=4x32 pe_mask=0001 pad=0 | 80 89 78 91 42 | 68 39 47 81 67 | 61 87 72 66 77}}
- name: no padding, in E5M2
  tags: [numeric-profile]
  given:
    a0: 0xb54ac38d224a5f43
    tiles:
      T#1: E5M2 pe_mask=0100 valid=32x4 repeat
       | 1.5 -2 3.5 -1.5
       | -2.5 -1.75 -0.5 3.5
       | -0.75 -2.5 -1.75 -1.5
       | 3 -2.5 -1.75 1.25
       | 0.5 0.5 -0.75 3
  run: BSTART.VEC TADDS, E5M2; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0100 valid=32x4 repeat | 5 1.5 7 2 | 1 1.75 3 7 | 3 1 1.75 2 | 6 1 1.75 5 | 4 4 3 6}}
