id: PTO-AVS-TILE-TMINS-TYPES-001
summary: "TMINS: types"
instruction: TMINS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x4008000000000000, tiles: {T#1: FP64 | -2.5 1.5}}
  run: BSTART.VEC TMINS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -2.5 1.5}}
- name: ordinary FP32
  given: {a0: 0x4fd5b835bf400000, tiles: {T#1: FP32 | -1.25 -0.75}}
  run: BSTART.VEC TMINS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -1.25 -0.75}}
- name: ordinary TF32
  given: {a0: 0x920928b53fe00000, tiles: {T#1: TF32 | 1.5 -0.5}}
  run: BSTART.VEC TMINS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 1.5 -0.5}}
- name: ordinary HF32
  given: {a0: 0x47e4abd5c0000000, tiles: {T#1: HF32 | -0.5 1.75}}
  run: BSTART.VEC TMINS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | -2 -2}}
- name: ordinary FP16
  given: {a0: 0xea06a67ec7393d00, tiles: {T#1: FP16 | 3 1.5}}
  run: BSTART.VEC TMINS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 1.25 1.25}}
- name: ordinary BF16
  given: {a0: 0xbb46e7b08f493fc0, tiles: {T#1: BF16 | 1.25 -3}}
  run: BSTART.VEC TMINS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 1.25 -3}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xd5b273c2576a6b10, tiles: {T#1: HiF8 | 3 -1.5}}
  run: BSTART.VEC TMINS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {a0: 0xb4ae7be151d8493c, tiles: {T#1: E4M3 | -3 -2}}
  run: BSTART.VEC TMINS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | -3 -2}}
- name: ordinary E5M2
  given: {a0: 0x5fcbff7c74befbbe, tiles: {T#1: E5M2 | -2 3.5}}
  run: BSTART.VEC TMINS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -2 -1.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xb6894f11c2db410f, tiles: {T#1: E3M2 | 2 1.75}}
  run: BSTART.VEC TMINS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0x9b610c391dcb4734, tiles: {T#1: E2M3 | -0.75 3}}
  run: BSTART.VEC TMINS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x939b42b70beb8591, tiles: {T#1: E2M1X2 | -1 -4}}
  run: BSTART.VEC TMINS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x12ef8cbbad96339f, tiles: {T#1: E1M2X2 | -1.75 1.75}}
  run: BSTART.VEC TMINS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x44c9f526edda181, tiles: {T#1: E8M0 | 1 4}}
  run: BSTART.VEC TMINS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0xefc2b48307920473, tiles: {T#1: HiF4X2 | -1.75 1.25}}
  run: BSTART.VEC TMINS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 24, tiles: {T#1: S64 | 13 -45}}
  run: BSTART.VEC TMINS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 13 -45}}
- name: ordinary S32
  given: {a0: 0x56a3a781fffffff5, tiles: {T#1: S32 | 18 -7}}
  run: BSTART.VEC TMINS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -11 -11}}
- name: ordinary S16
  given: {a0: 0x793a080dd8a1ffcb, tiles: {T#1: S16 | -22 -30}}
  run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -53 -53}}
- name: ordinary S8
  given: {a0: 0xc2b0ed503c1ecb3b, tiles: {T#1: S8 | 6 32}}
  run: BSTART.VEC TMINS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 6 32}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0xfbf24a37ee091f36, tiles: {T#1: S4X2 | -6 2}}
  run: BSTART.VEC TMINS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 54, tiles: {T#1: U64 | 49 48}}
  run: BSTART.VEC TMINS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 49 48}}
- name: ordinary U32
  given: {a0: 0xd4a5e9f300000008, tiles: {T#1: U32 | 42 15}}
  run: BSTART.VEC TMINS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 8 8}}
- name: ordinary U16
  given: {a0: 0xcdcb82fa8a31001c, tiles: {T#1: U16 | 25 3}}
  run: BSTART.VEC TMINS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 25 3}}
- name: ordinary U8
  given: {a0: 0x98e5191da592730c, tiles: {T#1: U8 | 29 43}}
  run: BSTART.VEC TMINS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 12 12}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x95eeb984f7e3d2b4, tiles: {T#1: U4X2 | 10 5}}
  run: BSTART.VEC TMINS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
