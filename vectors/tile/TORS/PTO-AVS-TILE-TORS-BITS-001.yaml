id: PTO-AVS-TILE-TORS-BITS-001
summary: "TORS: signed integers, unsigned integers"
instruction: TORS
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
given:
  tiles:
    T#1: S64
     | 0x09ee44464831ff5b 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
     | 0x0000000100000000 0xcee4726ad3da57b9 3 0xa2e98c4dffdf30fe 0x09ee44464831ff5b 0x8000000000000000 0 -1
run: BSTART.VEC TORS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given: {a0: 0x8000000100000005}
  expect:
    tiles:
      U#1: S64
       | 0x89ee44474831ff5f 0x8000000100000005*2 -1 0x8000000100000005 -1 -1 0x80000001ffffffff
       | 0x8000000100000005 0xcee4726bd3da57bd 0x8000000100000007 0xa2e98c4dffdf30ff 0x89ee44474831ff5f 0x8000000100000005*2 -1
- name: S64 corners, with scalar 2
  given: {a0: 0x7fffffffffffffff}
  expect:
    tiles:
      U#1: S64
       | (0x7fffffffffffffff -1)*2 0x7fffffffffffffff*2 -1 0x7fffffffffffffff
       | (0x7fffffffffffffff -1)*4
- name: S64 corners, with scalar 3
  given: {tiles: {T#1: S64 | 0 -1}}
  run: BSTART.VEC TORS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 -1}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x78509b7d80010005
    tiles:
      T#1: &tile1 S32
       | 0x757ea9ee 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 65536 0xf5c463f5 3 0xcd2dab79 0x757ea9ee 0x80000000 0 -1
  run: &run2 BSTART.VEC TORS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0xf57fa9ef 0x80010005*2 -1 0x80010005 -1 -1 0x8001ffff
       | 0x80010005 0xf5c563f5 0x80010007 0xcd2dab7d 0xf57fa9ef 0x80010005*2 -1
- name: S32 corners, with scalar 2
  given:
    a0: 0x587f3b17ffffffff
    tiles:
      T#1: *tile1
  run: *run2
  expect: {tiles: {U#1: S32 valid=2x8 repeat | -1}}
- name: S32 corners, with scalar 3
  given: {a0: 0xe1a143af00000000, tiles: {T#1: S32 | 0 -1}}
  run: BSTART.VEC TORS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 -1}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x544dba4776138105
    tiles:
      T#1: &tile3 S16
       | 32232 -32768 0 -1 1 32767 -2 255
       | 256 -24891 3 10646 32232 -32768 0 -1
  run: &run4 BSTART.VEC TORS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -531 -32507 -32507 -1 -32507 -1 -1 -32257
       | -32507 -24635 -32505 -22121 -531 -32507 -32507 -1
- name: S16 corners, with scalar 2
  given:
    a0: 0xa40e307d8d390101
    tiles:
      T#1: *tile3
  run: *run4
  expect:
    tiles:
      U#1: S16
       | 32233 -32511 257 -1 257 32767 -1 511
       | 257 -24635 259 10647 32233 -32511 257 -1
- name: S16 corners, with scalar 3
  given: {a0: 0xb2aaa1c2ff470000, tiles: {T#1: S16 | 0 -1}}
  run: &run5 BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 -1}}
- name: S16 corners, with scalar 4
  given: {a0: 0x5b5c24e8e3bdffff, tiles: {T#1: S16 | 0 -1}}
  run: *run5
  expect: {tiles: {U#1: S16 | -1 -1}}
- name: S8 corners, with scalar 1
  given: {a0: 0x1290f13c2c76f995, tiles: {T#1: &tile6 S8 | -35 -128 0 -1 1 127 -2 15 | 16 -79 3 -55 -35 -128 0 -1}}
  run: &run7 BSTART.VEC TORS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -35 -107 -107 -1 -107 -1 -1 -97
       | -107 -75 -105 -35 -35 -107 -107 -1
- name: S8 corners, with scalar 2
  given: {a0: 0xfb93dd34fa1a4101, tiles: {T#1: *tile6}}
  run: *run7
  expect: {tiles: {U#1: S8 | -35 -127 1 -1 1 127 -1 15 | 17 -79 3 -55 -35 -127 1 -1}}
- name: S8 corners, with scalar 3
  given: {a0: 0xb23b8b8dbf9e4b00, tiles: {T#1: S8 | 0 1}}
  run: &run8 BSTART.VEC TORS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 1}}
- name: S8 corners, with scalar 4
  given: {a0: 0x192b5596347e7fff, tiles: {T#1: S8 | 0 -1}}
  run: *run8
  expect: {tiles: {U#1: S8 | -1 -1}}
- name: U64 corners, with scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1: &tile9 U64
       | 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0x135b51aa1558a846 3 0x14400fb86a12ee72 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff
  run: &run10 BSTART.VEC TORS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0xc70d376d1a0334a7 0x8000000100000005*2 0xffffffffffffffff 0x8000000100000005 0xffffffffffffffff*2 0x80000001ffffffff
       | 0x8000000100000005 0x935b51ab1558a847 0x8000000100000007 0x94400fb96a12ee77 0xc70d376d1a0334a7 0x8000000100000005*2 0xffffffffffffffff
- name: U64 corners, with scalar 2
  given:
    a0: 0x8000000000000000
    tiles:
      T#1: *tile9
  run: *run10
  expect:
    tiles:
      U#1: U64
       | 0xc70d376c1a0334a6 0x8000000000000000*2 0xffffffffffffffff 0x8000000000000001 0xffffffffffffffff 0xfffffffffffffffe 0x80000000ffffffff
       | 0x8000000100000000 0x935b51aa1558a846 0x8000000000000003 0x94400fb86a12ee72 0xc70d376c1a0334a6 0x8000000000000000*2 0xffffffffffffffff
- name: U64 corners, with scalar 3
  given: {a0: 0x7fffffffffffffff, tiles: {T#1: U64 | 0 0xffffffffffffffff}}
  run: BSTART.VEC TORS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x7fffffffffffffff 0xffffffffffffffff}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x32405b580010005
    tiles:
      T#1: &tile11 U32
       | 0xb82e7ba9 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 65536 0x3c918446 3 0x96f342f6 0xb82e7ba9 0x80000000 0 0xffffffff
  run: &run12 BSTART.VEC TORS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xb82f7bad 0x80010005*2 0xffffffff 0x80010005 0xffffffff*2 0x8001ffff
       | 0x80010005 0xbc918447 0x80010007 0x96f342f7 0xb82f7bad 0x80010005*2 0xffffffff
- name: U32 corners, with scalar 2
  given:
    a0: 0xd2d2586900000000
    tiles:
      T#1: *tile11
  run: *run12
  expect:
    tiles:
      U#1: *tile11
- name: U32 corners, with scalar 3
  given: {a0: 0x6198cdf1ffffffff, tiles: {T#1: U32 | 0 0xffffffff}}
  run: BSTART.VEC TORS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xffffffff*2}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x5014c7b4bfb18105
    tiles:
      T#1: &tile13 U16
       | 29723 32768 0 65535 1 32767 65534 255
       | 256 51540 3 60489 29723 32768 0 65535
  run: &run14 BSTART.VEC TORS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 62751 33029 33029 65535 33029 65535 65535 33279
       | 33029 51541 33031 60749 62751 33029 33029 65535
- name: U16 corners, with scalar 2
  given:
    a0: 0xb70886bbd5817fff
    tiles:
      T#1: *tile13
  run: *run14
  expect: {tiles: {U#1: U16 | 32767 65535 (32767 65535 32767)*2 | (32767 65535)*4}}
- name: U16 corners, with scalar 3
  given: {a0: 0xb1b11396e4570000, tiles: {T#1: U16 | 0 65535}}
  run: BSTART.VEC TORS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 65535}}
- name: U8 corners, with scalar 1
  given: {a0: 0x277136840fa47f95, tiles: {T#1: &tile15 U8 | 164 128 0 255 1 127 254 15 | 16 69 3 164 128 0 255 1}}
  run: &run16 BSTART.VEC TORS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 181 149 149 255 149 255 255 159
       | 149 213 151 181 149 149 255 149
- name: U8 corners, with scalar 2
  given: {a0: 0x59deb40ab5ac1bff, tiles: {T#1: *tile15}}
  run: *run16
  expect: {tiles: {U#1: U8 valid=2x8 repeat | 255}}
- name: U8 corners, with scalar 3
  given: {a0: 0xf043434326be4100, tiles: {T#1: U8 | 0 255}}
  run: BSTART.VEC TORS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 255}}
