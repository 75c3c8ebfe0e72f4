id: PTO-AVS-TILE-TREM-PADDING-001
summary: "TREM: padding"
instruction: TREM
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U16 pad=0 | 46 54 42, U#1: U16 pad=0 | 38 28 13}}
expect: {tiles: {M#1: U16 pad=0 | 8 26 3}}
cases:
- name: U16 padded with Zero
  run: BSTART.SFU TREM, U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 padded with Max
  run: BSTART.SFU TREM, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=65535 | 8 26 3}}
- name: U16 padded with Min
  run: BSTART.SFU TREM, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 padded with Null
  run: BSTART.SFU TREM, U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 8 26 3}}
- name: BF16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=3.39e38 | 0.5 1.75 1.99, U#1: BF16 pad=0 | 1.75 -3.5 2}}
  run: BSTART.SFU TREM, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 pad=0xff7f | 0.5 -1.75 1.99}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | -19 -16 -47, U#1: S8 pad=127 | 29 -42 55}}
  run: BSTART.SFU TREM, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | 10 -16 8}}
- name: TF32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 pad=0 | 2.5 -1.25 -0.5, U#1: TF32 pad=0 | 3.5 3 -2}}
  run: BSTART.SFU TREM, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 pad=0xff7fe000 | 2.5 1.75 -0.5}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=0 | 10 38 54, U#1: U8 pad=255 | 12 40 27}}
  run: BSTART.SFU TREM, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 10 38 0}}
- name: FP64 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 0.75 1.75 0xbff7ffffffffffff, U#1: FP64 pad=0x7fefffffffffffff | 1.25 -0.75 -1.5}}
  run: BSTART.SFU TREM, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 0.75 -0.5 0xbff7ffffffffffff}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=0 | 1.75 3 -1.25, U#1: E5M2 pad=57344 | 2 -3.5 3}}
  run: BSTART.SFU TREM, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 pad=57344 | 1.75 -0.5 1.75}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=0 | -1.25 -0.5 3.25, U#1: E4M3 pad=0 | -0.5 -0.75 3.5}}
  run: BSTART.SFU TREM, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 pad=-448 | -0.25 -0.5 3.25}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0 | 25 6 -32, U#1: S64 pad=0 | 37 -24 40}}
  run: BSTART.SFU TREM, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 25 -18 8}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | 29 5 -38, U#1: S16 pad=32767 | 40 53 28}}
  run: BSTART.SFU TREM, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | 29 5 18}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0 | 46 3 18, U#1: U32 pad=0xffffffff | 36 23 3}}
  run: BSTART.SFU TREM, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0xffffffff | 10 3 0}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0 | 0x405fffff 0x3effffff 0xbfdfffff, U#1: FP32 pad=0x7f7fffff | 3.5 0.5 -1.75}}
  run: BSTART.SFU TREM, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 pad=0xff7fffff | 0x405fffff 0x3effffff 0xbfdfffff}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -7 50 -28, U#1: S32 pad=0x7fffffff | -2 5 -45}}
  run: BSTART.SFU TREM, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | -1 0 -28}}
- name: FP16 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=0 | -1.5 -0.5 -1.25, U#1: FP16 pad=65504 | -3.5 -2 -1.75}}
  run: BSTART.SFU TREM, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 pad=-65504 | -1.5 -0.5 -1.25}}
- name: HF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0 | -0.5 1.75 -0.75, U#1: HF32 pad=0 | 1.75 -3.5 -1.25}}
  run: BSTART.SFU TREM, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 1.25 -1.75 -0.75}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 19 29 10, U#1: U64 pad=0 | 13 40 50}}
  run: BSTART.SFU TREM, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0 | 6 29 10}}
