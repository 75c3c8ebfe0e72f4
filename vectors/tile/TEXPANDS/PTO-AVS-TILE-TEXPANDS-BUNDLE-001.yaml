id: PTO-AVS-TILE-TEXPANDS-BUNDLE-001
summary: "TEXPANDS: shapes"
instruction: TEXPANDS
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
cases:
- name: one element, in FP16
  given: {a0: 0x40377e4342e1ba00}
  run: BSTART.VEC TEXPANDS, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 pe_mask=1000 pad=65504 | -0.75}}
- name: one row, in S16
  given: {a0: 0xd5ed34040427001f}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=0100 | 31*6}}
- name: past 16 columns, in U16
  given: {a0: 0xebf186c87c5b0030}
  run: BSTART.VEC TEXPANDS, U16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 pe_mask=1100 valid=2x19 repeat pad=0 | 48}}
- name: past 32 columns, in BF16
  given: {a0: 0x2a57208b7981bfc0}
  run: BSTART.VEC TEXPANDS, BF16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: BF16 pe_mask=1110 valid=2x33 repeat pad=0xff7f | -1.5}}
- name: past 128 columns, in S16
  given: {a0: 0xbb4a3b14fb110022}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: S16 pe_mask=0001 valid=2x131 repeat pad=-32768 | 34}}
- name: past 16 rows, in BF16
  given: {a0: 0xe73ece520bf13fc0}
  run: BSTART.VEC TEXPANDS, BF16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 valid=19x2 repeat pad=0 | 1.5}}
- name: past 128 rows, in U16
  given: {a0: 0xfed8fe617bc3002a}
  run: BSTART.VEC TEXPANDS, U16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: U16 pe_mask=0010 valid=131x2 repeat pad=65535 | 42}}
- name: no padding, in FP16
  given: {a0: 0x20c948ffb3a5be00}
  run: BSTART.VEC TEXPANDS, FP16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 pe_mask=0001 valid=16x4 repeat | -1.5}}
- name: one element, in FP32
  given: {a0: 0x46d6ee19c0600000}
  run: BSTART.VEC TEXPANDS, FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pad=0 | -3.5}}
- name: past 8 columns, in TF32
  given: {a0: 0x76f8c3e9bf400000}
  run: BSTART.VEC TEXPANDS, TF32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: TF32 pe_mask=0010 valid=3x9 repeat | -0.75}}
- name: past 16 columns, in U32
  given: {a0: 0xb86559c500000028}
  run: BSTART.VEC TEXPANDS, U32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=1110 valid=2x19 repeat pad=0 | 40}}
- name: past 32 columns, in S32
  given: {a0: 0xe113b4b500000032}
  run: BSTART.VEC TEXPANDS, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1100 valid=2x33 repeat pad=0x7fffffff | 50}}
- name: past 128 columns, in HF32
  given: {a0: 0xb345ff953f400000}
  run: BSTART.VEC TEXPANDS, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: HF32 pe_mask=1000 valid=1x131 repeat pad=0x7f7ff000 | 0.75}}
- name: past 16 rows, in HF32
  given: {a0: 0xb4d080ff3fa00000}
  run: BSTART.VEC TEXPANDS, HF32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT mask=0100, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: HF32 pe_mask=0100 valid=19x2 repeat | 1.25}}
- name: past 128 rows, in FP32
  given: {a0: 0xeeb8572340200000}
  run: BSTART.VEC TEXPANDS, FP32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=0100 valid=131x1 repeat pad=0xff7fffff | 2.5}}
- name: no padding, in TF32
  given: {a0: 0x75689737c0600000}
  run: BSTART.VEC TEXPANDS, TF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: TF32 valid=8x4 repeat | -3.5}}
- name: one column, in S8
  given: {a0: 0x8f23afab9ec0333a}
  run: BSTART.VEC TEXPANDS, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 pe_mask=0001 (| 58)*6}}
- name: past 8 columns, in E4M3
  given: {a0: 0x4300a4f886e769ba}
  run: BSTART.VEC TEXPANDS, E4M3; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 pe_mask=1000 valid=3x9 repeat pad=448 | -1.25}}
- name: past 32 columns, in U8
  given: {a0: 0xae92ec2239b15911}
  run: BSTART.VEC TEXPANDS, U8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 pe_mask=0010 valid=2x33 repeat pad=0 | 17}}
- name: past 64 columns, in E5M2
  given: {a0: 0x9ea5cd09e650f343}
  run: BSTART.VEC TEXPANDS, E5M2; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E5M2 pe_mask=1100 valid=1x67 repeat pad=-57344 | 3.5}}
- name: past 128 columns, in S8
  given: {a0: 0xeff0146a9ea3a909}
  run: BSTART.VEC TEXPANDS, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
  expect: {tiles: {T#1: S8 pe_mask=1110 valid=2x131 repeat pad=0 | 9}}
- name: past 128 rows, in E5M2
  given: {a0: 0x32f32ffe5fb06bbf}
  run: BSTART.VEC TEXPANDS, E5M2; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
  expect: {tiles: {T#1: E5M2 pe_mask=1110 valid=131x2 repeat | -1.75}}
- name: an odd shape in wide rows, in E4M3
  given: {a0: 0xbc9acc48aa13ff3e}
  run: BSTART.VEC TEXPANDS, E4M3; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=4x32 valid=3x5 repeat pad=-448 | 1.75}}
- name: no padding, in U8
  given: {a0: 0x813edac33a3e1725}
  run: BSTART.VEC TEXPANDS, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 pe_mask=0100 valid=32x4 repeat | 37}}
- name: one row, in U64
  given: {a0: 50}
  run: BSTART.VEC TEXPANDS, U64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U64 pe_mask=0001 pad=0 | 50*6}}
- name: one column, in FP64
  given: {a0: 0x3fe0000000000000}
  run: BSTART.VEC TEXPANDS, FP64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP64 pe_mask=1100 pad=0 (| 0.5)*6}}
- name: past 32 columns, in S64
  given: {a0: 56}
  run: BSTART.VEC TEXPANDS, S64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: S64 pe_mask=1000 valid=2x33 repeat | 56}}
- name: past 64 columns, in U64
  given: {a0: 41}
  run: BSTART.VEC TEXPANDS, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: U64 pe_mask=0010 valid=1x67 repeat pad=0xffffffffffffffff | 41}}
- name: past 128 columns, in S64
  given: {a0: -12}
  run: BSTART.VEC TEXPANDS, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT mask=1100, <last>, ->T<2KB>; BSTOP
  expect: {tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat pad=0 | -12}}
- name: past 128 rows, in FP64
  given: {a0: 0xc008000000000000}
  run: BSTART.VEC TEXPANDS, FP64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
  expect: {tiles: {T#1: FP64 valid=131x1 repeat pad=0xffefffffffffffff | -3}}
- name: an odd shape in wide rows, in FP64
  given: {a0: 0x3ff4000000000000}
  run: BSTART.VEC TEXPANDS, FP64; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: FP64 shape=4x32 pe_mask=0001 valid=3x5 repeat | 1.25}}
- name: no padding, in S64
  given: {a0: 17}
  run: BSTART.VEC TEXPANDS, S64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S64 pe_mask=1110 valid=4x4 repeat | 17}}
