id: PTO-AVS-TILE-TSQRT-TYPES-001
summary: "TSQRT: types"
instruction: TSQRT
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0.5 1.75}}
  run: BSTART.SFU TSQRT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 | 0x3fe6a09e667f3bcd 0x3ff52a7fa9d2f8ea}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0.75 2}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0x3f5db3d7 0x3fb504f3}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 0.75 1.75}}
  run: BSTART.SFU TSQRT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | 0.866 1.323}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1.25 2}}
  run: BSTART.SFU TSQRT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 1.118 1.414}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 3.5}}
  run: BSTART.SFU TSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 | 1.732 1.871}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 0.5 1.75}}
  run: BSTART.SFU TSQRT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 0.707 1.32}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 2 3.5}}
  run: BSTART.SFU TSQRT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 1.75 2}}
  run: BSTART.SFU TSQRT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 1.375 1.375}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 3.5 2.5}}
  run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 1.75 1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.75 0.5}}
  run: BSTART.SFU TSQRT, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.75 1.5}}
  run: BSTART.SFU TSQRT, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 2 1}}
  run: BSTART.SFU TSQRT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 0.75 1.75}}
  run: BSTART.SFU TSQRT, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 4}}
  run: BSTART.SFU TSQRT, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.25}}
  run: BSTART.SFU TSQRT, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 7 38}}
  run: BSTART.SFU TSQRT, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | 12 10}}
  run: BSTART.SFU TSQRT, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | 3 6}}
  run: BSTART.SFU TSQRT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | 21 2}}
  run: BSTART.SFU TSQRT, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 2}}
  run: BSTART.SFU TSQRT, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 36 58}}
  run: BSTART.SFU TSQRT, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 20 8}}
  run: BSTART.SFU TSQRT, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 6 9}}
  run: BSTART.SFU TSQRT, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 6 45}}
  run: BSTART.SFU TSQRT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 14 4}}
  run: BSTART.SFU TSQRT, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
