id: PTO-AVS-TILE-TFMA-TYPES-001
summary: "TFMA: types"
instruction: TFMA
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -1.25 -0.75, U#1: FP64 | -2 0.75, M#1: FP64 | -1.25 -3.5}}
  run: BSTART.VEC TFMA, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP64 | 1.25 -4.0625}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -1.25 3.5, U#1: FP32 | 3 0.75, M#1: FP32 | -3 1.5}}
  run: BSTART.VEC TFMA, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 | -6.75 4.125}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 2.5 1.5, U#1: TF32 | 3 -1.25, M#1: TF32 | -0.75 -3}}
  run: BSTART.VEC TFMA, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: TF32 | 6.75 -4.875}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 2 -3, U#1: HF32 | 1.25 0.75, M#1: HF32 | 3 -2}}
  run: BSTART.VEC TFMA, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: HF32 | 5.5 -4.25}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.75 2, U#1: FP16 | -1.5 1.25, M#1: FP16 | 0.5 -2.5}}
  run: BSTART.VEC TFMA, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP16 | -0.625 0}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.5 1.25, U#1: BF16 | -0.5 -2, M#1: BF16 | -3 1.25}}
  run: BSTART.VEC TFMA, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: BF16 | -3.75 -1.25}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.5 -1.75, U#1: HiF8 | -3.5 -2.5, M#1: HiF8 | 3.5 1.75}}
  run: BSTART.VEC TFMA, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -2 -3, U#1: E4M3 | -2.5 -3, M#1: E4M3 | 2 2.5}}
  run: BSTART.VEC TFMA, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {flags: inexact, tiles: {N#1: E4M3 | 7 12}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -3 -2, U#1: E5M2 | -1.75 0.75, M#1: E5M2 | 3.5 -1.5}}
  run: BSTART.VEC TFMA, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {flags: inexact, tiles: {N#1: E5M2 | 8 -3}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.5 -3.5, U#1: E3M2 | 2 -0.75, M#1: E3M2 | 1.25 0.75}}
  run: BSTART.VEC TFMA, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -0.75 1.5, U#1: E2M3 | -1.75 2, M#1: E2M3 | 1.5 -1.75}}
  run: BSTART.VEC TFMA, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 3, U#1: E2M1X2 | -1 2, M#1: E2M1X2 | 3 -0.5}}
  run: BSTART.VEC TFMA, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 1.75, U#1: E1M2X2 | -0.5 -1.75, M#1: E1M2X2 | -1.25 1.75}}
  run: BSTART.VEC TFMA, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 1, U#1: E8M0 | 0.5 4, M#1: E8M0 | 2 2}}
  run: BSTART.VEC TFMA, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.75, U#1: HiF4X2 | -1.75 -1.25, M#1: HiF4X2 | 0.75 -1.5}}
  run: BSTART.VEC TFMA, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 28 11, U#1: S64 | -36 -10, M#1: S64 | -37 14}}
  run: BSTART.VEC TFMA, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S64 | -1045 -96}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -9 33, U#1: S32 | 13 23, M#1: S32 | -24 -22}}
  run: BSTART.VEC TFMA, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 | -141 737}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 32 -43, U#1: S16 | -23 -56, M#1: S16 | 41 -34}}
  run: BSTART.VEC TFMA, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -695 2374}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -34 47, U#1: S8 | 37 35, M#1: S8 | -50 -17}}
  run: BSTART.VEC TFMA, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S8 | -28 92}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 -6, U#1: S4X2 | 4 -2, M#1: S4X2 | -3 -6}}
  run: BSTART.VEC TFMA, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 28 49, U#1: U64 | 16 33, M#1: U64 | 21 26}}
  run: BSTART.VEC TFMA, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U64 | 469 1643}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 10 8, U#1: U32 | 37 18, M#1: U32 | 25 17}}
  run: BSTART.VEC TFMA, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 | 395 161}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 52 2, U#1: U16 | 58 13, M#1: U16 | 7 50}}
  run: BSTART.VEC TFMA, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U16 | 3023 76}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 30 27, U#1: U8 | 18 38, M#1: U8 | 9 49}}
  run: BSTART.VEC TFMA, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U8 | 37 51}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 12 7, U#1: U4X2 | 8 10, M#1: U4X2 | 6 9}}
  run: BSTART.VEC TFMA, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
