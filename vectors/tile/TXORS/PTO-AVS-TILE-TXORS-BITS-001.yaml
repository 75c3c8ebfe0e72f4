id: PTO-AVS-TILE-TXORS-BITS-001
summary: "TXORS: signed integers, unsigned integers"
instruction: TXORS
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
given:
  tiles:
    T#1: S64
     | 0xccff65645da40976 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
     | 0x0000000100000000 0x3175c4ecf2043ecc 3 0x0416349699d0c97c 0xccff65645da40976 0x8000000000000000 0 -1
run: BSTART.VEC TXORS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given: {a0: 0x8000000100000005}
  expect:
    tiles:
      U#1: S64
       | 0x4cff65655da40973 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa
       | 0x8000000000000005 0xb175c4edf2043ec9 0x8000000100000006 0x8416349799d0c979 0x4cff65655da40973 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa
- name: S64 corners, with scalar 2
  given: {a0: 0x7fffffffffffffff}
  expect:
    tiles:
      U#1: S64
       | 0xb3009a9ba25bf689 -1 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
       | 0x7ffffffeffffffff 0x4e8a3b130dfbc133 0x7ffffffffffffffc 0x7be9cb69662f3683 0xb3009a9ba25bf689 -1 0x7fffffffffffffff 0x8000000000000000
