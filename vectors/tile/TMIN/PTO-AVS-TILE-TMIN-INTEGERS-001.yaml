id: PTO-AVS-TILE-TMIN-INTEGERS-001
summary: "TMIN: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          -1 0x0000000100000000 1 0x7fffffffffffffff
          0x00000000ffffffff 0x7ffffffffffffffd 0xf1c08c84f33d6568 0xffffffff00000000
          0x8000000000000002 0 0x0000000100000001 1
          0x7fffffffffffffff -1 0x8000000000000001 0x8000000000000000
      U#1:
        dtype: S64
        rows: |
          1 1 0x0000000100000000 0x7ffffffffffffffe
          0x0000000100000000 0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000
          0x8000000000000001 1 0x0000000100000000 1
          0x8000000000000001 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001
  run: |
    BSTART.VEC TMIN, S64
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
          -1 1 1 0x7ffffffffffffffe
          0x00000000ffffffff 0x7ffffffffffffffd 0xf1c08c84f33d6568 0xffffffff00000000
          0x8000000000000001 0 0x0000000100000000 1
          0x8000000000000001 -1 0x8000000000000001 0x8000000000000000
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x80000001 65537 -65536 1
          0x7ffffffd 0x7fffffff 65535 1
          -1 0x80000000 0x7fffffff 0
          0x91729a3e 0x80000002 -1 65536
      U#1:
        dtype: S32
        rows: |
          0x80000001 65536 65536 65536
          0x7ffffffe 0x7ffffffe 65536 1
          1 0x80000001 0x80000001 1
          0x7ffffffe 0x80000001 0x7ffffffe 1
  run: |
    BSTART.VEC TMIN, S32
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
          0x80000001 65536 -65536 1
          0x7ffffffd 0x7ffffffe 65535 1
          -1 0x80000000 0x80000001 0
          0x91729a3e 0x80000001 -1 1
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -32767 256 257 32767
          -1 -256 32765 -1
          1 32767 -32766 -32768
          1 15104 0 255
      U#1:
        dtype: S16
        rows: |
          -32767 1 256 32766
          1 256 32766 32766
          1 -32767 -32767 -32767
          256 32766 1 256
  run: |
    BSTART.VEC TMIN, S16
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
          -32767 1 256 32766
          -1 -256 32765 -1
          1 -32767 -32767 -32768
          1 15104 0 255
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          127 -1 16 20
          125 127 15 -126
          -127 1 1 0
          -128 -1 17 -16
      U#1:
        dtype: S8
        rows: |
          -127 1 1 126
          126 126 16 -127
          -127 1 16 1
          -127 126 16 16
  run: |
    BSTART.VEC TMIN, S8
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
          -127 -1 1 20
          125 126 15 -127
          -127 1 1 0
          -128 -1 16 -16
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x00000000ffffffff 0x7fffffffffffffff 0 0x928f68af606dbbf2
          1 0x0000000100000000 0xffffffff00000000 0x8000000000000002
          0x0000000100000001 0xffffffffffffffff 1 0x8000000000000001
          0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0x7ffffffffffffffd
      U#1:
        dtype: U64
        rows: |
          0x0000000100000000 0x8000000000000001 1 0x7ffffffffffffffe
          0x0000000100000000 1 0x0000000100000000 0x8000000000000001
          0x0000000100000000 1 1 0x8000000000000001
          0x8000000000000001 0x7ffffffffffffffe 0x7ffffffffffffffe 0x7ffffffffffffffe
  run: |
    BSTART.VEC TMIN, U64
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
          0x00000000ffffffff 0x7fffffffffffffff 0 0x7ffffffffffffffe
          1 1 0x0000000100000000 0x8000000000000001
          0x0000000100000000 1 1 0x8000000000000001
          0x8000000000000000 0x7ffffffffffffffe 0x7ffffffffffffffe 0x7ffffffffffffffd
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xffffffff 0x80000002 0xffffffff 1
          0x80000000 65535 65537 1
          0x7ffffffd 0x80000001 0x7fffffff 0
          65536 0xffff0000 0xe933e304 0x7fffffff
      U#1:
        dtype: U32
        rows: |
          1 0x80000001 0x7ffffffe 65536
          0x80000001 65536 65536 1
          0x7ffffffe 0x80000001 0x80000001 1
          1 65536 0x7ffffffe 0x7ffffffe
  run: |
    BSTART.VEC TMIN, U32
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
          1 0x80000001 0x7ffffffe 1
          0x80000000 65535 65536 1
          0x7ffffffd 0x80000001 0x7fffffff 0
          1 65536 0x7ffffffe 0x7ffffffe
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          1 32770 256 255
          32765 30946 1 32768
          257 32769 32767 32767
          65535 0 65535 65280
      U#1:
        dtype: U16
        rows: |
          256 32769 1 256
          32766 32766 1 32769
          256 32769 32769 32766
          32766 1 1 256
  run: |
    BSTART.VEC TMIN, U16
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
          1 32769 1 255
          32765 30946 1 32768
          256 32769 32767 32766
          32766 0 1 256
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 127 127 17
          53 240 129 0
          1 125 255 255
          1 15 130 16
      U#1:
        dtype: U8
        rows: |
          129 129 126 16
          126 16 129 1
          1 126 1 126
          16 16 129 1
  run: |
    BSTART.VEC TMIN, U8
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
          128 127 126 16
          53 16 129 0
          1 125 1 126
          1 15 129 1
