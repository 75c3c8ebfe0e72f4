id: PTO-AVS-TILE-TREM-DIVISOR-SIGN-001
summary: "TREM: awkward values of S64, S32, S16, S8"
instruction: TREM
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The remainder of the left operand by the right has the sign of the right
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [8, 4], rows: [0 0x8000000000000000 8 0x7fffffffffffffff, 0x8000000000000000 0x0000000100000000 -1 -1, 0x7fffffffffffffff 0x71a0d14c1d3a6e36 6 -2, -8 0x8000000000000000 0xe04fd225da120ebe 7, 0x7fffffffffffffff 0xeaed9324e4eca6c8 -7 -1]}
      U#1: {dtype: S64, shape: [8, 4], rows: [-1 -1 -3 0x8000000000000000, 3 0x0000000100000001 0x0000000100000001 0x8000000000000000, -1 0x0000000100000001 -3 -3, -3 0x8000000000000000 0x8000000000000000 3, 0x0000000100000001 3 3 -1]}
  run: |
    BSTART.SFU TREM, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [8, 4], rows: [0 0 -1 -1, 1 0x0000000100000000 0x0000000100000000 -1, 0 0x00000000ab999ceb 0 -2, -2 0 0xe04fd225da120ebe 1, 0x0000000080000000 1 2 0]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [6 -8 0 0x80000000, 65536 -1 0x80000000 0x80000000, -1 -2 7 0x7fffffff, 0x0182d161 8 0xfd1818be -1, -7 0x7fffffff 0x961ef6ff 0x7fffffff]}
      U#1: {dtype: S32, shape: [8, 4], rows: [-3 -3 -1 -1, 65537 0x80000000 3 0x80000000, -1 -3 3 -1, 65537 -3 3 65537, 3 65537 0x80000000 0x80000000]}
  run: |
    BSTART.SFU TREM, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [0 -2 0 0, 65536 -1 1 0, 0 -2 1 0, 53215 -1 1 65536, 2 32768 0x961ef6ff -1]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-8 -1 -2 6, -1 7 8 -1, -26855 -8585 -32768 32767, 32767 -32768 -32768 32767, 256 0 -7 -1079]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-3 -1 -3 -3, -32768 3 -3 257, 3 -32768 -1 257, -1 3 -32768 -32768, 257 -1 3 257]}
  run: |
    BSTART.SFU TREM, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 -2 0, -1 1 -1 256, 1 -8585 0 128, 0 1 0 -1, 256 0 2 206]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [-121 59 -7 127, -2 -128 16 0, -119 127 -8 -128, -128 -1 -1 7, 6 -1 127 8]}
      U#1: {dtype: S8, shape: [32, 4], rows: [17 -128 3 17, -3 3 17 -1, 3 -128 -3 -128, -1 17 -128 3, -3 -1 -1 -3]}
  run: |
    BSTART.SFU TREM, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [15 -69 2 8, -2 1 16 0, 1 -1 -2 0, 0 16 -1 1, 0 0 0 -1]}
