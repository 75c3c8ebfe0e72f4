id: PTO-AVS-TILE-TROWEXPANDDIV-SIGNED-001
summary: "TROWEXPANDDIV: awkward values of S64, S32, S16, S8"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          7 -7 0x8000000000000000 0xec09114b7c53c41d
          8 -8 6 -2
          0x8000000000000000 0x7fffffffffffffff -1 0
          0x8000000000000000 -1 0x7fffffffffffffff 0xfd028ec0d79a16f0
          0x26a904f51d3f976c 0x7fffffffffffffff -1 0x0000000100000000
          0x8000000000000000 0x7fffffffffffffff -1 0x184ba638ec3d8827
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1
      U#1:
        dtype: S64
        rows: |
          3
          -3
          -1
          0x8000000000000000
          0x0000000100000001
          1
          0x7ffffffffffffffd
  run: |
    BSTART.SFU TROWEXPANDDIV, S64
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
          2 -2 0xd555555555555556 0xf9585b192971415f
          -2 2 -2 0
          0x8000000000000000 0x8000000000000001 1 0
          1 0 0 0
          0x0000000026a904f4 0x000000007fffffff 0 0
          0x8000000000000000 0x7fffffffffffffff -1 0x184ba638ec3d8827
          0 1 1 0
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          7 -7 0x80000000 0x802a1348
          8 -8 6 -2
          0x80000000 0x7fffffff -1 0
          0x80000000 -1 0x7fffffff 0xcd83ee67
          0xe4e33fa4 0x7fffffff -1 65536
          0x80000000 0x7fffffff -1 0xb0848823
          0x7ffffffc 0x7ffffffd 0x7ffffffe -1
      U#1:
        dtype: S32
        rows: |
          3
          -3
          -1
          0x80000000
          65537
          1
          0x7ffffffd
  run: |
    BSTART.SFU TROWEXPANDDIV, S32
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
          2 -2 0xd5555556 0xd5635bc3
          -2 2 -2 0
          0x80000000 0x80000001 1 0
          1 0 0 0
          -6940 32767 0 0
          0x80000000 0x7fffffff -1 0xb0848823
          0 1 1 0
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          7 -7 -32768 28947
          8 -8 6 -2
          -32768 32767 -1 0
          -32768 -1 32767 -14705
          -11556 32767 -1 256
          -32768 32767 -1 -6805
          32764 32765 32766 -1
      U#1:
        dtype: S16
        rows: |
          3
          -3
          -1
          -32768
          257
          1
          32765
  run: |
    BSTART.SFU TROWEXPANDDIV, S16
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
          2 -2 -10922 9649
          -2 2 -2 0
          -32768 -32767 1 0
          1 0 0 0
          -44 127 0 0
          -32768 32767 -1 -6805
          0 1 1 0
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          7 -7 -128 86
          8 -8 6 -2
          -128 127 -1 0
          -128 -1 127 -7
          23 127 -1 16
          -128 127 -1 -27
          124 125 126 -1
      U#1:
        dtype: S8
        rows: |
          3
          -3
          -1
          -128
          17
          1
          125
  run: |
    BSTART.SFU TROWEXPANDDIV, S8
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
          2 -2 -42 28
          -2 2 -2 0
          -128 -127 1 0
          1 0 0 0
          1 7 0 0
          -128 127 -1 -27
          0 1 1 0
