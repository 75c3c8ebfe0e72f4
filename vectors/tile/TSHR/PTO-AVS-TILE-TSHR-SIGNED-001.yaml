id: PTO-AVS-TILE-TSHR-SIGNED-001
summary: "TSHR: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TSHR
origin: avs fill, with the model's results
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          -8 0x9ce8ed8ea672ae75 0x7fffffffffffffff 6
          1 0x0000000100000000 -1 -2
          0x6eed06136785d5a2 5 1 0x8000000000000009
          0x8000000000000000 0x8000000000000000 0xf0fb769874e1ae5e 0xfcc244ff6cc89d11
          0x8000000000000000 0x2d9a476cf0ebe15b 1 0x7fffffffffffffff
      U#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0x8000000000000002 -1 67 0x8000000000000002
          0 0x8000000000000002 67 64
          64 0 64 67
          -1 0 0 0x8000000000000002
          64 67 -1 -1
  run: |
    BSTART.VEC TSHR, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          -2 -1 0x0fffffffffffffff 1
          1 0x0000000040000000 -1 -2
          0x6eed06136785d5a2 5 1 0xf000000000000001
          -1 0x8000000000000000 0xf0fb769874e1ae5e 0xff30913fdb322744
          0x8000000000000000 0x05b348ed9e1d7c2b 0 0
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          6 0x7609eaba 0xed480b5e 0x80000000
          0x7fffffff 0xca8283ee 0x80000000 -2
          -1 0x80000000 1 1
          1 0x468cb2c7 5 0x7fffffff
          0x80000009 0xf7c6e4c3 -8 65536
      U#1:
        dtype: S32
        rows: |
          0x80000002 0 35 -1
          35 -1 0 32
          35 32 32 0
          -1 32 0 -1
          35 0x80000002 0x80000002 0x80000002
  run: |
    BSTART.VEC TSHR, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          1 0x7609eaba 0xfda9016b -1
          0x0fffffff -1 0x80000000 -2
          -1 0x80000000 1 1
          0 0x468cb2c7 5 0
          0xf0000001 0xfdf1b930 -2 16384
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -4242 1 32767 256
          -1 -12521 -32759 4173
          -8 5 -3968 -32768
          -32768 1 -32768 -24422
          32767 6 -2 1
      U#1:
        dtype: S16
        rows: |
          19 16 -1 -32766
          19 0 19 16
          -32766 0 -32766 -1
          0 0 16 -1
          19 -32766 16 -1
  run: |
    BSTART.VEC TSHR, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -531 1 0 64
          -1 -12521 -4095 4173
          -2 5 -992 -1
          -32768 1 -32768 -1
          4095 1 -2 0
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          127 1 -128 6
          -8 16 -5 1
          127 -2 1 5
          27 -54 -1 -119
          -90 -128 113 -128
      U#1:
        dtype: S8
        rows: |
          11 8 -1 -126
          -126 -126 -126 -1
          -1 8 0 0
          8 -1 11 11
          11 0 0 8
  run: |
    BSTART.VEC TSHR, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          15 1 -1 1
          -2 4 -2 0
          0 -2 1 5
          27 -1 -1 -15
          -12 -128 113 -128
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x8000000000000000 0xe21e0f61176817f9 0xdab1bac0b4fc72ae 0xffffffffffffffff
          0x8000000000000009 5 0x7fffffffffffffff 0x8000000000000000
          0x0000000100000000 1 1 0x12e6fae28e610cb0
          0x0f68b5094678627a 6 0xfffffffffffffff8 0x08c8c247f556c5ac
          0x8000000000000000 0x7fffffffffffffff 0xfffffffffffffffe 1
      U#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0 0xffffffffffffffff 67 67
          67 0 67 64
          0x8000000000000002 0 64 64
          0x8000000000000002 0x8000000000000002 0x8000000000000002 0
          0xffffffffffffffff 0xffffffffffffffff 64 0xffffffffffffffff
  run: |
    BSTART.VEC TSHR, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x8000000000000000 1 0x1b563758169f8e55 0x1fffffffffffffff
          0x1000000000000001 5 0x0fffffffffffffff 0x8000000000000000
          0x0000000040000000 1 1 0x12e6fae28e610cb0
          0x03da2d42519e189e 1 0x3ffffffffffffffe 0x08c8c247f556c5ac
          1 0 0xfffffffffffffffe 0
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xb67d91d4 6 0x6801dd02 0xfffffff8
          65536 0x7fffffff 0x80000000 0x60f74343
          0x80000000 1 0x7fffffff 0xb4f1e74d
          0xffffffff 0x80000000 0xbe8a8a69 0x80000009
          1 5 1 0xfffffffe
      U#1:
        dtype: U32
        rows: |
          0xffffffff 0x80000002 35 0x80000002
          0x80000002 35 0 0
          0xffffffff 0 0xffffffff 32
          35 32 0x80000002 35
          0xffffffff 0 32 32
  run: |
    BSTART.VEC TSHR, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        rows: |
          1 1 0x0d003ba0 0x3ffffffe
          16384 0x0fffffff 0x80000000 0x60f74343
          1 1 0 0xb4f1e74d
          0x1fffffff 0x80000000 0x2fa2a29a 0x10000001
          0 5 1 0xfffffffe
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          38611 1 1 4521
          32768 34147 65528 32768
          1 65535 32777 65534
          5 32767 32768 5026
          256 18490 32767 6
      U#1:
        dtype: U16
        rows: |
          19 65535 0 32770
          65535 65535 32770 16
          16 19 19 16
          0 65535 0 0
          32770 16 19 32770
  run: |
    BSTART.VEC TSHR, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          4826 0 1 1130
          1 1 16382 32768
          1 8191 4097 65534
          5 0 32768 5026
          64 18490 4095 1
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          64 6 5 127
          255 16 127 1
          216 248 234 1
          254 1 149 128
          128 140 128 137
      U#1:
        dtype: U8
        rows: |
          130 130 0 11
          11 130 255 255
          11 130 8 0
          8 8 255 8
          255 0 0 11
  run: |
    BSTART.VEC TSHR, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          16 1 5 15
          31 4 0 0
          27 62 234 1
          254 1 1 128
          1 140 128 17
