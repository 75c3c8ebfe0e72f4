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
      T#1: {dtype: S32, shape: [8, 4], rows: [65535 0 1 3, 0x7fffffff 65535 0xd934b1d2 -1, 0xec981b6d 0x2a313463 1 -1, -2 0x7fffffff 0x80000000 65536]}
      U#1: {dtype: S32, shape: [8, 4], rows: [65537 0x8472d445 0x7fffffff 65537, 0x7fffffff 0x7fffffff 0x8472d445 -1, 0x8472d445 65537 -1 0x8472d445, 0x7fffffff -1 -1 65537]}
  run: |
    BSTART.VEC TSUB, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [-2 0x7b8d2bbb 0x80000002 -65534, 0 0x80010000 0x54c1dd8d 0, 0x68254728 0x2a303462 2 0x7b8d2bba, 0x7fffffff 0x80000000 0x80000001 -1]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-2 15259 -1 -32768, 256 1 13293 32767, -1 0 255 -18779, 3 255 32767 1]}
      U#1: {dtype: S16, shape: [16, 4], rows: [32767 6877 -1 -1, 257 32767 6877 32767, 6877 6877 257 257, 257 32767 -1 -1]}
  run: |
    BSTART.VEC TSUB, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [32767 8382 0 -32767, -1 -32766 6416 0, -6878 -6877 -2 -19036, -254 -32512 -32768 2]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [3 -56 2 -2, 127 1 15 127, -1 0 -128 -1, 15 -111 1 16]}
      U#1: {dtype: S8, shape: [32, 4], rows: [17 9 17 127, -1 -1 127 127, 9 9 -1 -1, 17 9 127 17]}
  run: |
    BSTART.VEC TSUB, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-14 -65 -15 127, -128 2 -112 0, -10 -9 -127 0, -2 -120 -126 -1]}
