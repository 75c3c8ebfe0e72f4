id: PTO-AVS-TILE-TMIN-PADDING-001
summary: "TMIN: padding"
instruction: TMIN
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -1.75 -2.5 3.5, U#1: HF32 pad=0 | -1.25 -1.75 -3}}
cases:
- name: HF32 padded with Zero
  run: BSTART.VEC TMIN, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0 | -1.75 -2.5 -3}}
- name: HF32 padded with Max
  run: BSTART.VEC TMIN, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | -1.75 -2.5 -3}}
- name: HF32 padded with Min
  run: BSTART.VEC TMIN, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0xff7ff000 | -1.75 -2.5 -3}}
- name: HF32 padded with Null
  run: BSTART.VEC TMIN, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -1.75 -2.5 -3}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0 | 46 -56 14, U#1: S32 pad=0 | 54 52 -40}}
  run: BSTART.VEC TMIN, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 46 -56 -40}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=0 | 5 55 29, U#1: U8 pad=0 | 3 17 16}}
  run: BSTART.VEC TMIN, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 3 17 16}}
- name: TF32 padded with Max
  given: {tiles: {T#1: TF32 pad=0 | 2 -0.75 -1.5, U#1: TF32 pad=0 | -3.5 -1.5 2}}
  run: BSTART.VEC TMIN, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | -3.5 -1.5 -1.5}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 36 35 27, U#1: U16 pad=65535 | 13 50 49}}
  run: BSTART.VEC TMIN, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 13 35 27}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | -27 56 39, U#1: S16 pad=0 | 12 8 -42}}
  run: BSTART.VEC TMIN, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | -27 8 -42}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=448 | -1.5 -2.5 3.5, U#1: E4M3 pad=448 | 1.75 -1.25 -2}}
  run: BSTART.VEC TMIN, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=-448 | -1.5 -2.5 -2}}
- name: E5M2 padded with Max
  given: {tiles: {T#1: E5M2 pad=57344 | 3.5 -2 3, U#1: E5M2 pad=57344 | 0.75 -3.5 -1.25}}
  run: BSTART.VEC TMIN, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=57344 | 0.75 -3.5 -1.25}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0 | 0.5 -2 -3.5, U#1: FP32 pad=0 | -3.5 -0.75 1.5}}
  run: BSTART.VEC TMIN, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0xff7fffff | -3.5 -2 -3.5}}
- name: FP64 padded with Max
  given: {tiles: {T#1: FP64 pad=0 | 2.5 -1.5 0.75, U#1: FP64 pad=0 | -3.5 1.75 -1.25}}
  run: BSTART.VEC TMIN, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | -3.5 -1.5 -1.25}}
- name: S8 padded with Min
  given: {tiles: {T#1: S8 pad=127 | -14 54 45, U#1: S8 pad=127 | 4 43 15}}
  run: BSTART.VEC TMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=-128 | -14 43 15}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 46 44 27, U#1: U64 pad=0xffffffffffffffff | 4 34 55}}
  run: BSTART.VEC TMIN, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 4 34 27}}
- name: BF16 padded with Min
  given: {tiles: {T#1: BF16 pad=3.39e38 | -0.5 0.75 -1.25, U#1: BF16 pad=0 | -1.75 -0.75 3.5}}
  run: BSTART.VEC TMIN, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0xff7f | -1.75 -0.75 -1.25}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0 | 22 38 57, U#1: S64 pad=0 | 2 -57 52}}
  run: BSTART.VEC TMIN, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 2 -57 52}}
- name: FP16 padded with Min
  given: {tiles: {T#1: FP16 pad=0 | 0.5 2.5 -2, U#1: FP16 pad=65504 | -0.5 1.75 -3.5}}
  run: BSTART.VEC TMIN, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=-65504 | -0.5 1.75 -3.5}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0xffffffff | 48 5 22, U#1: U32 pad=0xffffffff | 48 15 14}}
  run: BSTART.VEC TMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0xffffffff | 48 5 14}}
