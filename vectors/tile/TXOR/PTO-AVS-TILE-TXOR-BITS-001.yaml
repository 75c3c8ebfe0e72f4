id: PTO-AVS-TILE-TXOR-BITS-001
summary: "TXOR: awkward values of U64, U32, U16, U8"
instruction: TXOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the XOR of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0 1 0xfffffffffffffffe 0x7fffffffffffffff, 0xd8a95eacfc85b02c 0xd80b12bf8e34938f 0x8000000000000000 1, 0x0000000100000000 0x00000000ffffffff 0x7fffffffffffffff 0x00000000ffffffff, 0xffffffffffffffff 0xffffffffffffffff 0x7250e9cd409134a9 3]}
      U#1: {dtype: U64, shape: [4, 4], rows: [0x69b5aae662f50be5 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff, 0x69b5aae662f50be5 0x0000000100000001 0xffffffffffffffff 0x7fffffffffffffff, 0x0000000100000001 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001, 0x69b5aae662f50be5 0xffffffffffffffff 0x69b5aae662f50be5 0x0000000100000001]}
  run: |
    BSTART.VEC TXOR, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [4, 4], rows: [0x69b5aae662f50be5 0xfffffffffffffffe 0x8000000000000001 0, 0xb11cf44a9e70bbc9 0xd80b12be8e34938e 0x7fffffffffffffff 0x7ffffffffffffffe, 1 0x7fffffff00000000 0x8000000000000000 0x00000001fffffffe, 0x964a55199d0af41a 0 0x1be5432b22643f4c 0x0000000100000002]}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [1 65535 0xffffffff 0x2963fd9d, 0xffffffff 0x80000000 3 0x7fffffff, 0x7fffffff 65536 0 0xd2a68014, 0x193f6127 0xfffffffe 1 65535]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 65537 0x55b7f9f3 0x55b7f9f3, 0xffffffff 0xffffffff 65537 0xffffffff, 0x7fffffff 65537 0x55b7f9f3 0x55b7f9f3, 65537 0x7fffffff 0xffffffff 0x7fffffff]}
  run: |
    BSTART.VEC TXOR, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0x7ffffffe 131070 0xaa48060c 0x7cd4046e, 0 0x7fffffff 65538 0x80000000, 0 1 0x55b7f9f3 0x871179e7, 0x193e6126 0x80000001 0xfffffffe 0x7fff0000]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [255 65535 65535 1, 53365 33550 32768 3, 21923 256 32767 65534, 32767 255 1 0]}
      U#1: {dtype: U16, shape: [16, 4], rows: [257 65535 51395 32767, 257 51395 65535 257, 51395 257 32767 32767, 65535 32767 65535 51395]}
  run: |
    BSTART.VEC TXOR, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [510 0 14140 32766, 53620 19405 32767 258, 40288 1 0 32769, 32768 32512 65534 51395]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [56 16 0 128, 1 28 255 1, 127 3 254 15, 15 255 15 127]}
      U#1: {dtype: U8, shape: [32, 4], rows: [17 17 92 255, 127 92 255 255, 127 17 127 92, 127 92 17 255]}
  run: |
    BSTART.VEC TXOR, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [41 1 92 127, 126 64 0 254, 0 18 129 83, 112 163 30 128]}
