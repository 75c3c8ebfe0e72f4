id: PTO-AVS-TILE-TFMA-PADDING-001
summary: "TFMA: padding"
instruction: TFMA
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: BF16 pad=0 | 2 3 0.75, U#1: BF16 pad=0 | -3.5 0.75 1.5, M#1: BF16 pad=0 | 0.75 -3.5 1.5}}
cases:
- name: BF16 padded with Zero
  tags: [numeric-profile]
  run: BSTART.VEC TFMA, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: BF16 pad=0 | -6.25 -1.25 2.625}}
- name: BF16 padded with Max
  tags: [numeric-profile]
  run: BSTART.VEC TFMA, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: BF16 pad=3.39e38 | -6.25 -1.25 2.625}}
- name: BF16 padded with Min
  tags: [numeric-profile]
  run: BSTART.VEC TFMA, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: BF16 pad=0xff7f | -6.25 -1.25 2.625}}
- name: BF16 padded with Null
  tags: [numeric-profile]
  run: BSTART.VEC TFMA, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: BF16 | -6.25 -1.25 2.625}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 10 -40 -44, U#1: S64 pad=0x7fffffffffffffff | 56 -55 59, M#1: S64 pad=0x7fffffffffffffff | -58 -14 -45}}
  run: BSTART.VEC TFMA, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S64 pad=0x8000000000000000 | 502 2186 -2641}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0 | 55 32 22, U#1: U64 pad=0 | 28 46 3, M#1: U64 pad=0xffffffffffffffff | 39 7 10}}
  run: BSTART.VEC TFMA, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U64 pad=0xffffffffffffffff | 1579 1479 76}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=0 | 59 -41 -35, U#1: S16 pad=32767 | 59 6 11, M#1: S16 pad=32767 | 5 13 56}}
  run: BSTART.VEC TFMA, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 pad=-32768 | 3486 -233 -329}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=255 | 56 41 18, U#1: U8 pad=0 | 43 58 31, M#1: U8 pad=255 | 24 16 40}}
  run: BSTART.VEC TFMA, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U8 pad=255 | 128 90 86}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 2 11 43, U#1: U32 pad=0 | 57 13 28, M#1: U32 pad=0xffffffff | 52 31 46}}
  run: BSTART.VEC TFMA, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 pad=0 | 166 174 1250}}
- name: E4M3 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=0 | 3 0.75 3.5, U#1: E4M3 pad=448 | -3 -0.5 0.75, M#1: E4M3 pad=0 | 2 -1.75 1.5}}
  run: BSTART.VEC TFMA, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {flags: inexact, tiles: {N#1: E4M3 pad=448 | -7 -2 4}}
- name: FP64 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0 | -3 -1.5 -2, U#1: FP64 pad=0 | -1.5 2.5 1.75, M#1: FP64 pad=0 | -0.75 3 -2.5}}
  run: BSTART.VEC TFMA, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP64 pad=0xffefffffffffffff | 3.75 -0.75 -6}}
- name: TF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 0.75 -1.25 -0.5, U#1: TF32 pad=0x7f7fe000 | 3 0.75 -0.5, M#1: TF32 pad=0x7f7fe000 | -1.75 -1.25 3.5}}
  run: BSTART.VEC TFMA, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: TF32 pad=0x7f7fe000 | 0.5 -2.1875 3.75}}
- name: S8 padded with Min
  given: {tiles: {T#1: S8 pad=127 | -46 -50 -20, U#1: S8 pad=0 | -7 27 50, M#1: S8 pad=0 | 35 4 -41}}
  run: BSTART.VEC TFMA, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S8 pad=-128 | 101 -66 -17}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=65535 | 15 24 34, U#1: U16 pad=65535 | 40 55 13, M#1: U16 pad=0 | 54 16 55}}
  run: BSTART.VEC TFMA, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U16 pad=65535 | 654 1336 497}}
- name: FP16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=65504 | -2 -1.75 -1.25, U#1: FP16 pad=65504 | 3.5 -1.5 -1.75, M#1: FP16 pad=0 | -2.5 -3.5 1.25}}
  run: BSTART.VEC TFMA, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP16 pad=-65504 | -9.5 -0.875 3.4375}}
- name: HF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0 | -3.5 -1.5 -3, U#1: HF32 pad=0x7f7ff000 | -0.75 1.25 -0.5, M#1: HF32 pad=0 | -1.5 -2.5 3.5}}
  run: BSTART.VEC TFMA, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: HF32 pad=0x7f7ff000 | 1.125 -4.375 5}}
- name: E5M2 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=0 | 3.5 -1.25 -0.5, U#1: E5M2 pad=57344 | 1.25 -0.5 -0.75, M#1: E5M2 pad=57344 | 1.75 1.5 0.75}}
  run: BSTART.VEC TFMA, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {flags: inexact, tiles: {N#1: E5M2 pad=-57344 | 6 2 1}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -41 -52 22, U#1: S32 pad=0 | 59 -41 49, M#1: S32 pad=0x7fffffff | 9 15 -55}}
  run: BSTART.VEC TFMA, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 pad=0x7fffffff | -2410 2147 1023}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0 | 1.25 -3.5 1.75, U#1: FP32 pad=0x7f7fffff | 1.5 0.75 1.25, M#1: FP32 pad=0x7f7fffff | -1.25 -1.75 -0.75}}
  run: BSTART.VEC TFMA, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 pad=0xff7fffff | 0.625 -4.375 1.4375}}
