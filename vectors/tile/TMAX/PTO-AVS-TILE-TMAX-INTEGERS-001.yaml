id: PTO-AVS-TILE-TMAX-INTEGERS-001
summary: "TMAX: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [1 0x7fffffffffffffff 0x00000000ffffffff 0xffffffff00000000, 0x7ffffffffffffffd 0xb6e829edbd11ef51 1 0x7fffffffffffffff, -1 0x8000000000000000 0x8000000000000002 0x8000000000000001, 0x0000000100000001 0x0000000100000000 -1 0]}
      U#1: {dtype: S64, shape: [4, 4], rows: [1 0x8000000000000001 0x0000000100000000 0x0000000100000000, 0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000 0x7ffffffffffffffe, 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001 0x8000000000000001, 0x0000000100000000 1 1 1]}
  run: |
    BSTART.VEC TMAX, S64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [4, 4], rows: [1 0x7fffffffffffffff 0x0000000100000000 0x0000000100000000, 0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000 0x7fffffffffffffff, 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000002 0x8000000000000001, 0x0000000100000001 0x0000000100000000 1 1]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [65536 1 0 65537, -1 65535 0x80000001 -1, 0x7fffffff 0x40e34458 0x80000000 -65536, 1 0x80000002 0x7ffffffd 0x7fffffff]}
      U#1: {dtype: S32, shape: [8, 4], rows: [1 1 1 65536, 1 65536 0x80000001 0x7ffffffe, 0x7ffffffe 0x7ffffffe 0x80000001 65536, 65536 0x80000001 0x7ffffffe 0x80000001]}
  run: |
    BSTART.VEC TMAX, S32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [65536 1 1 65537, 1 65536 0x80000001 0x7ffffffe, 0x7fffffff 0x7ffffffe 0x80000001 65536, 65536 0x80000002 0x7ffffffe 0x7fffffff], pad: 0x80000000}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [257 -1 255 32767, -256 0 256 1, 32765 1 -32767 -1, -32768 32767 -32766 28363]}
      U#1: {dtype: S16, shape: [16, 4], rows: [256 1 256 32766, 256 1 1 256, 32766 1 -32767 32766, -32767 -32767 -32767 32766]}
  run: |
    BSTART.VEC TMAX, S16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [257 1 256 32767, 256 1 256 256, 32766 1 -32767 32766, -32767 32767 -32766 32766], pad: 0}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [15 0 127 -126, 26 1 125 -128, 16 17 -127 127, -1 -16 -1 1]}
      U#1: {dtype: S8, shape: [32, 4], rows: [16 1 126 -127, 126 1 126 -127, 1 16 -127 -127, 126 16 1 16]}
  run: |
    BSTART.VEC TMAX, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [16 1 127 -126, 126 1 126 -127, 16 17 -127 127, 126 16 1 16]}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0xffffffffffffffff 0x8000000000000000 0x8000000000000001, 0 0xffffffff00000000 0x0000000100000000 0x0000000100000001, 1 0x7fffffffffffffff 0x7fffffffffffffff 0x2cd5ffaf472f65b3, 1 0x00000000ffffffff 0x8000000000000002 0x7ffffffffffffffd]}
      U#1: {dtype: U64, shape: [4, 4], rows: [1 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001, 1 0x0000000100000000 1 0x0000000100000000, 0x0000000100000000 0x8000000000000001 0x7ffffffffffffffe 0x7ffffffffffffffe, 1 0x0000000100000000 0x8000000000000001 0x7ffffffffffffffe]}
  run: |
    BSTART.VEC TMAX, U64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0xffffffffffffffff 0x8000000000000001 0x8000000000000001, 1 0xffffffff00000000 0x0000000100000000 0x0000000100000001, 0x0000000100000000 0x8000000000000001 0x7fffffffffffffff 0x7ffffffffffffffe, 1 0x0000000100000000 0x8000000000000002 0x7ffffffffffffffe]}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x80000002 0x7ffffffd 1 1, 0xffff0000 0xffffffff 65536 0xffffffff, 0x80000000 0x7fffffff 0 65535, 65537 0x78b0f969 0x7fffffff 0x80000001]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x80000001 0x7ffffffe 65536 1, 65536 0x7ffffffe 1 1, 0x80000001 0x7ffffffe 1 65536, 65536 0x7ffffffe 0x80000001 0x80000001]}
  run: |
    BSTART.VEC TMAX, U32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0x80000002 0x7ffffffe 65536 1, 0xffff0000 0xffffffff 65536 0xffffffff, 0x80000001 0x7fffffff 1 65536, 65537 0x7ffffffe 0x80000001 0x80000001], pad: 0}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [255 65535 32767 1, 0 32765 256 257, 65535 32768 32767 32769, 33715 32770 65280 1]}
      U#1: {dtype: U16, shape: [16, 4], rows: [256 32766 32766 256, 1 32766 1 256, 1 32769 32769 32769, 32766 32769 256 1]}
  run: |
    BSTART.VEC TMAX, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [256 65535 32767 256, 1 32766 256 257, 65535 32769 32769 32769, 33715 32770 65280 1], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [1 16 127 17, 125 55 128 0, 15 255 240 130, 127 129 1 255]}
      U#1: {dtype: U8, shape: [32, 4], rows: [1 1 129 16, 126 126 129 1, 16 126 16 129, 126 129 16 1]}
  run: |
    BSTART.VEC TMAX, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [1 16 129 17, 126 126 129 1, 16 255 240 130, 127 129 16 255]}
