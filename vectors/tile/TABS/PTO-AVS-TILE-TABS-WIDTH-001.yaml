id: PTO-AVS-TILE-TABS-WIDTH-001
summary: "TABS: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TABS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [0 1 -1 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0xa78895463b4bb20f 0xa5133ed1cafc05ee 0x00000000ffffffff -2]}
  run: |
    BSTART.VEC TABS, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [4, 4], rows: [0 1 1 0x8000000000000000, 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x0000000100000000, 0x58776ab9c4b44df1 0x5aecc12e3503fa12 0x00000000ffffffff 2]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0 1 -1 0x80000000, 0x7fffffff 0x80000001 65536 -65536, 0x76fdf2be 0x0318b830 65535 -2]}
  run: |
    BSTART.VEC TABS, S32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [8, 4], rows: [0 1 1 0x80000000, 0x7fffffff 0x7fffffff 65536 65536, 0x76fdf2be 0x0318b830 65535 2], pad: 0x7fffffff}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [0 1 -1 -32768, 32767 -32767 256 -256, 26253 31897 255 -2]}
  run: |
    BSTART.VEC TABS, S16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], rows: [0 1 1 -32768, 32767 32767 256 256, 26253 31897 255 2], pad: 0}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [0 1 -1 -128, 127 -127 16 -16, -11 2 15 -2]}
  run: |
    BSTART.VEC TABS, S8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [32, 4], rows: [0 1 1 -128, 127 127 16 16, 11 2 15 2], pad: 127}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0 1 0xffffffffffffffff 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0x49d42af51a7bcb87 0xea08680254b9f9c7 0x00000000ffffffff 0xfffffffffffffffe]}
  run: |
    BSTART.VEC TABS, U64
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [4, 4], rows: [0 1 0xffffffffffffffff 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0x49d42af51a7bcb87 0xea08680254b9f9c7 0x00000000ffffffff 0xfffffffffffffffe], pad: 0}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0 1 0xffffffff 0x80000000, 0x7fffffff 0x80000001 65536 0xffff0000, 0xd4b92b3d 0xf7e3ac80 65535 0xfffffffe]}
  run: |
    BSTART.VEC TABS, U32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [8, 4], rows: [0 1 0xffffffff 0x80000000, 0x7fffffff 0x80000001 65536 0xffff0000, 0xd4b92b3d 0xf7e3ac80 65535 0xfffffffe], pad: 0}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [0 1 65535 32768, 32767 32769 256 65280, 59369 45006 255 65534]}
  run: |
    BSTART.VEC TABS, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [16, 4], rows: [0 1 65535 32768, 32767 32769 256 65280, 59369 45006 255 65534], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [0 1 255 128, 127 129 16 240, 155 19 15 254]}
  run: |
    BSTART.VEC TABS, U8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 4], rows: [0 1 255 128, 127 129 16 240, 155 19 15 254], pad: 255}
