id: PTO-AVS-TILE-TEXPANDS-BUNDLE-001
summary: "TEXPANDS: shapes"
instruction: TEXPANDS
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
cases:
- name: one element, in FP16
  given: {a0: 0x40377e4342e1ba00}
  run: |
    BSTART.VEC TEXPANDS, FP16
    B.DATR Max
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, pe_mask: 1000, rows: [-0.75], pad: 65504}
- name: one row, in S16
  given: {a0: 0xd5ed34040427001f}
  run: |
    BSTART.VEC TEXPANDS, S16
    B.DATR Null
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT mask=0100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, pe_mask: 0100, rows: [31*6]}
- name: past 16 columns, in U16
  given: {a0: 0xebf186c87c5b0030}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Zero
    C.B.DIMI 19, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT mask=1100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, pe_mask: 1100, valid: [2, 19], repeat: true, rows: [48], pad: 0}
- name: past 32 columns, in BF16
  given: {a0: 0x2a57208b7981bfc0}
  run: |
    BSTART.VEC TEXPANDS, BF16
    B.DATR Min
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [2, 64], pe_mask: 1110, valid: [2, 33], repeat: true, rows: [-1.5], pad: 0xff7f}
- name: past 128 columns, in S16
  given: {a0: 0xbb4a3b14fb110022}
  run: |
    BSTART.VEC TEXPANDS, S16
    B.DATR Min
    C.B.DIMI 131, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, shape: [2, 256], pe_mask: 0001, valid: [2, 131], repeat: true, rows: [34], pad: -32768}
- name: past 16 rows, in BF16
  given: {a0: 0xe73ece520bf13fc0}
  run: |
    BSTART.VEC TEXPANDS, BF16
    B.DATR Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, valid: [19, 2], repeat: true, rows: [1.5], pad: 0}
- name: past 128 rows, in U16
  given: {a0: 0xfed8fe617bc3002a}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Max
    C.B.DIMI 2, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT mask=0010, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, shape: [256, 2], pe_mask: 0010, valid: [131, 2], repeat: true, rows: [42], pad: 65535}
- name: no padding, in FP16
  given: {a0: 0x20c948ffb3a5be00}
  run: |
    BSTART.VEC TEXPANDS, FP16
    B.DATR Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, pe_mask: 0001, valid: [16, 4], repeat: true, rows: [-1.5]}
- name: one element, in FP32
  given: {a0: 0x46d6ee19c0600000}
  run: |
    BSTART.VEC TEXPANDS, FP32
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, rows: [-3.5], pad: 0}
- name: past 8 columns, in TF32
  given: {a0: 0x76f8c3e9bf400000}
  run: |
    BSTART.VEC TEXPANDS, TF32
    B.DATR Null
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT mask=0010, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: TF32
        shape: [4, 16]
        pe_mask: 0010
        rows: |
          -0.75*9
          -0.75*9
          -0.75*9
- name: past 16 columns, in U32
  given: {a0: 0xb86559c500000028}
  run: |
    BSTART.VEC TEXPANDS, U32
    B.DATR Min
    C.B.DIMI 19, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [2, 32], pe_mask: 1110, valid: [2, 19], repeat: true, rows: [40], pad: 0}
- name: past 32 columns, in S32
  given: {a0: 0xe113b4b500000032}
  run: |
    BSTART.VEC TEXPANDS, S32
    B.DATR Max
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=1100, <last>, ->T<512B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [2, 64], pe_mask: 1100, valid: [2, 33], repeat: true, rows: [50], pad: 0x7fffffff}
- name: past 128 columns, in HF32
  given: {a0: 0xb345ff953f400000}
  run: |
    BSTART.VEC TEXPANDS, HF32
    B.DATR Max
    C.B.DIMI 131, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [0.75], pad: 0x7f7ff000}
- name: past 16 rows, in HF32
  given: {a0: 0xb4d080ff3fa00000}
  run: |
    BSTART.VEC TEXPANDS, HF32
    B.DATR Null
    C.B.DIMI 2, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT mask=0100, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HF32, shape: [32, 2], pe_mask: 0100, valid: [19, 2], repeat: true, rows: [1.25]}
- name: past 128 rows, in FP32
  given: {a0: 0xeeb8572340200000}
  run: |
    BSTART.VEC TEXPANDS, FP32
    B.DATR Min
    C.B.DIMI 1, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=0100, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [256, 1], pe_mask: 0100, valid: [131, 1], repeat: true, rows: [2.5], pad: 0xff7fffff}
- name: no padding, in TF32
  given: {a0: 0x75689737c0600000}
  run: |
    BSTART.VEC TEXPANDS, TF32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: TF32, valid: [8, 4], repeat: true, rows: [-3.5]}
