id: PTO-AVS-TILE-TSHR-PADDING-001
summary: "TSHR: padding"
instruction: TSHR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S8, rows: [48 51 59], pad: 0}
    U#1: {dtype: S8, rows: [9 15 22], pad: 127}
cases:
- name: S8 padded with Zero
  run: |
    BSTART.VEC TSHR, S8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [24 0 0], pad: 0}
- name: S8 padded with Max
  run: |
    BSTART.VEC TSHR, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [24 0 0], pad: 127}
- name: S8 padded with Min
  run: |
    BSTART.VEC TSHR, S8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [24 0 0], pad: -128}
- name: S8 padded with Null
  run: |
    BSTART.VEC TSHR, S8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [24 0 0]}
- name: U8 padded with Max
  given:
    tiles:
      T#1: {dtype: U8, rows: [23 53 9], pad: 255}
      U#1: {dtype: U8, rows: [34 49 53], pad: 0}
  run: |
    BSTART.VEC TSHR, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [5 26 0], pad: 255}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [4 26 9], pad: 0}
      U#1: {dtype: U16, rows: [18 45 31], pad: 0}
  run: |
    BSTART.VEC TSHR, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [1 0 0], pad: 0}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [7 58 -30], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [-34 -14 38], pad: 0}
  run: |
    BSTART.VEC TSHR, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [0 0 -1], pad: 0x7fffffffffffffff}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [3 48 28], pad: 0}
      U#1: {dtype: U32, rows: [21 6 56], pad: 0}
  run: |
    BSTART.VEC TSHR, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [0 0 0], pad: 0}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [47 -35 -2], pad: 0x7fffffff}
      U#1: {dtype: S32, rows: [-32 50 3], pad: 0}
  run: |
    BSTART.VEC TSHR, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [47 -1 -1], pad: 0x7fffffff}
- name: S16 padded with Min
  given:
    tiles:
      T#1: {dtype: S16, rows: [-29 49 56], pad: 32767}
      U#1: {dtype: S16, rows: [-41 -17 -34], pad: 0}
  run: |
    BSTART.VEC TSHR, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-1 0 0], pad: -32768}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [42 8 4], pad: 0xffffffffffffffff}
      U#1: {dtype: U64, rows: [55 31 41], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TSHR, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [0 0 0], pad: 0xffffffffffffffff}
