id: PTO-AVS-TILE-TSUB-TYPES-001
summary: "TSUB: types"
instruction: TSUB
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0.5 2.5, U#1: FP64 | -2.5 -3}}
  run: BSTART.VEC TSUB, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 3 5.5}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -2 -0.75, U#1: FP32 | -2 -1.25}}
  run: BSTART.VEC TSUB, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 0 0.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.5 2, U#1: TF32 | -2 -1.25}}
  run: BSTART.VEC TSUB, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 3.5 3.25}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 0.75 1.75, U#1: HF32 | 3.5 -3}}
  run: BSTART.VEC TSUB, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -2.75 4.75}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -0.5 -1.5, U#1: FP16 | -2 0.5}}
  run: BSTART.VEC TSUB, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.5 -2}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.75 -2, U#1: BF16 | -0.75 -3}}
  run: BSTART.VEC TSUB, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 2.5 1}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.5 1.75, U#1: HiF8 | 3 -2}}
  run: BSTART.VEC TSUB, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -1.75 -3.5, U#1: E4M3 | -0.75 -3.5}}
  run: BSTART.VEC TSUB, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -1 0}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.5 0.5, U#1: E5M2 | -0.75 -1.5}}
  run: BSTART.VEC TSUB, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 | 2 2}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 -2.5, U#1: E3M2 | 2.5 -0.5}}
  run: BSTART.VEC TSUB, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3 2, U#1: E2M3 | -1.25 -3}}
  run: BSTART.VEC TSUB, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 4 -1.5, U#1: E2M1X2 | 2 2}}
  run: BSTART.VEC TSUB, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 1.75, U#1: E1M2X2 | -0.75 0.5}}
  run: BSTART.VEC TSUB, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 0.5, U#1: E8M0 | 2 2}}
  run: BSTART.VEC TSUB, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 -0.5, U#1: HiF4X2 | -0.5 0.75}}
  run: BSTART.VEC TSUB, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -28 56, U#1: S64 | 56 59}}
  run: BSTART.VEC TSUB, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -84 -3}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -34 -14, U#1: S32 | 41 -23}}
  run: BSTART.VEC TSUB, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -75 9}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 31 -47, U#1: S16 | 15 -18}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 16 -29}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -40 -15, U#1: S8 | -45 -51}}
  run: BSTART.VEC TSUB, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 5 36}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 2 -6, U#1: S4X2 | 6 5}}
  run: BSTART.VEC TSUB, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 31 45, U#1: U64 | 46 18}}
  run: BSTART.VEC TSUB, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 0xfffffffffffffff1 27}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 50 41, U#1: U32 | 48 56}}
  run: BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 2 0xfffffff1}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 57 21, U#1: U16 | 49 30}}
  run: BSTART.VEC TSUB, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 8 65527}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 33 56, U#1: U8 | 20 18}}
  run: BSTART.VEC TSUB, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 13 38}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 6 10, U#1: U4X2 | 8 2}}
  run: BSTART.VEC TSUB, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
