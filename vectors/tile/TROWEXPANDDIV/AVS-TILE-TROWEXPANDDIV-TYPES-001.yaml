id: AVS-TILE-TROWEXPANDDIV-TYPES-001
summary: "TROWEXPANDDIV: types"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0.5 -3.5, U#1: FP64 | -3}}
  run: BSTART.SFU TROWEXPANDDIV, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP64 | 0xbfc5555555555555 0x3ff2aaaaaaaaaaab}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -1.75 0.75, U#1: FP32 | -3.5}}
  run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 | 0.5 0xbe5b6db7}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 3.5 -1.25, U#1: TF32 | 3}}
  run: BSTART.SFU TROWEXPANDDIV, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: TF32 | 1.167 -0.4167}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -1.5 -1.25, U#1: HF32 | 2.5}}
  run: BSTART.SFU TROWEXPANDDIV, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: HF32 | -0.6 -0.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 1.75, U#1: FP16 | 3.5}}
  run: BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP16 | 0.857 0.5}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 0.5 -1.25, U#1: BF16 | -1.5}}
  run: BSTART.SFU TROWEXPANDDIV, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: BF16 | -0.334 0.832}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.5 -0.5, U#1: HiF8 | 2.5}}
  run: BSTART.SFU TROWEXPANDDIV, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 3 -0.75, U#1: E4M3 | 2.5}}
  run: BSTART.SFU TROWEXPANDDIV, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E4M3 | 1.25 -0.3125}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.5 -1.75, U#1: E5M2 | 0.75}}
  run: BSTART.SFU TROWEXPANDDIV, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E5M2 | 2 -2.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 0.5 1.75, U#1: E3M2 | -0.75}}
  run: BSTART.SFU TROWEXPANDDIV, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 -1.5, U#1: E2M3 | -0.75}}
  run: BSTART.SFU TROWEXPANDDIV, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -1 -2, U#1: E2M1X2 | 1}}
  run: BSTART.SFU TROWEXPANDDIV, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.75, U#1: E1M2X2 | 1.75}}
  run: BSTART.SFU TROWEXPANDDIV, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 1}}
  run: BSTART.SFU TROWEXPANDDIV, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.5 0.75, U#1: HiF4X2 | -1.75}}
  run: BSTART.SFU TROWEXPANDDIV, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -21 -48, U#1: S64 | -9}}
  run: BSTART.SFU TROWEXPANDDIV, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 2 5}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -55 -49, U#1: S32 | -34}}
  run: BSTART.SFU TROWEXPANDDIV, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 1 1}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -50 55, U#1: S16 | 11}}
  run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -4 5}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -44 34, U#1: S8 | 15}}
  run: BSTART.SFU TROWEXPANDDIV, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -2 2}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -4 2, U#1: S4X2 | -3}}
  run: BSTART.SFU TROWEXPANDDIV, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 46 12, U#1: U64 | 58}}
  run: BSTART.SFU TROWEXPANDDIV, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 0 0}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 42 38, U#1: U32 | 30}}
  run: BSTART.SFU TROWEXPANDDIV, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 1 1}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 26 33, U#1: U16 | 54}}
  run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 0 0}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 41 42, U#1: U8 | 57}}
  run: BSTART.SFU TROWEXPANDDIV, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 0 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 13 6, U#1: U4X2 | 9}}
  run: BSTART.SFU TROWEXPANDDIV, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
