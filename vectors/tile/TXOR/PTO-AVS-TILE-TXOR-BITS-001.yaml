id: PTO-AVS-TILE-TXOR-BITS-001
summary: "TXOR: signed integers, unsigned integers"
instruction: TXOR
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 0x067547c9495f350c 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x04b731b7a693eef8 3
       | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
       | 0x8c78bd1a78ef0635 -1 0 0x8000000000000000 0x57e4297f545232d9*2 0xa81bd680abadcd26*2
      U#1: S64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | -1*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0xc8f9c5e9e465c29b 0x37063a161b9a3d64)*2
  run: BSTART.VEC TXOR, S64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: S64
       | 0x867547c8495f3509 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
       | 0x7fffffffffffffff 0x8000000000000000 -2 0 0x00000001fffffffe 1 0x04b731b6a693eef9 0x0000000100000002
       | -2 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
       | 0x8c78bd1a78ef0635 -1 0 0x8000000000000000 0x9f1dec96b037f042 0x60e213694fc80fbd*2 0x9f1dec96b037f042
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 0x65212db8 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 0x80000000 0x7fffffff 1 -1 65535 65536 0xc2a7cff7 3
       | -1 0 0x7fffffff 0x80000000*2 0 -1 1
       | 0x286e9106 -1 0 0x80000000 0x272790c7*2 0xd8d86f38*2
      U#1: S32
       | 0x80010005*4 0x7fffffff*4
       | -1*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0x1626e737 0xe9d918c8)*2
  run: BSTART.VEC TXOR, S32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S32
       | 0xe5202dbd 65541 0x80010005 0x7ffefffa 0x7ffffffe 0 0x80000001 0x7fff0000
       | 0x7fffffff 0x80000000 -2 0 131070 1 0xc2a6cff6 65538
       | -2 1 0x7ffffffe 0x80000001 0 0x80000000 0x7fffffff 0x80000001
       | 0x286e9106 -1 0 0x80000000 0x310177f0 0xcefe880f*2 0x310177f0
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 1090 -32768 0 -1 1 32767 -2 255
       | -32768 32767 1 -1 255 256 1638 3
       | -1 0 32767 -32768 -32768 0 -1 1
       | -24573 -1 0 -32768 -28188 -28188 28187 28187
      U#1: S16
       | -32507*4 32767*4
       | -1*4 257*4
       | 1*4 -32768*4
       | 0*4 -8890 8889 -8890 8889
  run: BSTART.VEC TXOR, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | -31417 261 -32507 32506 32766 0 -32767 32512
       | 32767 -32768 -2 0 510 1 1895 258
       | -2 1 32766 -32767 0 -32768 32767 -32767
       | -24573 -1 0 -32768 19618 -19619 -19619 19618
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | -51 -128 0 -1 1 127 -2 15
       | -128 127 1 -1 15 16 -7 3
       | -1 0 127 -128 -128 0 -1 1
       | -52 -1 0 -128 70 70 -71 -71
      U#1: S8 | -107*4 127*4 | -1*4 17*4 | 1*4 -128*4 | 0*4 -45 44 -45 44
  run: BSTART.VEC TXOR, S8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8
       | 88 21 -107 106 126 0 -127 112
       | 127 -128 -2 0 30 1 -24 18
       | -2 1 126 -127 0 -128 127 -127
       | -52 -1 0 -128 -107 106 106 -107
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0x0e5222d61ab00e7d 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x89d98ed851859bbd 3
       | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
       | 0xc112d8535a03947d 0xffffffffffffffff 0 0x8000000000000000 0x22144f80cab93863*2 0xddebb07f3546c79c*2
      U#1: U64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | 0xffffffffffffffff*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x50e95f89fe668f6b 0xaf16a07601997094)*2
  run: BSTART.VEC TXOR, U64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: U64
       | 0x8e5222d71ab00e78 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
       | 0x7fffffffffffffff 0x8000000000000000 0xfffffffffffffffe 0 0x00000001fffffffe 1 0x89d98ed951859bbc 0x0000000100000002
       | 0xfffffffffffffffe 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
       | 0xc112d8535a03947d 0xffffffffffffffff 0 0x8000000000000000 0x72fd100934dfb708 0x8d02eff6cb2048f7*2 0x72fd100934dfb708
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x0995eb06 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0xe83afadd 3
       | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
       | 0x3fa89e04 0xffffffff 0 0x80000000 0xfe3f7631*2 0x01c089ce*2
      U#1: U32
       | 0x80010005*4 0x7fffffff*4
       | 0xffffffff*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0x519d4b26 0xae62b4d9)*2
  run: BSTART.VEC TXOR, U32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U32
       | 0x8994eb03 65541 0x80010005 0x7ffefffa 0x7ffffffe 0 0x80000001 0x7fff0000
       | 0x7fffffff 0x80000000 0xfffffffe 0 131070 1 0xe83bfadc 65538
       | 0xfffffffe 1 0x7ffffffe 0x80000001 0 0x80000000 0x7fffffff 0x80000001
       | 0x3fa89e04 0xffffffff 0 0x80000000 0xafa23d17 0x505dc2e8*2 0xafa23d17
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 55332 32768 0 65535 1 32767 65534 255
       | 32768 32767 1 65535 255 256 32406 3
       | 65535 0 32767 32768 32768 0 65535 1
       | 37630 65535 0 32768 50766 50766 14769 14769
      U#1: U16
       | 33029*4 32767*4
       | 65535*4 257*4
       | 1*4 32768*4
       | 0*4 44386 21149 44386 21149
  run: BSTART.VEC TXOR, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U16
       | 22817 261 33029 32506 32766 0 32769 32512
       | 32767 32768 65534 0 510 1 32663 258
       | 65534 1 32766 32769 0 32768 32767 32769
       | 37630 65535 0 32768 27436 38099 38099 27436
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 135 128 0 255 1 127 254 15
       | 128 127 1 255 15 16 13 3
       | 255 0 127 128 128 0 255 1
       | 239 255 0 128 75 75 180 180
      U#1: U8 | 149*4 127*4 | 255*4 17*4 | 1*4 128*4 | 0*4 247 8 247 8
  run: BSTART.VEC TXOR, U8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8
       | 18 21 149 106 126 0 129 112
       | 127 128 254 0 30 1 28 18
       | 254 1 126 129 0 128 127 129
       | 239 255 0 128 188 67 67 188
