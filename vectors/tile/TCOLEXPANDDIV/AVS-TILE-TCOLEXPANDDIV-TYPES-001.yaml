id: AVS-TILE-TCOLEXPANDDIV-TYPES-001
summary: "TCOLEXPANDDIV: types"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 1.75 -1.25, U#1: FP64 | 2 1.25}}
  run: BSTART.SFU TCOLEXPANDDIV, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 0.875 -1}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -3.5 -0.75, U#1: FP32 | -0.75 1.25}}
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 | 0x40955555 -0.6}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 3 1.25, U#1: TF32 | -2 -3}}
  run: BSTART.SFU TCOLEXPANDDIV, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: TF32 | -1.5 -0.4167}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 0.5 1.5, U#1: HF32 | -1.25 3}}
  run: BSTART.SFU TCOLEXPANDDIV, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: HF32 | -0.4 0.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 1.25, U#1: FP16 | -0.75 -2}}
  run: BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -4 -0.625}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -0.75 -2, U#1: BF16 | 1.25 1.75}}
  run: BSTART.SFU TCOLEXPANDDIV, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: BF16 | 0xbf1a 0xbf92}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -3.5 1.75, U#1: HiF8 | 3 1.5}}
  run: BSTART.SFU TCOLEXPANDDIV, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -1.25 -0.5, U#1: E4M3 | -1.5 3}}
  run: BSTART.SFU TCOLEXPANDDIV, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E4M3 | 0.8125 0xa3}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1.5 -0.75, U#1: E5M2 | -1.5 -2.5}}
  run: BSTART.SFU TCOLEXPANDDIV, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: E5M2 | -1 0.3125}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -3 -2.5, U#1: E3M2 | -0.5 -2.5}}
  run: BSTART.SFU TCOLEXPANDDIV, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.5 -1.25, U#1: E2M3 | 3.5 1.5}}
  run: BSTART.SFU TCOLEXPANDDIV, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 4, U#1: E2M1X2 | 2 2}}
  run: BSTART.SFU TCOLEXPANDDIV, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.75, U#1: E1M2X2 | 1.75 -0.5}}
  run: BSTART.SFU TCOLEXPANDDIV, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 2, U#1: E8M0 | 1 4}}
  run: BSTART.SFU TCOLEXPANDDIV, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | -0.75 -1.75, U#1: HiF4X2 | -0.5 -1.5}}
  run: BSTART.SFU TCOLEXPANDDIV, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -59 -29, U#1: S64 | -59 20}}
  run: BSTART.SFU TCOLEXPANDDIV, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 1 -1}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -20 7, U#1: S32 | 54 52}}
  run: BSTART.SFU TCOLEXPANDDIV, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 0 0}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -57 -15, U#1: S16 | -55 27}}
  run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 49 -47, U#1: S8 | 41 -2}}
  run: BSTART.SFU TCOLEXPANDDIV, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 1 23}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 6 3, U#1: S4X2 | 2 6}}
  run: BSTART.SFU TCOLEXPANDDIV, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 32 28, U#1: U64 | 41 7}}
  run: BSTART.SFU TCOLEXPANDDIV, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 0 4}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 24 28, U#1: U32 | 12 7}}
  run: BSTART.SFU TCOLEXPANDDIV, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 2 4}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 54 21, U#1: U16 | 6 9}}
  run: BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 9 2}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 38 33, U#1: U8 | 40 26}}
  run: BSTART.SFU TCOLEXPANDDIV, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 0 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 14 2, U#1: U4X2 | 6 3}}
  run: BSTART.SFU TCOLEXPANDDIV, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
