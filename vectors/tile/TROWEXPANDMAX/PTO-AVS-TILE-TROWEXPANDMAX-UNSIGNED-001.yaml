id: PTO-AVS-TILE-TROWEXPANDMAX-UNSIGNED-001
summary: "TROWEXPANDMAX: awkward values of U64, U32, U16, U8"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
          0xffffffffffffffff 0 1 0x0000000100000000
          0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000
          0x7fffffffffffffff 0x7ffffffffffffffd 0x578953cb7ad6e558 0xffffffffffffffff
      U#1:
        dtype: U64
        rows: |
          0x8000000000000001
          1
          0x0000000100000000
          0x7ffffffffffffffe
  run: |
    BSTART.SFU TROWEXPANDMAX, U64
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
          0x8000000000000001 0x8000000000000001 0x8000000000000002 0x8000000000000001
          0xffffffffffffffff 1 1 0x0000000100000000
          0x0000000100000000 0x0000000100000001 0x0000000100000000 0xffffffff00000000
          0x7fffffffffffffff 0x7ffffffffffffffe 0x7ffffffffffffffe 0xffffffffffffffff
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff
          0xffffffff 0 1 65536
          65535 65537 1 0xffff0000
          0x7fffffff 0x7ffffffd 0xc03514fa 0xffffffff
      U#1:
        dtype: U32
        rows: |
          0x80000001
          1
          65536
          0x7ffffffe
  run: |
    BSTART.SFU TROWEXPANDMAX, U32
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
          0x80000001 0x80000001 0x80000002 0x80000001
          0xffffffff 1 1 65536
          65536 65537 65536 0xffff0000
          0x7fffffff 0x7ffffffe 0xc03514fa 0xffffffff
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 32769 32770 32767
          65535 0 1 256
          255 257 1 65280
          32767 32765 57784 65535
      U#1:
        dtype: U16
        rows: |
          32769
          1
          256
          32766
  run: |
    BSTART.SFU TROWEXPANDMAX, U16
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
          32769 32769 32770 32769
          65535 1 1 256
          256 257 256 65280
          32767 32766 57784 65535
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 129 130 127
          255 0 1 16
          15 17 1 240
          127 125 53 255
      U#1:
        dtype: U8
        rows: |
          129
          1
          16
          126
  run: |
    BSTART.SFU TROWEXPANDMAX, U8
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
          129 129 130 129
          255 1 1 16
          16 17 16 240
          127 126 126 255
