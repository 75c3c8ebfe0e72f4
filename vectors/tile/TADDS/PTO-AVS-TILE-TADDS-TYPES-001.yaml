id: PTO-AVS-TILE-TADDS-TYPES-001
summary: "TADDS: types"
instruction: TADDS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 | 0.5 -1.25}}
  run: BSTART.VEC TADDS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 1 -0.75}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {a0: 0xf2c6150d3fe00000, tiles: {T#1: FP32 | -2 -2.5}}
  run: BSTART.VEC TADDS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -0.25 -0.75}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {a0: 0x8b35a21140000000, tiles: {T#1: TF32 | 2.5 0.75}}
  run: BSTART.VEC TADDS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 4.5 2.75}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {a0: 0x8798057d40400000, tiles: {T#1: HF32 | -2 2.5}}
  run: BSTART.VEC TADDS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 1 5.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {a0: 0x1921d1654923c200, tiles: {T#1: FP16 | 2.5 -0.75}}
  run: BSTART.VEC TADDS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -0.5 -3.75}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {a0: 0x2667b4197549bf00, tiles: {T#1: BF16 | -3 1.75}}
  run: BSTART.VEC TADDS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | -3.5 1.25}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x9693ba27bf64730a, tiles: {T#1: HiF8 | -0.75 -1.25}}
  run: BSTART.VEC TADDS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {a0: 0xe27d813f92d2c530, tiles: {T#1: E4M3 | 3.5 -1.5}}
  run: BSTART.VEC TADDS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 4 -1}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {a0: 0xb220a8d1ecaf9341, tiles: {T#1: E5M2 | -1.75 -2.5}}
  run: BSTART.VEC TADDS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0.75 0}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x80339559e149c728, tiles: {T#1: E3M2 | 1.5 2.5}}
  run: BSTART.VEC TADDS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xd1e8ebd963a42930, tiles: {T#1: E2M3 | 3 -1.25}}
  run: BSTART.VEC TADDS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x6588954d7693639d, tiles: {T#1: E2M1X2 | 4 0.5}}
  run: BSTART.VEC TADDS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0xaaf01aaab3846977, tiles: {T#1: E1M2X2 | 1.75 -0.75}}
  run: BSTART.VEC TADDS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x3c81ae083ecacf80, tiles: {T#1: E8M0 | 1 2}}
  run: BSTART.VEC TADDS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x476453744e97583a, tiles: {T#1: HiF4X2 | -0.5 -1.75}}
  run: BSTART.VEC TADDS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 56, tiles: {T#1: S64 | -54 8}}
  run: BSTART.VEC TADDS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 2 64}}
- name: ordinary S32
  given: {a0: 0x2fc96065ffffffe1, tiles: {T#1: S32 | -49 -55}}
  run: BSTART.VEC TADDS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -80 -86}}
- name: ordinary S16
  given: {a0: 0xbb066b2c8cdb0025, tiles: {T#1: S16 | -41 16}}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -4 53}}
- name: ordinary S8
  given: {a0: 0x7e9adef18d79dfd1, tiles: {T#1: S8 | -47 -7}}
  run: BSTART.VEC TADDS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -94 -54}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x1b976978b22539fe, tiles: {T#1: S4X2 | -4 -5}}
  run: BSTART.VEC TADDS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 33, tiles: {T#1: U64 | 38 45}}
  run: BSTART.VEC TADDS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 71 78}}
- name: ordinary U32
  given: {a0: 0xb786009900000009, tiles: {T#1: U32 | 54 46}}
  run: BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 63 55}}
- name: ordinary U16
  given: {a0: 0xbcb9831fb0a50030, tiles: {T#1: U16 | 36 22}}
  run: BSTART.VEC TADDS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 84 70}}
- name: ordinary U8
  given: {a0: 0x9d3696132e7c8906, tiles: {T#1: U8 | 45 40}}
  run: BSTART.VEC TADDS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 51 46}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xc2123dd3c9324475, tiles: {T#1: U4X2 | 10 9}}
  run: BSTART.VEC TADDS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
