id: PTO-AVS-TILE-TXOR-PADDING-001
summary: "TXOR: padding"
instruction: TXOR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: S32, rows: [10 -15 -21], pad: 0x7fffffff}
    U#1: {dtype: S32, rows: [59 4 -32], pad: 0x7fffffff}
cases:
- name: S32 padded with Zero
  run: |
    BSTART.VEC TXOR, S32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [49 -11 11], pad: 0}
- name: S32 padded with Max
  run: |
    BSTART.VEC TXOR, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [49 -11 11], pad: 0x7fffffff}
- name: S32 padded with Min
  run: |
    BSTART.VEC TXOR, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [49 -11 11], pad: 0x80000000}
- name: S32 padded with Null
  run: |
    BSTART.VEC TXOR, S32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [49 -11 11]}
- name: S64 padded with Min
  given:
    tiles:
      T#1: {dtype: S64, rows: [-40 -50 -3], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [49 50 15], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TXOR, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [-23 -4 -14], pad: 0x8000000000000000}
- name: S16 padded with Max
  given:
    tiles:
      T#1: {dtype: S16, rows: [50 -43 51], pad: 32767}
      U#1: {dtype: S16, rows: [-59 -8 55], pad: 32767}
  run: |
    BSTART.VEC TXOR, S16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-9 45 4], pad: 32767}
- name: U32 padded with Min
  given:
    tiles:
      T#1: {dtype: U32, rows: [41 6 24], pad: 0}
      U#1: {dtype: U32, rows: [33 20 40], pad: 0}
  run: |
    BSTART.VEC TXOR, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [8 18 48], pad: 0}
- name: U8 padded with Max
  given:
    tiles:
      T#1: {dtype: U8, rows: [48 59 3], pad: 0}
      U#1: {dtype: U8, rows: [31 28 11], pad: 255}
  run: |
    BSTART.VEC TXOR, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [47 39 8], pad: 255}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [56 23 34], pad: 65535}
      U#1: {dtype: U16, rows: [4 21 38], pad: 0}
  run: |
    BSTART.VEC TXOR, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [60 2 4], pad: 0}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [4 54 45], pad: 0}
      U#1: {dtype: U64, rows: [2 18 23], pad: 0}
  run: |
    BSTART.VEC TXOR, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [6 36 58], pad: 0xffffffffffffffff}
- name: S8 padded with Min
  given:
    tiles:
      T#1: {dtype: S8, rows: [-58 -13 -21], pad: 0}
      U#1: {dtype: S8, rows: [4 16 -47], pad: 127}
  run: |
    BSTART.VEC TXOR, S8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-62 -29 58], pad: -128}
