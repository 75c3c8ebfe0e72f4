id: PTO-AVS-TILE-TREM-DIVISOR-SIGN-001
summary: "TREM: awkward values of S64, S32, S16, S8"
instruction: TREM
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0x8000000000000000 -1 8 0x0000000100000000
          0x7fffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff
          -1 0x7ffffffffffffffc -1 0xb2dfb6f95b1ca38a
          -1 0xe04fd225da120ebe -8 7
          0 0x8000000000000000 -7 -2
          0xeaed9324e4eca6c8 0x7ffffffffffffffd 0x71a0d14c1d3a6e36 0x7fffffffffffffff
          6 -1 0x7ffffffffffffffe 0x8000000000000000
      U#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          -1 1 -3 0x0000000100000001
          0x8000000000000000 3 0x0000000100000001 1
          0x0000000100000001 0x7ffffffffffffffd 0x8000000000000000 1
          -1 0x8000000000000000 -3 3
          -1 0x8000000000000000 3 -3
          3 0x7ffffffffffffffd 0x0000000100000001 -1
          -3 0x7ffffffffffffffd 0x7ffffffffffffffd 1
  run: |
    BSTART.SFU TREM, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0 0 -1 0x0000000100000000
          -1 1 0x0000000080000000 0
          0x0000000100000000 0x7ffffffffffffffc -1 0
          0 0xe04fd225da120ebe -2 1
          0 0 2 -2
          1 0 0x00000000ab999ceb 0
          0 0x7ffffffffffffffc 1 0
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x7fffffff 7 65536 -7
          0x7ffffffc 0xcd28894e -1 0x80000000
          0x7fffffff 6 -1 0x7ffffffd
          -1 0x7fffffff -1 0x24779797
          0x80000000 -8 0xd14c8c41 -1
          0x7fffffff 0x7ffffffe 0 0xa9a881b7
          0x80000000 0x80000000 8 -2
      U#1:
        dtype: S32
        rows: |
          0x80000000 3 65537 3
          0x7ffffffd 65537 0x7ffffffd 1
          1 -3 65537 0x7ffffffd
          -1 -1 0x80000000 0x80000000
          3 -3 3 1
          65537 0x7ffffffd -1 1
          0x80000000 -1 -3 -3
  run: |
    BSTART.SFU TREM, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          -1 1 65536 2
          0x7ffffffc 48166 0x7ffffffc 0
          0 0 65536 0
          0 0 -1 0xa4779797
          1 -2 0 0
          32768 1 0 0
          0 0 -1 -2
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          21120 -8 -32768 -32768
          7 32767 -2 -15322
          32764 -29600 -7 -1
          32767 -32768 256 0
          -1 32767 32766 32765
          -32768 -1 -1 1527
          6 -1 32767 8
      U#1:
        dtype: S16
        rows: |
          3 -3 -32768 1
          3 257 -3 257
          32765 -32768 3 1
          1 3 257 -1
          32765 -32768 32765 32765
          -1 257 -32768 1
          -3 -1 -1 -3
  run: |
    BSTART.SFU TREM, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          0 -2 0 0
          1 128 -2 98
          32764 -29600 2 0
          0 1 256 0
          32764 -1 1 0
          0 256 -1 0
          0 0 0 -1
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -2 -1 -128 -8
          -128 127 -128 -1
          7 14 125 -128
          127 126 124 0
          127 -84 6 -1
          16 8 -122 31
          -1 127 -1 -7
      U#1:
        dtype: S8
        rows: |
          -3 17 -128 -3
          -1 -128 3 -1
          3 3 125 1
          17 125 125 -1
          1 -128 -3 -128
          17 -3 17 1
          1 -1 125 3
  run: |
    BSTART.SFU TREM, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -2 16 0 -2
          0 -1 1 0
          1 2 0 0
          8 1 124 0
          0 -84 0 -1
          16 -1 14 0
          0 0 124 2
