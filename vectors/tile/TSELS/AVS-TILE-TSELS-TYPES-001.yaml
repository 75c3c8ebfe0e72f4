id: AVS-TILE-TSELS-TYPES-001
summary: "TSELS: types"
instruction: TSELS
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {tiles: {T#1: PRED shape=64x2 | 1 0}}
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0xc008000000000000, tiles: {T#1: PRED shape=8x2 | 0 1, U#1: FP64 | -3.5 -1.25}}
  run: BSTART.VEC TSELS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | -3 -1.25}}
- name: ordinary FP32
  given: {a0: 0x311c0a93c0400000, tiles: {T#1: PRED shape=16x2 | 0 1, U#1: FP32 | -2 -1.5}}
  run: BSTART.VEC TSELS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | -3 -1.5}}
- name: ordinary TF32
  tags: [version-specific]
  given: {a0: 0x43b4c23bbfc00000, tiles: {T#1: PRED shape=16x2 | 0 1, U#1: TF32 | -2.5 -0.5}}
  run: BSTART.VEC TSELS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | -1.5 -0.5}}
- name: ordinary HF32
  tags: [version-specific]
  given: {a0: 0x4a0cc17bf400000, tiles: {T#1: PRED shape=16x2 | 0 1, U#1: HF32 | 2 0.75}}
  run: BSTART.VEC TSELS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | -0.75 0.75}}
- name: ordinary FP16
  given: {a0: 0x34e8ef516cc9c000, tiles: {T#1: PRED shape=32x2 | 0 1, U#1: FP16 | -2 1.5}}
  run: BSTART.VEC TSELS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -2 1.5}}
- name: ordinary BF16
  given: {a0: 0x259ea10ff1c1c060, tiles: {T#1: PRED shape=32x2 | 1 0, U#1: BF16 | -3 1.75}}
  run: BSTART.VEC TSELS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -3 -3.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x5e04c7af0b2e8196, tiles: {U#1: HiF8 | -1.5 2.5}}
  run: BSTART.VEC TSELS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  given: {a0: 0x8bb16c73c4f7af34, tiles: {U#1: E4M3 | -1.25 -2.5}}
  run: BSTART.VEC TSELS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -1.25 0.75}}
- name: ordinary E5M2
  given: {a0: 0x5f1d4c4b95d107c1, tiles: {U#1: E5M2 | 2 2.5}}
  run: BSTART.VEC TSELS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 2 -2.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xf170cedd0e73e10a, tiles: {T#1: PRED shape=64x2 | 0 1, U#1: E3M2 | 0.5 -1.75}}
  run: BSTART.VEC TSELS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xeb2a5140f2a75916, tiles: {U#1: E2M3 | -2.5 1.75}}
  run: BSTART.VEC TSELS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0xeef48894f9ce8095, tiles: {T#1: PRED shape=128x2 | 0 1, U#1: E2M1X2 | 0.5 -1}}
  run: BSTART.VEC TSELS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x7eb8e212e06b03ff, tiles: {T#1: PRED shape=128x2 | 1 0, U#1: E1M2X2 | 0.75 -1.75}}
  run: BSTART.VEC TSELS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x79e48f2a8f418980, tiles: {U#1: E8M0 | 2 4}}
  run: BSTART.VEC TSELS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x94c207ef9dfd5a97, tiles: {T#1: PRED shape=128x2 | 1 0, U#1: HiF4X2 | -1.75 1.75}}
  run: BSTART.VEC TSELS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {a0: 34, tiles: {T#1: PRED shape=8x2 | 1 0, U#1: S64 | -8 38}}
  run: BSTART.VEC TSELS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | -8 34}}
- name: ordinary S32
  given: {a0: 0x3fd2e7fdffffffc7, tiles: {T#1: PRED shape=16x2 | 0 1, U#1: S32 | -28 40}}
  run: BSTART.VEC TSELS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | -57 40}}
- name: ordinary S16
  given: {a0: 0x86a66a773d6f0020, tiles: {T#1: PRED shape=32x2 | 1 0, U#1: S16 | 37 -3}}
  run: BSTART.VEC TSELS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 37 32}}
- name: ordinary S8
  given: {a0: 0x369bd1620cc7f1c9, tiles: {T#1: PRED shape=64x2 | 0 1, U#1: S8 | -44 -51}}
  run: BSTART.VEC TSELS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -55 -51}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x39dbb5d4d25e9c1d, tiles: {T#1: PRED shape=128x2 | 1 0, U#1: S4X2 | 2 3}}
  run: BSTART.VEC TSELS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {a0: 48, tiles: {T#1: PRED shape=8x2 | 1 0, U#1: U64 | 41 7}}
  run: BSTART.VEC TSELS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 41 48}}
- name: ordinary U32
  given: {a0: 0xcc03326d0000001c, tiles: {T#1: PRED shape=16x2 | 1 0, U#1: U32 | 19 30}}
  run: BSTART.VEC TSELS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 19 28}}
- name: ordinary U16
  given: {a0: 0xb16647266e970028, tiles: {T#1: PRED shape=32x2 | 0 1, U#1: U16 | 14 53}}
  run: BSTART.VEC TSELS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 40 53}}
- name: ordinary U8
  given: {a0: 0xce3fe6ee2a825f11, tiles: {T#1: PRED shape=64x2 | 0 1, U#1: U8 | 2 25}}
  run: BSTART.VEC TSELS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 17 25}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xd1ba1647e32effd3, tiles: {T#1: PRED shape=128x2 | 1 0, U#1: U4X2 | 13 2}}
  run: BSTART.VEC TSELS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
