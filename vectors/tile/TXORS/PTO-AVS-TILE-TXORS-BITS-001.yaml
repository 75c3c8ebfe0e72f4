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
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0x805ee9b7aefaa1d9 0x6559ed697e1fab36 0xd5d473b8d5dcb483 0x2a2b8c472a234b7c 0xd5d473b8d5dcb482 0xaa2b8c472a234b7c 0x2a2b8c472a234b7d 0xd5d473b82a234b7c]}
- name: U32 and any
  given:
    a0: 0x8d21899d56093751
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x394102b9 0x88734c33 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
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
      U#1: {dtype: U32, shape: [4, 8], rows: [0x6f4835e8 0xde7a7b62 0x56093751 0xa9f6c8ae 0x56093750 0x29f6c8ae 0xa9f6c8af 0x5609c8ae]}
- name: U16 and any
  given:
    a0: 0x63ea6acb28e328f2
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [4438 37276 0 65535 1 32767 65534 255]}
  run: |
    BSTART.VEC TXORS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [14756 47470 10482 55053 10483 22285 55052 10253]}
- name: U8 and any
  given:
    a0: 0x578f3b0665e2639
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [135 96 0 255 1 127 254 15]}
  run: |
    BSTART.VEC TXORS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [190 89 57 198 56 70 199 54]}
