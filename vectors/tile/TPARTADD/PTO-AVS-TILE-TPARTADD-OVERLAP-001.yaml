id: PTO-AVS-TILE-TPARTADD-OVERLAP-001
summary: "TPARTADD: overlap"
instruction: TPARTADD
origin: avs fill, with the model's results
rule: Where only one source is valid its element is copied, and raises no flag
cases:
- name: a narrower right, in FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=1e-44 | -3.5 -0.5 2.5 | -3 2 -0.75, U#1: FP32 shape=8x4 pad=1e-44 | -1.75 | -0.75}}
  run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -5.25 -0.5 2.5 | -3.75 2 -0.75}}
- name: a narrower right, in S8
  given: {tiles: {T#1: S8 pad=7 | 36 43 5 | -10 -25 -44, U#1: S8 shape=32x4 pad=7 | 11 | -31}}
  run: BSTART.SFU TPARTADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 47 43 5 | -41 -25 -44}}
- name: a shorter right, in FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=4e-7 | -0.75 -0.5 | -1.75 -3 | 2.5 -1.25, U#1: FP16 pad=4e-7 | -1.25 3.5 | 3 0.5}}
  run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -2 3 | 1.25 -2.5 | 2.5 -1.25}}
- name: a shorter right, in U32
  given: {tiles: {T#1: U32 pad=7 | 14 44 | 26 51 | 36 40, U#1: U32 pad=7 | 49 23 | 58 13}}
  run: BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 63 67 | 84 64 | 36 40}}
- name: a smaller left, in BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=16x4 pad=6e-40 | 3 1.5 | 0.75 2, U#1: BF16 pad=6e-40 | -1.75 -1.75 -3 3.5 | 2 1.5 -2.5 0.75 | -0.5 -1.5 3 -0.75}}
  run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 1.25 -0.25 -3 3.5 | 2.75 3.5 -2.5 0.75 | -0.5 -1.5 3 -0.75}}
- name: a smaller left, in U16
  given: {tiles: {T#1: U16 shape=16x4 pad=7 | 50 26 | 28 48, U#1: U16 pad=7 | 40 16 20 49 | 18 7 28 3 | 25 39 19 37}}
  run: BSTART.SFU TPARTADD, U16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 90 42 20 49 | 46 55 28 3 | 25 39 19 37}}
- name: a narrower left, past 32, in S32
  given: {tiles: {T#1: S32 valid=1x33 repeat pad=7 | -42 10 53 58 5 -9 -34, U#1: S32 valid=1x37 repeat pad=7 | 28 -38 -59 -44 6 -25 27}}
  run: BSTART.SFU TPARTADD, S32; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: S32 | (-14 -28 -6 14 11 -34 -7)*4 -14 -28 -6 14 11 -25 27 28 -38}}
- name: a narrower left, past 32, in U8
  given: {tiles: {T#1: U8 valid=1x33 repeat pad=7 | 32 59 38 28 46 21 31, U#1: U8 valid=1x37 repeat pad=7 | 3 56 43 40 30 23 51}}
  run: BSTART.SFU TPARTADD, U8; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | (35 115 81 68 76 44 82)*4 35 115 81 68 76 23 51 3 56}}
- name: a shorter left, past 16, in S16
  given: {tiles: {T#1: S16 valid=17x1 repeat pad=7 | 30 | 40 | 37 | 27 | -16, U#1: S16 valid=19x1 repeat pad=7 | 46 | -7 | -20 | -17 | -53}}
  run: BSTART.SFU TPARTADD, S16; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 (| 76 | 33 | 17 | 10 | -69)*3 | 76 | 33 | -20 | -17}}
- name: a long overlap
  given: {tiles: {T#1: U8 valid=1x270 repeat | 7, U#1: U8 valid=1x273 repeat | 3}}
  run: BSTART.SFU TPARTADD, U8; B.DIM zero, 0x111, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect: {tiles: {M#1: U8 | 10*270 3 3 3}}
- name: a tail of NaNs
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=8x4 | 2, U#1: FP32 | 4 0xff800001 -0 0xffc00001}}
  run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 4, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 6 0xff800001 -0 0xffc00001}}
