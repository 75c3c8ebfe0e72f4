id: PTO-AVS-TILE-TFMA-WIDTH-001
summary: "TFMA: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TFMA
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Floats round once, after the product and the sum, and integers wrap
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [0xdd7422dde71e74c9 0x7fffffffffffffff -1 0x0000000100000000, 0x0000000100000001 0x8000000000000000 3 0x1c91fc5e0bb3482a]}
      U#1: {dtype: S64, shape: [4, 4], rows: [0x063f437d056fa57f 2 -1 0x0000000100000000, 0x00000000ffffffff 3 5 1]}
      M#1: {dtype: S64, shape: [4, 4], rows: [0x43e829c7c096433d 3 -1 5, 1 0x7fffffffffffffff -7 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TFMA, S64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S64, shape: [4, 4], rows: [0xb49feb759a1ebff4 1 0 5, 0 -1 8 0x9c91fc5e0bb34829], pad: 0}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0x68f6b1b8 0x7fffffff -1 65536, 65537 0x80000000 3 0xd8fc023b]}
      U#1: {dtype: S32, shape: [8, 4], rows: [0xb8564a86 2 -1 65536, 65535 3 5 1]}
      M#1: {dtype: S32, shape: [8, 4], rows: [0x3662054b 3 -1 5, 1 0x7fffffff -7 0x7fffffff]}
  run: |
    BSTART.VEC TFMA, S32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S32, shape: [8, 4], rows: [0x6ab23b9b 1 0 5, 0 -1 8 0x58fc023a], pad: 0}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [22516 32767 -1 256, 257 -32768 3 25420]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-14981 2 -1 256, 255 3 5 1]}
      M#1: {dtype: S16, shape: [16, 4], rows: [-10943 3 -1 5, 1 32767 -7 32767]}
  run: |
    BSTART.VEC TFMA, S16
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S16, shape: [16, 4], rows: [-9347 1 0 5, 0 -1 8 -7349], pad: 32767}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [105 127 -1 16, 17 -128 3 97]}
      U#1: {dtype: S8, shape: [32, 4], rows: [-14 2 -1 16, 15 3 5 1]}
      M#1: {dtype: S8, shape: [32, 4], rows: [58 3 -1 5, 1 127 -7 127]}
  run: |
    BSTART.VEC TFMA, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S8, shape: [32, 4], rows: [124 1 0 5, 0 -1 8 -32]}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0x358e34ac6530aefd 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000, 0x0000000100000001 0x8000000000000000 3 0x07602147a965b9e2]}
      U#1: {dtype: U64, shape: [4, 4], rows: [0x701ef21cd4170d0b 2 0xffffffffffffffff 0x0000000100000000, 0x00000000ffffffff 3 5 1]}
      M#1: {dtype: U64, shape: [4, 4], rows: [0x186fc318475cb0d7 3 0xffffffffffffffff 5, 1 0x7fffffffffffffff 0xfffffffffffffff9 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TFMA, U64
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U64, shape: [4, 4], rows: [0x65e67d9956120eb6 1 0 5, 0 0xffffffffffffffff 8 0x87602147a965b9e1], pad: 0}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x1135d3b2 0x7fffffff 0xffffffff 65536, 65537 0x80000000 3 0x591aafb6]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x72bd2897 2 0xffffffff 65536, 65535 3 5 1]}
      M#1: {dtype: U32, shape: [8, 4], rows: [0xa9fbe49d 3 0xffffffff 5, 1 0x7fffffff 0xfffffff9 0x7fffffff]}
  run: |
    BSTART.VEC TFMA, U32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [8, 4], rows: [0xc839929b 1 0 5, 0 0xffffffff 8 0xd91aafb5], pad: 0xffffffff}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [43645 32767 65535 256, 257 32768 3 59026]}
      U#1: {dtype: U16, shape: [16, 4], rows: [31479 2 65535 256, 255 3 5 1]}
      M#1: {dtype: U16, shape: [16, 4], rows: [10555 3 65535 5, 1 32767 65529 32767]}
  run: |
    BSTART.VEC TFMA, U16
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [14806 1 0 5, 0 65535 8 26257], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [77 127 255 16, 17 128 3 169]}
      U#1: {dtype: U8, shape: [32, 4], rows: [69 2 255 16, 15 3 5 1]}
      M#1: {dtype: U8, shape: [32, 4], rows: [48 3 255 5, 1 127 249 127]}
  run: |
    BSTART.VEC TFMA, U8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U8, shape: [32, 4], rows: [241 1 0 5, 0 255 8 40], pad: 255}
