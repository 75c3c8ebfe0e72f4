id: PTO-AVS-TILE-TORS-TYPES-001
summary: "TORS: types"
instruction: TORS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {a0: 0x3ff4000000000000, tiles: {T#1: FP64 | 3.5 0.5}}
  run: BSTART.VEC TORS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {a0: 0x432f5ec9bfa00000, tiles: {T#1: FP32 | -1.75 -2}}
  run: BSTART.VEC TORS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {a0: 0x10a3ebd7c0200000, tiles: {T#1: TF32 | -0.5 3.5}}
  run: BSTART.VEC TORS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {a0: 0x3d2f2157c0600000, tiles: {T#1: HF32 | -0.75 -2}}
  run: BSTART.VEC TORS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {a0: 0xaa0ad932cae13e00, tiles: {T#1: FP16 | -1.75 -2}}
  run: BSTART.VEC TORS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {a0: 0xf65a4602b3553fe0, tiles: {T#1: BF16 | -1.75 -0.5}}
  run: BSTART.VEC TORS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xb51afc0589816d0e, tiles: {T#1: HiF8 | 1.25 3}}
  run: BSTART.VEC TORS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {a0: 0x4acbaf6599b393b4, tiles: {T#1: E4M3 | 2 1.75}}
  run: BSTART.VEC TORS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {a0: 0x7142ab6dff669fc3, tiles: {T#1: E5M2 | 0.5 1.5}}
  run: BSTART.VEC TORS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x8594e7887bd7d12e, tiles: {T#1: E3M2 | -3 -1.5}}
  run: BSTART.VEC TORS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xb2753dba5320a732, tiles: {T#1: E2M3 | -0.75 1.5}}
  run: BSTART.VEC TORS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x31f8df9ee583da5d, tiles: {T#1: E2M1X2 | 4 -1}}
  run: BSTART.VEC TORS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x45e1d71806d10f7d, tiles: {T#1: E1M2X2 | 1.5 -1.75}}
  run: BSTART.VEC TORS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x912bb106262f0d7f, tiles: {T#1: E8M0 | 2 0.5}}
  run: BSTART.VEC TORS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x5d9bae30975c567f, tiles: {T#1: HiF4X2 | 1.75 1.75}}
  run: BSTART.VEC TORS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 34, tiles: {T#1: S64 | -44 -37}}
  run: BSTART.VEC TORS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -10 -5}}
- name: ordinary S32
  given: {a0: 0x832a0eb70000003b, tiles: {T#1: S32 | -19 -21}}
  run: BSTART.VEC TORS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -1 -5}}
- name: ordinary S16
  given: {a0: 0x799133e2122fffde, tiles: {T#1: S16 | 33 20}}
  run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -1 -34}}
- name: ordinary S8
  given: {a0: 0x1389735ef68e4bca, tiles: {T#1: S8 | -56 15}}
  run: BSTART.VEC TORS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -54 -49}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x7c0f440ce5f00e1d, tiles: {T#1: S4X2 | -6 3}}
  run: BSTART.VEC TORS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 25, tiles: {T#1: U64 | 29 14}}
  run: BSTART.VEC TORS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 29 31}}
- name: ordinary U32
  given: {a0: 0xf9bb91c300000005, tiles: {T#1: U32 | 18 44}}
  run: BSTART.VEC TORS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 23 45}}
- name: ordinary U16
  given: {a0: 0xb6fe7c8d1d5f0029, tiles: {T#1: U16 | 41 9}}
  run: BSTART.VEC TORS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 41 41}}
- name: ordinary U8
  given: {a0: 0xb0abbf2b31e32b1a, tiles: {T#1: U8 | 54 48}}
  run: BSTART.VEC TORS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 62 58}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x3a7a72e48e269afa, tiles: {T#1: U4X2 | 2 10}}
  run: BSTART.VEC TORS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
