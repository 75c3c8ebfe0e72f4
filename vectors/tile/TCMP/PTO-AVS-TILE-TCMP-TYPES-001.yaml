id: PTO-AVS-TILE-TCMP-TYPES-001
summary: "TCMP: types"
instruction: TCMP
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -0.75 2, U#1: FP64 | 0.75 3.5}}
  run: BSTART.VEC TCMP, FP64; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x2 pad=0 | 1 1}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.25 1.5, U#1: FP32 | -2.5 -3.5}}
  run: BSTART.VEC TCMP, FP32; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x2 pad=0 | 1 1}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -2 3.5, U#1: TF32 | -1.5 -3}}
  run: BSTART.VEC TCMP, TF32; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x2 pad=0 | 0 1}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -2 2.5, U#1: HF32 | -1.25 -0.5}}
  run: BSTART.VEC TCMP, HF32; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x2 pad=0 | 1 0}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 3 -1.25, U#1: FP16 | -3.5 1.25}}
  run: BSTART.VEC TCMP, FP16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x2 pad=0 | 0 1}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 1.25 -2.5, U#1: BF16 | -3.5 -2}}
  run: BSTART.VEC TCMP, BF16; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x2 pad=0 | 1 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 0.75, U#1: HiF8 | 3.5 -1.75}}
  run: BSTART.VEC TCMP, HiF8; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -1.75 -0.75, U#1: E4M3 | 2.5 -1.75}}
  run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x2 pad=0 | 0 1}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | -0.5 2, U#1: E5M2 | -0.75 -3.5}}
  run: BSTART.VEC TCMP, E5M2; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x2 pad=0 | 1 1}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.5 3.5, U#1: E3M2 | -1.75 3.5}}
  run: BSTART.VEC TCMP, E3M2; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -3 1.75, U#1: E2M3 | -1.25 0.5}}
  run: BSTART.VEC TCMP, E2M3; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 -2, U#1: E2M1X2 | -2 -2}}
  run: BSTART.VEC TCMP, E2M1X2; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.75, U#1: E1M2X2 | 1.75 -1.25}}
  run: BSTART.VEC TCMP, E1M2X2; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 | 0.5 2}}
  run: BSTART.VEC TCMP, E8M0; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.75 0.75, U#1: HiF4X2 | 0.5 1.75}}
  run: BSTART.VEC TCMP, HiF4X2; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -5 -14, U#1: S64 | -11 -15}}
  run: BSTART.VEC TCMP, S64; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x2 pad=0 | 0 0}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -32 49, U#1: S32 | 51 40}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x2 pad=0 | 0 1}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -51 -15, U#1: S16 | 33 -45}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x2 pad=0 | 0 1}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 23 -45, U#1: S8 | -27 -8}}
  run: BSTART.VEC TCMP, S8; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x2 pad=0 | 0 1}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 4 -2, U#1: S4X2 | 3 -4}}
  run: BSTART.VEC TCMP, S4X2; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 24 5, U#1: U64 | 3 28}}
  run: BSTART.VEC TCMP, U64; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x2 pad=0 | 1 0}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 49 53, U#1: U32 | 54 6}}
  run: BSTART.VEC TCMP, U32; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x2 pad=0 | 0 1}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 20 12, U#1: U16 | 28 54}}
  run: BSTART.VEC TCMP, U16; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=32x2 pad=0 | 0 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 6 3, U#1: U8 | 14 17}}
  run: BSTART.VEC TCMP, U8; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x2 pad=0 | 1 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 8 13, U#1: U4X2 | 14 8}}
  run: BSTART.VEC TCMP, U4X2; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
