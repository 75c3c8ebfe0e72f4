id: PTO-AVS-TILE-TNOT-TYPES-001
summary: "TNOT: types"
instruction: TNOT
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP64 | 2.5 0.75}}
  run: BSTART.VEC TNOT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP32 | 1.25 -1.5}}
  run: BSTART.VEC TNOT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: TF32 | -0.5 3.5}}
  run: BSTART.VEC TNOT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HF32 | 1.25 -2.5}}
  run: BSTART.VEC TNOT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: FP16 | -1.25 -2.5}}
  run: BSTART.VEC TNOT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {tiles: {T#1: BF16 | 1.5 3.5}}
  run: BSTART.VEC TNOT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.75 -0.5}}
  run: BSTART.VEC TNOT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E4M3 | -1.75 0.5}}
  run: BSTART.VEC TNOT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E5M2 | 1.75 -3}}
  run: BSTART.VEC TNOT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -2 -1.25}}
  run: BSTART.VEC TNOT, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 -2}}
  run: BSTART.VEC TNOT, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 4}}
  run: BSTART.VEC TNOT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 1.75}}
  run: BSTART.VEC TNOT, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 4 2}}
  run: BSTART.VEC TNOT, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.VEC TNOT, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -41 39}}
  run: BSTART.VEC TNOT, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 40 -40}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 20 46}}
  run: BSTART.VEC TNOT, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -21 -47}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -36 -54}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 35 53}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 54 25}}
  run: BSTART.VEC TNOT, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -55 -26}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -6 -4}}
  run: BSTART.VEC TNOT, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 33 57}}
  run: BSTART.VEC TNOT, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0xffffffffffffffde 0xffffffffffffffc6}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 13 3}}
  run: BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xfffffff2 0xfffffffc}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 47 6}}
  run: BSTART.VEC TNOT, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 65488 65529}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 48 59}}
  run: BSTART.VEC TNOT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 207 196}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 5 12}}
  run: BSTART.VEC TNOT, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
