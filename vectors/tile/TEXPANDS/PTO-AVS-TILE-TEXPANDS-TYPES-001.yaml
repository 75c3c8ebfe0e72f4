id: PTO-AVS-TILE-TEXPANDS-TYPES-001
summary: "TEXPANDS: types"
instruction: TEXPANDS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0x400c000000000000}
  run: BSTART.VEC TEXPANDS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP64 | 3.5 3.5}}
- name: ordinary FP32
  given: {a0: 0xf25f372540600000}
  run: BSTART.VEC TEXPANDS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 3.5 3.5}}
- name: ordinary TF32
  given: {a0: 0xe471aa6740000000}
  run: BSTART.VEC TEXPANDS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: TF32 | 2 2}}
- name: ordinary HF32
  given: {a0: 0x7852fa75c0000000}
  run: BSTART.VEC TEXPANDS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HF32 | -2 -2}}
- name: ordinary FP16
  given: {a0: 0x9c169ce0502f4000}
  run: BSTART.VEC TEXPANDS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 | 2 2}}
- name: ordinary BF16
  given: {a0: 0xfc6ea0ac19114000}
  run: BSTART.VEC TEXPANDS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 | 2 2}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x6f9c92916204fd8c}
  run: BSTART.VEC TEXPANDS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: ordinary E4M3
  given: {a0: 0x48ce03557ef0cbc4}
  run: BSTART.VEC TEXPANDS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 | -3 -3}}
- name: ordinary E5M2
  given: {a0: 0xef72ff9fea464543}
  run: BSTART.VEC TEXPANDS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E5M2 | 3.5 3.5}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xbd67c66b928f7d0f}
  run: BSTART.VEC TEXPANDS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xb668aa65d18efb30}
  run: BSTART.VEC TEXPANDS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x1956bd74b600855c}
  run: BSTART.VEC TEXPANDS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0xa2fead6f7409f577}
  run: BSTART.VEC TEXPANDS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x34299a4ec44d4380}
  run: BSTART.VEC TEXPANDS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0xf0db54dced64ed37}
  run: BSTART.VEC TEXPANDS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: ordinary S64
  given: {a0: -30}
  run: BSTART.VEC TEXPANDS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S64 | -30 -30}}
- name: ordinary S32
  given: {a0: 0xe6687bf900000025}
  run: BSTART.VEC TEXPANDS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 37 37}}
- name: ordinary S16
  given: {a0: 0xfe677caf4ca90031}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 49 49}}
- name: ordinary S8
  given: {a0: 0xa80534be49d5932f}
  run: BSTART.VEC TEXPANDS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 | 47 47}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x5060f81873893e3a}
  run: BSTART.VEC TEXPANDS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: ordinary U64
  given: {a0: 8}
  run: BSTART.VEC TEXPANDS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U64 | 8 8}}
- name: ordinary U32
  given: {a0: 0xcace01df00000016}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 22 22}}
- name: ordinary U16
  given: {a0: 0xf2035705655b0018}
  run: BSTART.VEC TEXPANDS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 24 24}}
- name: ordinary U8
  given: {a0: 0x8783a7473412b122}
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 34 34}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xdb7500b0fd6237b6}
  run: BSTART.VEC TEXPANDS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
