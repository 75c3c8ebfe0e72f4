id: PTO-AVS-TILE-TSHLS-MASK-001
summary: "TSHLS: awkward values of U64, U32, U16, U8"
instruction: TSHLS
origin: avs fill, with the model's results
rule: The left operand shifts left by the right, modulo the element's width
run: |
  BSTART.VEC TSHLS, U64
  C.B.DIMI 11, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: U64 and W+3
  given:
    a0: 67
    tiles:
      T#1: {dtype: U64, rows: [0x39c3d83b787ac2aa 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xce1ec1dbc3d61550 72 0xfffffffffffffff8 0xfffffffffffffff8 8 0 0xfffffffffffffff0 0xffffffffffffffc0 0x0000000800000000 48 40]}
- name: U64 and -1
  given:
    a0: -1
    tiles:
      T#1: {dtype: U64, rows: [0xff4f9306584a9687 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8000000000000000*5 0*5 0x8000000000000000]}
- name: U64 and W
  given:
    a0: 64
    tiles:
      T#1: {dtype: U64, rows: [0x372c41419aae30e0 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x372c41419aae30e0 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
- name: U32 and W+3
  given:
    a0: 0x1e3501b100000023
    tiles:
      T#1: {dtype: U32, rows: [0x5010c60a 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
  run: |
    BSTART.VEC TSHLS, U32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80863050 72 0xfffffff8 0xfffffff8 8 0 0xfffffff0 0xffffffc0 524288 48 40]}
- name: U32 and -1
  given:
    a0: 0x94dc7d4effffffff
    tiles:
      T#1: {dtype: U32, rows: [0x74c2d5ab 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
  run: |
    BSTART.VEC TSHLS, U32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80000000*5 0*5 0x80000000]}
- name: U32 and W
  given:
    a0: 0x4c26cf7400000020
    tiles:
      T#1: {dtype: U32, rows: [0x2dbbe332 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
  run: |
    BSTART.VEC TSHLS, U32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x2dbbe332 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
- name: U16 and W+3
  given:
    a0: 0x35674375b03e0013
    tiles:
      T#1: {dtype: U16, rows: [25330 32777 65535 32767 1 32768 65534 65528 256 6 5]}
  run: |
    BSTART.VEC TSHLS, U16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [6032 72 65528 65528 8 0 65520 65472 2048 48 40]}
- name: U16 and -1
  given:
    a0: 0xf1005d3d2801ffff
    tiles:
      T#1: {dtype: U16, rows: [10319 32777 65535 32767 1 32768 65534 65528 256 6 5]}
  run: |
    BSTART.VEC TSHLS, U16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [32768*5 0*5 32768]}
- name: U16 and W
  given:
    a0: 0x9bd5481c2ac10010
    tiles:
      T#1: {dtype: U16, rows: [35153 32777 65535 32767 1 32768 65534 65528 256 6 5]}
  run: |
    BSTART.VEC TSHLS, U16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [35153 32777 65535 32767 1 32768 65534 65528 256 6 5]}
- name: U8 and W+3
  given:
    a0: 0x15efc809b912960b
    tiles:
      T#1: {dtype: U8, rows: [21 137 255 127 1 128 254 248 16 6 5]}
  run: |
    BSTART.VEC TSHLS, U8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [168 72 248 248 8 0 240 192 128 48 40]}
- name: U8 and -1
  given:
    a0: 0x45478f53be02d5ff
    tiles:
      T#1: {dtype: U8, rows: [130 137 255 127 1 128 254 248 16 6 5]}
  run: |
    BSTART.VEC TSHLS, U8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [0 128*4 0*5 128]}
- name: U8 and W
  given:
    a0: 0x8c626e4fad2e5a08
    tiles:
      T#1: {dtype: U8, rows: [67 137 255 127 1 128 254 248 16 6 5]}
  run: |
    BSTART.VEC TSHLS, U8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [67 137 255 127 1 128 254 248 16 6 5]}