- name: S64 corners, with scalar 3
  given: {tiles: {T#1: S64 | 0 -1}}
  run: BSTART.VEC TXORS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 -1}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x262fa92580010005
    tiles:
      T#1: &tile1 S32
       | 0xd2ecd9bf 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 65536 0x8a15c0af 3 0x29ddb352 0xd2ecd9bf 0x80000000 0 -1
  run: &run2 BSTART.VEC TXORS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0x52edd9ba 65541 0x80010005 0x7ffefffa 0x80010004 -65542 0x7ffefffb 0x8001fffa
       | 0x80000005 0x0a14c0aa 0x80010006 0xa9dcb357 0x52edd9ba 65541 0x80010005 0x7ffefffa
- name: S32 corners, with scalar 2
  given:
    a0: 0x793ea383ffffffff
    tiles:
      T#1: *tile1
  run: *run2
  expect:
    tiles:
      U#1: S32
       | 0x2d132640 0x7fffffff -1 0 -2 0x80000000 1 -65536
       | -65537 0x75ea3f50 -4 0xd6224cad 0x2d132640 0x7fffffff -1 0
- name: S32 corners, with scalar 3
  given: {a0: 0xed9e9cf100000000, tiles: {T#1: S32 | 0 -1}}
  run: BSTART.VEC TXORS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 -1}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x74326a08bac18105
    tiles:
      T#1: &tile3 S16
       | -8292 -32768 0 -1 1 32767 -2 255
       | 256 13521 3 -13693 -8292 -32768 0 -1
  run: &run4 BSTART.VEC TXORS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | 24217 261 -32507 32506 -32508 -262 32507 -32262
       | -32763 -18988 -32506 19334 24217 261 -32507 32506
- name: S16 corners, with scalar 2
  given:
    a0: 0xf9085b88f2370101
    tiles:
      T#1: *tile3
  run: *run4
  expect:
    tiles:
      U#1: S16
       | -8547 -32511 257 -258 256 32510 -257 510
       | 1 13776 258 -13438 -8547 -32511 257 -258
- name: S16 corners, with scalar 3
  given: {a0: 0x893aa5cdd63d0000, tiles: {T#1: S16 | 0 -1}}
  run: &run5 BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 -1}}
- name: S16 corners, with scalar 4
  given: {a0: 0x6128132b8b0bffff, tiles: {T#1: S16 | 0 -1}}
  run: *run5
  expect: {tiles: {U#1: S16 | -1 0}}
- name: S8 corners, with scalar 1
  given: {a0: 0x66fb00be40a36595, tiles: {T#1: &tile6 S8 | 49 -128 0 -1 1 127 -2 15 | 16 -49 3 -109 49 -128 0 -1}}
  run: &run7 BSTART.VEC TXORS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -92 21 -107 106 -108 -22 107 -102
       | -123 90 -106 6 -92 21 -107 106
- name: S8 corners, with scalar 2
  given: {a0: 0x9661ad84ff01f701, tiles: {T#1: *tile6}}
  run: *run7
  expect: {tiles: {U#1: S8 | 48 -127 1 -2 0 126 -1 14 | 17 -50 2 -110 48 -127 1 -2}}
- name: S8 corners, with scalar 3
  given: {a0: 0xb50cb69bf9562300, tiles: {T#1: S8 | 0 1}}
  run: &run8 BSTART.VEC TXORS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 1}}
- name: S8 corners, with scalar 4
  given: {a0: 0x5da3830caede69ff, tiles: {T#1: S8 | 0 -1}}
  run: *run8
  expect: {tiles: {U#1: S8 | -1 0}}
- name: U64 corners, with scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1: &tile9 U64
       | 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0x2d9ceeb41424d2d9 3 0x93d64430a8eaa7ac 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff
  run: &run10 BSTART.VEC TXORS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0x6f71d3a88900503e 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa
       | 0x8000000000000005 0xad9ceeb51424d2dc 0x8000000100000006 0x13d64431a8eaa7a9 0x6f71d3a88900503e 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa
- name: U64 corners, with scalar 2
  given:
    a0: 0x8000000000000000
    tiles:
      T#1: *tile9
  run: *run10
  expect:
    tiles:
      U#1: U64
       | 0x6f71d3a98900503b 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
       | 0x8000000100000000 0xad9ceeb41424d2d9 0x8000000000000003 0x13d64430a8eaa7ac 0x6f71d3a98900503b 0 0x8000000000000000 0x7fffffffffffffff
- name: U64 corners, with scalar 3
  given: {a0: 0x7fffffffffffffff, tiles: {T#1: U64 | 0 0xffffffffffffffff}}
  run: BSTART.VEC TXORS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x7fffffffffffffff 0x8000000000000000}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x5a6ea29780010005
    tiles:
      T#1: &tile11 U32
       | 0x53a9582b 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 65536 0x6b78494b 3 0x883c1a4a 0x53a9582b 0x80000000 0 0xffffffff
  run: &run12 BSTART.VEC TXORS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xd3a8582e 65541 0x80010005 0x7ffefffa 0x80010004 0xfffefffa 0x7ffefffb 0x8001fffa
       | 0x80000005 0xeb79494e 0x80010006 0x083d1a4f 0xd3a8582e 65541 0x80010005 0x7ffefffa
- name: U32 corners, with scalar 2
  given:
    a0: 0xd31db41b00000000
    tiles:
      T#1: *tile11
  run: *run12
  expect:
    tiles:
      U#1: *tile11
- name: U32 corners, with scalar 3
  given: {a0: 0x1b1dfe49ffffffff, tiles: {T#1: U32 | 0 0xffffffff}}
  run: BSTART.VEC TXORS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xffffffff 0}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x3ccdd7ad4b98105
    tiles:
      T#1: &tile13 U16
       | 26922 32768 0 65535 1 32767 65534 255
       | 256 53005 3 62744 26922 32768 0 65535
  run: &run14 BSTART.VEC TXORS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 59439 261 33029 32506 33028 65274 32507 33274
       | 32773 19976 33030 29725 59439 261 33029 32506
- name: U16 corners, with scalar 2
  given:
    a0: 0xa3d71ecd977f7fff
    tiles:
      T#1: *tile13
  run: *run14
  expect:
    tiles:
      U#1: U16
       | 5845 65535 32767 32768 32766 0 32769 32512
       | 32511 45298 32764 35559 5845 65535 32767 32768
- name: U16 corners, with scalar 3
  given: {a0: 0xdb64b5457c5d0000, tiles: {T#1: U16 | 0 65535}}
  run: BSTART.VEC TXORS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 65535}}
- name: U8 corners, with scalar 1
  given: {a0: 0x1113fa84955dcb95, tiles: {T#1: &tile15 U8 | 45 128 0 255 1 127 254 15 | 16 46 3 140 45 128 0 255}}
  run: &run16 BSTART.VEC TXORS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 184 21 149 106 148 234 107 154
       | 133 187 150 25 184 21 149 106
- name: U8 corners, with scalar 2
  given: {a0: 0x4549b59edcc643ff, tiles: {T#1: *tile15}}
  run: *run16
  expect:
    tiles:
      U#1: U8
       | 210 127 255 0 254 128 1 240
       | 239 209 252 115 210 127 255 0
- name: U8 corners, with scalar 3
  given: {a0: 0xea44f2567bfb4300, tiles: {T#1: U8 | 0 255}}
  run: BSTART.VEC TXORS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 255}}
