id: PTO-AVS-BLOCK-B-DATR-FIELDS-001
summary: "B.DATR: fields"
instruction: B.DATR
origin: avs fill, with the model's results
rule: Each field reaches the operation that it is for, and any other refuses it
run: BSTART.VEC TCVT, FP32; B.DATR U32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: padding Zero
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=0 | -5 -5 -5 | -5 -5 -5}}
- name: padding Max
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=32767 | -5 -5 -5 | -5 -5 -5}}
- name: padding Min
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=-32768 | -5 -5 -5 | -5 -5 -5}}
- name: padding Null
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -5 -5 -5 | -5 -5 -5}}
- name: comparison EQ
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 1 0}}
- name: comparison NE
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, NE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 0 1}}
- name: comparison LT
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 0 0}}
- name: comparison GT
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 0 1}}
- name: comparison LE
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 1 0}}
- name: comparison GE
  given: {tiles: {T#1: S32 | 1 2 3, U#1: S32 | 2 2 2}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 1 1}}
- name: type S32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 100}}
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 2 100}}
- name: type U32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 100}}
  expect: {tiles: {U#1: U32 | 2 100}}
- name: type TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 100}}
  run: BSTART.VEC TCVT, FP32; B.DATR TF32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 2 100}}
- name: type HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 2 100}}
  run: BSTART.VEC TCVT, FP32; B.DATR HF32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 2 100}}
- name: Sat of 0
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -2 3}}
  expect: {flags: invalid, tiles: {U#1: U32 | 0xffffffff 3}}
- name: Sat of 1
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -2 3}}
  run: BSTART.VEC TCVT, FP32; B.DATR U32, Null, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U32 | 0 3}}
- name: B.DATR with a layout
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: B.DATR with a type
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: B.DATR with a comparison
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: B.DATR with a rounding mode
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: B.DATR with saturation
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: B.DATR with canonical NaNs
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
