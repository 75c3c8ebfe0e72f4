id: PTO-AVS-TILE-TDIV-PADDING-001
summary: "TDIV: padding"
instruction: TDIV
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U8 pad=0 | 30 12 26, U#1: U8 pad=255 | 8 45 48}}
expect: {tiles: {M#1: U8 pad=0 | 3 0 0}}
cases:
- name: U8 padded with Zero
  run: BSTART.SFU TDIV, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 padded with Max
  run: BSTART.SFU TDIV, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 3 0 0}}
- name: U8 padded with Min
  run: BSTART.SFU TDIV, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 padded with Null
  run: BSTART.SFU TDIV, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 3 0 0}}
- name: FP16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=0 | -1.75 -3 2.5, U#1: FP16 pad=65504 | 3.5 -2.5 3}}
  run: BSTART.SFU TDIV, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: FP16 pad=-65504 | -0.5 1.2 0.8335}}
- name: FP32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0 | -2.5 -3 1.75, U#1: FP32 pad=0x7f7fffff | -1.75 -2 -0.75}}
  run: BSTART.SFU TDIV, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: FP32 pad=0x7f7fffff | 0x3fb6db6e 1.5 0xc0155555}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 37 33 56, U#1: U16 pad=0 | 4 45 49}}
  run: BSTART.SFU TDIV, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 9 0 1}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=127 | -10 -52 21, U#1: S8 pad=0 | 19 -16 51}}
  run: BSTART.SFU TDIV, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | 0 3 0}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=0 | -2 2.5 1.75, U#1: E4M3 pad=448 | -0.5 -1.25 3.5}}
  run: BSTART.SFU TDIV, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=-448 | 4 -2 0.5}}
- name: BF16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=3.39e38 | 1.5 -3 1.25, U#1: BF16 pad=0 | 0.5 -1.75 2}}
  run: BSTART.SFU TDIV, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: BF16 pad=3.39e38 | 3 1.71 0.625}}
- name: E5M2 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=0 | 1.5 0.75 2.5, U#1: E5M2 pad=0 | 2.5 -1.5 -2}}
  run: BSTART.SFU TDIV, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 pad=-57344 | 0.625 -0.5 -1.25}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | -8 45 19, U#1: S16 pad=32767 | -17 -54 -28}}
  run: BSTART.SFU TDIV, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | 0 0 0}}
- name: S32 padded with Min
  given: {tiles: {T#1: S32 pad=0 | 45 -14 46, U#1: S32 pad=0x7fffffff | -31 18 45}}
  run: BSTART.SFU TDIV, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x80000000 | -1 0 1}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0xffffffff | 31 44 50, U#1: U32 pad=0 | 39 58 32}}
  run: BSTART.SFU TDIV, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0xffffffff | 0 0 1}}
- name: HF32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 1.25 1.75 2, U#1: HF32 pad=0 | 0.75 -1.5 -1.25}}
  run: BSTART.SFU TDIV, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: HF32 pad=0xff7ff000 | 1.6665 -1.1665 -1.6}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 7 38 17, U#1: U64 pad=0xffffffffffffffff | 28 58 42}}
  run: BSTART.SFU TDIV, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 0 0 0}}
- name: TF32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -2 -1.75 -1.5, U#1: TF32 pad=0 | 1.75 1.5 3.5}}
  run: BSTART.SFU TDIV, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: TF32 pad=0xff7fe000 | -1.143 -1.167 -0.4285}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0 | -49 47 -6, U#1: S64 pad=0x7fffffffffffffff | -52 -3 -49}}
  run: BSTART.SFU TDIV, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 0 -15 0}}
- name: FP64 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -1.5 1.75 -2.5, U#1: FP64 pad=0 | 2 2.5 -3}}
  run: BSTART.SFU TDIV, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: FP64 pad=0xffefffffffffffff | -0.75 0.7 0x3feaaaaaaaaaaaab}}
