id: AVS-TILE-TCOLEXPANDMUL-TYPES-001
summary: "TCOLEXPANDMUL: types"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -0.75 0.5, U#1: FP64 | -1.75 2.5}}
  run: BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 1.3125 1.25}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.25 -0.75, U#1: FP32 | 0.75 1.75}}
  run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 0.9375 -1.3125}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.75 3.5, U#1: TF32 | 3.5 0.5}}
  run: BSTART.SFU TCOLEXPANDMUL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 6.125 1.75}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1.5 0.75, U#1: HF32 | -0.5 2.5}}
  run: BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -0.75 1.875}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3.5 2.5, U#1: FP16 | -1.5 1.25}}
  run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -5.25 3.125}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 3.5 0.75, U#1: BF16 | 1.5 -3}}
  run: BSTART.SFU TCOLEXPANDMUL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 5.25 -2.25}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 -0.75, U#1: HiF8 | -0.75 -2.5}}
  run: BSTART.SFU TCOLEXPANDMUL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -3.5 -0.75, U#1: E4M3 | -0.5 -1.25}}
  run: BSTART.SFU TCOLEXPANDMUL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 1.75 0.9375}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.5 1.5, U#1: E5M2 | -3.5 0.75}}
  run: BSTART.SFU TCOLEXPANDMUL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E5M2 | -1.75 1}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -3 -3.5, U#1: E3M2 | 1.75 1.25}}
  run: BSTART.SFU TCOLEXPANDMUL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 -0.75, U#1: E2M3 | 1.25 2.5}}
  run: BSTART.SFU TCOLEXPANDMUL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 3 -2, U#1: E2M1X2 | -1 0.5}}
  run: BSTART.SFU TCOLEXPANDMUL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.75, U#1: E1M2X2 | -1.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDMUL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2, U#1: E8M0 | 4 4}}
  run: BSTART.SFU TCOLEXPANDMUL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.5 1.75, U#1: HiF4X2 | 1.75 -1.25}}
  run: BSTART.SFU TCOLEXPANDMUL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -44 6, U#1: S64 | -49 -29}}
  run: BSTART.SFU TCOLEXPANDMUL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 2156 -174}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 38 -46, U#1: S32 | 13 51}}
  run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 494 -2346}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -29 -30, U#1: S16 | -44 -56}}
  run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1276 1680}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -32 21, U#1: S8 | 30 -20}}
  run: BSTART.SFU TCOLEXPANDMUL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 64 92}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 4, U#1: S4X2 | 4 5}}
  run: BSTART.SFU TCOLEXPANDMUL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 32 13, U#1: U64 | 49 45}}
  run: BSTART.SFU TCOLEXPANDMUL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 1568 585}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 33 2, U#1: U32 | 10 11}}
  run: BSTART.SFU TCOLEXPANDMUL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 330 22}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 55 22, U#1: U16 | 38 24}}
  run: BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 2090 528}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 35 52, U#1: U8 | 13 39}}
  run: BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 199 236}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 9 13, U#1: U4X2 | 10 9}}
  run: BSTART.SFU TCOLEXPANDMUL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
