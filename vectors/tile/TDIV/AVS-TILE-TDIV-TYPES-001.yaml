id: AVS-TILE-TDIV-TYPES-001
summary: "TDIV: types"
instruction: TDIV
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -2.5 -3, U#1: FP64 | -2.5 3}}
  run: BSTART.SFU TDIV, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 1 -1}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -0.5 2.5, U#1: FP32 | -0.75 -3}}
  run: BSTART.SFU TDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: FP32 | 0x3f2aaaab 0xbf555555}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.25 1.5, U#1: TF32 | -3.5 -1.75}}
  run: BSTART.SFU TDIV, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: TF32 | -0.3572 -0.857}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -2 0.75, U#1: HF32 | -0.75 -0.5}}
  run: BSTART.SFU TDIV, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: HF32 | 2.667 -1.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -1.75 3.5, U#1: FP16 | -3 0.5}}
  run: BSTART.SFU TDIV, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: FP16 | 0.5835 7}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 3 1.75, U#1: BF16 | -2.5 -0.5}}
  run: BSTART.SFU TDIV, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: BF16 | 0xbf9a -3.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.5 -3.5, U#1: HiF8 | 2.5 -3}}
  run: BSTART.SFU TDIV, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 1.25 2, U#1: E4M3 | -3.5 2.5}}
  run: BSTART.SFU TDIV, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E4M3 | 0xab 0.8125}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 2 0.75, U#1: E5M2 | 1.75 3}}
  run: BSTART.SFU TDIV, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "inexact?", tiles: {M#1: E5M2 | 1.25 0.25}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.25 0.75, U#1: E3M2 | 0.75 2}}
  run: BSTART.SFU TDIV, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 -1.75, U#1: E2M3 | 0.5 3.5}}
  run: BSTART.SFU TDIV, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 -2, U#1: E2M1X2 | -3 1}}
  run: BSTART.SFU TDIV, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.75 1.75, U#1: E1M2X2 | -0.75 -1.75}}
  run: BSTART.SFU TDIV, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2, U#1: E8M0 | 1 2}}
  run: BSTART.SFU TDIV, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 -1.75, U#1: HiF4X2 | -1.75 -1.75}}
  run: BSTART.SFU TDIV, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 56 -18, U#1: S64 | 33 -15}}
  run: BSTART.SFU TDIV, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 1 1}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -25 -58, U#1: S32 | 40 -58}}
  run: BSTART.SFU TDIV, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 0 1}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 3 58, U#1: S16 | -25 -48}}
  run: BSTART.SFU TDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 0 -1}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -50 2, U#1: S8 | -48 -15}}
  run: BSTART.SFU TDIV, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 1 0}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 4 -5, U#1: S4X2 | -4 2}}
  run: BSTART.SFU TDIV, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 53 13, U#1: U64 | 39 43}}
  run: BSTART.SFU TDIV, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 1 0}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 33 38, U#1: U32 | 52 25}}
  run: BSTART.SFU TDIV, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 0 1}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 17 45, U#1: U16 | 8 4}}
  run: BSTART.SFU TDIV, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 2 11}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 22 31, U#1: U8 | 22 10}}
  run: BSTART.SFU TDIV, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 1 3}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 14 9, U#1: U4X2 | 4 10}}
  run: BSTART.SFU TDIV, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
