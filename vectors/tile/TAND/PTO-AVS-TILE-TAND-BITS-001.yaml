id: PTO-AVS-TILE-TAND-BITS-001
summary: "TAND: awkward values of U64, U32, U16, U8"
instruction: TAND
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x00000000ffffffff 0x0000000100000000 1 0xfa2a1954c56580d5
          0x7fffffffffffffff 0x8000000000000000 1 0
          0xfffffffffffffffe 0x00000000ffffffff 0x8000000000000000 3
          0xf5e4e3658cdeb3ba 0xcf01eea17ac5b578 0x065fca92cf7eaf6e 0xffffffffffffffff
          0x7fffffffffffffff 0xffffffffffffffff 0x58bf7413c0189a7a 0xba61bd8a717c713c
      U#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x0000000100000001 0x0000000100000001 0xffffffffffffffff 0xa28f78237e947642
          0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0x8000000100000005
          0x7fffffffffffffff 0x7fffffffffffffff 0x8000000100000005 0x0000000100000001
          0xa28f78237e947642 0x0000000100000001 0xa28f78237e947642 0x8000000100000005
          0xffffffffffffffff 0xffffffffffffffff 0xa28f78237e947642 0x8000000100000005
  run: |
    BSTART.VEC TAND, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          1 0x0000000100000000 1 0xa20a180044040040
          0x7fffffffffffffff 0x8000000000000000 1 0
          0x7ffffffffffffffe 0x00000000ffffffff 0x8000000000000000 1
          0xa08460210c943202 0x0000000100000000 0x020f48024e142642 0x8000000100000005
          0x7fffffffffffffff 0xffffffffffffffff 0x008f700340101242 0x8000000000000004
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x80000000 0xcc648cc4 0xff6f4566 0x7fffffff
          0 65536 65535 0x9f94af4d
          0x80000000 0xffffffff 0xfffffffe 0x417522bc
          65535 0x7fffffff 0x4ae7477c 3
          0xffffffff 0x1d27299f 1 1
      U#1:
        dtype: U32
        rows: |
          0x80010005 0x4b8219d8 0x4b8219d8 0xffffffff
          0x80010005 65537 0x7fffffff 0x4b8219d8
          0xffffffff 0xffffffff 0x7fffffff 0x80010005
          65537 0x7fffffff 0x4b8219d8 65537
          0x80010005 65537 0x7fffffff 0xffffffff
  run: |
    BSTART.VEC TAND, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        rows: |
          0x80000000 0x480008c0 0x4b020140 0x7fffffff
          0 65536 65535 0x0b800948
          0x80000000 0xffffffff 0x7ffffffe 65540
          1 0x7fffffff 0x4a820158 1
          0x80010005 65537 1 1
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          256 30951 65534 3
          1 44897 63002 55898
          255 32768 255 26314
          65535 1 0 32767
          65535 32768 7396 32767
      U#1:
        dtype: U16
        rows: |
          257 40259 32767 257
          65535 257 40259 40259
          32767 33029 257 33029
          65535 32767 33029 65535
          33029 65535 40259 32767
  run: |
    BSTART.VEC TAND, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          256 6211 32766 1
          1 257 37890 38978
          255 32768 1 0
          65535 1 0 32767
          33029 32768 7232 32767
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          255 245 15 1
          3 127 16 15
          0 190 1 128
          64 128 128 79
          254 127 255 217
      U#1:
        dtype: U8
        rows: |
          255 149 17 255
          17 255 17 127
          149 17 127 62
          62 149 255 62
          127 127 149 62
  run: |
    BSTART.VEC TAND, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          255 149 1 1
          1 127 16 15
          0 16 1 0
          0 128 128 14
          126 127 149 24
