id: PTO-AVS-TILE-TROWEXPANDMIN-SIGNED-001
summary: "TROWEXPANDMIN: awkward values of S64, S32, S16, S8"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
          -1 0 1 0x0000000100000000
          0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000
          0x7fffffffffffffff 0x7ffffffffffffffd 0x485c10168cf24f8e -1
      U#1:
        dtype: S64
        rows: |
          0x8000000000000001
          1
          0x0000000100000000
          0x7ffffffffffffffe
  run: |
    BSTART.SFU TROWEXPANDMIN, S64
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
          0x8000000000000000 0x8000000000000001 0x8000000000000001 0x8000000000000001
          -1 0 1 1
          0x00000000ffffffff 0x0000000100000000 1 0xffffffff00000000
          0x7ffffffffffffffe 0x7ffffffffffffffd 0x485c10168cf24f8e -1
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff
          -1 0 1 65536
          65535 65537 1 -65536
          0x7fffffff 0x7ffffffd 0x4ab8bbfe -1
      U#1:
        dtype: S32
        rows: |
          0x80000001
          1
          65536
          0x7ffffffe
  run: |
    BSTART.SFU TROWEXPANDMIN, S32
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
          0x80000000 0x80000001 0x80000001 0x80000001
          -1 0 1 1
          65535 65536 1 -65536
          0x7ffffffe 0x7ffffffd 0x4ab8bbfe -1
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -32768 -32767 -32766 32767
          -1 0 1 256
          255 257 1 -256
          32767 32765 -1255 -1
      U#1:
        dtype: S16
        rows: |
          -32767
          1
          256
          32766
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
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
          -32768 -32767 -32767 -32767
          -1 0 1 1
          255 256 1 -256
          32766 32765 -1255 -1
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -127 -126 127
          -1 0 1 16
          15 17 1 -16
          127 125 -42 -1
      U#1:
        dtype: S8
        rows: |
          -127
          1
          16
          126
  run: |
    BSTART.SFU TROWEXPANDMIN, S8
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
          -128 -127 -127 -127
          -1 0 1 1
          15 16 1 -16
          126 125 -42 -1
