id: AVS-TILE-TROWMAX-TYPES-001
summary: "TROWMAX: types"
instruction: TROWMAX
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {tiles: {T#1: FP64 | 3 2.5}}
  run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 3}}
- name: ordinary FP32
  given: {tiles: {T#1: FP32 | 3.5 0.75}}
  run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 3.5}}
- name: ordinary TF32
  given: {tiles: {T#1: TF32 | -1.25 -0.75}}
  run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -0.75}}
- name: ordinary HF32
  given: {tiles: {T#1: HF32 | 3 -0.5}}
  run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 3}}
- name: ordinary FP16
  given: {tiles: {T#1: FP16 | -0.5 3}}
  run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 3}}
- name: ordinary BF16
  given: {tiles: {T#1: BF16 | 3.5 1.25}}
  run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 3.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 0.5 1.25}}
  run: BSTART.SFU TROWMAX, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {tiles: {T#1: E4M3 | -3 1.25}}
  run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 1.25}}
- name: ordinary E5M2
  given: {tiles: {T#1: E5M2 | 3 2.5}}
  run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 3}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | 3 1.5}}
  run: BSTART.SFU TROWMAX, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 1.5}}
  run: BSTART.SFU TROWMAX, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | 1 -4}}
  run: BSTART.SFU TROWMAX, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.25 -1.75}}
  run: BSTART.SFU TROWMAX, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 1 4}}
  run: BSTART.SFU TROWMAX, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 1.75 -0.75}}
  run: BSTART.SFU TROWMAX, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | -54 52}}
  run: BSTART.SFU TROWMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 52}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | -9 44}}
  run: BSTART.SFU TROWMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 44}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -13 -34}}
  run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -13}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -43 32}}
  run: BSTART.SFU TROWMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 32}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 -4}}
  run: BSTART.SFU TROWMAX, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 9 53}}
  run: BSTART.SFU TROWMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 53}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 16 27}}
  run: BSTART.SFU TROWMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 27}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 33 8}}
  run: BSTART.SFU TROWMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 33}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 45 30}}
  run: BSTART.SFU TROWMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 45}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 2 9}}
  run: BSTART.SFU TROWMAX, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
