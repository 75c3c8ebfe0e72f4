id: PTO-AVS-TILE-TXOR-TYPES-001
summary: "TXOR: types"
instruction: TXOR
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 3.5 2.5, U#1: FP64 | 0.75 -1.25}}
  run: BSTART.VEC TXOR, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | 1.5 0.5, U#1: FP32 | -1.5 0.75}}
  run: BSTART.VEC TXOR, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 3 1.5, U#1: TF32 | 0.5 -1.25}}
  run: BSTART.VEC TXOR, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -1.5 1.25, U#1: HF32 | -3.5 1.75}}
  run: BSTART.VEC TXOR, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | -0.5 1.75, U#1: FP16 | -3.5 -1.25}}
  run: BSTART.VEC TXOR, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | 2.5 -2, U#1: BF16 | -1.5 2}}
  run: BSTART.VEC TXOR, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -2.5 2, U#1: HiF8 | 1.75 -1.5}}
  run: BSTART.VEC TXOR, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -0.5 -1.5, U#1: E4M3 | 1.5 0.75}}
  run: BSTART.VEC TXOR, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -2.5 -0.5, U#1: E5M2 | -2.5 -0.75}}
  run: BSTART.VEC TXOR, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 -3, U#1: E3M2 | -1.5 3}}
  run: BSTART.VEC TXOR, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -3.5 -1.75, U#1: E2M3 | 0.75 1.75}}
  run: BSTART.VEC TXOR, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 -2, U#1: E2M1X2 | 2 -1}}
  run: BSTART.VEC TXOR, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.75 1.5, U#1: E1M2X2 | 1.75 -1.25}}
  run: BSTART.VEC TXOR, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 2, U#1: E8M0 | 0.5 4}}
  run: BSTART.VEC TXOR, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -1.75, U#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.VEC TXOR, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -7 35, U#1: S64 | -41 28}}
  run: BSTART.VEC TXOR, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 46 63}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -53 -40, U#1: S32 | 20 13}}
  run: BSTART.VEC TXOR, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -33 -43}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -31 43, U#1: S16 | -40 -30}}
  run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 57 -55}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -48 -3, U#1: S8 | 15 -57}}
  run: BSTART.VEC TXOR, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -33 58}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 3 -5, U#1: S4X2 | -5 -6}}
  run: BSTART.VEC TXOR, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 22 32, U#1: U64 | 2 17}}
  run: BSTART.VEC TXOR, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 20 49}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 19 14, U#1: U32 | 8 41}}
  run: BSTART.VEC TXOR, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 27 39}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 25 17, U#1: U16 | 48 17}}
  run: BSTART.VEC TXOR, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 41 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 38 28, U#1: U8 | 56 28}}
  run: BSTART.VEC TXOR, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 30 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 8 7, U#1: U4X2 | 11 13}}
  run: BSTART.VEC TXOR, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
