id: PTO-AVS-TILE-TAND-BITS-001
summary: "TAND: awkward values of U64, U32, U16, U8"
instruction: TAND
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the AND of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x00000000ffffffff 0x8000000000000000 0xfffffffffffffffe, 0x065fca92cf7eaf6e 0x7fffffffffffffff 3 0, 1 0xa28f78237e947642 0xffffffffffffffff 1, 0xcf01eea17ac5b578 0x7fffffffffffffff 0x00000000ffffffff 0x0000000100000000]}
      U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x0000000100000001 0xffffffffffffffff 0x7fffffffffffffff, 0x0000000100000001 0x7fffffffffffffff 0x0000000100000001 0xba61bd8a717c713c, 0x7fffffffffffffff 0xba61bd8a717c713c 0xba61bd8a717c713c 0xffffffffffffffff, 0xba61bd8a717c713c 0xffffffffffffffff 0x7fffffffffffffff 0x0000000100000001]}
  run: |
    BSTART.VEC TAND, U64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 1 0x8000000000000000 0x7ffffffffffffffe, 0 0x7fffffffffffffff 1 0, 1 0xa201380270147000 0xba61bd8a717c713c 1, 0x8a01ac8070443138 0x7fffffffffffffff 0x00000000ffffffff 0x0000000100000000]}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x80000000 0x57e343f3 1 65536, 0x7fffffff 0xcb812375 1 3, 65535 0x7fffffff 0xffffffff 0xffffffff, 0xfffffffe 0 0x2a466726 65535]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x4603d839 0x7fffffff 65537, 0xffffffff 0x4603d839 0xffffffff 65537, 65537 0x7fffffff 0xffffffff 0x4603d839, 0x7fffffff 0x4603d839 65537 0x7fffffff]}
  run: |
    BSTART.VEC TAND, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0x80000000 0x46034031 1 65536, 0x7fffffff 0x42010031 1 1, 1 0x7fffffff 0xffffffff 0x4603d839, 0x7ffffffe 0 0 65535]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [3 32767 65534 65535, 32768 255 256 42160, 1 65535 32767 255, 18753 1 0 41745]}
      U#1: {dtype: U16, shape: [16, 4], rows: [257 32767 32767 65535, 65535 32767 257 48616, 65535 48616 65535 257, 257 32767 48616 48616]}
  run: |
    BSTART.VEC TAND, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [1 32767 32766 65535, 32768 255 256 42144, 1 48616 32767 1, 257 1 0 41216]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [254 3 150 1, 255 127 67 255, 1 0 127 127, 128 16 15 15]}
      U#1: {dtype: U8, shape: [32, 4], rows: [127 17 3 255, 255 127 17 3, 127 3 255 3, 255 17 17 127]}
  run: |
    BSTART.VEC TAND, U8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [126 1 2 1, 255 127 1 3, 1 0 127 3, 128 16 1 15], pad: 0}
