id: PTO-AVS-TILE-TEXPANDS-PADDING-001
summary: "TEXPANDS: padding"
instruction: TEXPANDS
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
cases:
- name: U16 padded with Zero
  given: {a0: 0xfc7d04bee91b0003}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [3 3 3], pad: 0}
- name: U16 padded with Max
  given: {a0: 0xfc7d04bee91b0003}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [3 3 3], pad: 65535}
- name: U16 padded with Min
  given: {a0: 0xfc7d04bee91b0003}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [3 3 3], pad: 0}
- name: U16 padded with Null
  given: {a0: 0xfc7d04bee91b0003}
  run: |
    BSTART.VEC TEXPANDS, U16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [3 3 3]}
- name: FP32 padded with Max
  given: {a0: 0xc6e631dd3f000000}
  run: |
    BSTART.VEC TEXPANDS, FP32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, rows: [0.5 0.5 0.5], pad: 0x7f7fffff}
- name: FP16 padded with Min
  given: {a0: 0x6e1c66540e75c300}
  run: |
    BSTART.VEC TEXPANDS, FP16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, rows: [-3.5 -3.5 -3.5], pad: -65504}
- name: S16 padded with Max
  given: {a0: 0x388be4a92e1bffcb}
  run: |
    BSTART.VEC TEXPANDS, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [-53 -53 -53], pad: 32767}
- name: U32 padded with Min
  given: {a0: 0xe87cef2900000030}
  run: |
    BSTART.VEC TEXPANDS, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [48 48 48], pad: 0}
- name: FP64 padded with Max
  given: {a0: 0x4004000000000000}
  run: |
    BSTART.VEC TEXPANDS, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP64, rows: [2.5 2.5 2.5], pad: 0x7fefffffffffffff}
- name: U8 padded with Min
  given: {a0: 0xd07a4724710c8f28}
  run: |
    BSTART.VEC TEXPANDS, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U8, rows: [40 40 40], pad: 0}
- name: HF32 padded with Max
  given: {a0: 0xe264d46d3fc00000}
  run: |
    BSTART.VEC TEXPANDS, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HF32, rows: [1.5 1.5 1.5], pad: 0x7f7ff000}
- name: TF32 padded with Min
  given: {a0: 0x81ca2e4b40000000}
  run: |
    BSTART.VEC TEXPANDS, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: TF32, rows: [2 2 2], pad: 0xff7fe000}
- name: E4M3 padded with Max
  given: {a0: 0xad19f371ba60933e}
  run: |
    BSTART.VEC TEXPANDS, E4M3
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E4M3, rows: [1.75 1.75 1.75], pad: 448}
- name: S32 padded with Min
  given: {a0: 0x6a57e7b7ffffffd6}
  run: |
    BSTART.VEC TEXPANDS, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, rows: [-42 -42 -42], pad: 0x80000000}
- name: S8 padded with Max
  given: {a0: 0xa94c80b56b01a10a}
  run: |
    BSTART.VEC TEXPANDS, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S8, rows: [10 10 10], pad: 127}
- name: E5M2 padded with Min
  given: {a0: 0xd7fe905c935d7741}
  run: |
    BSTART.VEC TEXPANDS, E5M2
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E5M2, rows: [2.5 2.5 2.5], pad: -57344}
- name: BF16 padded with Max
  given: {a0: 0x6a8239845c39bf00}
  run: |
    BSTART.VEC TEXPANDS, BF16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, rows: [-0.5 -0.5 -0.5], pad: 3.39e38}
- name: U64 padded with Min
  given: {a0: 10}
  run: |
    BSTART.VEC TEXPANDS, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U64, rows: [10 10 10], pad: 0}
- name: S64 padded with Max
  given: {a0: 55}
  run: |
    BSTART.VEC TEXPANDS, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S64, rows: [55 55 55], pad: 0x7fffffffffffffff}
