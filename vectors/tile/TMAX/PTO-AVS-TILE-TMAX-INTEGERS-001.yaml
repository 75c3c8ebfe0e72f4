id: PTO-AVS-TILE-TMAX-INTEGERS-001
summary: "TMAX: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          1 0x7fffffffffffffff 0x00000000ffffffff 0xffffffff00000000
          0x7ffffffffffffffd 0xb6e829edbd11ef51 1 0x7fffffffffffffff
          -1 0x8000000000000000 0x8000000000000002 0x8000000000000001
          0x0000000100000001 0x0000000100000000 -1 0
      U#1:
        dtype: S64
        rows: |
          1 0x8000000000000001 0x0000000100000000 0x0000000100000000
          0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000 0x7ffffffffffffffe
          0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001 0x8000000000000001
          0x0000000100000000 1 1 1
  run: |
    BSTART.VEC TMAX, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        rows: |
          1 0x7fffffffffffffff 0x0000000100000000 0x0000000100000000
          0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000 0x7fffffffffffffff
          0x7ffffffffffffffe 0x8000000000000001 0x8000000000000002 0x8000000000000001
          0x0000000100000001 0x0000000100000000 1 1
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          65535 1 0x7fffffff 1
          0 65537 -1 -1
          0x80000001 0x7ffffffd 0x80000000 -65536
          65536 0x80000002 0x25e24f61 0x7fffffff
      U#1:
        dtype: S32
        rows: |
          65536 65536 0x80000001 1
          1 65536 1 0x7ffffffe
          0x80000001 0x7ffffffe 0x80000001 65536
          1 0x80000001 0x7ffffffe 0x7ffffffe
  run: |
    BSTART.VEC TMAX, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          65536 65536 0x7fffffff 1
          1 65537 1 0x7ffffffe
          0x80000001 0x7ffffffe 0x80000001 65536
          65536 0x80000002 0x7ffffffe 0x7fffffff
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          32765 -1 31669 255
          -256 0 256 1
          32767 1 -32767 257
          -32768 32767 -32766 -1
      U#1:
        dtype: S16
        rows: |
          32766 1 32766 256
          256 1 1 256
          32766 1 -32767 256
          -32767 -32767 -32767 32766
  run: |
    BSTART.VEC TMAX, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          32766 1 32766 256
          256 1 256 256
          32767 1 -32767 257
          -32767 32767 -32766 32766
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          127 127 1 -1
          0 -126 -16 1
          125 -128 -1 16
          -127 17 15 52
      U#1:
        dtype: S8
        rows: |
          -127 126 16 1
          1 -127 16 1
          126 -127 126 1
          -127 16 16 126
  run: |
    BSTART.VEC TMAX, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          127 127 16 1
          1 -126 16 1
          126 -127 126 16
          -127 17 16 126
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x7fffffffffffffff 0xffffffffffffffff 0x8000000000000002 0x7ffffffffffffffd
          0x1d450d8a08e629d8 0x8000000000000000 0x8000000000000001 0
          0x00000000ffffffff 0xffffffffffffffff 1 0xffffffff00000000
          0x7fffffffffffffff 0x0000000100000001 1 0x0000000100000000
      U#1:
        dtype: U64
        rows: |
          0x8000000000000001 1 0x8000000000000001 0x7ffffffffffffffe
          0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001 1
          0x0000000100000000 0x7ffffffffffffffe 1 0x0000000100000000
          0x7ffffffffffffffe 0x0000000100000000 0x0000000100000000 1
  run: |
    BSTART.VEC TMAX, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        rows: |
          0x8000000000000001 0xffffffffffffffff 0x8000000000000002 0x7ffffffffffffffe
          0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001 1
          0x0000000100000000 0xffffffffffffffff 1 0xffffffff00000000
          0x7fffffffffffffff 0x0000000100000001 0x0000000100000000 0x0000000100000000
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          65537 0 0xffff0000 0x7fffffff
          65536 0xe3449980 0x7ffffffd 0x80000001
          1 1 65535 0x7fffffff
          0x80000002 0x80000000 0xffffffff 0xffffffff
      U#1:
        dtype: U32
        rows: |
          65536 1 65536 0x7ffffffe
          1 0x7ffffffe 0x7ffffffe 0x80000001
          1 65536 65536 0x80000001
          0x80000001 0x80000001 1 0x7ffffffe
  run: |
    BSTART.VEC TMAX, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        rows: |
          65537 1 0xffff0000 0x7fffffff
          65536 0xe3449980 0x7ffffffe 0x80000001
          1 65536 65536 0x80000001
          0x80000002 0x80000001 0xffffffff 0xffffffff
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32767 255 9791 65280
          65535 32765 0 256
          1 32770 32768 32767
          32769 1 257 65535
      U#1:
        dtype: U16
        rows: |
          32766 256 32766 256
          1 32766 1 1
          256 32769 32769 32769
          32769 1 256 32766
  run: |
    BSTART.VEC TMAX, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          32767 256 32766 65280
          65535 32766 1 256
          256 32770 32769 32769
          32769 1 257 65535
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 127 13 16
          125 17 240 127
          128 255 1 130
          255 129 1 15
      U#1:
        dtype: U8
        rows: |
          1 129 126 1
          126 16 16 126
          129 1 1 129
          126 129 16 16
  run: |
    BSTART.VEC TMAX, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          1 129 126 16
          126 17 240 127
          129 255 1 130
          255 129 16 16
