id: PTO-AVS-TILE-TABS-TYPES-001
summary: "TABS: types"
instruction: TABS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | -0.5 -1.5}}
  run: BSTART.VEC TABS, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 0.5 1.5}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | -3.5 2.5}}
  run: BSTART.VEC TABS, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 3.5 2.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.5 1.75}}
  run: BSTART.VEC TABS, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 1.5 1.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | -1.5 0.75}}
  run: BSTART.VEC TABS, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 1.5 0.75}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -2 -0.5}}
  run: BSTART.VEC TABS, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 2 0.5}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3 0.5}}
  run: BSTART.VEC TABS, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 3 0.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 -1.25}}
  run: BSTART.VEC TABS, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -0.5 2}}
  run: BSTART.VEC TABS, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0.5 2}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 0.75 -3.5}}
  run: BSTART.VEC TABS, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0.75 3.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 1.25 1.5}}
  run: BSTART.VEC TABS, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -0.75 1.75}}
  run: BSTART.VEC TABS, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 4 -0.5}}
  run: BSTART.VEC TABS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | -0.75 0.5}}
  run: BSTART.VEC TABS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 4}}
  run: BSTART.VEC TABS, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 0.5 1.75}}
  run: BSTART.VEC TABS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -43 42}}
  run: BSTART.VEC TABS, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 43 42}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 21 -58}}
  run: BSTART.VEC TABS, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 21 58}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -51 -3}}
  run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 51 3}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | 4 18}}
  run: BSTART.VEC TABS, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 4 18}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | 2 -4}}
  run: BSTART.VEC TABS, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 10 5}}
  run: BSTART.VEC TABS, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 10 5}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 38 47}}
  run: BSTART.VEC TABS, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 38 47}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 31 3}}
  run: BSTART.VEC TABS, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 31 3}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 56 4}}
  run: BSTART.VEC TABS, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 56 4}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 4 9}}
  run: BSTART.VEC TABS, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
