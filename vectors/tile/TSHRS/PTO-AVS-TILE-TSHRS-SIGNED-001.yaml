id: PTO-AVS-TILE-TSHRS-SIGNED-001
summary: "TSHRS: awkward values of S64, S32, S16, S8"
instruction: TSHRS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
cases:
- name: S64 and W+3
  given:
    a0: 67
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x9d8cfb40aa18dc2e 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0x88f0561f3d7917f4]}
  run: |
    BSTART.VEC TSHRS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [2, 8], rows: [0xf3b19f6815431b85 0xf000000000000001 -1 0x0fffffffffffffff 0 0xf000000000000000 0x0fffffffffffffff 0xf11e0ac3e7af22fe]}
- name: S32 and W+3
  given:
    a0: 0x4a3fde5200000023
    tiles:
      T#1: {dtype: S32, shape: [4, 8], rows: [0x23dd6669 0x80000009 -1 0x7fffffff 1 0x80000000 0x7fffffff 0x2dab248a]}
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [4, 8], rows: [0x047baccd 0xf0000001 -1 0x0fffffff 0 0xf0000000 0x0fffffff 0x05b56491]}
- name: S16 and W+3
  given:
    a0: 0xae9215168db20013
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [8178 -32759 -1 32767 1 -32768 32767 -31518]}
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [8, 8], rows: [1022 -4095 -1 4095 0 -4096 4095 -3940]}
- name: S8 and W+3
  given:
    a0: 0x6b38a5b78bf80b
    tiles:
      T#1: {dtype: S8, shape: [16, 8], rows: [54 -119 -1 127 1 -128 127 117]}
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], rows: [6 -15 -1 15 0 -16 15 14]}
