id: PTO-AVS-TILE-TMAX-TYPES-001
summary: "TMAX: types"
instruction: TMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 1.25 -3.5, U#1: FP64 | -2 -0.75}}
  run: BSTART.VEC TMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 1.25 -0.75}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 0.5 -1.75, U#1: FP32 | 1.5 -0.75}}
  run: BSTART.VEC TMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 1.5 -0.75}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -3 -2.5, U#1: TF32 | 3.5 -1.75}}
  run: BSTART.VEC TMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 3.5 -1.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 0.75 1.25, U#1: HF32 | -1.75 -0.5}}
  run: BSTART.VEC TMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 0.75 1.25}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -1.5 -1.75, U#1: FP16 | 0.5 2.5}}
  run: BSTART.VEC TMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 0.5 2.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | -3.5 2.5, U#1: BF16 | -1.75 3.5}}
  run: BSTART.VEC TMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -1.75 3.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 0.75, U#1: HiF8 | 1.5 3}}
  run: BSTART.VEC TMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -1.5 -1.25, U#1: E4M3 | -2 0.5}}
  run: BSTART.VEC TMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -1.5 0.5}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 0.75 1.5, U#1: E5M2 | -0.75 2}}
  run: BSTART.VEC TMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 0.75 2}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.75 2.5, U#1: E3M2 | -3 -3.5}}
  run: BSTART.VEC TMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.75 -1.5, U#1: E2M3 | -3.5 3}}
  run: BSTART.VEC TMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -0.5 -1.5, U#1: E2M1X2 | 1.5 0.5}}
  run: BSTART.VEC TMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.25, U#1: E1M2X2 | 1.75 1.75}}
  run: BSTART.VEC TMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 1, U#1: E8M0 | 2 2}}
  run: BSTART.VEC TMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 -1.75, U#1: HiF4X2 | -1.75 1.25}}
  run: BSTART.VEC TMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 41 -22, U#1: S64 | 2 44}}
  run: BSTART.VEC TMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 41 44}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -37 -21, U#1: S32 | 2 -4}}
  run: BSTART.VEC TMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 2 -4}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -53 45, U#1: S16 | -41 -50}}
  run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -41 45}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -58 54, U#1: S8 | -8 -35}}
  run: BSTART.VEC TMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -8 54}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 -4, U#1: S4X2 | -2 -5}}
  run: BSTART.VEC TMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 53 44, U#1: U64 | 41 8}}
  run: BSTART.VEC TMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 53 44}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 4 29, U#1: U32 | 10 26}}
  run: BSTART.VEC TMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 10 29}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 50 12, U#1: U16 | 44 21}}
  run: BSTART.VEC TMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 50 21}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 17 47, U#1: U8 | 7 20}}
  run: BSTART.VEC TMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 17 47}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 7 13, U#1: U4X2 | 5 12}}
  run: BSTART.VEC TMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
