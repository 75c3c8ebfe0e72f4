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
      T#1: {dtype: U32, shape: [8, 4], rows: [1 0 1 0x277c3278, 65536 0xffffffff 0x7fffffff 0x829ae699, 0x80000000 0xfffffffe 0x7fffffff 3, 0x4603d839 0xffffffff 65535 65535]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0xb549e6ed 0x7fffffff 0xb549e6ed, 65537 0xffffffff 0xffffffff 0xb549e6ed, 0xffffffff 0x7fffffff 0x7fffffff 65537, 65537 0xb549e6ed 0x7fffffff 65537]}
  run: |
    BSTART.VEC TAND, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [1 0 1 0x25482268, 65536 0xffffffff 0x7fffffff 0x8008e689, 0x80000000 0x7ffffffe 0x7fffffff 1, 65537 0xb549e6ed 65535 1]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [255 7137 65535 1, 51582 3 1 32768, 255 0 65535 32767, 32767 256 34857 65534]}
      U#1: {dtype: U16, shape: [16, 4], rows: [257 62403 65535 65535, 62403 257 32767 65535, 32767 62403 62403 65535, 32767 257 257 32767]}
  run: |
    BSTART.VEC TAND, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [1 5057 65535 1, 49474 1 1 32768, 255 0 62403 32767, 32767 256 1 32766]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [3 127 1 16, 15 54 15 104, 255 1 0 127, 255 128 254 184]}
      U#1: {dtype: U8, shape: [32, 4], rows: [17 127 255 17, 127 106 17 106, 255 127 106 255, 106 255 127 17]}
  run: |
    BSTART.VEC TAND, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [1 127 1 16, 15 34 1 104, 255 1 0 127, 106 128 126 16]}
