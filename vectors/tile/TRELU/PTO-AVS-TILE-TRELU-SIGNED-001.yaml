id: PTO-AVS-TILE-TRELU-SIGNED-001
summary: "TRELU: awkward values of S64, S32, S16, S8"
instruction: TRELU
origin: avs fill, with the model's results
rule: Negative values and -0 become +0, and a NaN the canonical one
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0 1 -1 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x9be3c5ed990ab1a0 0xdb9d93ac23ab0347 0x00000000ffffffff -2
  run: |
    BSTART.VEC TRELU, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0 1 0 0
          0x7fffffffffffffff 0 0x0000000100000000 0
          0 0 0x00000000ffffffff 0
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0 1 -1 0x80000000
          0x7fffffff 0x80000001 65536 -65536
          0x0d5d7435 0xfaa19e40 65535 -2
  run: |
    BSTART.VEC TRELU, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 1 0 0
          0x7fffffff 0 65536 0
          0x0d5d7435 0 65535 0
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768
          32767 -32767 256 -256
          13595 5421 255 -2
  run: |
    BSTART.VEC TRELU, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 1 0 0
          32767 0 256 0
          13595 5421 255 0
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 -128
          127 -127 16 -16
          23 40 15 -2
  run: |
    BSTART.VEC TRELU, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 1 0 0
          127 0 16 0
          23 40 15 0
