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
    B.DATR Max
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
      T#1: {dtype: U32, shape: [8, 4], rows: [65535 0xd2a68014 0xffffffff 0x80000000, 65536 1 0x7fffffff 1, 0x7fffffff 0xffffffff 0 0x193f6127, 0x2222eb71 0xfffffffe 65535 3]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0x2963fd9d 0xffffffff 0xffffffff, 65537 0x7fffffff 0xffffffff 0xffffffff, 0x7fffffff 0x2963fd9d 0x2963fd9d 0x2963fd9d, 65537 0x7fffffff 65537 65537]}
  run: |
    BSTART.VEC TXOR, U32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0x7fff0000 0xfbc57d89 0 0x7fffffff, 1 0x7ffffffe 0x80000000 0xfffffffe, 0 0xd69c0262 0x2963fd9d 0x305c9cba, 0x2223eb70 0x80000001 131070 65538], pad: 0xffffffff}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [65534 1 65535 61916, 32768 24646 55076 255, 3 65535 256 255, 0 32767 1 32767]}
      U#1: {dtype: U16, shape: [16, 4], rows: [32767 32767 65535 53365, 65535 257 53365 32767, 257 53365 257 257, 53365 65535 65535 32767]}
  run: |
    BSTART.VEC TXOR, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [32769 32766 0 8617, 32767 24903 1873 32512, 258 12170 1 510, 53365 32768 65534 0], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [127 128 1 15, 167 16 255 3, 1 0 209 254, 15 255 127 119]}
      U#1: {dtype: U8, shape: [32, 4], rows: [127 255 127 17, 206 17 255 17, 255 206 206 127, 127 206 255 17]}
  run: |
    BSTART.VEC TXOR, U8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [0 127 126 30, 105 1 0 18, 254 206 31 129, 112 49 128 102], pad: 0}
