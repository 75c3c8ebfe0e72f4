id: AVS-TILE-TPARTMAX-TYPES-001
summary: "TPARTMAX: types"
instruction: TPARTMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | -3 -1.75, U#1: FP64 shape=8x2 | -0.75}}
  run: BSTART.SFU TPARTMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 2 3, U#1: FP32 | -2 2.5}}
  run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 2 3}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 0.75 -2, U#1: TF32 | -0.5 -3}}
  run: BSTART.SFU TPARTMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | 2.5 0.75, U#1: HF32 | 1.5 2.5}}
  run: BSTART.SFU TPARTMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 0.75 -1.5, U#1: FP16 shape=32x2 | 1.75}}
  run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.75 -1.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 0.5 1.25, U#1: BF16 | -3.5 2.5}}
  run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 0.5 2.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -3.5 -0.5, U#1: HiF8 | 1.5 -2}}
  run: BSTART.SFU TPARTMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 1.25 1.5, U#1: E4M3 | 1.25 -0.5}}
  run: BSTART.SFU TPARTMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | -2 -0.5, U#1: E5M2 | 3.5 0.75}}
  run: BSTART.SFU TPARTMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 0.75 2, U#1: E3M2 | -2.5 2}}
  run: BSTART.SFU TPARTMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 1.5 -0.5, U#1: E2M3 | -1.25 -0.75}}
  run: BSTART.SFU TPARTMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 1.5, U#1: E2M1X2 | -1.5 2}}
  run: BSTART.SFU TPARTMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 shape=128x2 | 1.75, U#1: E1M2X2 | 1.75 1.75}}
  run: BSTART.SFU TPARTMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 shape=64x2 | 1, U#1: E8M0 | 4 1}}
  run: BSTART.SFU TPARTMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 0.75, U#1: HiF4X2 shape=128x2 | -0.5}}
  run: BSTART.SFU TPARTMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | -18 -6, U#1: S64 | 5 53}}
  run: BSTART.SFU TPARTMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 | -43 -31, U#1: S32 | -57 -56}}
  run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -43 -31}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 43 9, U#1: S16 shape=32x2 | -59}}
  run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 43 9}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -55 -16, U#1: S8 | 25 -7}}
  run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 25 -7}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 -4, U#1: S4X2 | 4 -5}}
  run: BSTART.SFU TPARTMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 13 6, U#1: U64 shape=8x2 | 38}}
  run: BSTART.SFU TPARTMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 shape=16x2 | 38, U#1: U32 | 49 39}}
  run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 49 39}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 48 54, U#1: U16 shape=32x2 | 15}}
  run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 48 54}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 50 57, U#1: U8 | 16 49}}
  run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 50 57}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 12 9, U#1: U4X2 | 4 14}}
  run: BSTART.SFU TPARTMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
