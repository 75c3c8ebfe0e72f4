id: PTO-AVS-TILE-TMAX-PADDING-001
summary: "TMAX: padding"
instruction: TMAX
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: BF16 pad=3.39e38 | 3.5 -1.75 -3, U#1: BF16 pad=0 | 3.5 -3 -2}}
cases:
- name: BF16 padded with Zero
  run: BSTART.VEC TMAX, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0 | 3.5 -1.75 -2}}
- name: BF16 padded with Max
  run: BSTART.VEC TMAX, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=3.39e38 | 3.5 -1.75 -2}}
- name: BF16 padded with Min
  run: BSTART.VEC TMAX, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0xff7f | 3.5 -1.75 -2}}
- name: BF16 padded with Null
  run: BSTART.VEC TMAX, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 3.5 -1.75 -2}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0 | 47 12 3, U#1: S64 pad=0 | -46 -52 -22}}
  run: BSTART.VEC TMAX, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 47 12 3}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=65535 | 3 15 26, U#1: U16 pad=0 | 22 45 28}}
  run: BSTART.VEC TMAX, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=65535 | 22 45 28}}
- name: FP64 padded with Min
  given: {tiles: {T#1: FP64 pad=0 | -1.25 3 1.5, U#1: FP64 pad=0 | 2.5 -2 -1.25}}
  run: BSTART.VEC TMAX, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 2.5 3 1.5}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=127 | 56 -53 -2, U#1: S8 pad=0 | -39 -58 27}}
  run: BSTART.VEC TMAX, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | 56 -53 27}}
- name: E5M2 padded with Min
  given: {tiles: {T#1: E5M2 pad=0 | 2 3.5 3, U#1: E5M2 pad=57344 | -0.75 -3 -1.25}}
  run: BSTART.VEC TMAX, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=-57344 | 2 3.5 3}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=0 | 35 24 23, U#1: U8 pad=255 | 54 53 19}}
  run: BSTART.VEC TMAX, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 54 53 23}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 0.5 3 3.5, U#1: FP32 pad=0 | -1.5 -1.75 0.75}}
  run: BSTART.VEC TMAX, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0xff7fffff | 0.5 3 3.5}}
- name: FP16 padded with Max
  given: {tiles: {T#1: FP16 pad=0 | -1.25 2.5 -0.75, U#1: FP16 pad=0 | 0.75 -2 -1.75}}
  run: BSTART.VEC TMAX, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=65504 | 0.75 2.5 -0.75}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=448 | -1.5 -3.5 1.75, U#1: E4M3 pad=0 | 2.5 -0.75 1.5}}
  run: BSTART.VEC TMAX, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=-448 | 2.5 -0.75 1.75}}
- name: HF32 padded with Max
  given: {tiles: {T#1: HF32 pad=0 | -1.75 -1.5 0.75, U#1: HF32 pad=0 | -0.5 -2.5 -0.75}}
  run: BSTART.VEC TMAX, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | -0.5 -1.5 0.75}}
- name: TF32 padded with Min
  given: {tiles: {T#1: TF32 pad=0 | -1.75 -3 -0.5, U#1: TF32 pad=0x7f7fe000 | -2 1.75 1.25}}
  run: BSTART.VEC TMAX, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -1.75 1.75 1.25}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0 | 55 48 28, U#1: U64 pad=0 | 43 21 6}}
  run: BSTART.VEC TMAX, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 55 48 28}}
- name: S32 padded with Min
  given: {tiles: {T#1: S32 pad=0 | 44 31 -35, U#1: S32 pad=0x7fffffff | -18 49 -52}}
  run: BSTART.VEC TMAX, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x80000000 | 44 49 -35}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | 17 59 -20, U#1: S16 pad=32767 | 8 41 -4}}
  run: BSTART.VEC TMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | 17 59 -4}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 6 47 17, U#1: U32 pad=0xffffffff | 58 59 30}}
  run: BSTART.VEC TMAX, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 58 59 30}}
