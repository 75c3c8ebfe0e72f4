id: PTO-AVS-TILE-TMUL-PADDING-001
summary: "TMUL: padding"
instruction: TMUL
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: HF32 pad=0 | -1.75 -1.5 -0.5, U#1: HF32 pad=0x7f7ff000 | -1.75 3.5 1.25}}
cases:
- name: HF32 padded with Zero
  tags: [numeric-profile]
  run: BSTART.VEC TMUL, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0 | 3.0625 -5.25 -0.625}}
- name: HF32 padded with Max
  tags: [numeric-profile]
  run: BSTART.VEC TMUL, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 3.0625 -5.25 -0.625}}
- name: HF32 padded with Min
  tags: [numeric-profile]
  run: BSTART.VEC TMUL, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 3.0625 -5.25 -0.625}}
- name: HF32 padded with Null
  tags: [numeric-profile]
  run: BSTART.VEC TMUL, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 3.0625 -5.25 -0.625}}
- name: FP64 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -2 -3.5 0.5, U#1: FP64 pad=0x7fefffffffffffff | -0.75 3 2.5}}
  run: BSTART.VEC TMUL, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 1.5 -10.5 1.25}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=0 | -1.25 -1.75 -0.5, U#1: E5M2 pad=57344 | 2 -0.5 3}}
  run: BSTART.VEC TMUL, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=57344 | -2.5 0.875 -1.5}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=0 | -1.75 3 -2.5, U#1: E4M3 pad=448 | 0.75 -3.5 1.25}}
  run: BSTART.VEC TMUL, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E4M3 pad=-448 | -1.25 -10 -3}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | -53 -27 -28, U#1: S8 pad=127 | -32 -36 7}}
  run: BSTART.VEC TMUL, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | -96 -52 60}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=0 | 51 10 -37, U#1: S16 pad=32767 | -35 -20 -4}}
  run: BSTART.VEC TMUL, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | -1785 -200 148}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -22 8 49, U#1: S32 pad=0x7fffffff | -46 33 -59}}
  run: BSTART.VEC TMUL, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 1012 264 -2891}}
- name: BF16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=3.39e38 | -1.5 -1.75 -0.75, U#1: BF16 pad=3.39e38 | -3 2.5 1.75}}
  run: BSTART.VEC TMUL, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0xff7f | 4.5 -4.375 -1.3125}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 44 -5 2, U#1: S64 pad=0 | -2 -19 56}}
  run: BSTART.VEC TMUL, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | -88 95 112}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | -3.5 1.25 -1.75, U#1: FP32 pad=0 | 0.5 -2.5 2}}
  run: BSTART.VEC TMUL, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0xff7fffff | -1.75 -3.125 -3.5}}
- name: FP16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=0 | -3 0.75 1.75, U#1: FP16 pad=0 | -2 1.5 -0.5}}
  run: BSTART.VEC TMUL, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=65504 | 6 1.125 -0.875}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=0 | 25 35 51, U#1: U8 pad=255 | 19 16 4}}
  run: BSTART.VEC TMUL, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 219 48 204}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=65535 | 30 54 31, U#1: U16 pad=0 | 21 25 26}}
  run: BSTART.VEC TMUL, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=65535 | 630 1350 806}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 53 45 58, U#1: U64 pad=0xffffffffffffffff | 25 35 17}}
  run: BSTART.VEC TMUL, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0 | 1325 1575 986}}
- name: TF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0 | -2.5 2 -0.75, U#1: TF32 pad=0 | -0.5 1.5 -2.5}}
  run: BSTART.VEC TMUL, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 1.25 3 1.875}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 45 19 12, U#1: U32 pad=0xffffffff | 40 24 22}}
  run: BSTART.VEC TMUL, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 1800 456 264}}
