id: PTO-AVS-TILE-TMIN-INTEGERS-001
summary: "TMIN: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [-1 0x0000000100000000 1 0x7fffffffffffffff, 0x00000000ffffffff 0x7ffffffffffffffd 0xf1c08c84f33d6568 0xffffffff00000000, 0x8000000000000002 0 0x0000000100000001 1, 0x7fffffffffffffff -1 0x8000000000000001 0x8000000000000000]}
      U#1: {dtype: S64, shape: [4, 4], rows: [1 1 0x0000000100000000 0x7ffffffffffffffe, 0x0000000100000000 0x7ffffffffffffffe 0x7ffffffffffffffe 0x0000000100000000, 0x8000000000000001 1 0x0000000100000000 1, 0x8000000000000001 0x7ffffffffffffffe 0x8000000000000001 0x8000000000000001]}
  run: |
    BSTART.VEC TMIN, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [4, 4], rows: [-1 1 1 0x7ffffffffffffffe, 0x00000000ffffffff 0x7ffffffffffffffd 0xf1c08c84f33d6568 0xffffffff00000000, 0x8000000000000001 0 0x0000000100000000 1, 0x8000000000000001 -1 0x8000000000000001 0x8000000000000000]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff -1 0x80000001 1, -1 0x7ffffffd 65537 0x90facda9, 65535 1 0 0x80000000, 0x7fffffff 0x80000002 -65536 65536]}
      U#1: {dtype: S32, shape: [8, 4], rows: [0x7ffffffe 1 0x80000001 1, 0x7ffffffe 0x7ffffffe 65536 0x7ffffffe, 65536 65536 1 0x80000001, 0x80000001 0x80000001 65536 1]}
  run: |
    BSTART.VEC TMIN, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [0x7ffffffe -1 0x80000001 1, -1 0x7ffffffd 65536 0x90facda9, 65535 1 0 0x80000000, 0x80000001 0x80000001 -65536 1]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [32767 -1 -32768 -32767, 32765 32767 257 1, -1 -256 -32766 1, 0 256 26270 255]}
      U#1: {dtype: S16, shape: [16, 4], rows: [32766 1 -32767 -32767, 32766 -32767 256 1, 32766 256 -32767 256, 1 1 32766 256]}
  run: |
    BSTART.VEC TMIN, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [32766 -1 -32768 -32767, 32765 -32767 256 1, -1 -256 -32767 1, 0 1 26270 255]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [127 -1 127 -47, 1 -16 17 -1, 125 -126 -127 16, 15 -128 0 1]}
      U#1: {dtype: S8, shape: [32, 4], rows: [-127 126 126 126, 1 16 16 1, 126 -127 -127 1, 16 -127 1 16]}
  run: |
    BSTART.VEC TMIN, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-127 -1 126 -47, 1 -16 16 -1, 125 -127 -127 1, 15 -128 0 1]}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000002, 0x7fffffffffffffff 0xffffffffffffffff 0x8000000000000000 0x00000000ffffffff, 1 0xffffffff00000000 0x8000000000000001 0x0dec4759fa1110ac, 0x7ffffffffffffffd 0x0000000100000000 0 0x0000000100000001]}
      U#1: {dtype: U64, shape: [4, 4], rows: [1 0x8000000000000001 0x0000000100000000 0x8000000000000001, 0x7ffffffffffffffe 0x7ffffffffffffffe 0x8000000000000001 0x0000000100000000, 1 0x0000000100000000 0x8000000000000001 0x7ffffffffffffffe, 0x7ffffffffffffffe 1 1 0x0000000100000000]}
  run: |
    BSTART.VEC TMIN, U64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [4, 4], rows: [1 0x7fffffffffffffff 1 0x8000000000000001, 0x7ffffffffffffffe 0x7ffffffffffffffe 0x8000000000000000 0x00000000ffffffff, 1 0x0000000100000000 0x8000000000000001 0x0dec4759fa1110ac, 0x7ffffffffffffffd 1 0 0x0000000100000000]}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0 0x80000002 65536, 65535 0x7fffffff 0x7ffffffd 1, 0x80000000 0xffff0000 0x7fffffff 0x80000001, 0x6d688ed5 65537 1 0xffffffff]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 1 0x80000001 1, 65536 0x7ffffffe 0x7ffffffe 1, 0x80000001 65536 0x80000001 0x80000001, 0x7ffffffe 65536 65536 1]}
  run: |
    BSTART.VEC TMIN, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 0 0x80000001 1, 65535 0x7ffffffe 0x7ffffffd 1, 0x80000000 65536 0x7fffffff 0x80000001, 0x6d688ed5 65536 1 1]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [65535 32767 32768 50584, 257 32767 1 32769, 0 65280 255 65535, 32765 256 1 32770]}
      U#1: {dtype: U16, shape: [16, 4], rows: [32766 32769 32769 32766, 256 32766 256 32769, 1 256 256 1, 32766 1 1 32769]}
  run: |
    BSTART.VEC TMIN, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [32766 32767 32768 32766, 256 32766 1 32769, 0 256 255 1, 32765 1 1 32769], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [15 130 128 125, 127 255 16 17, 127 240 0 1, 129 1 255 50]}
      U#1: {dtype: U8, shape: [32, 4], rows: [16 129 129 126, 129 1 1 16, 126 16 1 1, 129 16 126 126]}
  run: |
    BSTART.VEC TMIN, U8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [15 129 128 125, 127 1 1 16, 126 16 0 1, 129 1 126 50], pad: 0}
