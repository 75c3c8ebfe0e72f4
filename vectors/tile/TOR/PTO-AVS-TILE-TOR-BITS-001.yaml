id: PTO-AVS-TILE-TOR-BITS-001
summary: "TOR: signed integers, unsigned integers"
instruction: TOR
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 0x92e1dd3b7b44291d 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x6ca48bf8fb647732 3
       | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
       | 0xf0e06eff0c64cb96 -1 0 0x8000000000000000 0xd935ee2ece19535f*2 0x26ca11d131e6aca0*2
      U#1: S64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | -1*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x97620af16d0bd7ba 0x689df50e92f42845)*2
  run: BSTART.VEC TOR, S64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: S64
       | 0x92e1dd3b7b44291d 0x8000000100000005*2 -1 0x7fffffffffffffff*2 -1 0x7fffffffffffffff
       | -1*4 0x00000001ffffffff 0x0000000100000001 0x6ca48bf9fb647733 0x0000000100000003
       | -1 1 0x7fffffffffffffff 0x8000000000000001 0x8000000000000000*2 -1 0x8000000000000001
       | 0xf0e06eff0c64cb96 -1 0 0x8000000000000000 0xdf77eeffef1bd7ff 0xf9bdff2edefd7b5f 0xb7ea1bf17defffba 0x6edff5dfb3f6ace5
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 0x75324be7 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 0x80000000 0x7fffffff 1 -1 65535 65536 0x7721bba1 3
       | -1 0 0x7fffffff 0x80000000*2 0 -1 1
       | 0x08886952 -1 0 0x80000000 0xee818ad8*2 0x117e7527*2
      U#1: S32
       | 0x80010005*4 0x7fffffff*4
       | -1*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0xa0e6b372 0x5f194c8d)*2
  run: BSTART.VEC TOR, S32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S32
       | 0xf5334be7 0x80010005*2 -1 0x7fffffff*2 -1 0x7fffffff
       | -1*4 131071 65537 0x7721bba1 65539
       | -1 1 0x7fffffff 0x80000001 0x80000000*2 -1 0x80000001
       | 0x08886952 -1 0 0x80000000 0xeee7bbfa 0xff99cedd 0xb1fef777 0x5f7f7daf
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 12750 -32768 0 -1 1 32767 -2 255
       | -32768 32767 1 -1 255 256 -18988 3
       | -1 0 32767 -32768 -32768 0 -1 1
       | 28198 -1 0 -32768 2979 2979 -2980 -2980
      U#1: S16
       | -32507*4 32767*4
       | -1*4 257*4
       | 1*4 -32768*4
       | 0*4 6407 -6408 6407 -6408
  run: BSTART.VEC TOR, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | -20017 -32507 -32507 -1 32767 32767 -1 32767
       | -1*4 511 257 -18987 259
       | -1 1 32767 -32767 -32768 -32768 -1 -32767
       | 28198 -1 0 -32768 7079 -4101 -673 -2308
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | -100 -128 0 -1 1 127 -2 15
       | -128 127 1 -1 15 16 119 3
       | -1 0 127 -128 -128 0 -1 1
       | -106 -1 0 -128 -79 -79 78 78
      U#1: S8 | -107*4 127*4 | -1*4 17*4 | 1*4 -128*4 | 0*4 -8 7 -8 7
  run: BSTART.VEC TOR, S8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8
       | -99 -107 -107 -1 127 127 -1 127
       | -1*4 31 17 119 19
       | -1 1 127 -127 -128 -128 -1 -127
       | -106 -1 0 -128 -7 -73 -2 79
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0xf582b62bf7754ca7 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0xe95adef0febc45ab 3
       | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
       | 0x98f5b9de1fb2dca2 0xffffffffffffffff 0 0x8000000000000000 0x0eaab8a4250c53a1*2 0xf155475bdaf3ac5e*2
      U#1: U64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | 0xffffffffffffffff*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x41eea90b7fcf19a7 0xbe1156f48030e658)*2
  run: BSTART.VEC TOR, U64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: U64
       | 0xf582b62bf7754ca7 0x8000000100000005*2 0xffffffffffffffff 0x7fffffffffffffff*2 0xffffffffffffffff 0x7fffffffffffffff
       | 0xffffffffffffffff*4 0x00000001ffffffff 0x0000000100000001 0xe95adef1febc45ab 0x0000000100000003
       | 0xffffffffffffffff 1 0x7fffffffffffffff 0x8000000000000001 0x8000000000000000*2 0xffffffffffffffff 0x8000000000000001
       | 0x98f5b9de1fb2dca2 0xffffffffffffffff 0 0x8000000000000000 0x4feeb9af7fcf5ba7 0xbebbfef4a53cf7f9 0xf1ffef5bffffbdff 0xff5557ffdaf3ee5e
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x04197ed6 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x72b3fd01 3
       | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
       | 0xf77ed0d9 0xffffffff 0 0x80000000 0xf7981651*2 0x0867e9ae*2
      U#1: U32
       | 0x80010005*4 0x7fffffff*4
       | 0xffffffff*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0xda74982c 0x258b67d3)*2
  run: BSTART.VEC TOR, U32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U32
       | 0x84197ed7 0x80010005*2 0xffffffff 0x7fffffff*2 0xffffffff 0x7fffffff
       | 0xffffffff*4 131071 65537 0x72b3fd01 65539
       | 0xffffffff 1 0x7fffffff 0x80000001 0x80000000*2 0xffffffff 0x80000001
       | 0xf77ed0d9 0xffffffff 0 0x80000000 0xfffc9e7d 0xf79b77d3 0xda77f9ae 0x2defefff
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 50336 32768 0 65535 1 32767 65534 255
       | 32768 32767 1 65535 255 256 17136 3
       | 65535 0 32767 32768 32768 0 65535 1
       | 56163 65535 0 32768 12505 12505 53030 53030
      U#1: U16
       | 33029*4 32767*4
       | 65535*4 257*4
       | 1*4 32768*4
       | 0*4 8648 56887 8648 56887
  run: BSTART.VEC TOR, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U16
       | 50597 33029 33029 65535 32767 32767 65535 32767
       | 65535*4 511 257 17393 259
       | 65535 1 32767 32769 32768 32768 65535 32769
       | 56163 65535 0 32768 12761 65279 61422 57143
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 41 128 0 255 1 127 254 15
       | 128 127 1 255 15 16 31 3
       | 255 0 127 128 128 0 255 1
       | 93 255 0 128 107 107 148 148
      U#1: U8 | 149*4 127*4 | 255*4 17*4 | 1*4 128*4 | 0*4 244 11 244 11
  run: BSTART.VEC TOR, U8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8
       | 189 149 149 255 127 127 255 127
       | 255*4 31 17 31 19
       | 255 1 127 129 128 128 255 129
       | 93 255 0 128 255 107 244 159
