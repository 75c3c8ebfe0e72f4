id: PTO-AVS-TILE-TEXP-TYPES-001
summary: "TEXP: types"
instruction: TEXP
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 1.25 -2}}
  run: BSTART.SFU TEXP, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 ulps=1 | 0x400bec38edb0faf0 0x3fc152aaa3bf81cc}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 3.5 -1.75}}
  run: BSTART.SFU TEXP, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x42047639 0x3e31f1cc}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1.5 2}}
  run: BSTART.SFU TEXP, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 ulps=1 | 4.48 0x40ec8000}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | -0.5 -1.5}}
  run: BSTART.SFU TEXP, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 ulps=1 | 0.6064 0.22314}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 2 3}}
  run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0x4764 20.08}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -1.25 -0.5}}
  run: BSTART.SFU TEXP, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 ulps=1 | 0.287 0.605}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | -0.5 -1.75}}
  run: BSTART.SFU TEXP, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 3.5 -0.5}}
  run: BSTART.SFU TEXP, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 ulps=1 | 32 0.625}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 3.5 3}}
  run: BSTART.SFU TEXP, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 ulps=1 | 32 20}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.75 -3.5}}
  run: BSTART.SFU TEXP, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | 0.5 2.5}}
  run: BSTART.SFU TEXP, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 2 -2}}
  run: BSTART.SFU TEXP, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -1.25}}
  run: BSTART.SFU TEXP, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 0.5 1}}
  run: BSTART.SFU TEXP, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 0.5 -1.75}}
  run: BSTART.SFU TEXP, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S64 | 27 -45}}
  run: BSTART.SFU TEXP, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S32 | 23 13}}
  run: BSTART.SFU TEXP, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S16 | 16 -46}}
  run: BSTART.SFU TEXP, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S8 | -55 58}}
  run: BSTART.SFU TEXP, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 4}}
  run: BSTART.SFU TEXP, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U64 | 28 6}}
  run: BSTART.SFU TEXP, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U32 | 10 28}}
  run: BSTART.SFU TEXP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U16 | 20 37}}
  run: BSTART.SFU TEXP, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U8 | 18 12}}
  run: BSTART.SFU TEXP, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 13 5}}
  run: BSTART.SFU TEXP, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
