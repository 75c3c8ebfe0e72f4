id: PTO-AVS-TILE-TSHR-SIGNED-001
summary: "TSHR: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TSHR
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [8, 4], rows: [-8 0x9ce8ed8ea672ae75 0x7fffffffffffffff 6, 1 0x0000000100000000 -1 -2, 0x6eed06136785d5a2 5 1 0x8000000000000009, 0x8000000000000000 0x8000000000000000 0xf0fb769874e1ae5e 0xfcc244ff6cc89d11, 0x8000000000000000 0x2d9a476cf0ebe15b 1 0x7fffffffffffffff]}
      U#1: {dtype: S64, shape: [8, 4], rows: [0x8000000000000002 -1 67 0x8000000000000002, 0 0x8000000000000002 67 64, 64 0 64 67, -1 0 0 0x8000000000000002, 64 67 -1 -1]}
  run: |
    BSTART.VEC TSHR, S64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [8, 4], rows: [-2 -1 0x0fffffffffffffff 1, 1 0x0000000040000000 -1 -2, 0x6eed06136785d5a2 5 1 0xf000000000000001, -1 0x8000000000000000 0xf0fb769874e1ae5e 0xff30913fdb322744, 0x8000000000000000 0x05b348ed9e1d7c2b 0 0], pad: 0x7fffffffffffffff}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0xe1ad39ab 0xf7c6e4c3 0x80000000 0x7fffffff, 6 1 -2 -1, 0x80000000 -8 0x80000000 1, 0x7609eaba 1 5 0x80000009, 0xfdb8ae3a 0x7e974250 0x7fffffff 65536]}
      U#1: {dtype: S32, shape: [8, 4], rows: [0 35 -1 35, 0x80000002 0 32 35, 32 0x80000002 0 -1, -1 32 0 35, 32 0x80000002 -1 0x80000002]}
  run: |
    BSTART.VEC TSHR, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [0xe1ad39ab 0xfef8dc98 -1 0x0fffffff, 1 1 -2 -1, 0x80000000 -2 0x80000000 0, 0 1 5 0xf0000001, 0xfdb8ae3a 0x1fa5d094 0 16384]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-1 -32768 32767 22001, 1 -16979 6 32767, -32759 -2 29296 256, 12647 -32768 1 -8, 5054 -32768 1 5]}
      U#1: {dtype: S16, shape: [16, 4], rows: [19 0 19 19, 16 16 -32766 -1, 19 16 -32766 -32766, -1 -1 -1 -32766, 0 16 0 0]}
  run: |
    BSTART.VEC TSHR, S16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [-1 -32768 4095 2750, 1 -16979 1 0, -4095 -2 7324 64, 0 -1 0 -2, 5054 -32768 1 5], pad: 0}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [-57 -8 5 127, 110 74 -128 127, 126 -30 -128 1, 16 1 -2 1, 6 -119 -128 -1]}
      U#1: {dtype: S8, shape: [32, 4], rows: [-126 -126 0 -1, -1 0 -1 11, 11 8 8 0, -126 8 8 -1, -126 11 0 11]}
  run: |
    BSTART.VEC TSHR, S8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-15 -2 5 0, 0 74 -1 15, 15 -30 -128 1, 4 1 -2 0, 1 -15 -128 -1], pad: 0}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [8, 4], rows: [0x0000000100000000 5 0xb9bb1a310e8573d8 6, 1 0x9667eb4534ae7d7f 0x9af35cad1021a275 1, 0x8000000000000000 0x7fffffffffffffff 0x8000000000000000 0x06b148fecd696f48, 0xfffffffffffffffe 0x7fffffffffffffff 0x8000000000000000 1, 0x8000000000000009 0xfffffffffffffff8 0x09782a2608f06bed 0xffffffffffffffff]}
      U#1: {dtype: U64, shape: [8, 4], rows: [0x8000000000000002 0 0 0x8000000000000002, 0xffffffffffffffff 0x8000000000000002 0xffffffffffffffff 0, 0 0xffffffffffffffff 0xffffffffffffffff 67, 64 67 64 64, 67 0x8000000000000002 64 67]}
  run: |
    BSTART.VEC TSHR, U64
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [8, 4], rows: [0x0000000040000000 5 0xb9bb1a310e8573d8 1, 0 0x2599fad14d2b9f5f 1 1, 0x8000000000000000 0 1 0x00d6291fd9ad2de9, 0xfffffffffffffffe 0x0fffffffffffffff 0x8000000000000000 1, 0x1000000000000001 0x3ffffffffffffffe 0x09782a2608f06bed 0x1fffffffffffffff], pad: 0}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0x0caa1c25 0x5b08deec 1, 0xffffffff 6 1 65536, 0x80000000 1 0xff78cc01 0x3aae7038, 0x80000000 0x057e2fcd 5 0x80000000, 0x80000009 0xfffffffe 0x7fffffff 0xfffffff8]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x80000002 0 0xffffffff, 35 0x80000002 0 0x80000002, 32 32 0xffffffff 35, 0 32 0 0xffffffff, 35 32 35 0x80000002]}
  run: |
    BSTART.VEC TSHR, U32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0 0x032a8709 0x5b08deec 0, 0x1fffffff 1 1 16384, 0x80000000 1 1 0x0755ce07, 0x80000000 0x057e2fcd 5 1, 0x10000001 0xfffffffe 0x0fffffff 0x3ffffffe], pad: 0}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [32767 1 11850 54702, 39475 32768 43870 32777, 256 65535 6 1, 32767 5 65534 32768, 56071 65528 1 32768]}
      U#1: {dtype: U16, shape: [16, 4], rows: [19 65535 0 19, 65535 16 32770 19, 32770 19 32770 0, 65535 0 16 0, 16 32770 16 65535]}
  run: |
    BSTART.VEC TSHR, U16
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [4095 0 11850 6837, 1 32768 10967 4097, 64 8191 1 1, 0 5 65534 32768, 56071 16382 1 1], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [255 128 136 174, 137 248 1 128, 254 1 128 127, 5 45 16 3, 6 218 127 1]}
      U#1: {dtype: U8, shape: [32, 4], rows: [11 8 11 255, 11 130 0 0, 8 8 255 11, 0 8 130 0, 130 130 255 255]}
  run: |
    BSTART.VEC TSHR, U8
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [31 128 17 1, 17 62 1 128, 254 1 1 15, 5 45 4 3, 1 54 0 0], pad: 0}
