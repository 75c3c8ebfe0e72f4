id: AVS-TILE-TROWEXPANDMUL-TYPES-001
summary: "TROWEXPANDMUL: types"
instruction: TROWEXPANDMUL
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -3 1.75, U#1: FP64 | -2.5}}
  run: BSTART.SFU TROWEXPANDMUL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 7.5 -4.375}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -1.25 1.75, U#1: FP32 | 3.5}}
  run: BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -4.375 6.125}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 2 -0.75, U#1: TF32 | 0.5}}
  run: BSTART.SFU TROWEXPANDMUL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 1 -0.375}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -1.25 -3, U#1: HF32 | 2}}
  run: BSTART.SFU TROWEXPANDMUL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -2.5 -6}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -2 3.5, U#1: FP16 | -3.5}}
  run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 7 -12.25}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -2.5 -1.25, U#1: BF16 | 3}}
  run: BSTART.SFU TROWEXPANDMUL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -7.5 -3.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.5 -1.75, U#1: HiF8 | 0.5}}
  run: BSTART.SFU TROWEXPANDMUL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -1.75 -0.5, U#1: E4M3 | -1.5}}
  run: BSTART.SFU TROWEXPANDMUL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E4M3 | 2.5 0.75}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.25 -0.75, U#1: E5M2 | 2}}
  run: BSTART.SFU TROWEXPANDMUL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 2.5 -1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 -3.5, U#1: E3M2 | 2.5}}
  run: BSTART.SFU TROWEXPANDMUL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3 -2, U#1: E2M3 | -2.5}}
  run: BSTART.SFU TROWEXPANDMUL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -0.5 2, U#1: E2M1X2 | -0.5}}
  run: BSTART.SFU TROWEXPANDMUL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.75, U#1: E1M2X2 | 1.25}}
  run: BSTART.SFU TROWEXPANDMUL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 | 2}}
  run: BSTART.SFU TROWEXPANDMUL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 1.75, U#1: HiF4X2 | 1.5}}
  run: BSTART.SFU TROWEXPANDMUL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -8 43, U#1: S64 | -24}}
  run: BSTART.SFU TROWEXPANDMUL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 192 -1032}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 16 12, U#1: S32 | 26}}
  run: BSTART.SFU TROWEXPANDMUL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 416 312}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -10 40, U#1: S16 | -10}}
  run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 100 -400}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -38 -45, U#1: S8 | -28}}
  run: BSTART.SFU TROWEXPANDMUL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 40 -20}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 4 -5, U#1: S4X2 | 2}}
  run: BSTART.SFU TROWEXPANDMUL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 31 22, U#1: U64 | 40}}
  run: BSTART.SFU TROWEXPANDMUL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 1240 880}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 42 3, U#1: U32 | 41}}
  run: BSTART.SFU TROWEXPANDMUL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 1722 123}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 58 5, U#1: U16 | 35}}
  run: BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 2030 175}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 4 58, U#1: U8 | 13}}
  run: BSTART.SFU TROWEXPANDMUL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 52 242}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 8 6, U#1: U4X2 | 6}}
  run: BSTART.SFU TROWEXPANDMUL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
