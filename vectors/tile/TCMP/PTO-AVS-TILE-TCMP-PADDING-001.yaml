id: PTO-AVS-TILE-TCMP-PADDING-001
summary: "TCMP: padding"
instruction: TCMP
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S8, rows: [-13 -26 -19], pad: 127}
    U#1: {dtype: S8, rows: [-19 45 9], pad: 127}
cases:
- name: S8 padded with Zero
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Zero, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0], pad: 0}
- name: S8 padded with Max
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Max, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0], pad: 1}
- name: S8 padded with Min
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Min, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0], pad: 0}
- name: S8 padded with Null
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Null, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0]}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [-35 -54 4], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [-37 32 -52], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TCMP, S64
    B.DATR Min, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [4, 4], rows: [1 0 1], pad: 0}
- name: U8 padded with Max
  given:
    tiles:
      T#1: {dtype: U8, rows: [27 58 47], pad: 255}
      U#1: {dtype: U8, rows: [18 46 17], pad: 0}
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Max, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [1 1 1], pad: 1}
- name: E5M2 padded with Min
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0.5 1.25 -1.5], pad: 57344}
      U#1: {dtype: E5M2, rows: [-0.5 2 2.5], pad: 57344}
  run: |
    BSTART.VEC TCMP, E5M2
    B.DATR Min, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1], pad: 0}
- name: BF16 padded with Max
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0.5 1.5 1.25], pad: 0}
      U#1: {dtype: BF16, rows: [1.25 -3.5 2.5], pad: 3.39e38}
  run: |
    BSTART.VEC TCMP, BF16
    B.DATR Max, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1], pad: 1}
- name: FP16 padded with Min
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2.5 0.5 2], pad: 0}
      U#1: {dtype: FP16, rows: [3 2 2.5], pad: 65504}
  run: |
    BSTART.VEC TCMP, FP16
    B.DATR Min, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 0], pad: 0}
- name: U32 padded with Max
  given:
    tiles:
      T#1: {dtype: U32, rows: [28 5 42], pad: 0}
      U#1: {dtype: U32, rows: [26 27 19], pad: 0}
  run: |
    BSTART.VEC TCMP, U32
    B.DATR Max, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0], pad: 1}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 3 2], pad: 0}
      U#1: {dtype: E4M3, rows: [-1.75 0.75 1.25], pad: 0}
  run: |
    BSTART.VEC TCMP, E4M3
    B.DATR Min, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 0}
- name: HF32 padded with Max
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-3 0.75 1.25], pad: 0x7f7ff000}
      U#1: {dtype: HF32, rows: [0.75 -2.5 2], pad: 0}
  run: |
    BSTART.VEC TCMP, HF32
    B.DATR Max, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0], pad: 1}
- name: FP64 padded with Min
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.5 -0.75 -1.75], pad: 0}
      U#1: {dtype: FP64, rows: [0.75 -0.5 1.25], pad: 0x7fefffffffffffff}
  run: |
    BSTART.VEC TCMP, FP64
    B.DATR Min, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [4, 4], rows: [0 1 1], pad: 0}
- name: U16 padded with Max
  given:
    tiles:
      T#1: {dtype: U16, rows: [59 46 45], pad: 0}
      U#1: {dtype: U16, rows: [34 14 38], pad: 0}
  run: |
    BSTART.VEC TCMP, U16
    B.DATR Max, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1], pad: 1}
- name: U64 padded with Min
  given:
    tiles:
      T#1: {dtype: U64, rows: [19 23 55], pad: 0}
      U#1: {dtype: U64, rows: [43 40 31], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TCMP, U64
    B.DATR Min, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [4, 4], rows: [0 0 1], pad: 0}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-4 55 -17], pad: 0x7fffffff}
      U#1: {dtype: S32, rows: [27 -45 14], pad: 0}
  run: |
    BSTART.VEC TCMP, S32
    B.DATR Max, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1], pad: 1}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-2 -1.5 -2.5], pad: 0}
      U#1: {dtype: FP32, rows: [-1.75 -2.5 3], pad: 0}
  run: |
    BSTART.VEC TCMP, FP32
    B.DATR Min, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1], pad: 0}
- name: TF32 padded with Max
  given:
    tiles:
      T#1: {dtype: TF32, rows: [3 -2.5 -2], pad: 0x7f7fe000}
      U#1: {dtype: TF32, rows: [-0.5 -2 -3], pad: 0}
  run: |
    BSTART.VEC TCMP, TF32
    B.DATR Max, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1], pad: 1}
- name: S16 padded with Min
  given:
    tiles:
      T#1: {dtype: S16, rows: [-31 -9 12], pad: 32767}
      U#1: {dtype: S16, rows: [-37 -33 26], pad: 32767}
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Min, GE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0], pad: 0}
