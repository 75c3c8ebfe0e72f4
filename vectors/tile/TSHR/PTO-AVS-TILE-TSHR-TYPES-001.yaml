id: PTO-AVS-TILE-TSHR-TYPES-001
summary: "TSHR: types"
instruction: TSHR
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -1.75 -2.5, U#1: FP64 | -1.5 -3}}
  run: BSTART.VEC TSHR, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | 2.5 3, U#1: FP32 | 0.5 -2}}
  run: BSTART.VEC TSHR, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -0.75 -0.5, U#1: TF32 | -3.5 -1.5}}
  run: BSTART.VEC TSHR, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -2.5 1.25, U#1: HF32 | -2 1.75}}
  run: BSTART.VEC TSHR, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | 3 -1.25, U#1: FP16 | 1.5 -0.5}}
  run: BSTART.VEC TSHR, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | -1.25 -1.5, U#1: BF16 | 3.5 1.5}}
  run: BSTART.VEC TSHR, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 1.25, U#1: HiF8 | 2 2.5}}
  run: BSTART.VEC TSHR, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 3 -3.5, U#1: E4M3 | 1.25 3}}
  run: BSTART.VEC TSHR, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 1.75 1.5, U#1: E5M2 | 1.25 1.5}}
  run: BSTART.VEC TSHR, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.5 2.5, U#1: E3M2 | 0.5 1.5}}
  run: BSTART.VEC TSHR, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 2.5, U#1: E2M3 | 2.5 -0.5}}
  run: BSTART.VEC TSHR, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 0.5 -2, U#1: E2M1X2 | 0.5 1}}
  run: BSTART.VEC TSHR, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.75 1.5, U#1: E1M2X2 | -0.75 1.75}}
  run: BSTART.VEC TSHR, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 4 2}}
  run: BSTART.VEC TSHR, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.25 -0.75, U#1: HiF4X2 | -0.75 1.75}}
  run: BSTART.VEC TSHR, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 48 44, U#1: S64 | -15 -40}}
  run: BSTART.VEC TSHR, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 0 0}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 50 -16, U#1: S32 | 21 48}}
  run: BSTART.VEC TSHR, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 0 -1}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 28 59, U#1: S16 | 51 -52}}
  run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 3 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 13 -58, U#1: S8 | -14 59}}
  run: BSTART.VEC TSHR, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 3 -8}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 -4, U#1: S4X2 | 5 -4}}
  run: BSTART.VEC TSHR, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 31 18, U#1: U64 | 4 17}}
  run: BSTART.VEC TSHR, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 1 0}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 45 7, U#1: U32 | 15 30}}
  run: BSTART.VEC TSHR, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 0 0}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 52 3, U#1: U16 | 41 30}}
  run: BSTART.VEC TSHR, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 0 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 28 13, U#1: U8 | 45 19}}
  run: BSTART.VEC TSHR, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 0 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 9 13, U#1: U4X2 | 2 9}}
  run: BSTART.VEC TSHR, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
