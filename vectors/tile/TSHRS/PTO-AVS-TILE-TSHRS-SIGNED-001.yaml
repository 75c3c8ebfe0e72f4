id: PTO-AVS-TILE-TSHRS-SIGNED-001
summary: "TSHRS: signed integers, unsigned integers"
instruction: TSHRS
origin: avs fill, with the model's results
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
given: {tiles: {T#1: S64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
run: BSTART.VEC TSHRS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given:
    a0: 67
    tiles:
      T#1: &tile1 S64
       | 0xb401f22ecc6ac8be 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x88b5a9a99907da06 0x5bb959c56544a36c
       | -2 0x17ec8a057700d98b -8 0x0000000100000000 6 0xb69c59c426151cd8 5 0xb401f22ecc6ac8be
  run: &run2 BSTART.VEC TSHRS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 0xf6803e45d98d5917 0xf000000000000001 -1 0x0fffffffffffffff 0 0xf000000000000000 0xf116b5353320fb40 0x0b772b38aca8946d
       | -1 0x02fd9140aee01b31 -1 0x0000000020000000 0 0xf6d38b3884c2a39b 0 0xf6803e45d98d5917
- name: S64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: *tile1
  run: *run2
  expect: {tiles: {U#1: S64 | -1 -1 -1 0 0 -1 -1 0 | -1 0 -1 0 0 -1 0 -1}}
- name: S64 corners, with scalar 3
  expect: {tiles: {U#1: S64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
- name: S64 corners, with scalar 4
  given: {a0: 1}
  expect: {tiles: {U#1: S64 | 0x2aaaaaaaaaaaaaaa 0xd555555555555555}}
- name: S64 corners, with scalar 5
  given: {a0: 2}
  expect: {tiles: {U#1: S64 | 0x1555555555555555 0xeaaaaaaaaaaaaaaa}}
- name: S64 corners, with scalar 6
  given: {a0: 4}
  expect: {tiles: {U#1: S64 | 0x0555555555555555 0xfaaaaaaaaaaaaaaa}}
- name: S64 corners, with scalar 7
  given: {a0: 8}
  expect: {tiles: {U#1: S64 | 0x0055555555555555 0xffaaaaaaaaaaaaaa}}
- name: S64 corners, with scalar 8
  given: {a0: 16}
  expect: {tiles: {U#1: S64 | 0x0000555555555555 0xffffaaaaaaaaaaaa}}
- name: S64 corners, with scalar 9
  given: {a0: 32}
  expect: {tiles: {U#1: S64 | 0x0000000055555555 0xffffffffaaaaaaaa}}
- name: S64 corners, with scalar 10
  given: {a0: 63}
  expect: {tiles: {U#1: S64 | 0 -1}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x97ecfad300000023
    tiles:
      T#1: &tile3 S32
       | 0x9ca9edad 0x80000009 -1 0x7fffffff 1 0x80000000 0x2e0d5c2f 0x455904e5
       | -2 0x2a3aff2e -8 65536 6 0x58fb0982 5 0x9ca9edad
  run: &run4 BSTART.VEC TSHRS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0xf3953db5 0xf0000001 -1 0x0fffffff 0 0xf0000000 0x05c1ab85 0x08ab209c
       | -1 0x05475fe5 -1 8192 0 0x0b1f6130 0 0xf3953db5
- name: S32 corners, with scalar 2
  given:
    a0: 0xe64a3a2d00000020
    tiles:
      T#1: *tile3
  run: *run4
  expect:
    tiles:
      U#1: *tile3
- name: S32 corners, with scalar 3
  given: {a0: 0xfafd636d00000000, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: &run5 BSTART.VEC TSHRS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x55555555 0xaaaaaaab}}
- name: S32 corners, with scalar 4
  given: {a0: 0xaa740abf00000001, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0x2aaaaaaa 0xd5555555}}
- name: S32 corners, with scalar 5
  given: {a0: 0xc5f9b44700000002, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0x15555555 0xeaaaaaaa}}
- name: S32 corners, with scalar 6
  given: {a0: 0xd514a2c100000004, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0x05555555 0xfaaaaaaa}}
- name: S32 corners, with scalar 7
  given: {a0: 0xe901922900000008, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 5592405 0xffaaaaaa}}
- name: S32 corners, with scalar 8
  given: {a0: 0xc17357cf00000010, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 21845 -21846}}
- name: S32 corners, with scalar 9
  given: {a0: 0xea1e96170000001f, tiles: {T#1: S32 | 0x55555555 0xaaaaaaab}}
  run: *run5
  expect: {tiles: {U#1: S32 | 0 -1}}
- name: S32 corners, with scalar 10
  given: {a0: 0xa11f671ffffffff, tiles: {T#1: S32 | 1}}
  run: BSTART.VEC TSHRS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0}}
- name: S16 corners, with scalar 1
  given:
    a0: 0xe06efb475c890013
    tiles:
      T#1: &tile6 S16
       | -25159 -32759 -1 32767 1 -32768 -27008 -18651
       | -2 -756 -8 256 6 11638 5 -25159
  run: &run7 BSTART.VEC TSHRS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -3145 -4095 -1 4095 0 -4096 -3376 -2332
       | -1 -95 -1 32 0 1454 0 -3145
- name: S16 corners, with scalar 2
  given:
    a0: 0x12e2f99dd3f78002
    tiles:
      T#1: *tile6
  run: *run7
  expect:
    tiles:
      U#1: S16
       | -6290 -8190 -1 8191 0 -8192 -6752 -4663
       | -1 -189 -2 64 1 2909 1 -6290
- name: S16 corners, with scalar 3
  given: {a0: 0xd9a6f2a178b70000, tiles: {T#1: S16 | 21845 -21845}}
  run: &run8 BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 21845 -21845}}
- name: S16 corners, with scalar 4
  given: {a0: 0xda5069b44f2d0001, tiles: {T#1: S16 | 21845 -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 10922 -10923}}
- name: S16 corners, with scalar 5
  given: {a0: 0xcf1a71d37e690002, tiles: {T#1: S16 | 21845 -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 5461 -5462}}
- name: S16 corners, with scalar 6
  given: {a0: 0xe3ed8ac72a410004, tiles: {T#1: S16 | 21845 -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 1365 -1366}}
- name: S16 corners, with scalar 7
  given: {a0: 0xc91798aa3f6f0008, tiles: {T#1: S16 | 21845 -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 85 -86}}
- name: S16 corners, with scalar 8
  given: {a0: 0x9d126e8d876f000f, tiles: {T#1: S16 | 21845 -21845}}
  run: *run8
  expect: {tiles: {U#1: S16 | 0 -1}}
- name: S16 corners, with scalar 9
  given: {a0: 0x640b0f127323ffff, tiles: {T#1: S16 | 1}}
  run: BSTART.VEC TSHRS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0}}
- name: S8 corners, with scalar 1
  given: {a0: 0xd02e4384ed935f0b, tiles: {T#1: &tile9 S8 | 39 -119 -1 127 1 -128 40 -62 | -2 -97 -8 16 6 103 5 39}}
  run: &run10 BSTART.VEC TSHRS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 4 -15 -1 15 0 -16 5 -8 | -1 -13 -1 2 0 12 0 4}}
- name: S8 corners, with scalar 2
  given: {a0: 0xe771285f96beab00, tiles: {T#1: *tile9}}
  run: *run10
  expect: {tiles: {U#1: *tile9}}
- name: S8 corners, with scalar 3
  given: {a0: 0xdc6783dcf160d901, tiles: {T#1: S8 | 85 -85}}
  run: &run11 BSTART.VEC TSHRS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 42 -43}}
- name: S8 corners, with scalar 4
  given: {a0: 0xb628f28151f8f102, tiles: {T#1: S8 | 85 -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | 21 -22}}
- name: S8 corners, with scalar 5
  given: {a0: 0x95582599e3e56304, tiles: {T#1: S8 | 85 -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | 5 -6}}
- name: S8 corners, with scalar 6
  given: {a0: 0x8b76e3684fb70107, tiles: {T#1: S8 | 85 -85}}
  run: *run11
  expect: {tiles: {U#1: S8 | 0 -1}}
- name: S8 corners, with scalar 7
  given: {a0: 0x58c27d7582dce7ff, tiles: {T#1: S8 | 1}}
  run: BSTART.VEC TSHRS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0}}
- name: U64 corners, with scalar 1
  given:
    a0: 67
    tiles:
      T#1: &tile12 U64
       | 0xb34a74ece7a4358b 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x2d40b60bd9593e6b 0x87094682efaf2c05
       | 0xfffffffffffffffe 0xe6b73c6bf5b0c5b3 0xfffffffffffffff8 0x0000000100000000 6 0x62ec020403485b04 5 0xb34a74ece7a4358b
  run: &run13 BSTART.VEC TSHRS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0x16694e9d9cf486b1 0x1000000000000001 0x1fffffffffffffff 0x0fffffffffffffff 0 0x1000000000000000 0x05a816c17b2b27cd 0x10e128d05df5e580
       | 0x1fffffffffffffff 0x1cd6e78d7eb618b6 0x1fffffffffffffff 0x0000000020000000 0 0x0c5d804080690b60 0 0x16694e9d9cf486b1
- name: U64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: *tile12
  run: *run13
  expect: {tiles: {U#1: U64 | 1 1 1 0 0 1 0 1 | 1 1 1 0*4 1}}
- name: U64 corners, with scalar 3
  given: {tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: &run14 BSTART.VEC TSHRS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
- name: U64 corners, with scalar 4
  given: {a0: 1, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x2aaaaaaaaaaaaaaa 0x5555555555555555}}
- name: U64 corners, with scalar 5
  given: {a0: 2, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x1555555555555555 0x2aaaaaaaaaaaaaaa}}
- name: U64 corners, with scalar 6
  given: {a0: 4, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x0555555555555555 0x0aaaaaaaaaaaaaaa}}
- name: U64 corners, with scalar 7
  given: {a0: 8, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x0055555555555555 0x00aaaaaaaaaaaaaa}}
- name: U64 corners, with scalar 8
  given: {a0: 16, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x0000555555555555 0x0000aaaaaaaaaaaa}}
- name: U64 corners, with scalar 9
  given: {a0: 32, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0x0000000055555555 0x00000000aaaaaaaa}}
- name: U64 corners, with scalar 10
  given: {a0: 63, tiles: {T#1: U64 | 0x5555555555555555 0xaaaaaaaaaaaaaaab}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0 1}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x8f62e6e300000023
    tiles:
      T#1: &tile15 U32
       | 0x210c83b4 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x61b5e855 0xe5060963
       | 0xfffffffe 0xb5f8cfb3 0xfffffff8 65536 6 0xf4f11438 5 0x210c83b4
  run: &run16 BSTART.VEC TSHRS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0x04219076 0x10000001 0x1fffffff 0x0fffffff 0 0x10000000 0x0c36bd0a 0x1ca0c12c
       | 0x1fffffff 0x16bf19f6 0x1fffffff 8192 0 0x1e9e2287 0 0x04219076
- name: U32 corners, with scalar 2
  given:
    a0: 0xed3b126900000020
    tiles:
      T#1: *tile15
  run: *run16
  expect:
    tiles:
      U#1: *tile15
- name: U32 corners, with scalar 3
  given: {a0: 0xa3b0d8eb00000000, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: &run17 BSTART.VEC TSHRS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0x55555555 0xaaaaaaab}}
- name: U32 corners, with scalar 4
  given: {a0: 0x8e18399500000001, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x2aaaaaaa 0x55555555}}
- name: U32 corners, with scalar 5
  given: {a0: 0xce8dfef700000002, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x15555555 0x2aaaaaaa}}
- name: U32 corners, with scalar 6
  given: {a0: 0xcb859bf500000004, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x05555555 0x0aaaaaaa}}
- name: U32 corners, with scalar 7
  given: {a0: 0xc13621c300000008, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 5592405 0x00aaaaaa}}
- name: U32 corners, with scalar 8
  given: {a0: 0xa64f7bb900000010, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 21845 43690}}
- name: U32 corners, with scalar 9
  given: {a0: 0xa463ccbd0000001f, tiles: {T#1: U32 | 0x55555555 0xaaaaaaab}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0 1}}
- name: U32 corners, with scalar 10
  given: {a0: 0x6230a5d5ffffffff, tiles: {T#1: U32 | 1}}
  run: BSTART.VEC TSHRS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
- name: U16 corners, with scalar 1
  given:
    a0: 0xff9bc9dc3fc70013
    tiles:
      T#1: &tile18 U16
       | 43560 32777 65535 32767 1 32768 43020 46872
       | 65534 3794 65528 256 6 18639 5 43560
  run: &run19 BSTART.VEC TSHRS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 5445 4097 8191 4095 0 4096 5377 5859
       | 8191 474 8191 32 0 2329 0 5445
- name: U16 corners, with scalar 2
  given:
    a0: 0x4cd2d139c4058002
    tiles:
      T#1: *tile18
  run: *run19
  expect:
    tiles:
      U#1: U16
       | 10890 8194 16383 8191 0 8192 10755 11718
       | 16383 948 16382 64 1 4659 1 10890
- name: U16 corners, with scalar 3
  given: {a0: 0x9408c28ad0a90000, tiles: {T#1: U16 | 21845 43691}}
  run: &run20 BSTART.VEC TSHRS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 21845 43691}}
- name: U16 corners, with scalar 4
  given: {a0: 0xd7dd3299fce30001, tiles: {T#1: U16 | 21845 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 10922 21845}}
- name: U16 corners, with scalar 5
  given: {a0: 0x8c848537222d0002, tiles: {T#1: U16 | 21845 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 5461 10922}}
- name: U16 corners, with scalar 6
  given: {a0: 0xfc2b715ac4d90004, tiles: {T#1: U16 | 21845 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 1365 2730}}
- name: U16 corners, with scalar 7
  given: {a0: 0x9016079bd4db0008, tiles: {T#1: U16 | 21845 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 85 170}}
- name: U16 corners, with scalar 8
  given: {a0: 0x96328622fe47000f, tiles: {T#1: U16 | 21845 43691}}
  run: *run20
  expect: {tiles: {U#1: U16 | 0 1}}
- name: U16 corners, with scalar 9
  given: {a0: 0x6f2abfb6a03bffff, tiles: {T#1: U16 | 1}}
  run: BSTART.VEC TSHRS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0}}
- name: U8 corners, with scalar 1
  given: {a0: 0xfdbbea2612ad530b, tiles: {T#1: &tile21 U8 | 205 137 255 127 1 128 19 134 | 254 151 248 16 6 89 5 205}}
  run: &run22 BSTART.VEC TSHRS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 25 17 31 15 0 16 2 16 | 31 18 31 2 0 11 0 25}}
- name: U8 corners, with scalar 2
  given: {a0: 0x8d272a231aa75100, tiles: {T#1: *tile21}}
  run: *run22
  expect: {tiles: {U#1: *tile21}}
- name: U8 corners, with scalar 3
  given: {a0: 0xb883b1bf72d49b01, tiles: {T#1: U8 | 85 171}}
  run: &run23 BSTART.VEC TSHRS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 42 85}}
- name: U8 corners, with scalar 4
  given: {a0: 0xce175b41d4aabf02, tiles: {T#1: U8 | 85 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 21 42}}
- name: U8 corners, with scalar 5
  given: {a0: 0xadb83ed7483ef104, tiles: {T#1: U8 | 85 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 5 10}}
- name: U8 corners, with scalar 6
  given: {a0: 0xbd83a009d935c507, tiles: {T#1: U8 | 85 171}}
  run: *run23
  expect: {tiles: {U#1: U8 | 0 1}}
- name: U8 corners, with scalar 7
  given: {a0: 0x7c93d172440f0dff, tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TSHRS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0}}
