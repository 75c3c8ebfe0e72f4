id: PTO-AVS-TILE-TXORS-TYPES-001
summary: "TXORS: types"
instruction: TXORS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {a0: 0x3fe8000000000000, tiles: {T#1: FP64 | 1.25 -1.5}}
  run: BSTART.VEC TXORS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {a0: 0xfc5e897bfa00000, tiles: {T#1: FP32 | 3 1.75}}
  run: BSTART.VEC TXORS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {a0: 0xf3a7a6e540600000, tiles: {T#1: TF32 | 1.75 -3.5}}
  run: BSTART.VEC TXORS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {a0: 0xf0bd1f9d3fa00000, tiles: {T#1: HF32 | -1.5 0.75}}
  run: BSTART.VEC TXORS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {a0: 0x40b6bbae023fbd00, tiles: {T#1: FP16 | -2 -3.5}}
  run: BSTART.VEC TXORS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {a0: 0xa6050f18d1b73f00, tiles: {T#1: BF16 | -2.5 0.5}}
  run: BSTART.VEC TXORS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xc86bc52862e08f10, tiles: {T#1: HiF8 | 3.5 3}}
  run: BSTART.VEC TXORS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {a0: 0x1db3148c0fe1afc2, tiles: {T#1: E4M3 | -1.75 -0.5}}
  run: BSTART.VEC TXORS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {a0: 0x467cd06ffe1ac5c0, tiles: {T#1: E5M2 | 0.5 -0.75}}
  run: BSTART.VEC TXORS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x9d33e43d63425912, tiles: {T#1: E3M2 | 2.5 -1.5}}
  run: BSTART.VEC TXORS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xcd370eecd7fbf936, tiles: {T#1: E2M3 | -3 1.25}}
  run: BSTART.VEC TXORS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0xb9774a09d29cf4b6, tiles: {T#1: E2M1X2 | 4 2}}
  run: BSTART.VEC TXORS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x25ccae2235eddaff, tiles: {T#1: E1M2X2 | 1.75 -1.25}}
  run: BSTART.VEC TXORS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x7f716d2dd441c581, tiles: {T#1: E8M0 | 2 0.5}}
  run: BSTART.VEC TXORS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x3dc4ad3bcb0966fb, tiles: {T#1: HiF4X2 | -1.5 -1.75}}
  run: BSTART.VEC TXORS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 51, tiles: {T#1: S64 | 4 58}}
  run: BSTART.VEC TXORS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 55 9}}
- name: ordinary S32
  given: {a0: 0xc774ff6300000025, tiles: {T#1: S32 | 44 -43}}
  run: BSTART.VEC TXORS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 9 -16}}
- name: ordinary S16
  given: {a0: 0x6ffe7cf3c1abffeb, tiles: {T#1: S16 | 50 41}}
  run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -39 -62}}
- name: ordinary S8
  given: {a0: 0x3a42d6f6475797e9, tiles: {T#1: S8 | 38 -25}}
  run: BSTART.VEC TXORS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -49 14}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x2f0a2a15642e687a, tiles: {T#1: S4X2 | 4 -5}}
  run: BSTART.VEC TXORS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 11, tiles: {T#1: U64 | 10 2}}
  run: BSTART.VEC TXORS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 1 9}}
- name: ordinary U32
  given: {a0: 0xe275c0a100000008, tiles: {T#1: U32 | 18 50}}
  run: BSTART.VEC TXORS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 26 58}}
- name: ordinary U16
  given: {a0: 0xf158addac9990010, tiles: {T#1: U16 | 3 42}}
  run: BSTART.VEC TXORS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 19 58}}
- name: ordinary U8
  given: {a0: 0xa13470294d58b52f, tiles: {T#1: U8 | 23 43}}
  run: BSTART.VEC TXORS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 56 4}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x779a5bc1f0e3ce38, tiles: {T#1: U4X2 | 7 13}}
  run: BSTART.VEC TXORS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
