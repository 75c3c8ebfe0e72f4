id: PTO-AVS-TILE-TMUL-TYPES-001
summary: "TMUL: types"
instruction: TMUL
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -2.5 1.5, U#1: FP64 | 1.75 3.5}}
  run: BSTART.VEC TMUL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -4.375 5.25}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0.75 -2.5, U#1: FP32 | -3.5 -3}}
  run: BSTART.VEC TMUL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -2.625 7.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | -0.5 -2.5, U#1: TF32 | 3 2}}
  run: BSTART.VEC TMUL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | -1.5 -5}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 3.5 -1.5, U#1: HF32 | -0.75 1.5}}
  run: BSTART.VEC TMUL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -2.625 -2.25}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3.5 1.75, U#1: FP16 | 3 -2.5}}
  run: BSTART.VEC TMUL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 10.5 -4.375}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -0.5 -1.75, U#1: BF16 | -0.5 -2.5}}
  run: BSTART.VEC TMUL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 0.25 4.375}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.5 1.25, U#1: HiF8 | 0.75 -0.5}}
  run: BSTART.VEC TMUL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -0.75 3.5, U#1: E4M3 | 2.5 0.75}}
  run: BSTART.VEC TMUL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E4M3 | -1.875 2.5}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.75 1.5, U#1: E5M2 | 0.5 3.5}}
  run: BSTART.VEC TMUL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 | 0.875 5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 2 -1.75, U#1: E3M2 | 0.5 2.5}}
  run: BSTART.VEC TMUL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.25 2, U#1: E2M3 | -2.5 0.75}}
  run: BSTART.VEC TMUL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 4, U#1: E2M1X2 | 2 -1}}
  run: BSTART.VEC TMUL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.25 -0.5, U#1: E1M2X2 | 0.75 0.5}}
  run: BSTART.VEC TMUL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 2, U#1: E8M0 | 1 2}}
  run: BSTART.VEC TMUL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.25 1.75, U#1: HiF4X2 | -1.75 1.75}}
  run: BSTART.VEC TMUL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -27 14, U#1: S64 | -37 53}}
  run: BSTART.VEC TMUL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 999 742}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -17 -45, U#1: S32 | 40 45}}
  run: BSTART.VEC TMUL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -680 -2025}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -35 -23, U#1: S16 | -47 -48}}
  run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1645 1104}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 36 43, U#1: S8 | -54 -12}}
  run: BSTART.VEC TMUL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 104 -4}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 2, U#1: S4X2 | 2 5}}
  run: BSTART.VEC TMUL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 28 55, U#1: U64 | 29 30}}
  run: BSTART.VEC TMUL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 812 1650}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 8 20, U#1: U32 | 49 4}}
  run: BSTART.VEC TMUL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 392 80}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 17 13, U#1: U16 | 6 57}}
  run: BSTART.VEC TMUL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 102 741}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 54 56, U#1: U8 | 24 16}}
  run: BSTART.VEC TMUL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 16 128}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 3 5, U#1: U4X2 | 4 6}}
  run: BSTART.VEC TMUL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
