id: PTO-AVS-TILE-TNOT-WIDTH-001
summary: "TNOT: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TNOT
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit of the element is inverted
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [0 1 -1 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0x2b89d1eb6bc06cbc 0x35100b91f2d66e8e 0x00000000ffffffff -2]}
  run: |
    BSTART.VEC TNOT, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [4, 4], rows: [-1 -2 0 0x7fffffffffffffff, 0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff, 0xd4762e14943f9343 0xcaeff46e0d299171 0xffffffff00000000 1]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0 1 -1 0x80000000, 0x7fffffff 0x80000001 65536 -65536, 0xac4a3157 0xaec0cbb9 65535 -2]}
  run: |
    BSTART.VEC TNOT, S32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [8, 4], rows: [-1 -2 0 0x7fffffff, 0x80000000 0x7ffffffe -65537 65535, 0x53b5cea8 0x513f3446 -65536 1], pad: 0}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [0 1 -1 -32768, 32767 -32767 256 -256, -3901 -7769 255 -2]}
  run: |
    BSTART.VEC TNOT, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], rows: [-1 -2 0 32767, -32768 32766 -257 255, 3900 7768 -256 1]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [0 1 -1 -128, 127 -127 16 -16, -23 -16 15 -2]}
  run: |
    BSTART.VEC TNOT, S8
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [32, 4], rows: [-1 -2 0 127, -128 126 -17 15, 22 15 -16 1], pad: 127}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0 1 0xffffffffffffffff 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0x9b5d049887b3ddba 0x2852f0a5a467b90d 0x00000000ffffffff 0xfffffffffffffffe]}
  run: |
    BSTART.VEC TNOT, U64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0xfffffffffffffffe 0 0x7fffffffffffffff, 0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff, 0x64a2fb67784c2245 0xd7ad0f5a5b9846f2 0xffffffff00000000 1], pad: 0xffffffffffffffff}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0 1 0xffffffff 0x80000000, 0x7fffffff 0x80000001 65536 0xffff0000, 0xf192d73b 0x4673540f 65535 0xfffffffe]}
  run: |
    BSTART.VEC TNOT, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0xfffffffe 0 0x7fffffff, 0x80000000 0x7ffffffe 0xfffeffff 65535, 0x0e6d28c4 0xb98cabf0 0xffff0000 1]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [0 1 65535 32768, 32767 32769 256 65280, 6184 61448 255 65534]}
  run: |
    BSTART.VEC TNOT, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [16, 4], rows: [65535 65534 0 32767, 32768 32766 65279 255, 59351 4087 65280 1], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [0 1 255 128, 127 129 16 240, 193 149 15 254]}
  run: |
    BSTART.VEC TNOT, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 4], rows: [255 254 0 127, 128 126 239 15, 62 106 240 1]}
