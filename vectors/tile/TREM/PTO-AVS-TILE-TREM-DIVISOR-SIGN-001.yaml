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
      T#1: {dtype: S32, shape: [8, 4], rows: [0 0x80000000 6 8, 0x7fffffff 7 0x7fffffff 0x31be2b17, 0x80000000 -1 -2 -1, 0xadce2fa8 0x7fffffff -7 -1, 0x80000000 0x2acf2171 65536 -8]}
      U#1: {dtype: S32, shape: [8, 4], rows: [-1 -1 -3 -3, 0x80000000 3 -1 0x80000000, 0x80000000 65537 -3 0x80000000, 3 65537 3 -1, 3 65537 65537 -3]}
  run: |
    BSTART.SFU TREM, S32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [0 0 0 -1, -1 1 0 0xb1be2b17, 0 65536 -2 -1, 2 32768 2 0, 1 63139 65536 -2], pad: 0}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [32767 -2 256 28074, 2073 -8 -32768 -32768, 7 -7 -32768 6, 0 8 -1 -1, 13631 -1 32767 32767]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-1 -3 257 -32768, 257 -3 -1 -32768, 3 3 3 -3, -1 -3 -1 -32768, 3 257 257 -32768]}
  run: |
    BSTART.SFU TREM, S16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [0 -2 256 -4694, 17 -2 0 0, 1 2 1 0, 0 -1 0 -1, 2 256 128 -1], pad: 0}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [8 -1 6 -2, -1 -128 7 55, -1 16 -7 -72, 127 -128 0 31, 127 -8 127 -128]}
      U#1: {dtype: S8, shape: [32, 4], rows: [-3 -1 -3 -3, -128 3 3 17, 17 17 3 -128, -1 -128 -1 3, 17 -3 -128 -1]}
  run: |
    BSTART.SFU TREM, S8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-1 0 0 -2, -1 1 1 4, 16 16 2 -72, 0 0 0 1, 8 -2 -1 0], pad: 127}
