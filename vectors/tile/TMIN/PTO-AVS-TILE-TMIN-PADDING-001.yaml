id: PTO-AVS-TILE-TMIN-PADDING-001
summary: "TMIN: padding"
instruction: TMIN
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: HF32, rows: [-1.75 -2.5 3.5], pad: 0x7f7ff000}
    U#1: {dtype: HF32, rows: [-1.25 -1.75 -3], pad: 0}
cases:
- name: HF32 padded with Zero
  run: |
    BSTART.VEC TMIN, HF32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-1.75 -2.5 -3], pad: 0}
- name: HF32 padded with Max
  run: |
    BSTART.VEC TMIN, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-1.75 -2.5 -3], pad: 0x7f7ff000}
- name: HF32 padded with Min
  run: |
    BSTART.VEC TMIN, HF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-1.75 -2.5 -3], pad: 0xff7ff000}
- name: HF32 padded with Null
  run: |
    BSTART.VEC TMIN, HF32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-1.75 -2.5 -3]}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [46 -56 14], pad: 0}
      U#1: {dtype: S32, rows: [54 52 -40], pad: 0}
  run: |
    BSTART.VEC TMIN, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [46 -56 -40], pad: 0x7fffffff}
- name: U8 padded with Min
  given:
    tiles:
      T#1: {dtype: U8, rows: [5 55 29], pad: 0}
      U#1: {dtype: U8, rows: [3 17 16], pad: 0}
  run: |
    BSTART.VEC TMIN, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [3 17 16], pad: 0}
- name: TF32 padded with Max
  given:
    tiles:
      T#1: {dtype: TF32, rows: [2 -0.75 -1.5], pad: 0}
      U#1: {dtype: TF32, rows: [-3.5 -1.5 2], pad: 0}
  run: |
    BSTART.VEC TMIN, TF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [-3.5 -1.5 -1.5], pad: 0x7f7fe000}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [36 35 27], pad: 0}
      U#1: {dtype: U16, rows: [13 50 49], pad: 65535}
  run: |
    BSTART.VEC TMIN, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [13 35 27], pad: 0}
- name: S16 padded with Max
  given:
    tiles:
      T#1: {dtype: S16, rows: [-27 56 39], pad: 32767}
      U#1: {dtype: S16, rows: [12 8 -42], pad: 0}
  run: |
    BSTART.VEC TMIN, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-27 8 -42], pad: 32767}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.5 -2.5 3.5], pad: 448}
      U#1: {dtype: E4M3, rows: [1.75 -1.25 -2], pad: 448}
  run: |
    BSTART.VEC TMIN, E4M3
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [-1.5 -2.5 -2], pad: -448}
- name: E5M2 padded with Max
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [3.5 -2 3], pad: 57344}
      U#1: {dtype: E5M2, rows: [0.75 -3.5 -1.25], pad: 57344}
  run: |
    BSTART.VEC TMIN, E5M2
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [0.75 -3.5 -1.25], pad: 57344}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0.5 -2 -3.5], pad: 0}
      U#1: {dtype: FP32, rows: [-3.5 -0.75 1.5], pad: 0}
  run: |
    BSTART.VEC TMIN, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [-3.5 -2 -3.5], pad: 0xff7fffff}
- name: FP64 padded with Max
  given:
    tiles:
      T#1: {dtype: FP64, rows: [2.5 -1.5 0.75], pad: 0}
      U#1: {dtype: FP64, rows: [-3.5 1.75 -1.25], pad: 0}
  run: |
    BSTART.VEC TMIN, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [-3.5 -1.5 -1.25], pad: 0x7fefffffffffffff}
- name: S8 padded with Min
  given:
    tiles:
      T#1: {dtype: S8, rows: [-14 54 45], pad: 127}
      U#1: {dtype: S8, rows: [4 43 15], pad: 127}
  run: |
    BSTART.VEC TMIN, S8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-14 43 15], pad: -128}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [46 44 27], pad: 0xffffffffffffffff}
      U#1: {dtype: U64, rows: [4 34 55], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TMIN, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [4 34 27], pad: 0xffffffffffffffff}
- name: BF16 padded with Min
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-0.5 0.75 -1.25], pad: 3.39e38}
      U#1: {dtype: BF16, rows: [-1.75 -0.75 3.5], pad: 0}
  run: |
    BSTART.VEC TMIN, BF16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [-1.75 -0.75 -1.25], pad: 0xff7f}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [22 38 57], pad: 0}
      U#1: {dtype: S64, rows: [2 -57 52], pad: 0}
  run: |
    BSTART.VEC TMIN, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [2 -57 52], pad: 0x7fffffffffffffff}
- name: FP16 padded with Min
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0.5 2.5 -2], pad: 0}
      U#1: {dtype: FP16, rows: [-0.5 1.75 -3.5], pad: 65504}
  run: |
    BSTART.VEC TMIN, FP16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [-0.5 1.75 -3.5], pad: -65504}
- name: U32 padded with Max
  given:
    tiles:
      T#1: {dtype: U32, rows: [48 5 22], pad: 0xffffffff}
      U#1: {dtype: U32, rows: [48 15 14], pad: 0xffffffff}
  run: |
    BSTART.VEC TMIN, U32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [48 5 14], pad: 0xffffffff}
