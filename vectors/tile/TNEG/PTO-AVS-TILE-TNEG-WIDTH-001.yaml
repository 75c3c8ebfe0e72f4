id: PTO-AVS-TILE-TNEG-WIDTH-001
summary: "TNEG: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TNEG
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: A float's sign bit flips and nothing else; an integer's negation wraps
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [0 1 -1 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0xe28a2ceeb2479d1b 0x04729e463c1f6b90 0x00000000ffffffff -2]}
  run: |
    BSTART.VEC TNEG, S64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [4, 4], rows: [0 -1 1 0x8000000000000000, 0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000, 0x1d75d3114db862e5 0xfb8d61b9c3e09470 0xffffffff00000001 2], pad: 0x7fffffffffffffff}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0 1 -1 0x80000000, 0x7fffffff 0x80000001 65536 -65536, 0xd4666634 0x514397c2 65535 -2]}
  run: |
    BSTART.VEC TNEG, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [8, 4], rows: [0 -1 1 0x80000000, 0x80000001 0x7fffffff -65536 65536, 0x2b9999cc 0xaebc683e -65535 2]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [0 1 -1 -32768, 32767 -32767 256 -256, 22574 27017 255 -2]}
  run: |
    BSTART.VEC TNEG, S16
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], rows: [0 -1 1 -32768, -32767 32767 -256 256, -22574 -27017 -255 2], pad: 32767}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [0 1 -1 -128, 127 -127 16 -16, 84 -31 15 -2]}
  run: |
    BSTART.VEC TNEG, S8
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [32, 4], rows: [0 -1 1 -128, -127 127 -16 16, -84 31 -15 2], pad: -128}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0 1 0xffffffffffffffff 0x8000000000000000, 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000, 0xd125b0eafad2509d 0xe45b78ad74b7918e 0x00000000ffffffff 0xfffffffffffffffe]}
  run: |
    BSTART.VEC TNEG, U64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [4, 4], rows: [0 0xffffffffffffffff 1 0x8000000000000000, 0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000, 0x2eda4f15052daf63 0x1ba487528b486e72 0xffffffff00000001 2], pad: 0xffffffffffffffff}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0 1 0xffffffff 0x80000000, 0x7fffffff 0x80000001 65536 0xffff0000, 0x138a8082 0x4c85d478 65535 0xfffffffe]}
  run: |
    BSTART.VEC TNEG, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [8, 4], rows: [0 0xffffffff 1 0x80000000, 0x80000001 0x7fffffff 0xffff0000 65536, 0xec757f7e 0xb37a2b88 0xffff0001 2]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [0 1 65535 32768, 32767 32769 256 65280, 2317 48120 255 65534]}
  run: |
    BSTART.VEC TNEG, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [16, 4], rows: [0 65535 1 32768, 32769 32767 65280 256, 63219 17416 65281 2]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [0 1 255 128, 127 129 16 240, 116 150 15 254]}
  run: |
    BSTART.VEC TNEG, U8
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 4], rows: [0 255 1 128, 129 127 240 16, 140 106 241 2], pad: 0}
