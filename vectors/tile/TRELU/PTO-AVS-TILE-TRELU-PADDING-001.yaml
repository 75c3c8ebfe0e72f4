id: PTO-AVS-TILE-TRELU-PADDING-001
summary: "TRELU: padding"
instruction: TRELU
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S16, rows: [54 -59 52], pad: 0}
cases:
- name: S16 padded with Zero
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [54 0 52], pad: 0}
- name: S16 padded with Max
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [54 0 52], pad: 32767}
- name: S16 padded with Min
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [54 0 52], pad: -32768}
- name: S16 padded with Null
  run: |
    BSTART.VEC TRELU, S16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [54 0 52]}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0.5 -2 1.25], pad: 0}
  run: |
    BSTART.VEC TRELU, E4M3
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [0.5 0 1.25], pad: -448}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [-33 -57 -40], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TRELU, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0 0 0], pad: 0x7fffffffffffffff}
- name: FP16 padded with Min
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.5 2.5 3.5], pad: 0}
  run: |
    BSTART.VEC TRELU, FP16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [0 2.5 3.5], pad: -65504}
- name: BF16 padded with Max
  given:
    tiles:
      T#1: {dtype: BF16, rows: [2.5 -3 -0.75], pad: 0}
  run: |
    BSTART.VEC TRELU, BF16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [2.5 0 0], pad: 3.39e38}
- name: S8 padded with Min
  given:
    tiles:
      T#1: {dtype: S8, rows: [-16 -51 33], pad: 127}
  run: |
    BSTART.VEC TRELU, S8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [0 0 33], pad: -128}
- name: U32 padded with Max
  given:
    tiles:
      T#1: {dtype: U32, rows: [41 28 4], pad: 0}
  run: |
    BSTART.VEC TRELU, U32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [41 28 4], pad: 0xffffffff}
- name: HF32 padded with Min
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.5 2.5 -0.75], pad: 0x7f7ff000}
  run: |
    BSTART.VEC TRELU, HF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [0 2.5 0], pad: 0xff7ff000}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [35 46 14], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TRELU, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [35 46 14], pad: 0xffffffffffffffff}
- name: S32 padded with Min
  given:
    tiles:
      T#1: {dtype: S32, rows: [-38 15 -42], pad: 0x7fffffff}
  run: |
    BSTART.VEC TRELU, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0 15 0], pad: 0x80000000}
- name: TF32 padded with Max
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 0.5 -2.5], pad: 0x7f7fe000}
  run: |
    BSTART.VEC TRELU, TF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [1.5 0.5 0], pad: 0x7f7fe000}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [3.5 0.75 -1.25], pad: 0x7f7fffff}
  run: |
    BSTART.VEC TRELU, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [3.5 0.75 0], pad: 0xff7fffff}
- name: E5M2 padded with Max
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-3 0.5 1.5], pad: 0}
  run: |
    BSTART.VEC TRELU, E5M2
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [0 0.5 1.5], pad: 57344}
- name: U8 padded with Min
  given:
    tiles:
      T#1: {dtype: U8, rows: [12 55 30], pad: 255}
  run: |
    BSTART.VEC TRELU, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [12 55 30], pad: 0}
- name: FP64 padded with Max
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0.5 1.5 -1.75], pad: 0x7fefffffffffffff}
  run: |
    BSTART.VEC TRELU, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [0.5 1.5 0], pad: 0x7fefffffffffffff}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [6 20 15], pad: 0}
  run: |
    BSTART.VEC TRELU, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [6 20 15], pad: 0}
