id: PTO-AVS-TILE-TXORS-BITS-001
summary: "TXORS: awkward values of U64, U32, U16, U8"
instruction: TXORS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the XOR of the operands' bits
cases:
- name: U64 and any
  given:
    a0: 0xd5d473b8d5dcb483
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x558a9a0f7b26155a 0xb08d9ed1abc31fb5 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
  run: |
    BSTART.VEC TXORS, U64
    B.DATR Max
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0x805ee9b7aefaa1d9 0x6559ed697e1fab36 0xd5d473b8d5dcb483 0x2a2b8c472a234b7c 0xd5d473b8d5dcb482 0xaa2b8c472a234b7c 0x2a2b8c472a234b7d 0xd5d473b82a234b7c], pad: 0xffffffffffffffff}
- name: U32 and any
  given:
    a0: 0x28f2dc87394102b9
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x88734c33 0x8d21899d 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
  run: |
    BSTART.VEC TXORS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0xb1324e8a 0xb4608b24 0x394102b9 0xc6befd46 0x394102b8 0x46befd46 0xc6befd47 0x3941fd46]}
- name: U16 and any
  given:
    a0: 0x87ef39f04dac919c
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [27339 25578 0 65535 1 32767 65534 255]}
  run: |
    BSTART.VEC TXORS, U16
    B.DATR Min
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [64343 62070 37276 28259 37277 61027 28258 37219], pad: 0}
- name: U8 and any
  given:
    a0: 0xa86f1e994443fab0
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [5 32 0 255 1 127 254 15]}
  run: |
    BSTART.VEC TXORS, U8
    B.DATR Min
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [181 144 176 79 177 207 78 191], pad: 0}
