id: PTO-AVS-TILE-TSUB-PADDING-001
summary: "TSUB: padding"
instruction: TSUB
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: E5M2 pad=57344 | -1.75 0.5 0.75, U#1: E5M2 pad=0 | -1.5 -3 -1.25}}
cases:
- name: E5M2 padded with Zero
  tags: [numeric-profile]
  run: BSTART.VEC TSUB, E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=0 | -0.25 3.5 2}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  run: BSTART.VEC TSUB, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=57344 | -0.25 3.5 2}}
- name: E5M2 padded with Min
  tags: [numeric-profile]
  run: BSTART.VEC TSUB, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=-57344 | -0.25 3.5 2}}
- name: E5M2 padded with Null
  tags: [numeric-profile]
  run: BSTART.VEC TSUB, E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | -0.25 3.5 2}}
- name: FP64 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.25 -3.5 -0.5, U#1: FP64 pad=0x7fefffffffffffff | 1.25 0.5 1.5}}
  run: BSTART.VEC TSUB, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 0 -4 -2}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 14 5 42, U#1: U16 pad=65535 | 42 7 43}}
  run: BSTART.VEC TSUB, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 65508 65534 65535}}
- name: TF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0 | 3.5 2 -3, U#1: TF32 pad=0x7f7fe000 | -1.25 3 -0.5}}
  run: BSTART.VEC TSUB, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 4.75 -1 -2.5}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=0 | 0.75 -1.75 3.5, U#1: E4M3 pad=0 | -0.75 -2 1.75}}
  run: BSTART.VEC TSUB, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=-448 | 1.5 0.25 1.75}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0xffffffff | 35 48 21, U#1: U32 pad=0xffffffff | 31 44 5}}
  run: BSTART.VEC TSUB, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0xffffffff | 4 4 16}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0 | 56 -3 48, U#1: S64 pad=0x7fffffffffffffff | -45 27 -59}}
  run: BSTART.VEC TSUB, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 101 -30 107}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | -13 -17 54, U#1: S8 pad=0 | 12 -2 10}}
  run: BSTART.VEC TSUB, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | -25 -15 44}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=255 | 22 30 15, U#1: U8 pad=0 | 23 43 53}}
  run: BSTART.VEC TSUB, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 255 243 218}}
- name: BF16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=0 | 0.5 3 -2.5, U#1: BF16 pad=3.39e38 | -0.5 3.5 -1.25}}
  run: BSTART.VEC TSUB, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=3.39e38 | 1 -0.5 -1.25}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | 26 -33 -38, U#1: S16 pad=32767 | 25 12 54}}
  run: BSTART.VEC TSUB, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | 1 -45 -92}}
- name: FP16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=65504 | -2 3.5 -1.75, U#1: FP16 pad=65504 | 0.75 -1.75 -0.5}}
  run: BSTART.VEC TSUB, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=65504 | -2.75 5.25 -1.25}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0 | 12 57 32, U#1: U64 pad=0xffffffffffffffff | 12 48 8}}
  run: BSTART.VEC TSUB, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0 | 0 9 24}}
- name: HF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2 2.5 -1.5, U#1: HF32 pad=0 | -0.5 -2 -3.5}}
  run: BSTART.VEC TSUB, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 2.5 4.5 2}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | -1.25 3 -2.5, U#1: FP32 pad=0x7f7fffff | 3.5 -0.5 -1.25}}
  run: BSTART.VEC TSUB, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0xff7fffff | -4.75 3.5 -1.25}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | 2 -28 -58, U#1: S32 pad=0x7fffffff | 57 52 33}}
  run: BSTART.VEC TSUB, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | -55 -80 -91}}
