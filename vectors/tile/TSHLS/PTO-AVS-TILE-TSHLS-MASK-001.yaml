id: PTO-AVS-TILE-TSHLS-MASK-001
summary: "TSHLS: signed integers, unsigned integers"
instruction: TSHLS
origin: avs fill, with the model's results
rule: The left operand shifts left by the right, modulo the element's width
given: {tiles: {T#1: S64 | 0xaaaaaaaaaaaaaaab}}
run: BSTART.VEC TSHLS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: S32 | 0x80000000}}
cases:
- name: S64 corners, with scalar 1
  given:
    a0: 67
    tiles:
      T#1: &tile1 S64
       | 0xf7c574f9ac815823 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x0ef96edfb81a99e4 0x9f5586459cd73d7e
       | -2 0xbda38dc73577ec92 -8 0x0000000100000000 6 0x271192324d239718 5 0xf7c574f9ac815823
  run: &run2 BSTART.VEC TSHLS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 0xbe2ba7cd640ac118 72 -8 -8 8 0 0x77cb76fdc0d4cf20 0xfaac322ce6b9ebf0
       | -16 0xed1c6e39abbf6490 -64 0x0000000800000000 48 0x388c9192691cb8c0 40 0xbe2ba7cd640ac118
- name: S64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: *tile1
  run: *run2
  expect: {tiles: {U#1: S64 | 0x8000000000000000*5 0 0 0 | 0*6 0x8000000000000000*2}}
- name: S64 corners, with scalar 3
  expect: {tiles: {U#1: S64 | 0xaaaaaaaaaaaaaaab}}
- name: S64 corners, with scalar 4
  given: {a0: 1}
  expect: {tiles: {U#1: S64 | 0x5555555555555556}}
- name: S64 corners, with scalar 5
  given: {a0: 2}
  expect: {tiles: {U#1: S64 | 0xaaaaaaaaaaaaaaac}}
- name: S64 corners, with scalar 6
  given: {a0: 4}
  expect: {tiles: {U#1: S64 | 0xaaaaaaaaaaaaaab0}}
- name: S64 corners, with scalar 7
  given: {a0: 8}
  expect: {tiles: {U#1: S64 | 0xaaaaaaaaaaaaab00}}
- name: S64 corners, with scalar 8
  given: {a0: 16}
  expect: {tiles: {U#1: S64 | 0xaaaaaaaaaaab0000}}
- name: S64 corners, with scalar 9
  given: {a0: 32}
  expect: {tiles: {U#1: S64 | 0xaaaaaaab00000000}}
- name: S64 corners, with scalar 10
  given: {a0: 63}
  expect: {tiles: {U#1: S64 | 0x8000000000000000}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x8fef563900000023
    tiles:
      T#1: &tile3 S32
       | 0x8a770529 0x80000009 -1 0x7fffffff 1 0x80000000 0x074eee10 0x0cb61ad6
       | -2 0x7a3da6fd -8 65536 6 0x6739bf1c 5 0x8a770529
  run: &run4 BSTART.VEC TSHLS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0x53b82948 72 -8 -8 8 0 0x3a777080 0x65b0d6b0
       | -16 0xd1ed37e8 -64 524288 48 0x39cdf8e0 40 0x53b82948
- name: S32 corners, with scalar 2
  given:
    a0: 0x8c8132ab00000020
    tiles:
      T#1: *tile3
  run: *run4
  expect:
    tiles:
      U#1: *tile3
- name: S32 corners, with scalar 3
  given: {a0: 0xddc4155300000000, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: &run5 BSTART.VEC TSHLS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0xaaaaaaab}}
- name: S32 corners, with scalar 4
  given: {a0: 0xc2263d0f00000001, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0x55555556}}
- name: S32 corners, with scalar 5
  given: {a0: 0xcdbae19700000002, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0xaaaaaaac}}
- name: S32 corners, with scalar 6
  given: {a0: 0x86ae799d00000004, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0xaaaaaab0}}
- name: S32 corners, with scalar 7
  given: {a0: 0xc91e289b00000008, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0xaaaaab00}}
- name: S32 corners, with scalar 8
  given: {a0: 0x9a4919b700000010, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0xaaab0000}}
- name: S32 corners, with scalar 9
  given: {a0: 0xf912e1730000001f, tiles: {T#1: S32 | 0xaaaaaaab}}
  run: *run5
- name: S32 corners, with scalar 10
  given: {a0: 0x6506a9a1ffffffff, tiles: {T#1: S32 | 1}}
  run: *run5
- name: S16 corners, with scalar 1
  given:
    a0: 0xe25b43b6b0bf0013
    tiles:
      T#1: &tile6 S16
       | -23949 -32759 -1 32767 1 -32768 8650 -31505
       | -2 3630 -8 256 6 -19105 5 -23949
  run: &run7 BSTART.VEC TSHLS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | 5016 72 -8 -8 8 0 3664 10104
       | -16 29040 -64 2048 48 -21768 40 5016
- name: S16 corners, with scalar 2
  given:
    a0: 0x3a55e2d65418002
    tiles:
      T#1: *tile6
  run: *run7
  expect:
    tiles:
      U#1: S16
       | -30260 36 -4 -4 4 0 -30936 5052
       | -8 14520 -32 1024 24 -10884 20 -30260
- name: S16 corners, with scalar 3
  given: {a0: 0xe62f848aa0d30000, tiles: {T#1: S16 | -21845}}
  run: &run8 BSTART.VEC TSHLS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -21845}}
- name: S16 corners, with scalar 4
  given: {a0: 0xe16266f53a590001, tiles: {T#1: S16 | -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 21846}}
- name: S16 corners, with scalar 5
  given: {a0: 0xb8a6d30e02570002, tiles: {T#1: S16 | -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | -21844}}
- name: S16 corners, with scalar 6
  given: {a0: 0xa635fe9662e90004, tiles: {T#1: S16 | -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | -21840}}
- name: S16 corners, with scalar 7
  given: {a0: 0xf616e391d8af0008, tiles: {T#1: S16 | -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | -21760}}
- name: S16 corners, with scalar 8
  given: {a0: 0x94db9da8a51f000f, tiles: {T#1: S16 | -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | -32768}}
- name: S16 corners, with scalar 9
  given: {a0: 0x4a1f4b20b985ffff, tiles: {T#1: S16 | 1}}
  run: *run8
  expect: {tiles: {U#1: S16 | -32768}}
- name: S8 corners, with scalar 1
  given: {a0: 0x8858743110eccf0b, tiles: {T#1: &tile9 S8 | 39 -119 -1 127 1 -128 -110 -9 | -2 40 -8 16 6 57 5 39}}
  run: &run10 BSTART.VEC TSHLS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 56 72 -8 -8 8 0 -112 -72 | -16 64 -64 -128 48 -56 40 56}}
- name: S8 corners, with scalar 2
  given: {a0: 0xce603a39a18c6d00, tiles: {T#1: *tile9}}
  run: *run10
  expect: {tiles: {U#1: *tile9}}
- name: S8 corners, with scalar 3
  given: {a0: 0xdd6a8aa9f0a5a101, tiles: {T#1: S8 | -85}}
  run: &run11 BSTART.VEC TSHLS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 86}}
- name: S8 corners, with scalar 4
  given: {a0: 0xc832926646246702, tiles: {T#1: S8 | -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | -84}}
- name: S8 corners, with scalar 5
  given: {a0: 0xdbf82f182a5aa504, tiles: {T#1: S8 | -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | -80}}
- name: S8 corners, with scalar 6
  given: {a0: 0xd52cb140be8bbd07, tiles: {T#1: S8 | -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | -128}}
- name: S8 corners, with scalar 7
  given: {a0: 0xc1eeb1cad7b55ff, tiles: {T#1: S8 | 1}}
  run: *run11
  expect: {tiles: {U#1: S8 | -128}}
- name: U64 corners, with scalar 1
  given:
    a0: 67
    tiles:
      T#1: &tile12 U64
       | 0x1229cb6c594497d5 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x5d06e51507ac4e2b 0xc5dabd7b1aa655c6
       | 0xfffffffffffffffe 0x23a95ba3d9e386ee 0xfffffffffffffff8 0x0000000100000000 6 0xfb50be539372e3f6 5 0x1229cb6c594497d5
  run: &run13 BSTART.VEC TSHLS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0x914e5b62ca24bea8 72 0xfffffffffffffff8*2 8 0 0xe83728a83d627158 0x2ed5ebd8d532ae30
       | 0xfffffffffffffff0 0x1d4add1ecf1c3770 0xffffffffffffffc0 0x0000000800000000 48 0xda85f29c9b971fb0 40 0x914e5b62ca24bea8
- name: U64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: *tile12
  run: *run13
  expect:
    tiles:
      U#1: U64
       | 0x8000000000000000*5 0 0x8000000000000000 0
       | 0*6 0x8000000000000000*2
- name: U64 corners, with scalar 3
  given: {tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: &run14 BSTART.VEC TSHLS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0xaaaaaaaaaaaaaaab}}
- name: U64 corners, with scalar 4
  given: {a0: 1, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x5555555555555556}}
- name: U64 corners, with scalar 5
  given: {a0: 2, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0xaaaaaaaaaaaaaaac}}
- name: U64 corners, with scalar 6
  given: {a0: 4, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0xaaaaaaaaaaaaaab0}}
- name: U64 corners, with scalar 7
  given: {a0: 8, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0xaaaaaaaaaaaaab00}}
- name: U64 corners, with scalar 8
  given: {a0: 16, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0xaaaaaaaaaaab0000}}
- name: U64 corners, with scalar 9
  given: {a0: 32, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0xaaaaaaab00000000}}
- name: U64 corners, with scalar 10
  given: {a0: 63, tiles: {T#1: U64 | 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x8000000000000000}}
- name: U32 corners, with scalar 1
  given:
    a0: 0xcec9981100000023
    tiles:
      T#1: &tile15 U32
       | 0xfc3270ac 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x4bcd413f 0xd07133a9
       | 0xfffffffe 0x82cec107 0xfffffff8 65536 6 0xf76316fb 5 0xfc3270ac
  run: &run16 BSTART.VEC TSHLS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xe1938560 72 0xfffffff8*2 8 0 0x5e6a09f8 0x83899d48
       | 0xfffffff0 0x16760838 0xffffffc0 524288 48 0xbb18b7d8 40 0xe1938560
- name: U32 corners, with scalar 2
  given:
    a0: 0xe53e564f00000020
    tiles:
      T#1: *tile15
  run: *run16
  expect:
    tiles:
      U#1: *tile15
- name: U32 corners, with scalar 3
  given: {a0: 0xcc8b785f00000000, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: &run17 BSTART.VEC TSHLS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xaaaaaaab}}
- name: U32 corners, with scalar 4
  given: {a0: 0xbd062a6900000001, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x55555556}}
- name: U32 corners, with scalar 5
  given: {a0: 0xf5e3c31f00000002, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0xaaaaaaac}}
- name: U32 corners, with scalar 6
  given: {a0: 0xbb108f3d00000004, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0xaaaaaab0}}
- name: U32 corners, with scalar 7
  given: {a0: 0xc91dda8700000008, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0xaaaaab00}}
- name: U32 corners, with scalar 8
  given: {a0: 0x911c5d2300000010, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0xaaab0000}}
- name: U32 corners, with scalar 9
  given: {a0: 0xf57bd26b0000001f, tiles: {T#1: U32 | 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x80000000}}
- name: U32 corners, with scalar 10
  given: {a0: 0x525e8de3ffffffff, tiles: {T#1: U32 | 1}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x80000000}}
- name: U16 corners, with scalar 1
  given:
    a0: 0xeb25435d32790013
    tiles:
      T#1: &tile18 U16
       | 63765 32777 65535 32767 1 32768 10795 33265
       | 65534 60954 65528 256 6 3877 5 63765
  run: &run19 BSTART.VEC TSHLS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 51368 72 65528 65528 8 0 20824 3976
       | 65520 28880 65472 2048 48 31016 40 51368
- name: U16 corners, with scalar 2
  given:
    a0: 0x67e8680200e78002
    tiles:
      T#1: *tile18
  run: *run19
  expect:
    tiles:
      U#1: U16
       | 58452 36 65532 65532 4 0 43180 1988
       | 65528 47208 65504 1024 24 15508 20 58452
- name: U16 corners, with scalar 3
  given: {a0: 0x8a4a18b339b50000, tiles: {T#1: U16 | 43691}}
  run: &run20 BSTART.VEC TSHLS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 43691}}
- name: U16 corners, with scalar 4
  given: {a0: 0x9cc1e3acd6690001, tiles: {T#1: U16 | 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 21846}}
- name: U16 corners, with scalar 5
  given: {a0: 0xcbe8d46b5d6f0002, tiles: {T#1: U16 | 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 43692}}
- name: U16 corners, with scalar 6
  given: {a0: 0xcd3dfc14320f0004, tiles: {T#1: U16 | 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 43696}}
- name: U16 corners, with scalar 7
  given: {a0: 0xc6664216d6770008, tiles: {T#1: U16 | 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 43776}}
- name: U16 corners, with scalar 8
  given: {a0: 0x953d02c7e7cf000f, tiles: {T#1: U16 | 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 32768}}
- name: U16 corners, with scalar 9
  given: {a0: 0x6be9bc6bd8e7ffff, tiles: {T#1: U16 | 1}}
  run: *run20
  expect: {tiles: {U#1: U16 | 32768}}
- name: U8 corners, with scalar 1
  given: {a0: 0xf45f7efa2b0d7d0b, tiles: {T#1: &tile21 U8 | 153 137 255 127 1 128 79 116 | 254 59 248 16 6 142 5 153}}
  run: &run22 BSTART.VEC TSHLS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 200 72 248 248 8 0 120 160 | 240 216 192 128 48 112 40 200}}
- name: U8 corners, with scalar 2
  given: {a0: 0x95ebbde9c20a1900, tiles: {T#1: *tile21}}
  run: *run22
  expect: {tiles: {U#1: *tile21}}
- name: U8 corners, with scalar 3
  given: {a0: 0xd0e46f418837f101, tiles: {T#1: U8 | 171}}
  run: &run23 BSTART.VEC TSHLS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 86}}
- name: U8 corners, with scalar 4
  given: {a0: 0xa6d7dee8a4651702, tiles: {T#1: U8 | 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 172}}
- name: U8 corners, with scalar 5
  given: {a0: 0x85050ca2a8bf8704, tiles: {T#1: U8 | 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 176}}
- name: U8 corners, with scalar 6
  given: {a0: 0xfaccf8621d09b307, tiles: {T#1: U8 | 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 128}}
- name: U8 corners, with scalar 7
  given: {a0: 0x15cc651d3c7b47ff, tiles: {T#1: U8 | 1}}
  run: *run23
  expect: {tiles: {U#1: U8 | 128}}
