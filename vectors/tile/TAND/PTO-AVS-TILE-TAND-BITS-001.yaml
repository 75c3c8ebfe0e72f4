id: PTO-AVS-TILE-TAND-BITS-001
summary: "TAND: signed integers, unsigned integers"
instruction: TAND
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x92a37a9f5c116f81 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xece7371f61441620 3
          -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1
          0x54fe38302bba3802 -1 0 0x8000000000000000 0xb2ee036dded0123f 0xb2ee036dded0123f 0x4d11fc92212fedc0 0x4d11fc92212fedc0
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          -1*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0xbfa6c5b134eb4b26 0x40593a4ecb14b4d9 0xbfa6c5b134eb4b26 0x40593a4ecb14b4d9
  run: |
    BSTART.VEC TAND, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x8000000100000001 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 -1 1 0x0000000100000000 0x0000000100000000 1
          1 0 1 0 0x8000000000000000 0 0x8000000000000000 0
          0*4 0xb2a6012114c00226 0x0048024cca101019 0x0d00c490202b4900 0x401138020104a4c0
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xd94b5ec4 0x80000000 0 -1 1 0x7fffffff -2 65535
          0x80000000 0x7fffffff 1 -1 65535 65536 0x5d433284 3
          -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1
          0xec23f964 -1 0 0x80000000 0xb879c780 0xb879c780 0x4786387f 0x4786387f
      U#1:
        dtype: S32
        rows: |
          0x80010005*4 0x7fffffff*4
          -1*4 65537*4
          1*4 0x80000000*4
          0*4 0xdc80bf40 0x237f40bf 0xdc80bf40 0x237f40bf
  run: |
    BSTART.VEC TAND, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          0x80010004 0x80000000 0 0x80010005 1 0x7fffffff 0x7ffffffe 65535
          0x80000000 0x7fffffff 1 -1 1 65536 65536 1
          1 0 1 0 0x80000000 0 0x80000000 0
          0*4 0x98008700 0x20794080 0x44803840 0x0306003f
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          16190 -32768 0 -1 1 32767 -2 255
          -32768 32767 1 -1 255 256 12660 3
          -1 0 32767 -32768 -32768 0 -1 1
          34 -1 0 -32768 15457 15457 -15458 -15458
      U#1:
        dtype: S16
        rows: |
          -32507*4 32767*4
          -1*4 257*4
          1*4 -32768*4
          0*4 9862 -9863 9862 -9863
  run: |
    BSTART.VEC TAND, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          260 -32768 0 -32507 1 32767 32766 255
          -32768 32767 1 -1 1 256 256 1
          1 0 1 0 -32768 0 -32768 0
          0*4 9216 6241 646 -16104
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -93 -128 0 -1 1 127 -2 15
          -128 127 1 -1 15 16 98 3
          -1 0 127 -128 -128 0 -1 1
          -83 -1 0 -128 -82 -82 81 81
      U#1:
        dtype: S8
        rows: |
          -107*4 127*4
          -1*4 17*4
          1*4 -128*4
          0*4 -52 51 -52 51
  run: |
    BSTART.VEC TAND, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -127 -128 0 -107 1 127 126 15
          -128 127 1 -1 1 16 0 1
          1 0 1 0 -128 0 -128 0
          0*4 -116 34 64 17
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x84e2ee7b1b0d8328 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x42376b2eb1a9256e 3
          0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1
          0x9001fc1c0e2a44ee 0xffffffffffffffff 0 0x8000000000000000 0x0e3a870b68ec8008 0x0e3a870b68ec8008 0xf1c578f497137ff7 0xf1c578f497137ff7
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          0xffffffffffffffff*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0xdc9a271dac96bf0a 0x2365d8e2536940f5 0xdc9a271dac96bf0a 0x2365d8e2536940f5
  run: |
    BSTART.VEC TAND, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x8000000100000000 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 1 0x0000000100000000 0 1
          1 0 1 0 0x8000000000000000 0 0x8000000000000000 0
          0*4 0x0c1a070928848008 0x0220800240680000 0xd080201484123f02 0x214558e0130140f5
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xe432f756 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x80fa8997 3
          0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1
          0x50a1b640 0xffffffff 0 0x80000000 0x6b9e3c32 0x6b9e3c32 0x9461c3cd 0x9461c3cd
      U#1:
        dtype: U32
        rows: |
          0x80010005*4 0x7fffffff*4
          0xffffffff*4 65537*4
          1*4 0x80000000*4
          0*4 0x592b7b52 0xa6d484ad 0x592b7b52 0xa6d484ad
  run: |
    BSTART.VEC TAND, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        rows: |
          0x80000004 0x80000000 0 0x80010005 1 0x7fffffff 0x7ffffffe 65535
          0x80000000 0x7fffffff 1 0xffffffff 1 65536 1 1
          1 0 1 0 0x80000000 0 0x80000000 0
          0*4 0x490a3812 0x22940420 0x10214340 0x8440808d
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          20330 32768 0 65535 1 32767 65534 255
          32768 32767 1 65535 255 256 44162 3
          65535 0 32767 32768 32768 0 65535 1
          21213 65535 0 32768 54870 54870 10665 10665
      U#1:
        dtype: U16
        rows: |
          33029*4 32767*4
          65535*4 257*4
          1*4 32768*4
          0*4 30478 35057 30478 35057
  run: |
    BSTART.VEC TAND, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          256 32768 0 33029 1 32767 32766 255
          32768 32767 1 65535 1 256 0 1
          1 0 1 0 32768 0 32768 0
          0*4 22022 32848 8456 2209
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          123 128 0 255 1 127 254 15
          128 127 1 255 15 16 201 3
          255 0 127 128 128 0 255 1
          173 255 0 128 193 193 62 62
      U#1:
        dtype: U8
        rows: |
          149*4 127*4
          255*4 17*4
          1*4 128*4
          0*4 199 56 199 56
  run: |
    BSTART.VEC TAND, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          17 128 0 149 1 127 126 15
          128 127 1 255 1 16 1 1
          1 0 1 0 128 0 128 0
          0*4 193 0 6 56
