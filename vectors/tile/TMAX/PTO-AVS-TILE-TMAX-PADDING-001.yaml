id: PTO-AVS-TILE-TMAX-PADDING-001
summary: "TMAX: padding"
instruction: TMAX
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: BF16, rows: [3.5 -1.75 -3], pad: 3.39e38}
    U#1: {dtype: BF16, rows: [3.5 -3 -2], pad: 0}
cases:
- name: BF16 padded with Zero
  run: |
    BSTART.VEC TMAX, BF16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [3.5 -1.75 -2], pad: 0}
- name: BF16 padded with Max
  run: |
    BSTART.VEC TMAX, BF16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [3.5 -1.75 -2], pad: 3.39e38}
- name: BF16 padded with Min
  run: |
    BSTART.VEC TMAX, BF16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [3.5 -1.75 -2], pad: 0xff7f}
- name: BF16 padded with Null
  run: |
    BSTART.VEC TMAX, BF16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: BF16, rows: [3.5 -1.75 -2]}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [47 12 3], pad: 0}
      U#1: {dtype: S64, rows: [-46 -52 -22], pad: 0}
  run: |
    BSTART.VEC TMAX, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [47 12 3], pad: 0x8000000000000000}
- name: U16 padded with Max
  given:
    tiles:
      T#1: {dtype: U16, rows: [3 15 26], pad: 65535}
      U#1: {dtype: U16, rows: [22 45 28], pad: 0}
  run: |
    BSTART.VEC TMAX, U16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [22 45 28], pad: 65535}
- name: FP64 padded with Min
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1.25 3 1.5], pad: 0}
      U#1: {dtype: FP64, rows: [2.5 -2 -1.25], pad: 0}
  run: |
    BSTART.VEC TMAX, FP64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP64, rows: [2.5 3 1.5], pad: 0xffefffffffffffff}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [56 -53 -2], pad: 127}
      U#1: {dtype: S8, rows: [-39 -58 27], pad: 0}
  run: |
    BSTART.VEC TMAX, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [56 -53 27], pad: 127}
- name: E5M2 padded with Min
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [2 3.5 3], pad: 0}
      U#1: {dtype: E5M2, rows: [-0.75 -3 -1.25], pad: 57344}
  run: |
    BSTART.VEC TMAX, E5M2
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E5M2, rows: [2 3.5 3], pad: -57344}
- name: U8 padded with Max
  given:
    tiles:
      T#1: {dtype: U8, rows: [35 24 23], pad: 0}
      U#1: {dtype: U8, rows: [54 53 19], pad: 255}
  run: |
    BSTART.VEC TMAX, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [54 53 23], pad: 255}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0.5 3 3.5], pad: 0x7f7fffff}
      U#1: {dtype: FP32, rows: [-1.5 -1.75 0.75], pad: 0}
  run: |
    BSTART.VEC TMAX, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [0.5 3 3.5], pad: 0xff7fffff}
- name: FP16 padded with Max
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.25 2.5 -0.75], pad: 0}
      U#1: {dtype: FP16, rows: [0.75 -2 -1.75], pad: 0}
  run: |
    BSTART.VEC TMAX, FP16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [0.75 2.5 -0.75], pad: 65504}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.5 -3.5 1.75], pad: 448}
      U#1: {dtype: E4M3, rows: [2.5 -0.75 1.5], pad: 0}
  run: |
    BSTART.VEC TMAX, E4M3
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, rows: [2.5 -0.75 1.75], pad: -448}
- name: HF32 padded with Max
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.75 -1.5 0.75], pad: 0}
      U#1: {dtype: HF32, rows: [-0.5 -2.5 -0.75], pad: 0}
  run: |
    BSTART.VEC TMAX, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [-0.5 -1.5 0.75], pad: 0x7f7ff000}
- name: TF32 padded with Min
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-1.75 -3 -0.5], pad: 0}
      U#1: {dtype: TF32, rows: [-2 1.75 1.25], pad: 0x7f7fe000}
  run: |
    BSTART.VEC TMAX, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: TF32, rows: [-1.75 1.75 1.25], pad: 0xff7fe000}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [55 48 28], pad: 0}
      U#1: {dtype: U64, rows: [43 21 6], pad: 0}
  run: |
    BSTART.VEC TMAX, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [55 48 28], pad: 0xffffffffffffffff}
- name: S32 padded with Min
  given:
    tiles:
      T#1: {dtype: S32, rows: [44 31 -35], pad: 0}
      U#1: {dtype: S32, rows: [-18 49 -52], pad: 0x7fffffff}
  run: |
    BSTART.VEC TMAX, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [44 49 -35], pad: 0x80000000}
- name: S16 padded with Max
  given:
    tiles:
      T#1: {dtype: S16, rows: [17 59 -20], pad: 32767}
      U#1: {dtype: S16, rows: [8 41 -4], pad: 32767}
  run: |
    BSTART.VEC TMAX, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [17 59 -4], pad: 32767}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [6 47 17], pad: 0}
      U#1: {dtype: U32, rows: [58 59 30], pad: 0xffffffff}
  run: |
    BSTART.VEC TMAX, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [58 59 30], pad: 0}
