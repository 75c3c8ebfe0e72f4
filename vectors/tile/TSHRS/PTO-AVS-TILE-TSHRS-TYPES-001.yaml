id: PTO-AVS-TILE-TSHRS-TYPES-001
summary: "TSHRS: types"
instruction: TSHRS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {a0: 0x3ff4000000000000, tiles: {T#1: FP64 | 0.75 -1.5}}
  run: BSTART.VEC TSHRS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {a0: 0x2d470c59bf000000, tiles: {T#1: FP32 | 0.5 -1.25}}
  run: BSTART.VEC TSHRS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {a0: 0x9a5c1a1740200000, tiles: {T#1: TF32 | 1.25 -2.5}}
  run: BSTART.VEC TSHRS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {a0: 0x74559797c0000000, tiles: {T#1: HF32 | -1.25 3}}
  run: BSTART.VEC TSHRS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {a0: 0xa993209772914200, tiles: {T#1: FP16 | -2 -0.75}}
  run: BSTART.VEC TSHRS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {a0: 0xeb1fa7560cf34040, tiles: {T#1: BF16 | -0.75 3.5}}
  run: BSTART.VEC TSHRS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xeb96ba4b9e19cd18, tiles: {T#1: HiF8 | -0.5 1.25}}
  run: BSTART.VEC TSHRS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {a0: 0x4f070524b333adbc, tiles: {T#1: E4M3 | -0.75 1.25}}
  run: BSTART.VEC TSHRS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {a0: 0x4f0acce59f52cdba, tiles: {T#1: E5M2 | 0.5 -1.5}}
  run: BSTART.VEC TSHRS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xf316a5ff749d1b32, tiles: {T#1: E3M2 | -3 -0.5}}
  run: BSTART.VEC TSHRS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xe48d927f6070bb0e, tiles: {T#1: E2M3 | 2.5 -3.5}}
  run: BSTART.VEC TSHRS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0xccfda9894db3d2d1, tiles: {T#1: E2M1X2 | 1.5 1}}
  run: BSTART.VEC TSHRS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x4c078ecf2fa9119f, tiles: {T#1: E1M2X2 | -0.5 -1.75}}
  run: BSTART.VEC TSHRS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x675720607d26c580, tiles: {T#1: E8M0 | 2 4}}
  run: BSTART.VEC TSHRS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x55f4742c99fc067f, tiles: {T#1: HiF4X2 | 1.5 1.75}}
  run: BSTART.VEC TSHRS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 14, tiles: {T#1: S64 | 17 -22}}
  run: BSTART.VEC TSHRS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 -1}}
- name: ordinary S32
  given: {a0: 0x9f72e45900000037, tiles: {T#1: S32 | 45 35}}
  run: BSTART.VEC TSHRS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 0}}
- name: ordinary S16
  given: {a0: 0x56b4de43f8bbffc8, tiles: {T#1: S16 | 45 8}}
  run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 0}}
- name: ordinary S8
  given: {a0: 0x92a01971790c8b10, tiles: {T#1: S8 | 4 -32}}
  run: BSTART.VEC TSHRS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 4 -32}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0xbf0ae8319727b033, tiles: {T#1: S4X2 | -5 -6}}
  run: BSTART.VEC TSHRS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 51, tiles: {T#1: U64 | 53 33}}
  run: BSTART.VEC TSHRS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 0}}
- name: ordinary U32
  given: {a0: 0x8fc51dcf00000020, tiles: {T#1: U32 | 13 40}}
  run: BSTART.VEC TSHRS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 13 40}}
- name: ordinary U16
  given: {a0: 0xfeb6e901791f0010, tiles: {T#1: U16 | 33 49}}
  run: BSTART.VEC TSHRS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 33 49}}
- name: ordinary U8
  given: {a0: 0x8f4140fee4aa6732, tiles: {T#1: U8 | 30 44}}
  run: BSTART.VEC TSHRS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 7 11}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x89216491fc8b8735, tiles: {T#1: U4X2 | 6 11}}
  run: BSTART.VEC TSHRS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
