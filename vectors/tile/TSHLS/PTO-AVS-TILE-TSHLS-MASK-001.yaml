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
    B.DATR Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0xce1ec1dbc3d61550 72 0xfffffffffffffff8 0xfffffffffffffff8 8 0 0xfffffffffffffff8 0xfa7c9832c254b438], pad: 0}
- name: U32 and W+3
  given:
    a0: 0x74c2d5ab00000023
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x5010c60a 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x7fffffff 0x1e3501b1]}
  run: |
    BSTART.VEC TSHLS, U32
    B.DATR Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0x80863050 72 0xfffffff8 0xfffffff8 8 0 0xfffffff8 0xf1a80d88], pad: 0}
- name: U16 and W+3
  given:
    a0: 0x35674375b03e0013
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [19494 32777 65535 32767 1 32768 32767 25330]}
  run: |
    BSTART.VEC TSHLS, U16
    B.DATR Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [24880 72 65528 65528 8 0 65528 6032], pad: 0}
- name: U8 and W+3
  given:
    a0: 0x481c2a8951f6960b
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [93 137 255 127 1 128 127 241]}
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
      U#1: {dtype: U8, shape: [16, 8], rows: [232 72 248 248 8 0 248 136]}
