id: PTO-AVS-TILE-TSHRS-SIGNED-001
summary: "TSHRS: awkward values of S64, S32, S16, S8"
instruction: TSHRS
origin: avs fill, with the model's results
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
run: |
  BSTART.VEC TSHRS, S64
  C.B.DIMI 11, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 and W+3
  given:
    a0: 67
    tiles:
      T#1: {dtype: S64, rows: [0x9d8cfb40aa18dc2e 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xf3b19f6815431b85 0xf000000000000001 -1 0x0fffffffffffffff 0 0xf000000000000000 -1 -1 0x0000000020000000 0 0]}
- name: S64 and -1
  given:
    a0: -1
    tiles:
      T#1: {dtype: S64, rows: [0x88f0561f3d7917f4 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [-1 -1 -1 0 0 -1 -1 -1 0 0 0]}
- name: S64 and W
  given:
    a0: 64
    tiles:
      T#1: {dtype: S64, rows: [0x2dab248a23dd6669 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x2dab248a23dd6669 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
- name: S32 and W+3
  given:
    a0: 0x1ff2f6ee00000023
    tiles:
      T#1: {dtype: S32, rows: [0x4a3fde52 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x0947fbca 0xf0000001 -1 0x0fffffff 0 0xf0000000 -1 -1 8192 0 0]}
- name: S32 and -1
  given:
    a0: 0x15168db2ffffffff
    tiles:
      T#1: {dtype: S32, rows: [0x84e231e2 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [-1 -1 -1 0 0 -1 -1 -1 0 0 0]}
- name: S32 and W
  given:
    a0: 0x3618148800000020
    tiles:
      T#1: {dtype: S32, rows: [0xae922f28 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0xae922f28 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
- name: S16 and W+3
  given:
    a0: 0x6ba5b78bf80013
    tiles:
      T#1: {dtype: S16, rows: [30084 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [3760 -4095 -1 4095 0 -4096 -1 -1 32 0 0]}
- name: S16 and -1
  given:
    a0: 0xe2a52c2378e5ffff
    tiles:
      T#1: {dtype: S16, rows: [29145 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [0 -1 -1 0 0 -1 -1 -1 0 0 0]}
- name: S16 and W
  given:
    a0: 0x802b3845db7a0010
    tiles:
      T#1: {dtype: S16, rows: [-23937 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-23937 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
- name: S8 and W+3
  given:
    a0: 0x83dfea2793e0d50b
    tiles:
      T#1: {dtype: S8, rows: [110 -119 -1 127 1 -128 -2 -8 16 6 5]}
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [13 -15 -1 15 0 -16 -1 -1 2 0 0]}
- name: S8 and -1
  given:
    a0: 0xe13d9fde111496ff
    tiles:
      T#1: {dtype: S8, rows: [-7 -119 -1 127 1 -128 -2 -8 16 6 5]}
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-1 -1 -1 0 0 -1 -1 -1 0 0 0]}
- name: S8 and W
  given:
    a0: 0x66b15d01d4ba408
    tiles:
      T#1: {dtype: S8, rows: [-33 -119 -1 127 1 -128 -2 -8 16 6 5]}
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 11, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-33 -119 -1 127 1 -128 -2 -8 16 6 5]}
