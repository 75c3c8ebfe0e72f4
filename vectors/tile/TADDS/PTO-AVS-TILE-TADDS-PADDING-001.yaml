id: PTO-AVS-TILE-TADDS-PADDING-001
summary: "TADDS: padding"
instruction: TADDS
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {a0: 0xc00ad5f700000009, tiles: {T#1: U32 pad=0xffffffff | 31 48 15}}
expect: {tiles: {U#1: U32 pad=0 | 40 57 24}}
cases:
- name: U32 padded with Zero
  run: BSTART.VEC TADDS, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 padded with Max
  run: BSTART.VEC TADDS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0xffffffff | 40 57 24}}
- name: U32 padded with Min
  run: BSTART.VEC TADDS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U32 padded with Null
  run: BSTART.VEC TADDS, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 40 57 24}}
- name: FP64 padded with Max
  tags: [numeric-profile]
  given: {a0: 0x3ff8000000000000, tiles: {T#1: FP64 pad=0 | 3 1.25 0.75}}
  run: BSTART.VEC TADDS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | 4.5 2.75 2.25}}
- name: BF16 padded with Min
  tags: [numeric-profile]
  given: {a0: 0x7d512f1742a5bf00, tiles: {T#1: BF16 pad=3.39e38 | -0.5 1.5 2}}
  run: BSTART.VEC TADDS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=0xff7f | -1 1 1.5}}
- name: S8 padded with Max
  given: {a0: 0x4f2664e0e70f99db, tiles: {T#1: S8 pad=127 | 47 -32 56}}
  run: BSTART.VEC TADDS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=127 | 10 -69 19}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {a0: 0x763c69f5c0400000, tiles: {T#1: FP32 pad=0x7f7fffff | -1.5 0.75 3.5}}
  run: BSTART.VEC TADDS, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0xff7fffff | -4.5 -2.25 0.5}}
- name: TF32 padded with Max
  tags: [numeric-profile]
  given: {a0: 0xe437ded540200000, tiles: {T#1: TF32 pad=0 | 1.5 -2.5 0.75}}
  run: BSTART.VEC TADDS, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 4 0 3.25}}
- name: HF32 padded with Min
  tags: [numeric-profile]
  given: {a0: 0x29d8c0dbfa00000, tiles: {T#1: HF32 pad=0x7f7ff000 | 0.75 0.5 -1.25}}
  run: BSTART.VEC TADDS, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -0.5 -0.75 -2.5}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  given: {a0: 0xce8737def4b94342, tiles: {T#1: E5M2 pad=0 | -0.5 -3.5 -2}}
  run: BSTART.VEC TADDS, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=57344 | 2.5 -0.5 1}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {a0: 0xdc4d7d57edf57944, tiles: {T#1: E4M3 pad=448 | 0.5 1.25 -2.5}}
  run: BSTART.VEC TADDS, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 | 3.5 4 0.5}}
- name: U64 padded with Max
  given: {a0: 55, tiles: {T#1: U64 pad=0xffffffffffffffff | 12 42 17}}
  run: BSTART.VEC TADDS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 67 97 72}}
- name: S16 padded with Min
  given: {a0: 0x70f9f748cbf7ffd5, tiles: {T#1: S16 pad=32767 | 49 15 -41}}
  run: BSTART.VEC TADDS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=-32768 | 6 -28 -84}}
- name: S32 padded with Max
  given: {a0: 0x8629fa930000000d, tiles: {T#1: S32 pad=0x7fffffff | 40 59 20}}
  run: BSTART.VEC TADDS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0x7fffffff | 53 72 33}}
- name: U8 padded with Min
  given: {a0: 0xcf9abe49bd6e6b22, tiles: {T#1: U8 pad=0 | 16 28 46}}
  run: BSTART.VEC TADDS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 50 62 80}}
- name: U16 padded with Max
  given: {a0: 0xf8ab0c1ecebd0007, tiles: {T#1: U16 pad=65535 | 27 14 48}}
  run: BSTART.VEC TADDS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=65535 | 34 21 55}}
- name: S64 padded with Min
  given: {a0: -12, tiles: {T#1: S64 pad=0x7fffffffffffffff | 59 37 -56}}
  run: BSTART.VEC TADDS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 47 25 -68}}
- name: FP16 padded with Max
  tags: [numeric-profile]
  given: {a0: 0x50f05dd89a4dc000, tiles: {T#1: FP16 pad=65504 | 0.5 0.75 -1.5}}
  run: BSTART.VEC TADDS, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=65504 | -1.5 -1.25 -3.5}}
