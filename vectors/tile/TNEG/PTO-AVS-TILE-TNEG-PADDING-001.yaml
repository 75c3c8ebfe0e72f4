id: PTO-AVS-TILE-TNEG-PADDING-001
summary: "TNEG: padding"
instruction: TNEG
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S8, rows: [-41 43 49], pad: 127}
cases:
- name: S8 padded with Zero
  run: |
    BSTART.VEC TNEG, S8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [41 -43 -49], pad: 0}
- name: S8 padded with Max
  run: |
    BSTART.VEC TNEG, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [41 -43 -49], pad: 127}
- name: S8 padded with Min
  run: |
    BSTART.VEC TNEG, S8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [41 -43 -49], pad: -128}
- name: S8 padded with Null
  run: |
    BSTART.VEC TNEG, S8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [41 -43 -49]}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.25 -0.75 -2.5], pad: 0x7f7fffff}
  run: |
    BSTART.VEC TNEG, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [-1.25 0.75 2.5], pad: 0xff7fffff}
- name: U32 padded with Max
  given:
    tiles:
      T#1: {dtype: U32, rows: [46 10 26], pad: 0}
  run: |
    BSTART.VEC TNEG, U32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xffffffd2 0xfffffff6 0xffffffe6], pad: 0xffffffff}
- name: HF32 padded with Min
  given:
    tiles:
      T#1: {dtype: HF32, rows: [2.5 3 1.75], pad: 0x7f7ff000}
  run: |
    BSTART.VEC TNEG, HF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [-2.5 -3 -1.75], pad: 0xff7ff000}
- name: S16 padded with Max
  given:
    tiles:
      T#1: {dtype: S16, rows: [-6 32 46], pad: 32767}
  run: |
    BSTART.VEC TNEG, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [6 -32 -46], pad: 32767}
- name: TF32 padded with Min
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-3 1.5 -2.5], pad: 0}
  run: |
    BSTART.VEC TNEG, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [3 -1.5 2.5], pad: 0xff7fe000}
- name: FP16 padded with Max
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2 0.5 3], pad: 65504}
  run: |
    BSTART.VEC TNEG, FP16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [-2 -0.5 -3], pad: 65504}
- name: U64 padded with Min
  given:
    tiles:
      T#1: {dtype: U64, rows: [4 17 30], pad: 0}
  run: |
    BSTART.VEC TNEG, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xfffffffffffffffc 0xffffffffffffffef 0xffffffffffffffe2], pad: 0}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-58 17 34], pad: 0}
  run: |
    BSTART.VEC TNEG, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [58 -17 -34], pad: 0x7fffffff}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [-56 -22 20], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TNEG, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [56 22 -20], pad: 0x8000000000000000}
- name: U8 padded with Max
  given:
    tiles:
      T#1: {dtype: U8, rows: [40 29 55], pad: 255}
  run: |
    BSTART.VEC TNEG, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [216 227 201], pad: 255}
- name: FP64 padded with Min
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.75 -0.75 1.5], pad: 0}
  run: |
    BSTART.VEC TNEG, FP64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [-1.75 0.75 -1.5], pad: 0xffefffffffffffff}
- name: E4M3 padded with Max
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.5 -0.5 3.5], pad: 0}
  run: |
    BSTART.VEC TNEG, E4M3
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [1.5 0.5 -3.5], pad: 448}
- name: E5M2 padded with Min
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [2 -1.75 0.5], pad: 0}
  run: |
    BSTART.VEC TNEG, E5M2
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [-2 1.75 -0.5], pad: -57344}
- name: U16 padded with Max
  given:
    tiles:
      T#1: {dtype: U16, rows: [27 25 44], pad: 65535}
  run: |
    BSTART.VEC TNEG, U16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [65509 65511 65492], pad: 65535}
- name: BF16 padded with Min
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-3 -0.75 -2.5], pad: 0}
  run: |
    BSTART.VEC TNEG, BF16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [3 0.75 2.5], pad: 0xff7f}
