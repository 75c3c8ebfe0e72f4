id: PTO-AVS-TILE-TAND-TYPES-001
summary: "TAND: types"
instruction: TAND
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 1.75 1.5, U#1: FP64 | -1.75 1.25}}
  run: BSTART.VEC TAND, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | -2.5 1.75, U#1: FP32 | 3.5 0.5}}
  run: BSTART.VEC TAND, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -1.75 1.25, U#1: TF32 | -0.5 -1.5}}
  run: BSTART.VEC TAND, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | 2 -0.5, U#1: HF32 | -2.5 -1.25}}
  run: BSTART.VEC TAND, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | -2.5 -0.75, U#1: FP16 | -0.5 -2.5}}
  run: BSTART.VEC TAND, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | -2 1.75, U#1: BF16 | 0.5 0.75}}
  run: BSTART.VEC TAND, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2.5 0.5, U#1: HiF8 | -2 -2.5}}
  run: BSTART.VEC TAND, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -2.5 -3.5, U#1: E4M3 | -2.5 1.75}}
  run: BSTART.VEC TAND, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -3.5 -1.5, U#1: E5M2 | 1.25 -2}}
  run: BSTART.VEC TAND, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 3.5 -2, U#1: E3M2 | -1.25 -1.75}}
  run: BSTART.VEC TAND, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3 -1.25, U#1: E2M3 | -0.75 3.5}}
  run: BSTART.VEC TAND, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -3 -2, U#1: E2M1X2 | 3 -2}}
  run: BSTART.VEC TAND, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.75, U#1: E1M2X2 | 1.75 -1.75}}
  run: BSTART.VEC TAND, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2, U#1: E8M0 | 4 4}}
  run: BSTART.VEC TAND, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 0.5 -1.75, U#1: HiF4X2 | 1.75 -0.75}}
  run: BSTART.VEC TAND, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 43 -25, U#1: S64 | -34 52}}
  run: BSTART.VEC TAND, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 10 36}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 35 -15, U#1: S32 | -2 36}}
  run: BSTART.VEC TAND, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 34 32}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -20 8, U#1: S16 | -3 -41}}
  run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -20 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 8 -24, U#1: S8 | -18 -34}}
  run: BSTART.VEC TAND, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 8 -56}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -4 -5, U#1: S4X2 | -2 3}}
  run: BSTART.VEC TAND, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 45 24, U#1: U64 | 53 14}}
  run: BSTART.VEC TAND, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 37 8}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 8 48, U#1: U32 | 7 26}}
  run: BSTART.VEC TAND, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 0 16}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 3 6, U#1: U16 | 15 52}}
  run: BSTART.VEC TAND, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 3 4}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 53 5, U#1: U8 | 8 41}}
  run: BSTART.VEC TAND, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 0 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 4 10, U#1: U4X2 | 14 3}}
  run: BSTART.VEC TAND, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
