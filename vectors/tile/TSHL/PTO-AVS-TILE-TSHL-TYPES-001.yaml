id: PTO-AVS-TILE-TSHL-TYPES-001
summary: "TSHL: types"
instruction: TSHL
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 2.5 -2, U#1: FP64 | 2.5 -2}}
  run: BSTART.VEC TSHL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | 1.75 3, U#1: FP32 | 1.5 -3}}
  run: BSTART.VEC TSHL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 0.75 1.5, U#1: TF32 | 2.5 -0.75}}
  run: BSTART.VEC TSHL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -1.25 -3.5, U#1: HF32 | 0.75 -1.75}}
  run: BSTART.VEC TSHL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | -2.5 -1.25, U#1: FP16 | -2.5 -3}}
  run: BSTART.VEC TSHL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | 1.75 -1.25, U#1: BF16 | -3.5 1.25}}
  run: BSTART.VEC TSHL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.25 3.5, U#1: HiF8 | -0.75 -0.5}}
  run: BSTART.VEC TSHL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -3 -1.25, U#1: E4M3 | 1.5 -2}}
  run: BSTART.VEC TSHL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -1.25 -1.75, U#1: E5M2 | -2.5 1.5}}
  run: BSTART.VEC TSHL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2 -0.75, U#1: E3M2 | -1.5 -2}}
  run: BSTART.VEC TSHL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.25 -2, U#1: E2M3 | -1.5 -1.25}}
  run: BSTART.VEC TSHL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5, U#1: E2M1X2 | 3 -1}}
  run: BSTART.VEC TSHL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -1.75, U#1: E1M2X2 | -1.75 0.5}}
  run: BSTART.VEC TSHL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 4, U#1: E8M0 | 1 4}}
  run: BSTART.VEC TSHL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 -1.5, U#1: HiF4X2 | 1.75 -0.5}}
  run: BSTART.VEC TSHL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 49 -20, U#1: S64 | -3 57}}
  run: BSTART.VEC TSHL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 0x2000000000000000 0xd800000000000000}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -30 -41, U#1: S32 | -25 20}}
  run: BSTART.VEC TSHL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -3840 0xfd700000}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 34 10, U#1: S16 | 10 48}}
  run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -30720 10}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -39 -58, U#1: S8 | -28 -35}}
  run: BSTART.VEC TSHL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -112 -64}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 3 4, U#1: S4X2 | -3 6}}
  run: BSTART.VEC TSHL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 45 13, U#1: U64 | 10 20}}
  run: BSTART.VEC TSHL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 46080 0x0000000000d00000}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 17 46, U#1: U32 | 51 25}}
  run: BSTART.VEC TSHL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 8912896 0x5c000000}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 6 12, U#1: U16 | 33 22}}
  run: BSTART.VEC TSHL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 12 768}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 48 28, U#1: U8 | 29 39}}
  run: BSTART.VEC TSHL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 0 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 10 14, U#1: U4X2 | 12 4}}
  run: BSTART.VEC TSHL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
