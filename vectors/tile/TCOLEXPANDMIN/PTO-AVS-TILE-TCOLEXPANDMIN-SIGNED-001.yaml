id: PTO-AVS-TILE-TCOLEXPANDMIN-SIGNED-001
summary: "TCOLEXPANDMIN: awkward values of S64, S32, S16, S8"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x8000000000000000 -1 0x00000000ffffffff 0x7fffffffffffffff
          0x8000000000000001 0 0x0000000100000001 0x7ffffffffffffffd
          0x8000000000000002 1 1 0xa5fc2d895b7ca5b6
          0x7fffffffffffffff 0x0000000100000000 0xffffffff00000000 -1
      U#1: {dtype: S64, rows: [0x8000000000000001 1 0x0000000100000000 0x7ffffffffffffffe]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S64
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
          0x8000000000000000 -1 0x00000000ffffffff 0x7ffffffffffffffe
          0x8000000000000001 0 0x0000000100000000 0x7ffffffffffffffd
          0x8000000000000001 1 1 0xa5fc2d895b7ca5b6
          0x8000000000000001 1 0xffffffff00000000 -1
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x80000000 -1 65535 0x7fffffff
          0x80000001 0 65537 0x7ffffffd
          0x80000002 1 1 0x6cea0e7b
          0x7fffffff 65536 -65536 -1
      U#1: {dtype: S32, rows: [0x80000001 1 65536 0x7ffffffe]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S32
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
          0x80000000 -1 65535 0x7ffffffe
          0x80000001 0 65536 0x7ffffffd
          0x80000001 1 1 0x6cea0e7b
          0x80000001 1 -65536 -1
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -32768 -1 255 32767
          -32767 0 257 32765
          -32766 1 1 -8109
          32767 256 -256 -1
      U#1: {dtype: S16, rows: [-32767 1 256 32766]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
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
          -32768 -1 255 32766
          -32767 0 256 32765
          -32767 1 1 -8109
          -32767 1 -256 -1
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -1 15 127
          -127 0 17 125
          -126 1 1 -33
          127 16 -16 -1
      U#1: {dtype: S8, rows: [-127 1 16 126]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, S8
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
          -128 -1 15 126
          -127 0 16 125
          -127 1 1 -33
          -127 1 -16 -1
