id: PTO-AVS-TILE-TNOT-PADDING-001
summary: "TNOT: padding"
instruction: TNOT
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given:
  tiles:
    T#1: {dtype: U8, rows: [47 9 54], pad: 255}
cases:
- name: U8 padded with Zero
  run: |
    BSTART.VEC TNOT, U8
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [208 246 201], pad: 0}
- name: U8 padded with Max
  run: |
    BSTART.VEC TNOT, U8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [208 246 201], pad: 255}
- name: U8 padded with Min
  run: |
    BSTART.VEC TNOT, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [208 246 201], pad: 0}
- name: U8 padded with Null
  run: |
    BSTART.VEC TNOT, U8
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [208 246 201]}
- name: U32 padded with Max
  given:
    tiles:
      T#1: {dtype: U32, rows: [30 39 19], pad: 0xffffffff}
  run: |
    BSTART.VEC TNOT, U32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xffffffe1 0xffffffd8 0xffffffec], pad: 0xffffffff}
- name: U64 padded with Min
  given:
    tiles:
      T#1: {dtype: U64, rows: [59 4 9], pad: 0}
  run: |
    BSTART.VEC TNOT, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xffffffffffffffc4 0xfffffffffffffffb 0xfffffffffffffff6], pad: 0}
- name: S64 padded with Max
  given:
    tiles:
      T#1: {dtype: S64, rows: [45 -24 -37], pad: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TNOT, S64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [-46 23 36], pad: 0x7fffffffffffffff}
- name: S16 padded with Min
  given:
    tiles:
      T#1: {dtype: S16, rows: [7 -25 -31], pad: 32767}
  run: |
    BSTART.VEC TNOT, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-8 24 30], pad: -32768}
- name: S8 padded with Max
  given:
    tiles:
      T#1: {dtype: S8, rows: [55 -15 -38], pad: 0}
  run: |
    BSTART.VEC TNOT, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-56 14 37], pad: 127}
- name: U16 padded with Min
  given:
    tiles:
      T#1: {dtype: U16, rows: [25 20 50], pad: 0}
  run: |
    BSTART.VEC TNOT, U16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [65510 65515 65485], pad: 0}
- name: S32 padded with Max
  given:
    tiles:
      T#1: {dtype: S32, rows: [-49 -37 -9], pad: 0}
  run: |
    BSTART.VEC TNOT, S32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [48 36 8], pad: 0x7fffffff}