- name: one column, in S8
  given: {a0: 0x8f23afab9ec0333a}
  run: |
    BSTART.VEC TEXPANDS, S8
    B.DATR Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S8
        pe_mask: 0001
        rows: |
          58
          58
          58
          58
          58
          58
- name: past 8 columns, in E4M3
  given: {a0: 0x4300a4f886e769ba}
  run: |
    BSTART.VEC TEXPANDS, E4M3
    B.DATR Max
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: E4M3
        pe_mask: 1000
        pad: 448
        rows: |
          -1.25*9
          -1.25*9
          -1.25*9
- name: past 32 columns, in U8
  given: {a0: 0xae92ec2239b15911}
  run: |
    BSTART.VEC TEXPANDS, U8
    B.DATR Zero
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=0010, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U8, pe_mask: 0010, valid: [2, 33], repeat: true, rows: [17], pad: 0}
- name: past 64 columns, in E5M2
  given: {a0: 0x9ea5cd09e650f343}
  run: |
    BSTART.VEC TEXPANDS, E5M2
    B.DATR Min
    C.B.DIMI 67, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOR a0
    B.IOT mask=1100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E5M2, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [3.5], pad: -57344}
- name: past 128 columns, in S8
  given: {a0: 0xeff0146a9ea3a909}
  run: |
    BSTART.VEC TEXPANDS, S8
    B.DATR Zero
    C.B.DIMI 131, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->T<512B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S8, shape: [2, 256], pe_mask: 1110, valid: [2, 131], repeat: true, rows: [9], pad: 0}
- name: past 128 rows, in E5M2
  given: {a0: 0x32f32ffe5fb06bbf}
  run: |
    BSTART.VEC TEXPANDS, E5M2
    B.DATR Null
    C.B.DIMI 2, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->T<512B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E5M2, shape: [256, 2], pe_mask: 1110, valid: [131, 2], repeat: true, rows: [-1.75]}
- name: an odd shape in wide rows, in E4M3
  given: {a0: 0xbc9acc48aa13ff3e}
  run: |
    BSTART.VEC TEXPANDS, E4M3
    B.DATR Min
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: E4M3
        shape: [4, 32]
        pad: -448
        rows: |
          1.75*5
          1.75*5
          1.75*5
- name: no padding, in U8
  given: {a0: 0x813edac33a3e1725}
  run: |
    BSTART.VEC TEXPANDS, U8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=0100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U8, pe_mask: 0100, valid: [32, 4], repeat: true, rows: [37]}
- name: one row, in U64
  given: {a0: 50}
  run: |
    BSTART.VEC TEXPANDS, U64
    B.DATR Min
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U64, pe_mask: 0001, rows: [50*6], pad: 0}
- name: one column, in FP64
  given: {a0: 0x3fe0000000000000}
  run: |
    BSTART.VEC TEXPANDS, FP64
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=1100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: FP64
        pe_mask: 1100
        pad: 0
        rows: |
          0.5
          0.5
          0.5
          0.5
          0.5
          0.5
- name: past 32 columns, in S64
  given: {a0: 56}
  run: |
    BSTART.VEC TEXPANDS, S64
    B.DATR Null
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S64, shape: [2, 64], pe_mask: 1000, valid: [2, 33], repeat: true, rows: [56]}
- name: past 64 columns, in U64
  given: {a0: 41}
  run: |
    BSTART.VEC TEXPANDS, U64
    B.DATR Max
    C.B.DIMI 67, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOR a0
    B.IOT mask=0010, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U64, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [41], pad: 0xffffffffffffffff}
- name: past 128 columns, in S64
  given: {a0: -12}
  run: |
    BSTART.VEC TEXPANDS, S64
    B.DATR Zero
    C.B.DIMI 131, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOR a0
    B.IOT mask=1100, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-12], pad: 0}
- name: past 128 rows, in FP64
  given: {a0: 0xc008000000000000}
  run: |
    BSTART.VEC TEXPANDS, FP64
    B.DATR Min
    C.B.DIMI 1, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP64, shape: [256, 1], valid: [131, 1], repeat: true, rows: [-3], pad: 0xffefffffffffffff}
- name: an odd shape in wide rows, in FP64
  given: {a0: 0x3ff4000000000000}
  run: |
    BSTART.VEC TEXPANDS, FP64
    B.DATR Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 32]
        pe_mask: 0001
        rows: |
          1.25*5
          1.25*5
          1.25*5
- name: no padding, in S64
  given: {a0: 17}
  run: |
    BSTART.VEC TEXPANDS, S64
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1110, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S64
        pe_mask: 1110
        rows: |
          17*4
          17*4
          17*4
          17*4
