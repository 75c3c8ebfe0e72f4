id: PTO-AVS-TILE-TSHL-PADDING-001
summary: "TSHL: padding"
instruction: TSHL
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: U32, rows: [59 19 47], pad: 0xffffffff}
    U#1: {dtype: U32, rows: [7 48 2], pad: 0xffffffff}
cases:
- name: U32 padded with Zero
  run: |
    BSTART.VEC TSHL, U32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [7552 1245184 188], pad: 0}
- name: U32 padded with Max
  run: |
    BSTART.VEC TSHL, U32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [7552 1245184 188], pad: 0xffffffff}
- name: U32 padded with Min
  run: |
    BSTART.VEC TSHL, U32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [7552 1245184 188], pad: 0}
- name: U32 padded with Null
  run: |
    BSTART.VEC TSHL, U32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, rows: [7552 1245184 188]}
- name: S32 padded with Min
  given:
    tiles:
      T#1: {dtype: S32, rows: [17 -32 -11], pad: 0x7fffffff}
      U#1: {dtype: S32, rows: [-31 -57 -58], pad: 0x7fffffff}
  run: |
    BSTART.VEC TSHL, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, rows: [34 -4096 -704], pad: 0x80000000}
- name: U64 padded with Max
  given:
    tiles:
      T#1: {dtype: U64, rows: [15 55 51], pad: 0xffffffffffffffff}
      U#1: {dtype: U64, rows: [45 40 47], pad: 0}
  run: |
    BSTART.VEC TSHL, U64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, rows: [0x0001e00000000000 0x0000370000000000 0x0019800000000000], pad: 0xffffffffffffffff}
- name: U8 padded with Min
  given:
    tiles:
      T#1: {dtype: U8, rows: [52 41 45], pad: 255}
      U#1: {dtype: U8, rows: [30 55 18], pad: 0}
  run: |
    BSTART.VEC TSHL, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [0 128 180], pad: 0}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [-40 -45 20], pad: 0}
      U#1: {dtype: S8, rows: [-52 -45 -15], pad: 127}
  run: |
    BSTART.VEC TSHL, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-128 -104 40], pad: 127}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [34 40 2], pad: 0}
      U#1: {dtype: U16, rows: [29 10 34], pad: 65535}
  run: |
    BSTART.VEC TSHL, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, rows: [16384 40960 8], pad: 0}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [-44 16 5], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [-44 -48 57], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TSHL, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, rows: [0xfffffffffd400000 1048576 0x0a00000000000000], pad: 0x7fffffffffffffff}
- name: S16 padded with Min
  given:
    tiles:
      T#1: {dtype: S16, rows: [-52 5 -47], pad: 32767}
      U#1: {dtype: S16, rows: [57 -34 55], pad: 32767}
  run: |
    BSTART.VEC TSHL, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-26624 16384 -6016], pad: -32768}
