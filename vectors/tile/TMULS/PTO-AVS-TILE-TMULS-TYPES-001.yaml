id: PTO-AVS-TILE-TMULS-TYPES-001
summary: "TMULS: types"
instruction: TMULS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {a0: 0x3ff4000000000000, tiles: {T#1: FP64 | -3.5 0.75}}
  run: BSTART.VEC TMULS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -4.375 0.9375}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {a0: 0x263b3083c0600000, tiles: {T#1: FP32 | -1.25 -3}}
  run: BSTART.VEC TMULS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 4.375 10.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {a0: 0xbb761f713fe00000, tiles: {T#1: TF32 | -1.75 -2.5}}
  run: BSTART.VEC TMULS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -3.0625 -4.375}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {a0: 0x1674b53bc0600000, tiles: {T#1: HF32 | 0.75 -1.25}}
  run: BSTART.VEC TMULS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -2.625 4.375}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {a0: 0xb55b08ba39013e00, tiles: {T#1: FP16 | -1.25 2.5}}
  run: BSTART.VEC TMULS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -1.875 3.75}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {a0: 0xaf6963054dd14060, tiles: {T#1: BF16 | -0.75 2.5}}
  run: BSTART.VEC TMULS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | -2.625 8.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x4b23c8ebe5f77994, tiles: {T#1: HiF8 | -3 0.5}}
  run: BSTART.VEC TMULS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {a0: 0xc481c247df2e353e, tiles: {T#1: E4M3 | -3.5 -2.5}}
  run: BSTART.VEC TMULS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | -6 -4.5}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {a0: 0x3b07b2f3634541c0, tiles: {T#1: E5M2 | -1.5 2.5}}
  run: BSTART.VEC TMULS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 3 -5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x9c5c4860c2ef4312, tiles: {T#1: E3M2 | -3 1.75}}
  run: BSTART.VEC TMULS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xeea6d5d04c3c7f34, tiles: {T#1: E2M3 | 0.75 -0.5}}
  run: BSTART.VEC TMULS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x4d509e31e6596e3d, tiles: {T#1: E2M1X2 | -1 -1.5}}
  run: BSTART.VEC TMULS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0xe3544a225699d893, tiles: {T#1: E1M2X2 | -1.75 -1.25}}
  run: BSTART.VEC TMULS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x85c4212bb7f0617f, tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.VEC TMULS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x7571235e75b0509f, tiles: {T#1: HiF4X2 | -0.5 -1.75}}
  run: BSTART.VEC TMULS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: -44, tiles: {T#1: S64 | -25 31}}
  run: BSTART.VEC TMULS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 1100 -1364}}
- name: ordinary S32
  given: {a0: 0x7d1df887ffffffca, tiles: {T#1: S32 | -18 39}}
  run: BSTART.VEC TMULS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 972 -2106}}
- name: ordinary S16
  given: {a0: 0x5b2f333120edffea, tiles: {T#1: S16 | 20 17}}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -440 -374}}
- name: ordinary S8
  given: {a0: 0xab440eba5a87f720, tiles: {T#1: S8 | 33 9}}
  run: BSTART.VEC TMULS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 32 32}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x44149e0c1cd5f8de, tiles: {T#1: S4X2 | -2 5}}
  run: BSTART.VEC TMULS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 39, tiles: {T#1: U64 | 43 23}}
  run: BSTART.VEC TMULS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 1677 897}}
- name: ordinary U32
  given: {a0: 0x9d1bd25300000018, tiles: {T#1: U32 | 22 48}}
  run: BSTART.VEC TMULS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 528 1152}}
- name: ordinary U16
  given: {a0: 0xf229179d54e70018, tiles: {T#1: U16 | 56 55}}
  run: BSTART.VEC TMULS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 1344 1320}}
- name: ordinary U8
  given: {a0: 0x9799966e07467d2a, tiles: {T#1: U8 | 19 23}}
  run: BSTART.VEC TMULS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 30 198}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xde25f2fa1c260ff3, tiles: {T#1: U4X2 | 8 7}}
  run: BSTART.VEC TMULS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
