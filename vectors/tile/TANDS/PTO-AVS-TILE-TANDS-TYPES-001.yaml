id: PTO-AVS-TILE-TANDS-TYPES-001
summary: "TANDS: types"
instruction: TANDS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  breaks: type-accepted
  given: {a0: 0x3ff4000000000000, tiles: {T#1: FP64 | 3 -2}}
  run: BSTART.VEC TANDS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32 is refused
  breaks: type-accepted
  given: {a0: 0xe6213e6f3fc00000, tiles: {T#1: FP32 | 0.5 2}}
  run: BSTART.VEC TANDS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 is refused
  breaks: type-accepted
  given: {a0: 0x60c595bbf000000, tiles: {T#1: TF32 | 2 -2.5}}
  run: BSTART.VEC TANDS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 is refused
  breaks: type-accepted
  given: {a0: 0xae31f3a140200000, tiles: {T#1: HF32 | 0.5 -0.75}}
  run: BSTART.VEC TANDS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 is refused
  breaks: type-accepted
  given: {a0: 0x37a491d5fb61b800, tiles: {T#1: FP16 | 0.75 -3}}
  run: BSTART.VEC TANDS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 is refused
  breaks: type-accepted
  given: {a0: 0x2d4e25a88ed1c060, tiles: {T#1: BF16 | 0.75 -1.75}}
  run: BSTART.VEC TANDS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x7985d50dbe373196, tiles: {T#1: HiF8 | 2 -2.5}}
  run: BSTART.VEC TANDS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 is refused
  breaks: type-accepted
  given: {a0: 0x9fdc711f873b7930, tiles: {T#1: E4M3 | 1.25 -1.75}}
  run: BSTART.VEC TANDS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 is refused
  breaks: type-accepted
  given: {a0: 0xb808d150b47d1d3a, tiles: {T#1: E5M2 | 1.75 -0.75}}
  run: BSTART.VEC TANDS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xf9d455b4e389372d, tiles: {T#1: E3M2 | 2 0.75}}
  run: BSTART.VEC TANDS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xae2956f5f8767704, tiles: {T#1: E2M3 | -1.25 0.75}}
  run: BSTART.VEC TANDS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0xcc6db96c334f8c71, tiles: {T#1: E2M1X2 | -2 -1.5}}
  run: BSTART.VEC TANDS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x3db8192c384f189f, tiles: {T#1: E1M2X2 | 1.25 -1.75}}
  run: BSTART.VEC TANDS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x8b1bf499dc38bb7e, tiles: {T#1: E8M0 | 2 4}}
  run: BSTART.VEC TANDS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x513d7bd3ac5eb57f, tiles: {T#1: HiF4X2 | 1.75 -1.75}}
  run: BSTART.VEC TANDS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 36, tiles: {T#1: S64 | 54 8}}
  run: BSTART.VEC TANDS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 36 0}}
- name: ordinary S32
  given: {a0: 0xff30198f00000009, tiles: {T#1: S32 | -39 28}}
  run: BSTART.VEC TANDS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 9 8}}
- name: ordinary S16
  given: {a0: 0xcaf8c31553e30016, tiles: {T#1: S16 | 58 20}}
  run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 18 20}}
- name: ordinary S8
  given: {a0: 0x669c74a86dea6de9, tiles: {T#1: S8 | 44 11}}
  run: BSTART.VEC TANDS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 40 9}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0xf576e373e82ffc16, tiles: {T#1: S4X2 | -3 -4}}
  run: BSTART.VEC TANDS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 20, tiles: {T#1: U64 | 20 22}}
  run: BSTART.VEC TANDS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 20 20}}
- name: ordinary U32
  given: {a0: 0xbc5d3a9900000009, tiles: {T#1: U32 | 40 22}}
  run: BSTART.VEC TANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 8 0}}
- name: ordinary U16
  given: {a0: 0x86309727d1f50006, tiles: {T#1: U16 | 32 59}}
  run: BSTART.VEC TANDS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 2}}
- name: ordinary U8
  given: {a0: 0x99d1b934ab2ed303, tiles: {T#1: U8 | 15 12}}
  run: BSTART.VEC TANDS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 3 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x8c072d7a32bac9d, tiles: {T#1: U4X2 | 4 9}}
  run: BSTART.VEC TANDS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
