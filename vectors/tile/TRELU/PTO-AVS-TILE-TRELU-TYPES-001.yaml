id: PTO-AVS-TILE-TRELU-TYPES-001
summary: "TRELU: types"
instruction: TRELU
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 1.5 3}}
  run: BSTART.VEC TRELU, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 1.5 3}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -1.5 -1.75}}
  run: BSTART.VEC TRELU, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 0 0}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.5 1.75}}
  run: BSTART.VEC TRELU, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 0 1.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -1.5 -3.5}}
  run: BSTART.VEC TRELU, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 0 0}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | 3.5 -2}}
  run: BSTART.VEC TRELU, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 3.5 0}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3.5 -2}}
  run: BSTART.VEC TRELU, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 3.5 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 1.25}}
  run: BSTART.VEC TRELU, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -2.5 1.75}}
  run: BSTART.VEC TRELU, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0 1.75}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 3.5 1.75}}
  run: BSTART.VEC TRELU, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 3.5 1.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -1.75 0.5}}
  run: BSTART.VEC TRELU, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -1.5 -2.5}}
  run: BSTART.VEC TRELU, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 -4}}
  run: BSTART.VEC TRELU, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.5}}
  run: BSTART.VEC TRELU, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.VEC TRELU, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.25}}
  run: BSTART.VEC TRELU, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -44 49}}
  run: BSTART.VEC TRELU, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 49}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -27 -24}}
  run: BSTART.VEC TRELU, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 0}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | 47 -21}}
  run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 47 0}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -25 41}}
  run: BSTART.VEC TRELU, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 41}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 -4}}
  run: BSTART.VEC TRELU, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 19 39}}
  run: BSTART.VEC TRELU, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 19 39}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 19 30}}
  run: BSTART.VEC TRELU, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 19 30}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 49 6}}
  run: BSTART.VEC TRELU, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 49 6}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 3 44}}
  run: BSTART.VEC TRELU, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 3 44}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 2 3}}
  run: BSTART.VEC TRELU, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
