id: AVS-TILE-TCMPS-TYPES-001
summary: "TCMPS: types"
instruction: TCMPS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x3ffc000000000000, tiles: {T#1: FP64 | -3.5 -1.5}}
  run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x2 pad=0 | 1 1}}
- name: ordinary FP32
  given: {a0: 0x558cb80fc0000000, tiles: {T#1: FP32 | -1.5 -0.75}}
  run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x2 pad=0 | 1 1}}
- name: ordinary TF32
  given: {a0: 0x4381fea7bfc00000, tiles: {T#1: TF32 | 0.5 2.5}}
  run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x2 pad=0 | 0 0}}
- name: ordinary HF32
  given: {a0: 0x8ba27d633fa00000, tiles: {T#1: HF32 | -1.75 -3.5}}
  run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x2 pad=0 | 1 1}}
- name: ordinary FP16
  given: {a0: 0x76ec157ed857c100, tiles: {T#1: FP16 | 3 -1.25}}
  run: BSTART.VEC TCMPS, FP16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 pad=0 | 0 0}}
- name: ordinary BF16
  given: {a0: 0x7e5cd0cf7addc040, tiles: {T#1: BF16 | -3.5 2}}
  run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 pad=0 | 1 0}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x90d124da38357912, tiles: {T#1: HiF8 | -0.75 1.75}}
  run: BSTART.VEC TCMPS, HiF8; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {a0: 0x1130e9711a78f1c4, tiles: {T#1: E4M3 | 1.5 3.5}}
  run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x2 pad=0 | 1 1}}
- name: ordinary E5M2
  given: {a0: 0x22b6522871246bbd, tiles: {T#1: E5M2 | 1.75 0.5}}
  run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x2 pad=0 | 1 1}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x844ad5cf71fda912, tiles: {T#1: E3M2 | 2 -2.5}}
  run: BSTART.VEC TCMPS, E3M2; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0x875b85098cefa90e, tiles: {T#1: E2M3 | 0.5 0.75}}
  run: BSTART.VEC TCMPS, E2M3; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x49440cfe2914ba7c, tiles: {T#1: E2M1X2 | -1 0.5}}
  run: BSTART.VEC TCMPS, E2M1X2; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x49ca0c5dae80a73f, tiles: {T#1: E1M2X2 | -1.75 0.75}}
  run: BSTART.VEC TCMPS, E1M2X2; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x939fa3ba0e476b7f, tiles: {T#1: E8M0 | 4 2}}
  run: BSTART.VEC TCMPS, E8M0; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x4a04dcf1335a66df, tiles: {T#1: HiF4X2 | -1.75 1.75}}
  run: BSTART.VEC TCMPS, HiF4X2; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: ordinary S64
  given: {a0: -55, tiles: {T#1: S64 | 31 33}}
  run: BSTART.VEC TCMPS, S64; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x2 pad=0 | 0 0}}
- name: ordinary S32
  given: {a0: 0xd7bbe77f00000025, tiles: {T#1: S32 | -35 9}}
  run: BSTART.VEC TCMPS, S32; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x2 pad=0 | 0 0}}
- name: ordinary S16
  given: {a0: 0x9088c938c9b10004, tiles: {T#1: S16 | -34 50}}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 pad=0 | 0 1}}
- name: ordinary S8
  given: {a0: 0x7715ef4f2222a3d2, tiles: {T#1: S8 | -29 22}}
  run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x2 pad=0 | 1 1}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x56e272d0255491da, tiles: {T#1: S4X2 | -4 6}}
  run: BSTART.VEC TCMPS, S4X2; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: ordinary U64
  given: {a0: 9, tiles: {T#1: U64 | 31 49}}
  run: BSTART.VEC TCMPS, U64; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=8x2 pad=0 | 0 0}}
- name: ordinary U32
  given: {a0: 0xdb3a71dd00000038, tiles: {T#1: U32 | 30 15}}
  run: BSTART.VEC TCMPS, U32; B.DATR Zero, GT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x2 pad=0 | 0 0}}
- name: ordinary U16
  given: {a0: 0x841596c8e5130038, tiles: {T#1: U16 | 43 20}}
  run: BSTART.VEC TCMPS, U16; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=32x2 pad=0 | 0 0}}
- name: ordinary U8
  given: {a0: 0xa4cef6c7a2c71f17, tiles: {T#1: U8 | 9 24}}
  run: BSTART.VEC TCMPS, U8; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x2 pad=0 | 0 1}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xecee6af518c47192, tiles: {T#1: U4X2 | 6 13}}
  run: BSTART.VEC TCMPS, U4X2; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
