id: AVS-TILE-TPARTMIN-TYPES-001
summary: "TPARTMIN: types"
instruction: TPARTMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 0.5 -0.75, U#1: FP64 | -2.5 0.5}}
  run: BSTART.SFU TPARTMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.5 -0.5, U#1: FP32 shape=16x2 | 3.5}}
  run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -1.5 -0.5}}
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | 2.5 -1.25, U#1: TF32 shape=16x2 | -3}}
  run: BSTART.SFU TPARTMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | -2 -0.5, U#1: HF32 | 1.5 -2}}
  run: BSTART.SFU TPARTMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 0.75 -0.5, U#1: FP16 | -3 1.75}}
  run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -3 -0.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 2 -1.5, U#1: BF16 shape=32x2 | 0.75}}
  run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 0.75 -1.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -2.5 -0.5, U#1: HiF8 | 1.75 2.5}}
  run: BSTART.SFU TPARTMIN, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | 2 0.75, U#1: E4M3 | 0.5 -0.75}}
  run: BSTART.SFU TPARTMIN, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 1.5 -1.75, U#1: E5M2 | -1.25 1.75}}
  run: BSTART.SFU TPARTMIN, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -3 -1.5, U#1: E3M2 shape=64x2 | 1.5}}
  run: BSTART.SFU TPARTMIN, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.75 -0.75, U#1: E2M3 | -2 -1.75}}
  run: BSTART.SFU TPARTMIN, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 shape=128x2 | 2, U#1: E2M1X2 | 2 -2}}
  run: BSTART.SFU TPARTMIN, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.5, U#1: E1M2X2 | 1.75 1.75}}
  run: BSTART.SFU TPARTMIN, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 0.5 4, U#1: E8M0 | 1 4}}
  run: BSTART.SFU TPARTMIN, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -1.5 1.75, U#1: HiF4X2 shape=128x2 | 1.25}}
  run: BSTART.SFU TPARTMIN, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | -7 16, U#1: S64 | -32 12}}
  run: BSTART.SFU TPARTMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S32
  given: {tiles: {T#1: S32 shape=16x2 | -18, U#1: S32 | -43 52}}
  run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -43 52}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 7 19, U#1: S16 | 5 6}}
  run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 5 6}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -20 50, U#1: S8 | -50 -54}}
  run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -50 -54}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 2 -5, U#1: S4X2 | -4 5}}
  run: BSTART.SFU TPARTMIN, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 44 34, U#1: U64 shape=8x2 | 8}}
  run: BSTART.SFU TPARTMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U32
  given: {tiles: {T#1: U32 shape=16x2 | 20, U#1: U32 | 54 4}}
  run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 20 4}}
- name: ordinary U16
  given: {tiles: {T#1: U16 shape=32x2 | 2, U#1: U16 | 39 5}}
  run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 2 5}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 5 35, U#1: U8 | 5 2}}
  run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 5 2}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 shape=128x2 | 14, U#1: U4X2 | 4 2}}
  run: BSTART.SFU TPARTMIN, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
