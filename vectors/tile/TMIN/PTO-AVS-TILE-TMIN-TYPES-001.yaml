id: PTO-AVS-TILE-TMIN-TYPES-001
summary: "TMIN: types"
instruction: TMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -1.75 -3, U#1: FP64 | -1.5 3}}
  run: BSTART.VEC TMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -1.75 -3}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -2 3, U#1: FP32 | -1.5 1.25}}
  run: BSTART.VEC TMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -2 1.25}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -3 1.25, U#1: TF32 | -0.75 -3}}
  run: BSTART.VEC TMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | -3 -3}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -2.5 1.25, U#1: HF32 | -0.75 -1.5}}
  run: BSTART.VEC TMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -2.5 -1.5}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -1.75 2, U#1: FP16 | -3 -0.75}}
  run: BSTART.VEC TMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -3 -0.75}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.75 -3, U#1: BF16 | 1.5 1.75}}
  run: BSTART.VEC TMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 1.5 -3}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.5 1.25, U#1: HiF8 | 1.25 1.5}}
  run: BSTART.VEC TMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -0.75 -1.75, U#1: E4M3 | -1.75 -3}}
  run: BSTART.VEC TMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -1.75 -3}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 3.5 2, U#1: E5M2 | -0.5 2.5}}
  run: BSTART.VEC TMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | -0.5 2}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2 3, U#1: E3M2 | -0.5 1.25}}
  run: BSTART.VEC TMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 -3.5, U#1: E2M3 | -1.75 -0.5}}
  run: BSTART.VEC TMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 3 1.5, U#1: E2M1X2 | -2 -1}}
  run: BSTART.VEC TMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.25 -1.75, U#1: E1M2X2 | 1.75 -1.75}}
  run: BSTART.VEC TMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 0.5, U#1: E8M0 | 1 2}}
  run: BSTART.VEC TMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.25, U#1: HiF4X2 | 1.25 -1.5}}
  run: BSTART.VEC TMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -2 -42, U#1: S64 | -41 -43}}
  run: BSTART.VEC TMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -41 -43}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -13 -12, U#1: S32 | 36 29}}
  run: BSTART.VEC TMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -13 -12}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -11 12, U#1: S16 | 24 17}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -11 12}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 12 9, U#1: S8 | -27 29}}
  run: BSTART.VEC TMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -27 9}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -2 3, U#1: S4X2 | 2 -4}}
  run: BSTART.VEC TMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 59 52, U#1: U64 | 35 21}}
  run: BSTART.VEC TMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 35 21}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 18 17, U#1: U32 | 11 39}}
  run: BSTART.VEC TMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 11 17}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 26 58, U#1: U16 | 19 47}}
  run: BSTART.VEC TMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 19 47}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 45 37, U#1: U8 | 47 30}}
  run: BSTART.VEC TMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 45 30}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 11 6, U#1: U4X2 | 7 11}}
  run: BSTART.VEC TMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
