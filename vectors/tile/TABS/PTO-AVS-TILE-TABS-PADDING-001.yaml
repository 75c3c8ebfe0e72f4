id: PTO-AVS-TILE-TABS-PADDING-001
summary: "TABS: padding"
instruction: TABS
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S16, rows: [-20 -7 51], pad: 32767}
cases:
- name: S16 padded with Zero
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [20 7 51], pad: 0}
- name: S16 padded with Max
  run: |
    BSTART.VEC TABS, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [20 7 51], pad: 32767}
- name: S16 padded with Min
  run: |
    BSTART.VEC TABS, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [20 7 51], pad: -32768}
- name: S16 padded with Null
  run: |
    BSTART.VEC TABS, S16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [20 7 51]}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-27 -42 28], pad: 0}
  run: |
    BSTART.VEC TABS, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [27 42 28], pad: 0x7fffffff}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [5 11 7], pad: 0xffffffff}
  run: |
    BSTART.VEC TABS, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [5 11 7], pad: 0}
- name: FP64 padded with Max
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0.75 0.5 3.5], pad: 0}
  run: |
    BSTART.VEC TABS, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [0.75 0.5 3.5], pad: 0x7fefffffffffffff}
- name: U64 padded with Min
  given:
    tiles:
      T#1: {dtype: U64, rows: [57 37 56], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TABS, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [57 37 56], pad: 0}
- name: E5M2 padded with Max
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-3.5 1.25 -0.5], pad: 57344}
  run: |
    BSTART.VEC TABS, E5M2
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [3.5 1.25 0.5], pad: 57344}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [26 20 22], pad: 0}
  run: |
    BSTART.VEC TABS, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [26 20 22], pad: 0}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [4 -8 -7], pad: 0}
  run: |
    BSTART.VEC TABS, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [4 8 7], pad: 127}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [21 14 -18], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TABS, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [21 14 18], pad: 0x8000000000000000}
- name: FP32 padded with Max
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.25 -1.75 0.75], pad: 0x7f7fffff}
  run: |
    BSTART.VEC TABS, FP32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [1.25 1.75 0.75], pad: 0x7f7fffff}
- name: TF32 padded with Min
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.75 2 -3], pad: 0}
  run: |
    BSTART.VEC TABS, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [1.75 2 3], pad: 0xff7fe000}
- name: HF32 padded with Max
  given:
    tiles:
      T#1: {dtype: HF32, rows: [2.5 -1.75 3], pad: 0}
  run: |
    BSTART.VEC TABS, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [2.5 1.75 3], pad: 0x7f7ff000}
- name: U8 padded with Min
  given:
    tiles:
      T#1: {dtype: U8, rows: [55 4 12], pad: 0}
  run: |
    BSTART.VEC TABS, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [55 4 12], pad: 0}
- name: E4M3 padded with Max
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-2.5 -3 0.75], pad: 448}
  run: |
    BSTART.VEC TABS, E4M3
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [2.5 3 0.75], pad: 448}
- name: FP16 padded with Min
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3 3.5 -2.5], pad: 65504}
  run: |
    BSTART.VEC TABS, FP16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [3 3.5 2.5], pad: -65504}
- name: BF16 padded with Max
  given:
    tiles:
      T#1: {dtype: BF16, rows: [2.5 1.75 -0.5], pad: 3.39e38}
  run: |
    BSTART.VEC TABS, BF16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [2.5 1.75 0.5], pad: 3.39e38}
