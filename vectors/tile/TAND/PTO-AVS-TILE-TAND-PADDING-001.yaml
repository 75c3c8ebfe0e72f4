id: PTO-AVS-TILE-TAND-PADDING-001
summary: "TAND: padding"
instruction: TAND
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: U16, rows: [12 15 16], pad: 65535}
    U#1: {dtype: U16, rows: [52 41 4], pad: 65535}
cases:
- name: U16 padded with Zero
  run: |
    BSTART.VEC TAND, U16
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [4 9 0], pad: 0}
- name: U16 padded with Max
  run: |
    BSTART.VEC TAND, U16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [4 9 0], pad: 65535}
- name: U16 padded with Min
  run: |
    BSTART.VEC TAND, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [4 9 0], pad: 0}
- name: U16 padded with Null
  run: |
    BSTART.VEC TAND, U16
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [4 9 0]}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-25 -51 59], pad: 0x7fffffff}
      U#1: {dtype: S32, rows: [53 -43 32], pad: 0}
  run: |
    BSTART.VEC TAND, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [37 -59 32], pad: 0x7fffffff}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [36 5 50], pad: 0xffffffff}
      U#1: {dtype: U32, rows: [35 12 44], pad: 0xffffffff}
  run: |
    BSTART.VEC TAND, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [32 4 32], pad: 0}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [15 11 9], pad: 0}
      U#1: {dtype: U64, rows: [33 49 38], pad: 0xffffffffffffffff}
  run: |
    BSTART.VEC TAND, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [1 1 0], pad: 0xffffffffffffffff}
- name: U8 padded with Min
  given:
    tiles:
      T#1: {dtype: U8, rows: [38 45 27], pad: 255}
      U#1: {dtype: U8, rows: [2 49 10], pad: 255}
  run: |
    BSTART.VEC TAND, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [2 33 10], pad: 0}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [45 18 54], pad: 127}
      U#1: {dtype: S8, rows: [-55 57 2], pad: 127}
  run: |
    BSTART.VEC TAND, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [9 16 2], pad: 127}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [-49 2 40], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [5 41 59], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TAND, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [5 0 40], pad: 0x8000000000000000}
- name: S16 padded with Max
  given:
    tiles:
      T#1: {dtype: S16, rows: [56 4 -46], pad: 32767}
      U#1: {dtype: S16, rows: [54 -52 -12], pad: 32767}
  run: |
    BSTART.VEC TAND, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [48 4 -48], pad: 32767}
