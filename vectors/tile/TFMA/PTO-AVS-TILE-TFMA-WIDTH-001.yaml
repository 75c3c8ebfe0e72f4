id: PTO-AVS-TILE-TFMA-WIDTH-001
summary: "TFMA: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TFMA
origin: avs fill, with the model's results
rule: Floats round once, after the product and the sum, and integers wrap
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xdd7422dde71e74c9 0x7fffffffffffffff -1 0x0000000100000000
          0x0000000100000001 0x8000000000000000 3 0x1c91fc5e0bb3482a
      U#1:
        dtype: S64
        rows: |
          0x063f437d056fa57f 2 -1 0x0000000100000000
          0x00000000ffffffff 3 5 1
      M#1:
        dtype: S64
        rows: |
          0x43e829c7c096433d 3 -1 5
          1 0x7fffffffffffffff -7 0x7fffffffffffffff
  run: |
    BSTART.VEC TFMA, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S64
        rows: |
          0xb49feb759a1ebff4 1 0 5
          0 -1 8 0x9c91fc5e0bb34829
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf0c8406e 0x7fffffff -1 65536
          65537 0x80000000 3 0x68f6b1b8
      U#1:
        dtype: S32
        rows: |
          0xdeb1ad19 2 -1 65536
          65535 3 5 1
      M#1:
        dtype: S32
        rows: |
          0x387d1fbb 3 -1 5
          1 0x7fffffff -7 0x7fffffff
  run: |
    BSTART.VEC TFMA, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S32
        rows: |
          0xffa3c079 1 0 5
          0 -1 8 0xe8f6b1b7
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -18346 32767 -1 256
          257 -32768 3 14425
      U#1:
        dtype: S16
        rows: |
          13922 2 -1 256
          255 3 5 1
      M#1:
        dtype: S16
        rows: |
          -9988 3 -1 5
          1 32767 -7 32767
  run: |
    BSTART.VEC TFMA, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S16
        rows: |
          -29208 1 0 5
          0 -1 8 -18344
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          87 127 -1 16
          17 -128 3 99
      U#1:
        dtype: S8
        rows: |
          -59 2 -1 16
          15 3 5 1
      M#1:
        dtype: S8
        rows: |
          -43 3 -1 5
          1 127 -7 127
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
      N#1:
        dtype: S8
        rows: |
          -56 1 0 5
          0 -1 8 -30
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x6944ebd94f2b8926 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000
          0x0000000100000001 0x8000000000000000 3 0x1ae75efbb6af5590
      U#1:
        dtype: U64
        rows: |
          0x3a2753abf230102e 2 0xffffffffffffffff 0x0000000100000000
          0x00000000ffffffff 3 5 1
      M#1:
        dtype: U64
        rows: |
          0x8926f34b61396819 3 0xffffffffffffffff 5
          1 0x7fffffffffffffff 0xfffffffffffffff9 0x7fffffffffffffff
  run: |
    BSTART.VEC TFMA, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U64
        rows: |
          0xe832d77bf6be6ced 1 0 5
          0 0xffffffffffffffff 8 0x9ae75efbb6af558f
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x6530aefd 0x7fffffff 0xffffffff 65536
          65537 0x80000000 3 0x701ef21c
      U#1:
        dtype: U32
        rows: |
          0x358e34ac 2 0xffffffff 65536
          65535 3 5 1
      M#1:
        dtype: U32
        rows: |
          0xd4170d0b 3 0xffffffff 5
          1 0x7fffffff 0xfffffff9 0x7fffffff
  run: |
    BSTART.VEC TFMA, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        rows: |
          0x25ae0307 1 0 5
          0 0xffffffff 8 0xf01ef21b
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          18268 32767 65535 256
          257 32768 3 1888
      U#1:
        dtype: U16
        rows: |
          6255 2 65535 256
          255 3 5 1
      M#1:
        dtype: U16
        rows: |
          43365 3 65535 5
          1 32767 65529 32767
  run: |
    BSTART.VEC TFMA, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U16
        rows: |
          14921 1 0 5
          0 65535 8 34655
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          97 127 255 16
          17 128 3 169
      U#1:
        dtype: U8
        rows: |
          17 2 255 16
          15 3 5 1
      M#1:
        dtype: U8
        rows: |
          114 3 255 5
          1 127 249 127
  run: |
    BSTART.VEC TFMA, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U8
        rows: |
          227 1 0 5
          0 255 8 40
