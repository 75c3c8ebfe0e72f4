id: PTO-AVS-TILE-TAND-BITS-001
summary: "TAND: signed integers, unsigned integers"
instruction: TAND
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 0xb2ee036dded0123f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xbfa6c5b134eb4b26 3
       | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
       | 0x92a37a9f5c116f81 -1 0 0x8000000000000000 0xece7371f61441620*2 0x1318c8e09ebbe9df*2
      U#1: S64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | -1*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x54fe38302bba3802 0xab01c7cfd445c7fd)*2
  run: BSTART.VEC TAND, S64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: S64
       | 0x8000000100000005 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 -1 1 0x0000000100000000*2 1
       | 1 0 1 (0 0x8000000000000000)*2 0
       | 0*4 0x44e6301021001000 0xa801070f40440620 0x101808200aba2802 0x0300c0c09401c1dd
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 0xb879c780 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 0x80000000 0x7fffffff 1 -1 65535 65536 0xdc80bf40 3
       | -1 0 0x7fffffff 0x80000000*2 0 -1 1
       | 0xd94b5ec4 -1 0 0x80000000 0x5d433284*2 0xa2bccd7b*2
      U#1: S32
       | 0x80010005*4 0x7fffffff*4
       | -1*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0xec23f964 0x13dc069b)*2
  run: BSTART.VEC TAND, S32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S32
       | 0x80010000 0x80000000 0 0x80010005 1 0x7fffffff 0x7ffffffe 65535
       | 0x80000000 0x7fffffff 1 -1 1 65536 0 1
       | 1 0 1 0 0x80000000 0 0x80000000 0
       | 0*4 0x4c033004 0x11400280 0xa020c960 0x029c041b
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 15457 -32768 0 -1 1 32767 -2 255
       | -32768 32767 1 -1 255 256 9862 3
       | -1 0 32767 -32768 -32768 0 -1 1
       | 16190 -1 0 -32768 12660 12660 -12661 -12661
      U#1: S16
       | -32507*4 32767*4
       | -1*4 257*4
       | 1*4 -32768*4
       | 0*4 34 -35 34 -35
  run: BSTART.VEC TAND, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | 1 -32768 0 -32507 1 32767 32766 255
       | -32768 32767 1 -1 1 256 0 1
       | 1 0 1 0 -32768 0 -32768 0
       | 0*4 32 12628 2 -12663
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | -82 -128 0 -1 1 127 -2 15
       | -128 127 1 -1 15 16 -52 3
       | -1 0 127 -128 -128 0 -1 1
       | -93 -1 0 -128 98 98 -99 -99
      U#1: S8 | -107*4 127*4 | -1*4 17*4 | 1*4 -128*4 | 0*4 -83 82 -83 82
  run: BSTART.VEC TAND, S8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8
       | -124 -128 0 -107 1 127 126 15
       | -128 127 1 -1 1 16 0 1
       | 1 0 1 0 -128 0 -128 0
       | 0*4 32 66 -115 16
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0x0e3a870b68ec8008 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0xdc9a271dac96bf0a 3
       | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
       | 0x84e2ee7b1b0d8328 0xffffffffffffffff 0 0x8000000000000000 0x42376b2eb1a9256e*2 0xbdc894d14e56da91*2
      U#1: U64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | 0xffffffffffffffff*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x9001fc1c0e2a44ee 0x6ffe03e3f1d5bb11)*2
  run: BSTART.VEC TAND, U64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: U64
       | 0x0000000100000000 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 1 0x0000000100000000*2 1
       | 1 0 1 (0 0x8000000000000000)*2 0
       | 0*4 0x0001680c0028046e 0x42360322b1812100 0x900094100e024080 0x2dc800c140549a11
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x6b9e3c32 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x592b7b52 3
       | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
       | 0xe432f756 0xffffffff 0 0x80000000 0x80fa8997*2 0x7f057668*2
      U#1: U32
       | 0x80010005*4 0x7fffffff*4
       | 0xffffffff*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0x50a1b640 0xaf5e49bf)*2
  run: BSTART.VEC TAND, U32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U32
       | 0 0x80000000 0 0x80010005 1 0x7fffffff 0x7ffffffe 65535
       | 0x80000000 0x7fffffff 1 0xffffffff 1 65536 65536 1
       | 1 0 1 0 0x80000000 0 0x80000000 0
       | 0*4 0x00a08000 0x805a0997 0x50013640 0x2f044028
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 54870 32768 0 65535 1 32767 65534 255
       | 32768 32767 1 65535 255 256 30478 3
       | 65535 0 32767 32768 32768 0 65535 1
       | 20330 65535 0 32768 44162 44162 21373 21373
      U#1: U16
       | 33029*4 32767*4
       | 65535*4 257*4
       | 1*4 32768*4
       | 0*4 21213 44322 21213 44322
  run: BSTART.VEC TAND, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U16
       | 32772 32768 0 33029 1 32767 32766 255
       | 32768 32767 1 65535 1 256 256 1
       | 1 0 1 0 32768 0 32768 0
       | 0*4 128 44034 21085 288
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 193 128 0 255 1 127 254 15
       | 128 127 1 255 15 16 199 3
       | 255 0 127 128 128 0 255 1
       | 123 255 0 128 201 201 54 54
      U#1: U8 | 149*4 127*4 | 255*4 17*4 | 1*4 128*4 | 0*4 173 82 173 82
  run: BSTART.VEC TAND, U8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8
       | 129 128 0 149 1 127 126 15
       | 128 127 1 255 1 16 1 1
       | 1 0 1 0 128 0 128 0
       | 0*4 137 64 36 18
