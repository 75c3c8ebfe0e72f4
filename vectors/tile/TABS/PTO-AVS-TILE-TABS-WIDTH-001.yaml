id: PTO-AVS-TILE-TABS-WIDTH-001
summary: "TABS: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0 1 -1 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xa78895463b4bb20f 0xa5133ed1cafc05ee 0x00000000ffffffff -2
  run: |
    BSTART.VEC TABS, S64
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
          0 1 1 0x8000000000000000
          0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x0000000100000000
          0x58776ab9c4b44df1 0x5aecc12e3503fa12 0x00000000ffffffff 2
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0 1 -1 0x80000000
          0x7fffffff 0x80000001 65536 -65536
          0xacf7f2a2 0x0d49d8f8 65535 -2
  run: |
    BSTART.VEC TABS, S32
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
          0 1 1 0x80000000
          0x7fffffff 0x7fffffff 65536 65536
          0x53080d5e 0x0d49d8f8 65535 2
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768
          32767 -32767 256 -256
          30461 792 255 -2
  run: |
    BSTART.VEC TABS, S16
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
          0 1 1 -32768
          32767 32767 256 256
          30461 792 255 2
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 -128
          127 -127 16 -16
          88 102 15 -2
  run: |
    BSTART.VEC TABS, S8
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
          0 1 1 -128
          127 127 16 16
          88 102 15 2
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xfd3dab0b7c992c98 0x33383619938cb4cc 0x00000000ffffffff 0xfffffffffffffffe
  run: |
    BSTART.VEC TABS, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xfd3dab0b7c992c98 0x33383619938cb4cc 0x00000000ffffffff 0xfffffffffffffffe
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 1 0xffffffff 0x80000000
          0x7fffffff 0x80000001 65536 0xffff0000
          0xf56210a8 0x02e1420d 65535 0xfffffffe
  run: |
    BSTART.VEC TABS, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0 1 0xffffffff 0x80000000
          0x7fffffff 0x80000001 65536 0xffff0000
          0xf56210a8 0x02e1420d 65535 0xfffffffe
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 1 65535 32768
          32767 32769 256 65280
          56246 34808 255 65534
  run: |
    BSTART.VEC TABS, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 1 65535 32768
          32767 32769 256 65280
          56246 34808 255 65534
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 1 255 128
          127 129 16 240
          95 26 15 254
  run: |
    BSTART.VEC TABS, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 1 255 128
          127 129 16 240
          95 26 15 254
