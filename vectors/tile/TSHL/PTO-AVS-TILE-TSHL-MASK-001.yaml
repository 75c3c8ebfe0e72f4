id: PTO-AVS-TILE-TSHL-MASK-001
summary: "TSHL: awkward values of U64, U32, U16, U8"
instruction: TSHL
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand shifts left by the right, modulo the element's width
cases:
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [8, 4], rows: [0x7fffffffffffffff 6 0x8000000000000000 1, 0xb46f1673e5f19d41 5 0xfffffffffffffff8 0x77c96ff3e80c1054, 0xfffffffffffffffe 0x7fffffffffffffff 0x8000000000000000 0xa5be737168abe644, 0xb0f5947ecbc65a03 1 0x8000000000000000 0x3953ead91ea48d12, 0x8000000000000009 0x0000000100000000 1 0xffffffffffffffff]}
      U#1: {dtype: U64, shape: [8, 4], rows: [67 0x8000000000000002 64 0, 64 0 0x8000000000000002 0xffffffffffffffff, 64 0xffffffffffffffff 0 67, 0 64 0xffffffffffffffff 0x8000000000000002, 67 0x8000000000000002 0xffffffffffffffff 67]}
  run: |
    BSTART.VEC TSHL, U64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [8, 4], rows: [0xfffffffffffffff8 24 0x8000000000000000 1, 0xb46f1673e5f19d41 5 0xffffffffffffffe0 0, 0xfffffffffffffffe 0x8000000000000000 0x8000000000000000 0x2df39b8b455f3220, 0xb0f5947ecbc65a03 1 0 0xe54fab647a923448, 72 0x0000000400000000 0x8000000000000000 0xfffffffffffffff8], pad: 0}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [6 0xdf3bfbb0 0xac8f6cbf 0x145d2537, 0x14892df9 0xfffffffe 0x1a949633 0x80000000, 1 0x80000000 1 0x80000000, 5 65536 0x80000009 0xfffffff8, 0x7fffffff 0xffffffff 0x7fffffff 1]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x80000002 0xffffffff 0x80000002 32, 0 32 35 0, 0xffffffff 0xffffffff 0 32, 0 0x80000002 35 0x80000002, 35 35 0xffffffff 32]}
  run: |
    BSTART.VEC TSHL, U32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [24 0 0xb23db2fc 0x145d2537, 0x14892df9 0xfffffffe 0xd4a4b198 0x80000000, 0x80000000 0 1 0x80000000, 5 262144 72 0xffffffe0, 0xfffffff8 0xfffffff8 0x80000000 1], pad: 0xffffffff}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [32767 6 1 40802, 65528 6312 1068 32767, 65534 1 65535 32768, 32777 61047 32768 39248, 1 5 32768 256]}
      U#1: {dtype: U16, shape: [16, 4], rows: [19 32770 16 65535, 32770 19 32770 65535, 16 65535 19 65535, 19 0 0 16, 0 0 16 32770]}
  run: |
    BSTART.VEC TSHL, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [65528 24 1 0, 65504 50496 4272 32768, 65534 32768 65528 0, 72 61047 32768 39248, 1 5 32768 1024], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [255 6 128 1, 1 119 127 26, 125 1 127 16, 128 248 254 16, 137 4 5 128]}
      U#1: {dtype: U8, shape: [32, 4], rows: [11 130 255 8, 255 11 11 130, 255 0 255 130, 0 130 8 8, 11 0 0 8]}
  run: |
    BSTART.VEC TSHL, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [248 24 0 1, 128 184 248 104, 128 1 128 64, 128 224 254 16, 72 4 5 128]}
