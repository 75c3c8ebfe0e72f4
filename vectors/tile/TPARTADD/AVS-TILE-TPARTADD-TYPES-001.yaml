id: AVS-TILE-TPARTADD-TYPES-001
summary: "TPARTADD: types"
instruction: TPARTADD
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -2 2.5, U#1: FP64 shape=8x2 | 2.5}}
  run: BSTART.SFU TPARTADD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -2.5 -0.75, U#1: FP32 | 0.5 -3.5}}
  run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -2 -4.25}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -0.5 2, U#1: TF32 shape=16x2 | 1.25}}
  run: BSTART.SFU TPARTADD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -0.75 3, U#1: HF32 | 0.75 1.25}}
  run: BSTART.SFU TPARTADD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.75 2, U#1: FP16 shape=32x2 | -0.75}}
  run: BSTART.SFU TPARTADD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 0 2}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.5 -0.5, U#1: BF16 | 3.5 0.75}}
  run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 5 0.25}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.75 -2, U#1: HiF8 | 0.5 3}}
  run: BSTART.SFU TPARTADD, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.5 -1.25, U#1: E4M3 | 1.5 -0.5}}
  run: BSTART.SFU TPARTADD, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -2 1.5, U#1: E5M2 shape=64x2 | 0.5}}
  run: BSTART.SFU TPARTADD, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.25 -3, U#1: E3M2 shape=64x2 | -3}}
  run: BSTART.SFU TPARTADD, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 2.5 3, U#1: E2M3 | 0.5 2}}
  run: BSTART.SFU TPARTADD, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 3 1.5, U#1: E2M1X2 | -4 0.5}}
  run: BSTART.SFU TPARTADD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 shape=128x2 | 1.75, U#1: E1M2X2 | 0.5 0.75}}
  run: BSTART.SFU TPARTADD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 1 2}}
  run: BSTART.SFU TPARTADD, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -1.75, U#1: HiF4X2 | -1.75 0.75}}
  run: BSTART.SFU TPARTADD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 11 54, U#1: S64 shape=8x2 | 10}}
  run: BSTART.SFU TPARTADD, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | 30 -36, U#1: S32 | 10 -24}}
  run: BSTART.SFU TPARTADD, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 40 -60}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 10 -42, U#1: S16 shape=32x2 | 14}}
  run: BSTART.SFU TPARTADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 24 -42}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 4 -3, U#1: S8 | -36 -2}}
  run: BSTART.SFU TPARTADD, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -32 -5}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 -2, U#1: S4X2 | -2 5}}
  run: BSTART.SFU TPARTADD, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 20 23, U#1: U64 shape=8x2 | 5}}
  run: BSTART.SFU TPARTADD, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 shape=16x2 | 55, U#1: U32 | 34 23}}
  run: BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 89 23}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 7 53, U#1: U16 shape=32x2 | 53}}
  run: BSTART.SFU TPARTADD, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 60 53}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 27 39, U#1: U8 | 36 11}}
  run: BSTART.SFU TPARTADD, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 63 50}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 9 8, U#1: U4X2 shape=128x2 | 6}}
  run: BSTART.SFU TPARTADD, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
