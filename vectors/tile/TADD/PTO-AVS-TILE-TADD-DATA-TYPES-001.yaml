id: PTO-AVS-TILE-TADD-DATA-TYPES-001
summary: "TADD: types"
instruction: TADD
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 1.5 0.5, U#1: FP64 | -1.75 -1.25}}
  run: BSTART.VEC TADD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -0.25 -0.75}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.75 -2, U#1: FP32 | -1.75 -1.25}}
  run: BSTART.VEC TADD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 0 -3.25}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.5 -2, U#1: TF32 | -0.5 -1.25}}
  run: BSTART.VEC TADD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 1 -3.25}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -2 -1.5, U#1: HF32 | -3.5 -1.5}}
  run: BSTART.VEC TADD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -5.5 -3}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 0.5, U#1: FP16 | -3.5 3}}
  run: BSTART.VEC TADD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -0.5 3.5}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -3 -2.5, U#1: BF16 | 3.5 -2.5}}
  run: BSTART.VEC TADD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 0.5 -5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2.5 3.5, U#1: HiF8 | 3.5 0.75}}
  run: BSTART.VEC TADD, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 1.75 3.5, U#1: E4M3 | 1.75 3}}
  run: BSTART.VEC TADD, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 3.5 6.5}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.5 1.75, U#1: E5M2 | 1.25 3.5}}
  run: BSTART.VEC TADD, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 | 3 5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.5 -0.5, U#1: E3M2 | -0.5 -2.5}}
  run: BSTART.VEC TADD, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 -0.75, U#1: E2M3 | 1.75 -1.5}}
  run: BSTART.VEC TADD, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -0.5 3, U#1: E2M1X2 | 0.5 3}}
  run: BSTART.VEC TADD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.5, U#1: E1M2X2 | -1.25 0.5}}
  run: BSTART.VEC TADD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 2, U#1: E8M0 | 2 1}}
  run: BSTART.VEC TADD, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 -1.75, U#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.VEC TADD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 27 -40, U#1: S64 | 24 49}}
  run: BSTART.VEC TADD, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 51 9}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -3 -55, U#1: S32 | 25 45}}
  run: BSTART.VEC TADD, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 22 -10}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -20 12, U#1: S16 | -50 -38}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -70 -26}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -16 -43, U#1: S8 | 17 -22}}
  run: BSTART.VEC TADD, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 1 -65}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 3 -5, U#1: S4X2 | -6 2}}
  run: BSTART.VEC TADD, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 40 51, U#1: U64 | 36 26}}
  run: BSTART.VEC TADD, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 76 77}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 17 15, U#1: U32 | 9 34}}
  run: BSTART.VEC TADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 26 49}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 12 39, U#1: U16 | 30 2}}
  run: BSTART.VEC TADD, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 42 41}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 13 50, U#1: U8 | 54 4}}
  run: BSTART.VEC TADD, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 67 54}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 9 4, U#1: U4X2 | 4 14}}
  run: BSTART.VEC TADD, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
