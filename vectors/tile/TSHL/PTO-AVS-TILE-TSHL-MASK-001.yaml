id: PTO-AVS-TILE-TSHL-MASK-001
summary: "TSHL: awkward values of U64, U32, U16, U8"
instruction: TSHL
origin: avs fill, with the model's results
rule: The left operand shifts left by the right, modulo the element's width
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x7fffffffffffffff 6 0x8000000000000000 1
          0xb46f1673e5f19d41 5 0xfffffffffffffff8 0x77c96ff3e80c1054
          0xfffffffffffffffe 0x7fffffffffffffff 0x8000000000000000 0xa5be737168abe644
          0xb0f5947ecbc65a03 1 0x8000000000000000 0x3953ead91ea48d12
          0x8000000000000009 0x0000000100000000 1 0xffffffffffffffff
      U#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          67 0x8000000000000002 64 0
          64 0 0x8000000000000002 0xffffffffffffffff
          64 0xffffffffffffffff 0 67
          0 64 0xffffffffffffffff 0x8000000000000002
          67 0x8000000000000002 0xffffffffffffffff 67
  run: |
    BSTART.VEC TSHL, U64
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
          0xfffffffffffffff8 24 0x8000000000000000 1
          0xb46f1673e5f19d41 5 0xffffffffffffffe0 0
          0xfffffffffffffffe 0x8000000000000000 0x8000000000000000 0x2df39b8b455f3220
          0xb0f5947ecbc65a03 1 0 0xe54fab647a923448
          72 0x0000000400000000 0x8000000000000000 0xfffffffffffffff8
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xffffffff 6 0x1a949633 0x145d2537
          0xdf3bfbb0 1 0xfffffffe 0x273e02fb
          65536 0x80000000 0x80000000 0x80000000
          1 0xfffffff8 0x80000009 0xac8f6cbf
          0x7fffffff 5 0x7fffffff 1
      U#1:
        dtype: U32
        rows: |
          35 0x80000002 0xffffffff 0x80000002
          32 0xffffffff 32 35
          0x80000002 0xffffffff 0 32
          0 0x80000002 35 0
          35 0 0xffffffff 32
  run: |
    BSTART.VEC TSHL, U32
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
          0xfffffff8 24 0x80000000 0x517494dc
          0xdf3bfbb0 0x80000000 0xfffffffe 0x39f017d8
          262144 0 0x80000000 0x80000000
          1 0xffffffe0 72 0xac8f6cbf
          0xfffffff8 5 0x80000000 1
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32767 6 1 6312
          65528 23204 39248 32767
          65534 1 65535 32768
          32777 1068 32768 40802
          1 5 32768 256
      U#1:
        dtype: U16
        rows: |
          19 32770 16 65535
          32770 19 32770 65535
          16 65535 19 65535
          19 0 0 16
          0 0 16 32770
  run: |
    BSTART.VEC TSHL, U16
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
          65528 24 1 0
          65504 54560 25920 32768
          65534 32768 65528 0
          72 1068 32768 40802
          1 5 32768 1024
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          127 184 255 6
          128 125 254 16
          128 1 5 34
          1 16 128 1
          248 137 119 127
      U#1:
        dtype: U8
        rows: |
          11 11 11 130
          255 130 8 0
          0 0 0 255
          255 130 8 8
          130 11 8 255
  run: |
    BSTART.VEC TSHL, U8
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
          248 192 248 24
          0 244 254 16
          128 1 5 0
          128 64 128 1
          224 72 119 128
