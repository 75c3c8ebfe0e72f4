id: PTO-AVS-TILE-TXOR-BITS-001
summary: "TXOR: signed integers, unsigned integers"
instruction: TXOR
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x8c78bd1a78ef0635 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x57e4297f545232d9 3
          -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1
          0xc8f9c5e9e465c29b -1 0 0x8000000000000000 0x067547c9495f350c 0x067547c9495f350c 0xf98ab836b6a0caf3 0xf98ab836b6a0caf3
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          -1*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0x04b731b7a693eef8 0xfb48ce48596c1107 0x04b731b7a693eef8 0xfb48ce48596c1107
  run: |
    BSTART.VEC TXOR, S64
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
          0x0c78bd1b78ef0630 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
          0x7fffffffffffffff 0x8000000000000000 -2 0 0x00000001fffffffe 1 0x57e4297e545232d8 0x0000000100000002
          -2 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
          0xc8f9c5e9e465c29b -1 0 0x8000000000000000 0x02c2767eefccdbf4 0xfd3d89811033240b 0xfd3d89811033240b 0x02c2767eefccdbf4
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x286e9106 0x80000000 0 -1 1 0x7fffffff -2 65535
          0x80000000 0x7fffffff 1 -1 65535 65536 0x272790c7 3
          -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1
          0x1626e737 -1 0 0x80000000 0x65212db8 0x65212db8 0x9aded247 0x9aded247
      U#1:
        dtype: S32
        rows: |
          0x80010005*4 0x7fffffff*4
          -1*4 65537*4
          1*4 0x80000000*4
          0*4 0xc2a7cff7 0x3d583008 0xc2a7cff7 0x3d583008
  run: |
    BSTART.VEC TXOR, S32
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
          0xa86f9103 65541 0x80010005 0x7ffefffa 0x7ffffffe 0 0x80000001 0x7fff0000
          0x7fffffff 0x80000000 -2 0 131070 1 0x272690c6 65538
          -2 1 0x7ffffffe 0x80000001 0 0x80000000 0x7fffffff 0x80000001
          0x1626e737 -1 0 0x80000000 0xa786e24f 0x58791db0 0x58791db0 0xa786e24f
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -24573 -32768 0 -1 1 32767 -2 255
          -32768 32767 1 -1 255 256 -28188 3
          -1 0 32767 -32768 -32768 0 -1 1
          -8890 -1 0 -32768 1090 1090 -1091 -1091
      U#1:
        dtype: S16
        rows: |
          -32507*4 32767*4
          -1*4 257*4
          1*4 -32768*4
          0*4 1638 -1639 1638 -1639
  run: |
    BSTART.VEC TXOR, S16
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
          8454 261 -32507 32506 32766 0 -32767 32512
          32767 -32768 -2 0 510 1 -28443 258
          -2 1 32766 -32767 0 -32768 32767 -32767
          -8890 -1 0 -32768 548 -549 -549 548
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -52 -128 0 -1 1 127 -2 15
          -128 127 1 -1 15 16 70 3
          -1 0 127 -128 -128 0 -1 1
          -45 -1 0 -128 -51 -51 50 50
      U#1:
        dtype: S8
        rows: |
          -107*4 127*4
          -1*4 17*4
          1*4 -128*4
          0*4 -7 6 -7 6
  run: |
    BSTART.VEC TXOR, S8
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
          89 21 -107 106 126 0 -127 112
          127 -128 -2 0 30 1 87 18
          -2 1 126 -127 0 -128 127 -127
          -45 -1 0 -128 52 -53 -53 52
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0xc112d8535a03947d 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x22144f80cab93863 3
          0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1
          0x50e95f89fe668f6b 0xffffffffffffffff 0 0x8000000000000000 0x0e5222d61ab00e7d 0x0e5222d61ab00e7d 0xf1addd29e54ff182 0xf1addd29e54ff182
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          0xffffffffffffffff*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0x89d98ed851859bbd 0x76267127ae7a6442 0x89d98ed851859bbd 0x76267127ae7a6442
  run: |
    BSTART.VEC TXOR, U64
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
          0x4112d8525a039478 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
          0x7fffffffffffffff 0x8000000000000000 0xfffffffffffffffe 0 0x00000001fffffffe 1 0x22144f81cab93862 0x0000000100000002
          0xfffffffffffffffe 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
          0x50e95f89fe668f6b 0xffffffffffffffff 0 0x8000000000000000 0x878bac0e4b3595c0 0x787453f1b4ca6a3f 0x787453f1b4ca6a3f 0x878bac0e4b3595c0
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x3fa89e04 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0xfe3f7631 3
          0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1
          0x519d4b26 0xffffffff 0 0x80000000 0x0995eb06 0x0995eb06 0xf66a14f9 0xf66a14f9
      U#1:
        dtype: U32
        rows: |
          0x80010005*4 0x7fffffff*4
          0xffffffff*4 65537*4
          1*4 0x80000000*4
          0*4 0xe83afadd 0x17c50522 0xe83afadd 0x17c50522
  run: |
    BSTART.VEC TXOR, U32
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
          0xbfa99e01 65541 0x80010005 0x7ffefffa 0x7ffffffe 0 0x80000001 0x7fff0000
          0x7fffffff 0x80000000 0xfffffffe 0 131070 1 0xfe3e7630 65538
          0xfffffffe 1 0x7ffffffe 0x80000001 0 0x80000000 0x7fffffff 0x80000001
          0x519d4b26 0xffffffff 0 0x80000000 0xe1af11db 0x1e50ee24 0x1e50ee24 0xe1af11db
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          37630 32768 0 65535 1 32767 65534 255
          32768 32767 1 65535 255 256 50766 3
          65535 0 32767 32768 32768 0 65535 1
          44386 65535 0 32768 55332 55332 10203 10203
      U#1:
        dtype: U16
        rows: |
          33029*4 32767*4
          65535*4 257*4
          1*4 32768*4
          0*4 32406 33129 32406 33129
  run: |
    BSTART.VEC TXOR, U16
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
          5115 261 33029 32506 32766 0 32769 32512
          32767 32768 65534 0 510 1 51023 258
          65534 1 32766 32769 0 32768 32767 32769
          44386 65535 0 32768 42674 22861 22861 42674
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          239 128 0 255 1 127 254 15
          128 127 1 255 15 16 75 3
          255 0 127 128 128 0 255 1
          247 255 0 128 135 135 120 120
      U#1:
        dtype: U8
        rows: |
          149*4 127*4
          255*4 17*4
          1*4 128*4
          0*4 13 242 13 242
  run: |
    BSTART.VEC TXOR, U8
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
          122 21 149 106 126 0 129 112
          127 128 254 0 30 1 90 18
          254 1 126 129 0 128 127 129
          247 255 0 128 138 117 117 138
