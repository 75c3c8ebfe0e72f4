id: PTO-AVS-TILE-TMULS-WIDTH-001
summary: "TMULS: awkward values of U64, U32, U16, U8"
instruction: TMULS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Floats multiply with one rounding to nearest even, and integers wrap
cases:
- name: U64 and any
  given:
    a0: 0x7a4c81e427a252de
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x2a85031a765d0aec 0x3813c303e6b050c5 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
  run: |
    BSTART.VEC TMULS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0x7c8ce4974f8710a8 0x206e699ba66f24d6 0 0x85b37e1bd85dad22 0x7a4c81e427a252de 0x85b37e1bd85dad22 0x0b66fc37b0bb5a44 0xad55d0f9d85dad22]}
- name: U32 and any
  given:
    a0: 0x8c2c2f377f1848f1
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x3c5189e2 0x409fbc1c 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0xc2ba5dc2 0x49e7f65c 0 0x80e7b70f 0x7f1848f1 0x00e7b70f 0x01cf6e1e 0xc9d8b70f]}
- name: U16 and any
  given:
    a0: 0xb73baa6c19028d7
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [24348 61564 0 65535 1 32767 65534 255]}
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [16516 22564 0 55081 10455 22313 44626 44585]}
- name: U8 and any
  given:
    a0: 0x391d45c1479215b9
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [110 98 0 255 1 127 254 15]}
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [126 210 0 71 185 199 142 215]}
