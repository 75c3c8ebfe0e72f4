id: AVS-TILE-TCOLEXPANDADD-TYPES-001
summary: "TCOLEXPANDADD: types"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 1.25 -3, U#1: FP64 | -0.75 -3}}
  run: BSTART.SFU TCOLEXPANDADD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 0.5 -6}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 3.5 -3, U#1: FP32 | -0.5 3.5}}
  run: BSTART.SFU TCOLEXPANDADD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 3 0.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.5 -1.75, U#1: TF32 | 3 2.5}}
  run: BSTART.SFU TCOLEXPANDADD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 4.5 0.75}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -1.25 3.5, U#1: HF32 | 0.5 3.5}}
  run: BSTART.SFU TCOLEXPANDADD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -0.75 7}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.25 -1.75, U#1: FP16 | 0.75 3.5}}
  run: BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 2 1.75}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1.75 1.25, U#1: BF16 | 3 -2}}
  run: BSTART.SFU TCOLEXPANDADD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | 4.75 -0.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 1.5, U#1: HiF8 | -0.75 -1.75}}
  run: BSTART.SFU TCOLEXPANDADD, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 1.5 -2, U#1: E4M3 | 0.5 2}}
  run: BSTART.SFU TCOLEXPANDADD, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | 2 0}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -2.5 0.5, U#1: E5M2 | -1.75 3}}
  run: BSTART.SFU TCOLEXPANDADD, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E5M2 | -4 3.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.75 -3, U#1: E3M2 | 0.75 2.5}}
  run: BSTART.SFU TCOLEXPANDADD, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 3.5 -1.5, U#1: E2M3 | 2 0.5}}
  run: BSTART.SFU TCOLEXPANDADD, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 4, U#1: E2M1X2 | -2 -3}}
  run: BSTART.SFU TCOLEXPANDADD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.25 1.75, U#1: E1M2X2 | -1.75 1.75}}
  run: BSTART.SFU TCOLEXPANDADD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 2 1}}
  run: BSTART.SFU TCOLEXPANDADD, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -0.75, U#1: HiF4X2 | 1.75 0.75}}
  run: BSTART.SFU TCOLEXPANDADD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 54 -52, U#1: S64 | -18 -26}}
  run: BSTART.SFU TCOLEXPANDADD, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 36 -78}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -58 10, U#1: S32 | 28 27}}
  run: BSTART.SFU TCOLEXPANDADD, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -30 37}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 6 28, U#1: S16 | -35 51}}
  run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -29 79}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 37 -46, U#1: S8 | 15 20}}
  run: BSTART.SFU TCOLEXPANDADD, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 52 -26}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 -2, U#1: S4X2 | 2 -4}}
  run: BSTART.SFU TCOLEXPANDADD, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 45 15, U#1: U64 | 25 22}}
  run: BSTART.SFU TCOLEXPANDADD, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 70 37}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 34 42, U#1: U32 | 58 26}}
  run: BSTART.SFU TCOLEXPANDADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 92 68}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 19 31, U#1: U16 | 3 20}}
  run: BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 22 51}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 11 9, U#1: U8 | 52 40}}
  run: BSTART.SFU TCOLEXPANDADD, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 63 49}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 11 9, U#1: U4X2 | 5 9}}
  run: BSTART.SFU TCOLEXPANDADD, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
