id: PTO-AVS-TILE-TOR-PADDING-001
summary: "TOR: padding"
instruction: TOR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: U8, rows: [24 35 29], pad: 255}
    U#1: {dtype: U8, rows: [14 11 48], pad: 0}
cases:
- name: U8 padded with Zero
  run: |
    BSTART.VEC TOR, U8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [30 43 61], pad: 0}
- name: U8 padded with Max
  run: |
    BSTART.VEC TOR, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [30 43 61], pad: 255}
- name: U8 padded with Min
  run: |
    BSTART.VEC TOR, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [30 43 61], pad: 0}
- name: U8 padded with Null
  run: |
    BSTART.VEC TOR, U8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [30 43 61]}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [22 30 33], pad: 0xffffffff}
      U#1: {dtype: U32, rows: [8 52 19], pad: 0}
  run: |
    BSTART.VEC TOR, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [30 62 51], pad: 0}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [9 -40 37], pad: 0}
      U#1: {dtype: S64, rows: [-28 -47 -45], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TOR, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [-19 -39 -9], pad: 0x7fffffffffffffff}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [19 59 29], pad: 65535}
      U#1: {dtype: U16, rows: [3 40 43], pad: 65535}
  run: |
    BSTART.VEC TOR, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [19 59 63], pad: 0}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [4 -54 -38], pad: 0}
      U#1: {dtype: S8, rows: [-6 -17 54], pad: 0}
  run: |
    BSTART.VEC TOR, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-2 -17 -2], pad: 127}
- name: U64 padded with Min
  given:
    tiles:
      T#1: {dtype: U64, rows: [38 26 53], pad: 0xffffffffffffffff}
      U#1: {dtype: U64, rows: [42 13 25], pad: 0}
  run: |
    BSTART.VEC TOR, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [46 31 61], pad: 0}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-23 21 53], pad: 0x7fffffff}
      U#1: {dtype: S32, rows: [-42 -33 -47], pad: 0x7fffffff}
  run: |
    BSTART.VEC TOR, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [-1 -33 -11], pad: 0x7fffffff}
- name: S16 padded with Min
  given:
    tiles:
      T#1: {dtype: S16, rows: [35 -45 47], pad: 0}
      U#1: {dtype: S16, rows: [-43 -3 -34], pad: 32767}
  run: |
    BSTART.VEC TOR, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-9 -1 -1], pad: -32768}
