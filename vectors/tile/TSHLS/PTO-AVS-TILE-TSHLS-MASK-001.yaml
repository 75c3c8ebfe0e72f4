id: PTO-AVS-TILE-TSHLS-MASK-001
summary: "TSHLS: awkward values of U64, U32, U16, U8"
instruction: TSHLS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand shifts left by the right, modulo the element's width
cases:
- name: U64 and W+3
  given:
    a0: 67
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x39c3d83b787ac2aa 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0xff4f9306584a9687]}
  run: |
    BSTART.VEC TSHLS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0xce1ec1dbc3d61550 72 0xfffffffffffffff8 0xfffffffffffffff8 8 0 0xfffffffffffffff8 0xfa7c9832c254b438]}
- name: U32 and W+3
  given:
    a0: 0x5010c60a00000023
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x9aae30e0 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x7fffffff 0x372c4141]}
  run: |
    BSTART.VEC TSHLS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0xd5718700 72 0xfffffff8 0xfffffff8 8 0 0xfffffff8 0xb9620a08]}
- name: U16 and W+3
  given:
    a0: 0x2dbb94dc7d4e0013
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [7733 32777 65535 32767 1 32768 32767 29890]}
  run: |
    BSTART.VEC TSHLS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [61864 72 65528 65528 8 0 65528 42512]}
- name: U8 and W+3
  given:
    a0: 0x3567e54375b03e0b
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [76 137 255 127 1 128 127 98]}
  run: |
    BSTART.VEC TSHLS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [96 72 248 248 8 0 248 16]}
