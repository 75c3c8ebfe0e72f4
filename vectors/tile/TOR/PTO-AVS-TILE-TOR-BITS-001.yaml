id: PTO-AVS-TILE-TOR-BITS-001
summary: "TOR: signed integers, unsigned integers"
instruction: TOR
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0xf0e06eff0c64cb96 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xd935ee2ece19535f 3
          -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1
          0x97620af16d0bd7ba -1 0 0x8000000000000000 0x92e1dd3b7b44291d 0x92e1dd3b7b44291d 0x6d1e22c484bbd6e2 0x6d1e22c484bbd6e2
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          -1*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0x6ca48bf8fb647732 0x935b7407049b88cd 0x6ca48bf8fb647732 0x935b7407049b88cd
  run: |
    BSTART.VEC TOR, S64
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
          0xf0e06eff0c64cb97 0x8000000100000005 0x8000000100000005 -1 0x7fffffffffffffff 0x7fffffffffffffff -1 0x7fffffffffffffff
          -1*4 0x00000001ffffffff 0x0000000100000001 0xd935ee2fce19535f 0x0000000100000003
          -1 1 0x7fffffffffffffff 0x8000000000000001 0x8000000000000000 0x8000000000000000 -1 0x8000000000000001
          0x97620af16d0bd7ba -1 0 0x8000000000000000 0xfee5dffbfb647f3f 0x93fbfd3f7fdfa9dd 0x6dbeabfcfffff7f2 0xff5f76c784bbdeef
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x08886952 0x80000000 0 -1 1 0x7fffffff -2 65535
          0x80000000 0x7fffffff 1 -1 65535 65536 0xee818ad8 3
          -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1
          0xa0e6b372 -1 0 0x80000000 0x75324be7 0x75324be7 0x8acdb418 0x8acdb418
      U#1:
        dtype: S32
        rows: |
          0x80010005*4 0x7fffffff*4
          -1*4 65537*4
          1*4 0x80000000*4
          0*4 0x7721bba1 0x88de445e 0x7721bba1 0x88de445e
  run: |
    BSTART.VEC TOR, S32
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
          0x88896957 0x80010005 0x80010005 -1 0x7fffffff 0x7fffffff -1 0x7fffffff
          -1*4 131071 65537 0xee818ad9 65539
          -1 1 0x7fffffff 0x80000001 0x80000000 0x80000000 -1 0x80000001
          0xa0e6b372 -1 0 0x80000000 0x7733fbe7 0xfdfe4fff 0xffedbfb9 0x8adff45e
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          28198 -32768 0 -1 1 32767 -2 255
          -32768 32767 1 -1 255 256 2979 3
          -1 0 32767 -32768 -32768 0 -1 1
          6407 -1 0 -32768 12750 12750 -12751 -12751
      U#1:
        dtype: S16
        rows: |
          -32507*4 32767*4
          -1*4 257*4
          1*4 -32768*4
          0*4 -18988 18987 -18988 18987
  run: |
    BSTART.VEC TOR, S16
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
          -4313 -32507 -32507 -1 32767 32767 -1 32767
          -1*4 511 257 2979 259
          -1 1 32767 -32767 -32768 -32768 -1 -32767
          6407 -1 0 -32768 -18978 31727 -11 -12741
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -106 -128 0 -1 1 127 -2 15
          -128 127 1 -1 15 16 -79 3
          -1 0 127 -128 -128 0 -1 1
          -8 -1 0 -128 -100 -100 99 99
      U#1:
        dtype: S8
        rows: |
          -107*4 127*4
          -1*4 17*4
          1*4 -128*4
          0*4 119 -120 119 -120
  run: |
    BSTART.VEC TOR, S8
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
          -105 -107 -107 -1 127 127 -1 127
          -1*4 31 17 -79 19
          -1 1 127 -127 -128 -128 -1 -127
          -8 -1 0 -128 -1 -100 119 -21
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x98f5b9de1fb2dca2 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x0eaab8a4250c53a1 3
          0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1
          0x41eea90b7fcf19a7 0xffffffffffffffff 0 0x8000000000000000 0xf582b62bf7754ca7 0xf582b62bf7754ca7 0x0a7d49d4088ab358 0x0a7d49d4088ab358
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          0xffffffffffffffff*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0xe95adef0febc45ab 0x16a5210f0143ba54 0xe95adef0febc45ab 0x16a5210f0143ba54
  run: |
    BSTART.VEC TOR, U64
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
          0x98f5b9df1fb2dca7 0x8000000100000005 0x8000000100000005 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff
          0xffffffffffffffff*4 0x00000001ffffffff 0x0000000100000001 0x0eaab8a5250c53a1 0x0000000100000003
          0xffffffffffffffff 1 0x7fffffffffffffff 0x8000000000000001 0x8000000000000000 0x8000000000000000 0xffffffffffffffff 0x8000000000000001
          0x41eea90b7fcf19a7 0xffffffffffffffff 0 0x8000000000000000 0xfddafefbfffd4daf 0xf7a7b72ff777fef7 0xeb7fdff4febef7fb 0x1efd69df09cbbb5c
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xf77ed0d9 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0xf7981651 3
          0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1
          0xda74982c 0xffffffff 0 0x80000000 0x04197ed6 0x04197ed6 0xfbe68129 0xfbe68129
      U#1:
        dtype: U32
        rows: |
          0x80010005*4 0x7fffffff*4
          0xffffffff*4 65537*4
          1*4 0x80000000*4
          0*4 0x72b3fd01 0x8d4c02fe 0x72b3fd01 0x8d4c02fe
  run: |
    BSTART.VEC TOR, U32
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
          0xf77fd0dd 0x80010005 0x80010005 0xffffffff 0x7fffffff 0x7fffffff 0xffffffff 0x7fffffff
          0xffffffff*4 131071 65537 0xf7991651 65539
          0xffffffff 1 0x7fffffff 0x80000001 0x80000000 0x80000000 0xffffffff 0x80000001
          0xda74982c 0xffffffff 0 0x80000000 0x76bbffd7 0x8d5d7efe 0xfbf7fd29 0xffee83ff
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          56163 32768 0 65535 1 32767 65534 255
          32768 32767 1 65535 255 256 12505 3
          65535 0 32767 32768 32768 0 65535 1
          8648 65535 0 32768 50336 50336 15199 15199
      U#1:
        dtype: U16
        rows: |
          33029*4 32767*4
          65535*4 257*4
          1*4 32768*4
          0*4 17136 48399 17136 48399
  run: |
    BSTART.VEC TOR, U16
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
          56167 33029 33029 65535 32767 32767 65535 32767
          65535*4 511 257 12761 259
          65535 1 32767 32769 32768 32768 65535 32769
          8648 65535 0 32768 50928 64943 31743 48991
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          93 128 0 255 1 127 254 15
          128 127 1 255 15 16 107 3
          255 0 127 128 128 0 255 1
          244 255 0 128 41 41 214 214
      U#1:
        dtype: U8
        rows: |
          149*4 127*4
          255*4 17*4
          1*4 128*4
          0*4 31 224 31 224
  run: |
    BSTART.VEC TOR, U8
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
          221 149 149 255 127 127 255 127
          255*4 31 17 123 19
          255 1 127 129 128 128 255 129
          244 255 0 128 63 233 223 246
