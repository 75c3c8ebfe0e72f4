id: PTO-AVS-TILE-TCOLEXPANDMAX-UNSIGNED-001
summary: "TCOLEXPANDMAX: awkward values of U64, U32, U16, U8"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x8000000000000000 0xffffffffffffffff 0x00000000ffffffff 0x7fffffffffffffff
          0x8000000000000001 0 0x0000000100000001 0x7ffffffffffffffd
          0x8000000000000002 1 1 0x68657b783ccc6dec
          0x7fffffffffffffff 0x0000000100000000 0xffffffff00000000 0xffffffffffffffff
      U#1: {dtype: U64, rows: [0x8000000000000001 1 0x0000000100000000 0x7ffffffffffffffe]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U64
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
          0x8000000000000001 0xffffffffffffffff 0x0000000100000000 0x7fffffffffffffff
          0x8000000000000001 1 0x0000000100000001 0x7ffffffffffffffe
          0x8000000000000002 1 0x0000000100000000 0x7ffffffffffffffe
          0x8000000000000001 0x0000000100000000 0xffffffff00000000 0xffffffffffffffff
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x80000000 0xffffffff 65535 0x7fffffff
          0x80000001 0 65537 0x7ffffffd
          0x80000002 1 1 0x0b03d3c6
          0x7fffffff 65536 0xffff0000 0xffffffff
      U#1: {dtype: U32, rows: [0x80000001 1 65536 0x7ffffffe]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U32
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
          0x80000001 0xffffffff 65536 0x7fffffff
          0x80000001 1 65537 0x7ffffffe
          0x80000002 1 65536 0x7ffffffe
          0x80000001 65536 0xffff0000 0xffffffff
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 65535 255 32767
          32769 0 257 32765
          32770 1 1 534
          32767 256 65280 65535
      U#1: {dtype: U16, rows: [32769 1 256 32766]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U16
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
          32769 65535 256 32767
          32769 1 257 32766
          32770 1 256 32766
          32769 256 65280 65535
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 255 15 127
          129 0 17 125
          130 1 1 53
          127 16 240 255
      U#1: {dtype: U8, rows: [129 1 16 126]}
  run: |
    BSTART.SFU TCOLEXPANDMAX, U8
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
          129 255 16 127
          129 1 17 126
          130 1 16 126
          129 16 240 255
