id: AVS-TILE-TROWPROD-TYPES-001
summary: "TROWPROD: types"
instruction: TROWPROD
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | -1.25 2}}
  run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -2.5}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -1.25 -1.5}}
  run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 1.875}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | -1.25 3.5}}
  run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -4.375}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 3 3.5}}
  run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 10.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.5 -0.75}}
  run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -0.375}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -0.75 0.5}}
  run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | -0.375}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -1.25 1.75}}
  run: BSTART.SFU TROWPROD, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 3 3.5}}
  run: BSTART.SFU TROWPROD, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 10}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -2 -1.5}}
  run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 3}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.75 -3.5}}
  run: BSTART.SFU TROWPROD, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.25 2.5}}
  run: BSTART.SFU TROWPROD, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -4 2}}
  run: BSTART.SFU TROWPROD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -1.75 -1.75}}
  run: BSTART.SFU TROWPROD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2}}
  run: BSTART.SFU TROWPROD, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.25 -1.75}}
  run: BSTART.SFU TROWPROD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 11 13}}
  run: BSTART.SFU TROWPROD, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 143}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 21 41}}
  run: BSTART.SFU TROWPROD, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 861}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 43 59}}
  run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 2537}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 15 59}}
  run: BSTART.SFU TROWPROD, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 117}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 5 -5}}
  run: BSTART.SFU TROWPROD, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 45 47}}
  run: BSTART.SFU TROWPROD, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 2115}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 51 13}}
  run: BSTART.SFU TROWPROD, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 663}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 55 41}}
  run: BSTART.SFU TROWPROD, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 2255}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 51 59}}
  run: BSTART.SFU TROWPROD, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 193}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 15 9}}
  run: BSTART.SFU TROWPROD, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
