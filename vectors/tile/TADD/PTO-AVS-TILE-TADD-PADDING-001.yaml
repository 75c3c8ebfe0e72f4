id: PTO-AVS-TILE-TADD-PADDING-001
summary: "TADD: padding"
instruction: TADD
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S32 pad=0x7fffffff | 57 -21 44, U#1: S32 pad=0 | -38 49 46}}
cases:
- name: S32 padded with Zero
  run: BSTART.VEC TADD, S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0 | 19 28 90}}
- name: S32 padded with Max
  run: BSTART.VEC TADD, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 19 28 90}}
- name: S32 padded with Min
  run: BSTART.VEC TADD, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x80000000 | 19 28 90}}
- name: S32 padded with Null
  run: BSTART.VEC TADD, S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 19 28 90}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=0 | 1.75 -0.5 -0.75, U#1: E5M2 pad=57344 | 1.75 -1.25 -2}}
  run: BSTART.VEC TADD, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 pad=57344 | 3.5 -1.75 -3}}
- name: HF32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 1.5 2.5 -0.75, U#1: HF32 pad=0x7f7ff000 | 3.5 0.75 -2.5}}
  run: BSTART.VEC TADD, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 5 3.25 -3.25}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 59 5 42, U#1: U64 pad=0 | 9 24 6}}
  run: BSTART.VEC TADD, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 68 29 48}}
- name: TF32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0 | -0.75 -3.5 1.75, U#1: TF32 pad=0x7f7fe000 | -3.5 -3 1.75}}
  run: BSTART.VEC TADD, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -4.25 -6.5 3.5}}
- name: FP32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 0.5 -2.5 1.75, U#1: FP32 pad=0x7f7fffff | 3 -3.5 1.5}}
  run: BSTART.VEC TADD, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0x7f7fffff | 3.5 -6 3.25}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -9 6 46, U#1: S64 pad=0 | 41 13 5}}
  run: BSTART.VEC TADD, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 32 19 51}}
- name: E4M3 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=448 | 3 -1.25 -2, U#1: E4M3 pad=448 | 1.5 2.5 0.75}}
  run: BSTART.VEC TADD, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=448 | 4.5 1.25 -1.25}}
- name: BF16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=0 | -0.75 1.75 2.5, U#1: BF16 pad=0 | 1.25 0.5 -3}}
  run: BSTART.VEC TADD, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0xff7f | 0.5 2.25 -0.5}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | -42 -28 7, U#1: S8 pad=127 | 17 4 55}}
  run: BSTART.VEC TADD, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | -25 -24 62}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=0 | 47 15 9, U#1: U8 pad=255 | 27 40 58}}
  run: BSTART.VEC TADD, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 74 55 67}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=0 | 17 46 -6, U#1: S16 pad=32767 | 18 -14 -6}}
  run: BSTART.VEC TADD, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | 35 32 -12}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 3 4 39, U#1: U32 pad=0 | 59 56 12}}
  run: BSTART.VEC TADD, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 62 60 51}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=0 | 9 17 46, U#1: U16 pad=65535 | 54 55 35}}
  run: BSTART.VEC TADD, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=65535 | 63 72 81}}
- name: FP16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=65504 | 0.75 -1.5 3.5, U#1: FP16 pad=0 | -0.75 1.25 2.5}}
  run: BSTART.VEC TADD, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=-65504 | 0 -0.25 6}}
- name: FP64 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0 | -1.25 1.5 1.75, U#1: FP64 pad=0x7fefffffffffffff | 1.75 2.5 2}}
  run: BSTART.VEC TADD, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 0.5 4 3.75}}
