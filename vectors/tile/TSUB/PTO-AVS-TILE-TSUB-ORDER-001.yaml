id: PTO-AVS-TILE-TSUB-ORDER-001
summary: "TSUB: awkward values of S64, S32, S16, S8"
instruction: TSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [1 -2 0x8000000000000000 1, 3 0x00000000ffffffff 0x7fffffffffffffff 0x196e342230d93a38, 0 -1 0x0000000100000000 0x19d84e32c5c6dd7f, -1 0x7fffffffffffffff 0x00000000ffffffff 0xab3eefb549a1ab82]}
      U#1: {dtype: S64, shape: [4, 4], rows: [-1 0x7fffffffffffffff -1 0x7fffffffffffffff, 0x0000000100000001 0x0000000100000001 0x7fffffffffffffff 0x7c3b4e7d94fc7843, 0x7c3b4e7d94fc7843 -1 0x0000000100000001 0x7c3b4e7d94fc7843, 0x7c3b4e7d94fc7843 -1 0x7fffffffffffffff 0x0000000100000001]}
  run: |
    BSTART.VEC TSUB, S64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [4, 4], rows: [2 0x7fffffffffffffff 0x8000000000000001 0x8000000000000002, 0xffffffff00000002 -2 0 0x9d32e5a49bdcc1f5, 0x83c4b1826b0387bd 0 -1 0x9d9cffb530ca653c, 0x83c4b1826b0387bc 0x8000000000000000 0x8000000100000000 0xab3eefb449a1ab81]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [1 65535 0xff12d1b6 0x7fffffff, -1 0x269c0b8f 1 0, 0x4087f99e -2 0x80000000 3, -1 65536 65535 0x7fffffff]}
      U#1: {dtype: S32, shape: [8, 4], rows: [-1 0x7fffffff 0x64f32f29 0x7fffffff, -1 0x64f32f29 0x7fffffff 0x64f32f29, 65537 0x7fffffff -1 65537, 0x64f32f29 65537 65537 -1]}
  run: |
    BSTART.VEC TSUB, S32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [2 0x80010000 0x9a1fa28d 0, 0 0xc1a8dc66 0x80000002 0x9b0cd0d7, 0x4086f99d 0x7fffffff 0x80000001 -65534, 0x9b0cd0d6 -1 -2 0x80000000], pad: 0}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [32767 13456 1 -1, 32767 -1 255 256, 3 1 -19872 -2, 0 255 -32768 6632]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-1 -18779 -1 -1, 32767 -18779 257 257, 257 32767 257 32767, -18779 32767 -1 -18779]}
  run: |
    BSTART.VEC TSUB, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [-32768 32235 2 0, 0 18778 -2 -1, -254 -32766 -20129 32767, 18779 -32512 -32767 25411]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [-57 -1 127 127, 3 -1 15 15, 16 25 -2 1, 99 -128 0 1]}
      U#1: {dtype: S8, shape: [32, 4], rows: [17 -1 -1 127, 17 -19 17 127, 17 -19 127 -1, -19 -1 -19 127]}
  run: |
    BSTART.VEC TSUB, S8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-74 0 -128 0, -14 18 -2 -112, -1 44 127 2, 118 -127 19 -126], pad: 127}
