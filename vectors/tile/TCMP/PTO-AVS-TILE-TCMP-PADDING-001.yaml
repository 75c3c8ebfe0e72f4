id: PTO-AVS-TILE-TCMP-PADDING-001
summary: "TCMP: padding"
instruction: TCMP
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S8 pad=127 | -13 -26 -19, U#1: S8 pad=127 | -19 45 9}}
expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 1 0 0}}
cases:
- name: S8 padded with Zero
  run: BSTART.VEC TCMP, S8; B.DATR Zero, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S8 padded with Max
  run: BSTART.VEC TCMP, S8; B.DATR Max, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 pad=1 | 1 0 0}}
- name: S8 padded with Min
  run: BSTART.VEC TCMP, S8; B.DATR Min, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S8 padded with Null
  run: BSTART.VEC TCMP, S8; B.DATR Null, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 | 1 0 0}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -35 -54 4, U#1: S64 pad=0x7fffffffffffffff | -37 32 -52}}
  run: BSTART.VEC TCMP, S64; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x4 pad=0 | 1 0 1}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=255 | 27 58 47, U#1: U8 pad=0 | 18 46 17}}
  run: BSTART.VEC TCMP, U8; B.DATR Max, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 pad=1 | 1 1 1}}
- name: E5M2 padded with Min
  given: {tiles: {T#1: E5M2 pad=57344 | 0.5 1.25 -1.5, U#1: E5M2 pad=57344 | -0.5 2 2.5}}
  run: BSTART.VEC TCMP, E5M2; B.DATR Min, LT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 0 1 1}}
- name: BF16 padded with Max
  given: {tiles: {T#1: BF16 pad=0 | 0.5 1.5 1.25, U#1: BF16 pad=3.39e38 | 1.25 -3.5 2.5}}
  run: BSTART.VEC TCMP, BF16; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=1 | 1 0 1}}
- name: FP16 padded with Min
  given: {tiles: {T#1: FP16 pad=0 | 2.5 0.5 2, U#1: FP16 pad=65504 | 3 2 2.5}}
  run: BSTART.VEC TCMP, FP16; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 0 0}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0 | 28 5 42, U#1: U32 pad=0 | 26 27 19}}
  run: BSTART.VEC TCMP, U32; B.DATR Max, LT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=1 | 0 1 0}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=0 | 1.5 3 2, U#1: E4M3 pad=0 | -1.75 0.75 1.25}}
  run: BSTART.VEC TCMP, E4M3; B.DATR Min, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 0 0 0}}
- name: HF32 padded with Max
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -3 0.75 1.25, U#1: HF32 pad=0 | 0.75 -2.5 2}}
  run: BSTART.VEC TCMP, HF32; B.DATR Max, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=1 | 0 1 0}}
- name: FP64 padded with Min
  given: {tiles: {T#1: FP64 pad=0 | 1.5 -0.75 -1.75, U#1: FP64 pad=0x7fefffffffffffff | 0.75 -0.5 1.25}}
  run: BSTART.VEC TCMP, FP64; B.DATR Min, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x4 pad=0 | 0 1 1}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=0 | 59 46 45, U#1: U16 pad=0 | 34 14 38}}
  run: BSTART.VEC TCMP, U16; B.DATR Max, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=1 | 1 1 1}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0 | 19 23 55, U#1: U64 pad=0xffffffffffffffff | 43 40 31}}
  run: BSTART.VEC TCMP, U64; B.DATR Min, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x4 pad=0 | 0 0 1}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -4 55 -17, U#1: S32 pad=0 | 27 -45 14}}
  run: BSTART.VEC TCMP, S32; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=1 | 1 0 1}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0 | -2 -1.5 -2.5, U#1: FP32 pad=0 | -1.75 -2.5 3}}
  run: BSTART.VEC TCMP, FP32; B.DATR Min, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 0 1}}
- name: TF32 padded with Max
  given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 3 -2.5 -2, U#1: TF32 pad=0 | -0.5 -2 -3}}
  run: BSTART.VEC TCMP, TF32; B.DATR Max, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=1 | 1 0 1}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | -31 -9 12, U#1: S16 pad=32767 | -37 -33 26}}
  run: BSTART.VEC TCMP, S16; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 1 0}}
