id: PTO-AVS-TILE-TNOT-WIDTH-001
summary: "TNOT: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TNOT
origin: avs fill, with the model's results
rule: Each bit of the element is inverted
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0 1 -1 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x2b89d1eb6bc06cbc 0x35100b91f2d66e8e 0x00000000ffffffff -2
  run: |
    BSTART.VEC TNOT, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          -1 -2 0 0x7fffffffffffffff
          0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff
          0xd4762e14943f9343 0xcaeff46e0d299171 0xffffffff00000000 1
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0 1 -1 0x80000000
          0x7fffffff 0x80000001 65536 -65536
          0xbcb98a7b 0x04c743a9 65535 -2
  run: |
    BSTART.VEC TNOT, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          -1 -2 0 0x7fffffff
          0x80000000 0x7ffffffe -65537 65535
          0x43467584 0xfb38bc56 -65536 1
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768
          32767 -32767 256 -256
          -21430 -20800 255 -2
  run: |
    BSTART.VEC TNOT, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -1 -2 0 32767
          -32768 32766 -257 255
          21429 20799 -256 1
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 -128
          127 -127 16 -16
          -1 -122 15 -2
  run: |
    BSTART.VEC TNOT, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -1 -2 0 127
          -128 126 -17 15
          0 121 -16 1
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xa0cd83add74b9cde 0xd2f3d7ca8507fb85 0x00000000ffffffff 0xfffffffffffffffe
  run: |
    BSTART.VEC TNOT, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0xffffffffffffffff 0xfffffffffffffffe 0 0x7fffffffffffffff
          0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff
          0x5f327c5228b46321 0x2d0c28357af8047a 0xffffffff00000000 1
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 1 0xffffffff 0x80000000
          0x7fffffff 0x80000001 65536 0xffff0000
          0x2fffa1b4 0xf0c3b879 65535 0xfffffffe
  run: |
    BSTART.VEC TNOT, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0xffffffff 0xfffffffe 0 0x7fffffff
          0x80000000 0x7ffffffe 0xfffeffff 65535
          0xd0005e4b 0x0f3c4786 0xffff0000 1
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 1 65535 32768
          32767 32769 256 65280
          57767 39257 255 65534
  run: |
    BSTART.VEC TNOT, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          65535 65534 0 32767
          32768 32766 65279 255
          7768 26278 65280 1
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 1 255 128
          127 129 16 240
          212 15 15 254
  run: |
    BSTART.VEC TNOT, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          255 254 0 127
          128 126 239 15
          43 240 240 1
