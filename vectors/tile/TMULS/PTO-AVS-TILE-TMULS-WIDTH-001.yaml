id: PTO-AVS-TILE-TMULS-WIDTH-001
summary: "TMULS: signed integers, unsigned integers"
instruction: TMULS
origin: avs fill, with the model's results
rule: Floats multiply with one rounding to nearest even, and integers wrap
given: {a0: 0x8000000100000005, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
run: BSTART.VEC TMULS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: U16 | 61167}}
cases:
- name: S64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile1 S64
       | 0x8bc92f502325358f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x0000000100000000 0x9bce34ffcb880e8c 3 0x577848ba2eb4f260 0x8bc92f502325358f 0x8000000000000000 0 -1
  run: &run2 BSTART.VEC TMULS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 0x5e13221fafba0bcb 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb
       | 0x0000000500000000 0xd68f178af9a848bc 0x800000030000000f 0xe40e5e02e988bbe0 0x5e13221fafba0bcb 0x8000000000000000 0 0x7ffffffefffffffb
- name: S64 corners, with scalar 2
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: *tile1
  run: *run2
  expect:
    tiles:
      U#1: S64
       | 0xf436d0afdcdaca71 0x8000000000000000 0 0x8000000000000001 0x7fffffffffffffff 1 2 0x7fffffff00000001
       | 0xffffffff00000000 0x6431cb003477f174 0x7ffffffffffffffd 0xa887b745d14b0da0 0xf436d0afdcdaca71 0x8000000000000000 0 0x8000000000000001
- name: S64 corners, with scalar 3
  given: {a0: 0xffff, tiles: {T#1: S64 | 65535 0x00000000ffffffff 0x0000ffffffffffff 0xaaaaaaaaaaaaaaaa}}
  run: &run3 BSTART.VEC TMULS, S64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x00000000fffe0001 0x0000fffeffff0001 0xfffeffffffff0001 -43690}}
- name: S64 corners, with scalar 4
  given: {a0: 0xffffffff, tiles: {T#1: S64 | 65535 0x00000000ffffffff 0x0000000100000001 0x2222222222222222}}
  run: *run3
  expect: {tiles: {U#1: S64 | 0x0000fffeffff0001 0xfffffffe00000001 -1 0xffffffffddddddde}}
- name: S64 corners, with scalar 5
  given: {a0: 0xffffffffffff, tiles: {T#1: S64 | 65535 0x00000000ffffffff 0x0000ffffffffffff 0x8888888888888888}}
  run: *run3
  expect: {tiles: {U#1: S64 | 0xfffeffffffff0001 0xfffeffff00000001 0xfffe000000000001 0xffff777777777778}}
- name: S64 corners, with scalar 6
  given: {a0: 0x3333333333333333, tiles: {T#1: S64 | 0xdddddddddddddddd}}
  expect: {tiles: {U#1: S64 | 0x6d3a06d3a06d3a07}}
- name: S64 corners, with scalar 7
  given: {a0: 0x5555555555555555, tiles: {T#1: S64 | 0x5555555555555555}}
  expect: {tiles: {U#1: S64 | 0x8e38e38e38e38e39}}
- name: S64 corners, with scalar 8
  given: {a0: 0x6666666666666666, tiles: {T#1: S64 | 0x1111111111111111}}
  expect: {tiles: {U#1: S64 | 0x5f92c5f92c5f92c6}}
- name: S64 corners, with scalar 9
  given: {a0: 0x8000000000000000, tiles: {T#1: &tile4 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
  run: &run5 BSTART.VEC TMULS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 0x8000000000000000*2 0 0x8000000000000000}}
- name: S64 corners, with scalar 10
  given: {a0: 0x9999999999999999, tiles: {T#1: S64 | 0x7777777777777777}}
  expect: {tiles: {U#1: S64 | 0xeb851eb851eb851f}}
- name: S64 corners, with scalar 11
  given: {a0: 0xaaaaaaaaaaaaaaaa, tiles: {T#1: S64 | 0x1111111111111111}}
  expect: {tiles: {U#1: S64 | 0x9f49f49f49f49f4a}}
- name: S64 corners, with scalar 12
  given: {a0: 0xcccccccccccccccc, tiles: {T#1: S64 | 0x1111111111111111}}
  expect: {tiles: {U#1: S64 | 0xbf258bf258bf258c}}
- name: S64 corners, with scalar 13
  given: {a0: -1, tiles: {T#1: *tile4}}
  run: *run5
  expect: {tiles: {U#1: S64 | 0 -1 0x8000000000000001 0x8000000000000000 1}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x6aaaa1ab80010005
    tiles:
      T#1: &tile6 S32
       | 0x5bb4d861 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 65536 0x91d1efc5 3 0xd9533f86 0x5bb4d861 0x80000000 0 -1
  run: &run7 BSTART.VEC TMULS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0x22e939e5 0x80000000 0 0x7ffefffb 0x80010005 -65541 -131082 0x8003fffb
       | 327680 0x48deaed9 0x8003000f 0x7e263d9e 0x22e939e5 0x80000000 0 0x7ffefffb
- name: S32 corners, with scalar 2
  given:
    a0: 0x23104da1ffffffff
    tiles:
      T#1: *tile6
  run: *run7
  expect:
    tiles:
      U#1: S32
       | 0xa44b279f 0x80000000 0 1 -1 0x80000001 2 -65535
       | -65536 0x6e2e103b -3 0x26acc07a 0xa44b279f 0x80000000 0 1
- name: S32 corners, with scalar 3
  given: {a0: 0x93ace61b00000000}
  run: &run8 BSTART.VEC TMULS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0*5}}
- name: S32 corners, with scalar 4
  given: {a0: 0xdfdc457500000001}
  run: *run8
  expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
- name: S32 corners, with scalar 5
  given: {a0: 0xec7c85af000000ff, tiles: {T#1: S32 | 255 65535 0x00ffffff 0x66666666 0xdddddddd}}
  run: *run8
  expect: {tiles: {U#1: S32 | 65025 0x00feff01 0xfeffff01 -102 -221}}
- name: S32 corners, with scalar 6
  given: {a0: 0xff8170510000ffff, tiles: {T#1: S32 | 255 65535 0x00ffffff 0x88888888}}
  run: &run9 BSTART.VEC TMULS, S32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x00feff01 -131071 0xfeff0001 -34952}}
- name: S32 corners, with scalar 7
  given: {a0: 0xe386926500ffffff, tiles: {T#1: S32 | 255 65535 0x00ffffff 0xaaaaaaaa}}
  run: *run9
  expect: {tiles: {U#1: S32 | 0xfeffff01 0xfeff0001 0xfe000001 0xff555556}}
- name: S32 corners, with scalar 8
  given: {a0: 0xdabdf5a922222222, tiles: {T#1: S32 | 0x11111111}}
  run: &run10 BSTART.VEC TMULS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x0eca8642}}
- name: S32 corners, with scalar 9
  given: {a0: 0xf0da2e2555555555, tiles: {T#1: S32 | 0x33333333}}
  run: *run10
  expect: {tiles: {U#1: S32 | 0xeeeeeeef}}
- name: S32 corners, with scalar 10
  given: {a0: 0xe47a068577777777, tiles: {T#1: S32 | 0xb6db6db9}}
  run: *run10
  expect: {tiles: {U#1: S32 | -1}}
- name: S32 corners, with scalar 11
  given: {a0: 0x8aa32c537fffffff}
  run: *run8
  expect: {tiles: {U#1: S32 | 0 0x7fffffff 1 0x80000000 0x80000001}}
- name: S32 corners, with scalar 12
  given: {a0: 0x34c6a17d80000000}
  run: *run8
  expect: {tiles: {U#1: S32 | 0 0x80000000*2 0 0x80000000}}
- name: S32 corners, with scalar 13
  given: {a0: 0x5be9236b99999999, tiles: {T#1: S32 | 0x55555555}}
  run: *run10
  expect: {tiles: {U#1: S32 | 0xcccccccd}}
- name: S32 corners, with scalar 14
  given: {a0: 0x47ca2661aaaaaaaa, tiles: {T#1: S32 | 0x11111111}}
  run: *run10
  expect: {tiles: {U#1: S32 | 0x49f49f4a}}
- name: S32 corners, with scalar 15
  given: {a0: 0x54462d87cccccccc, tiles: {T#1: S32 | 0x11111111}}
  run: *run10
  expect: {tiles: {U#1: S32 | 0x58bf258c}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x1a87e87456a58105
    tiles:
      T#1: &tile11 S16
       | 10613 -32768 0 -1 1 32767 -2 255
       | 256 -10401 3 24517 10613 -32768 0 -1
  run: &run12 BSTART.VEC TMULS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -15287 -32768 0 32507 -32507 -261 -522 -31749
       | 1280 5083 -31985 9177 -15287 -32768 0 32507
- name: S16 corners, with scalar 2
  given:
    a0: 0xe15fceb94ff10101
    tiles:
      T#1: *tile11
  run: *run12
  expect:
    tiles:
      U#1: S16
       | -24971 -32768 0 -257 257 32511 -514 -1
       | 256 13919 771 9413 -24971 -32768 0 -257
- name: S16 corners, with scalar 3
  given: {a0: 0xfc3ed94963c7000f, tiles: {T#1: S16 | 15 255 4095 26214}}
  run: &run13 BSTART.VEC TMULS, S16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 225 3825 -4111 -6}}
- name: S16 corners, with scalar 4
  given: {a0: 0xdaa463b2028500ff, tiles: {T#1: S16 | 15 255 4095 -13108}}
  run: *run13
  expect: {tiles: {U#1: S16 | 3825 -511 -4351 -204}}
- name: S16 corners, with scalar 5
  given: {a0: 0xb9309ba59a732222, tiles: {T#1: S16 | 4369}}
  run: &run14 BSTART.VEC TMULS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -31166}}
- name: S16 corners, with scalar 6
  given: {a0: 0xe336aebfef035555, tiles: {T#1: S16 | 21845 -21846}}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -29127 7282}}
- name: S16 corners, with scalar 7
  given: {a0: 0xce5bb0cd14dd7777, tiles: {T#1: S16 | -17477}}
  run: *run14
  expect: {tiles: {U#1: S16 | 12525}}
- name: S16 corners, with scalar 8
  given: {a0: 0x2415fec1a1218000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 -32768 -32768 0 -32768}}
- name: S16 corners, with scalar 9
  given: {a0: 0x23a916bc38879999, tiles: {T#1: S16 | -26215}}
  run: *run14
  expect: {tiles: {U#1: S16 | 15729}}
- name: S16 corners, with scalar 10
  given: {a0: 0x333f9b5e72cdaaaa, tiles: {T#1: S16 | 4369}}
  run: *run14
  expect: {tiles: {U#1: S16 | -24758}}
- name: S16 corners, with scalar 11
  given: {a0: 0x41da13edbbd1cccc, tiles: {T#1: S16 | 4369}}
  run: *run14
  expect: {tiles: {U#1: S16 | 9612}}
- name: S16 corners, with scalar 12
  given: {a0: 0x3c724ec4bab1ffff, tiles: {T#1: S16 | 0 1 13107 32767 -32768 -1}}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 -1 -13107 -32767 -32768 1}}
- name: S8 corners, with scalar 1
  given: {a0: 0x4601c0705ee85b95, tiles: {T#1: &tile15 S8 | -119 -128 0 -1 1 127 -2 15 | 16 -64 3 55 -119 -128 0 -1}}
  run: &run16 BSTART.VEC TMULS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -67 -128 0 107 -107 -21 -42 -69
       | 80 -64 -65 3 -67 -128 0 107
- name: S8 corners, with scalar 2
  given: {a0: 0xbd5a837cea532701, tiles: {T#1: *tile15}}
  run: *run16
  expect: {tiles: {U#1: *tile15}}
- name: S8 corners, with scalar 3
  given: {a0: 0x82490586294be303, tiles: {T#1: S8 | 3 15 17 -86}}
  run: &run17 BSTART.VEC TMULS, S8; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 9 45 51 -2}}
- name: S8 corners, with scalar 4
  given: {a0: 0xf697d688248e230f, tiles: {T#1: S8 | 3 15 17 -69}}
  run: *run17
  expect: {tiles: {U#1: S8 | 45 -31 -1 -11}}
- name: S8 corners, with scalar 5
  given: {a0: 0x9e487baf35c1f533, tiles: {T#1: S8 | 3 5 34 85}}
  run: *run17
  expect: {tiles: {U#1: S8 | -103 -1 -58 -17}}
- name: S8 corners, with scalar 6
  given: {a0: 0xf9516921f4d27d44, tiles: {T#1: S8 | 17}}
  run: &run18 BSTART.VEC TMULS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -124}}
- name: S8 corners, with scalar 7
  given: {a0: 0xf84bdec60521b366, tiles: {T#1: S8 | 17}}
  run: *run18
  expect: {tiles: {U#1: S8 | -58}}
- name: S8 corners, with scalar 8
  given: {a0: 0x3f7d1ad05fa65980, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: &run19 BSTART.VEC TMULS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 -128 -128 0 -128}}
- name: S8 corners, with scalar 9
  given: {a0: 0x2bf9b07372e8b788, tiles: {T#1: S8 | 17}}
  run: *run18
  expect: {tiles: {U#1: S8 | 8}}
- name: S8 corners, with scalar 10
  given: {a0: 0x4f6bc84a2ce477aa, tiles: {T#1: S8 | 17}}
  run: *run18
  expect: {tiles: {U#1: S8 | 74}}
- name: S8 corners, with scalar 11
  given: {a0: 0x42b3998fb096a1dd, tiles: {T#1: S8 | -35}}
  run: *run18
  expect: {tiles: {U#1: S8 | -55}}
- name: S8 corners, with scalar 12
  given: {a0: 0xefab2e8516e6dff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: *run19
  expect: {tiles: {U#1: S8 | 0 -1 -127 -128 1}}
- name: U64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile20 U64
       | 0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0xdafc929932e21cca 3 0xc288d7fe409dfb89 0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff
  run: &run21 BSTART.VEC TMULS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0xc693c74585035d75 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb
       | 0x0000000500000000 0x79d0f9c7fe6a8ff2 0x800000030000000f 0x8d4a33804315e9ad 0xc693c74585035d75 0x8000000000000000 0 0x7ffffffefffffffb
- name: U64 corners, with scalar 2
  given:
    a0: 0x8000000000000000
    tiles:
      T#1: *tile20
  run: *run21
  expect:
    tiles:
      U#1: U64
       | 0x8000000000000000 0 0 0x8000000000000000*3 0 0x8000000000000000
       | 0 0 0x8000000000000000*3 0 0 0x8000000000000000
- name: U64 corners, with scalar 3
  given: {a0: 0xffff, tiles: {T#1: U64 | 65535 0x00000000ffffffff 0x0000ffffffffffff 0x2222222222222222}}
  run: &run22 BSTART.VEC TMULS, U64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x00000000fffe0001 0x0000fffeffff0001 0xfffeffffffff0001 0xffffffffffffddde}}
- name: U64 corners, with scalar 4
  given: {a0: 0xffffffff, tiles: {T#1: U64 | 65535 0x00000000ffffffff 0x0000000100000001 0x8888888888888888}}
  run: *run22
  expect: {tiles: {U#1: U64 | 0x0000fffeffff0001 0xfffffffe00000001 0xffffffffffffffff 0xffffffff77777778}}
- name: U64 corners, with scalar 5
  given: {a0: 0xffffffffffff, tiles: {T#1: U64 | 65535 0x00000000ffffffff 0x0000ffffffffffff 0xaaaaaaaaaaaaaaaa}}
  run: *run22
  expect: {tiles: {U#1: U64 | 0xfffeffffffff0001 0xfffeffff00000001 0xfffe000000000001 0xffff555555555556}}
- name: U64 corners, with scalar 6
  given: {a0: 0x2222222222222222, tiles: {T#1: U64 | 0x1111111111111111}}
  run: &run23 BSTART.VEC TMULS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x1fdb97530eca8642}}
- name: U64 corners, with scalar 7
  given: {a0: 0x5555555555555555, tiles: {T#1: U64 | 0xbbbbbbbbbbbbbbbb}}
  run: *run23
  expect: {tiles: {U#1: U64 | 0x6c16c16c16c16c17}}
- name: U64 corners, with scalar 8
  given: {a0: 0x7777777777777777, tiles: {T#1: U64 | 0x5555555555555555}}
  run: *run23
  expect: {tiles: {U#1: U64 | 0x2d82d82d82d82d83}}
- name: U64 corners, with scalar 9
  given: {a0: 0x9999999999999999, tiles: {T#1: U64 | 0x7777777777777777}}
  run: *run23
  expect: {tiles: {U#1: U64 | 0xeb851eb851eb851f}}
- name: U64 corners, with scalar 10
  given: {a0: 0xaaaaaaaaaaaaaaaa, tiles: {T#1: U64 | 0x1111111111111111}}
  run: *run23
  expect: {tiles: {U#1: U64 | 0x9f49f49f49f49f4a}}
- name: U64 corners, with scalar 11
  given: {a0: 0xcccccccccccccccc, tiles: {T#1: U64 | 0x1111111111111111}}
  run: *run23
  expect: {tiles: {U#1: U64 | 0xbf258bf258bf258c}}
- name: U64 corners, with scalar 12
  given: {a0: -1, tiles: {T#1: U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xdddddddddddddddd 0xffffffffffffffff}}
  run: BSTART.VEC TMULS, U64; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 0xffffffffffffffff 0x8000000000000001 0x8000000000000000 0x2222222222222223 1}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x712281bd80010005
    tiles:
      T#1: &tile24 U32
       | 0x89731dc3 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 65536 0x5c2108f1 3 0xf1597d10 0x89731dc3 0x80000000 0 0xffffffff
  run: &run25 BSTART.VEC TMULS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0x4d0294cf 0x80000000 0 0x7ffefffb 0x80010005 0xfffefffb 0xfffdfff6 0x8003fffb
       | 327680 0x55962cb5 0x8003000f 0x33cf7150 0x4d0294cf 0x80000000 0 0x7ffefffb
- name: U32 corners, with scalar 2
  given:
    a0: 0xe476e63700000000
    tiles:
      T#1: *tile24
  run: *run25
  expect: {tiles: {U#1: U32 valid=2x8 repeat | 0}}
- name: U32 corners, with scalar 3
  given: {a0: 0xfd17181700000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: &run26 BSTART.VEC TMULS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
- name: U32 corners, with scalar 4
  given: {a0: 0xc9119757000000ff, tiles: {T#1: U32 | 255 65535 0x00ffffff 0x66666666}}
  run: &run27 BSTART.VEC TMULS, U32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 65025 0x00feff01 0xfeffff01 0xffffff9a}}
- name: U32 corners, with scalar 5
  given: {a0: 0xece48b3b0000ffff, tiles: {T#1: U32 | 255 65535 65537 0x88888888}}
  run: *run27
  expect: {tiles: {U#1: U32 | 0x00feff01 0xfffe0001 0xffffffff 0xffff7778}}
- name: U32 corners, with scalar 6
  given: {a0: 0xd791ef5100ffffff, tiles: {T#1: U32 | 255 65535 0x00ffffff 0xaaaaaaaa}}
  run: *run27
  expect: {tiles: {U#1: U32 | 0xfeffff01 0xfeff0001 0xfe000001 0xff555556}}
- name: U32 corners, with scalar 7
  given: {a0: 0xe28de6d322222222, tiles: {T#1: U32 | 0x11111111}}
  run: &run28 BSTART.VEC TMULS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0x0eca8642}}
- name: U32 corners, with scalar 8
  given: {a0: 0xa5e0e23d55555555, tiles: {T#1: U32 | 0xbbbbbbbb}}
  run: *run28
  expect: {tiles: {U#1: U32 | 0x16c16c17}}
- name: U32 corners, with scalar 9
  given: {a0: 0xb236ad2977777777, tiles: {T#1: U32 | 0x55555555}}
  run: *run28
  expect: {tiles: {U#1: U32 | 0x82d82d83}}
- name: U32 corners, with scalar 10
  given: {a0: 0xf76a04657fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run26
  expect: {tiles: {U#1: U32 | 0 0x7fffffff 1 0x80000000 0x80000001}}
- name: U32 corners, with scalar 11
  given: {a0: 0x9a453f180000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run26
  expect: {tiles: {U#1: U32 | 0 0x80000000*2 0 0x80000000}}
- name: U32 corners, with scalar 12
  given: {a0: 0x79633e3599999999, tiles: {T#1: U32 | 0xdddddddd}}
  run: *run28
  expect: {tiles: {U#1: U32 | 0xe147ae15}}
- name: U32 corners, with scalar 13
  given: {a0: 0x5b6d7f2daaaaaaaa, tiles: {T#1: U32 | 0x11111111}}
  run: *run28
  expect: {tiles: {U#1: U32 | 0x49f49f4a}}
- name: U32 corners, with scalar 14
  given: {a0: 0x50dd0f07cccccccc, tiles: {T#1: U32 | 0x11111111}}
  run: *run28
  expect: {tiles: {U#1: U32 | 0x58bf258c}}
- name: U32 corners, with scalar 15
  given: {a0: 0x791fef3fffffffff, tiles: {T#1: U32 | 0 1 0x33333333 0x7fffffff 0x80000000 0xffffffff}}
  run: BSTART.VEC TMULS, U32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0xffffffff 0xcccccccd 0x80000001 0x80000000 1}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x6f33f7f4c3e98105
    tiles:
      T#1: &tile29 U16
       | 58784 32768 0 65535 1 32767 65534 255
       | 256 27638 3 57660 58784 32768 0 65535
  run: &run30 BSTART.VEC TMULS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 7200 32768 0 32507 33029 65275 65014 33787
       | 1280 4558 33551 41516 7200 32768 0 32507
- name: U16 corners, with scalar 2
  given:
    a0: 0x94039728c3c77fff
    tiles:
      T#1: *tile29
  run: *run30
  expect:
    tiles:
      U#1: U16
       | 6752 32768 0 32769 32767 1 2 32513
       | 65280 37898 32765 7876 6752 32768 0 32769
- name: U16 corners, with scalar 3
  given: {a0: 0xf7a7223133ad000f, tiles: {T#1: U16 | 15 255 4095 30583 52428}}
  run: &run31 BSTART.VEC TMULS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 225 3825 61425 65529 65524}}
- name: U16 corners, with scalar 4
  given: {a0: 0xd1de36162a7500ff, tiles: {T#1: U16 | 15 255 257 43690}}
  run: &run32 BSTART.VEC TMULS, U16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 3825 65025 65535 65366}}
- name: U16 corners, with scalar 5
  given: {a0: 0xaa1413984ac90fff, tiles: {T#1: U16 | 15 255 4095 8738}}
  run: *run32
  expect: {tiles: {U#1: U16 | 61425 61185 57345 64990}}
- name: U16 corners, with scalar 6
  given: {a0: 0xd810c8cfbe173333, tiles: {T#1: U16 | 21845}}
  run: &run33 BSTART.VEC TMULS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U16 corners, with scalar 7
  given: {a0: 0xba3c963f82315555, tiles: {T#1: U16 | 13107}}
  run: *run33
- name: U16 corners, with scalar 8
  given: {a0: 0xf68486ba8fd56666, tiles: {T#1: U16 | 4369}}
  run: *run33
  expect: {tiles: {U#1: U16 | 37574}}
- name: U16 corners, with scalar 9
  given: {a0: 0x37c3f028f2538000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run31
  expect: {tiles: {U#1: U16 | 0 32768 32768 0 32768}}
- name: U16 corners, with scalar 10
  given: {a0: 0x7b51f1dd63379999, tiles: {T#1: U16 | 39321}}
  run: *run33
  expect: {tiles: {U#1: U16 | 15729}}
- name: U16 corners, with scalar 11
  given: {a0: 0x61c65d9fe981aaaa, tiles: {T#1: U16 | 4369}}
  run: *run33
  expect: {tiles: {U#1: U16 | 40778}}
- name: U16 corners, with scalar 12
  given: {a0: 0x41be0f03170dcccc, tiles: {T#1: U16 | 4369}}
  run: *run33
  expect: {tiles: {U#1: U16 | 9612}}
- name: U16 corners, with scalar 13
  given: {a0: 0x4aa191d1bcc7ffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run31
  expect: {tiles: {U#1: U16 | 0 65535 32769 32768 1}}
- name: U8 corners, with scalar 1
  given: {a0: 0x59abead0d00ad595, tiles: {T#1: &tile34 U8 | 230 128 0 255 1 127 254 15 | 16 39 3 223 230 128 0 255}}
  run: &run35 BSTART.VEC TMULS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 222 128 0 107 149 235 214 187
       | 80 179 191 203 222 128 0 107
- name: U8 corners, with scalar 2
  given: {a0: 0xfbc00cdd0184bff, tiles: {T#1: *tile34}}
  run: *run35
  expect: {tiles: {U#1: U8 | 26 128 0 1 255 129 2 241 | 240 217 253 33 26 128 0 1}}
- name: U8 corners, with scalar 3
  given: {a0: 0x968f4c49afe4c503, tiles: {T#1: U8 | 3 15 17 85}}
  run: &run36 BSTART.VEC TMULS, U8; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 9 45 51 255}}
- name: U8 corners, with scalar 4
  given: {a0: 0x961900d1f679d70f, tiles: {T#1: U8 | 3 15 51 136}}
  run: *run36
  expect: {tiles: {U#1: U8 | 45 225 253 248}}
- name: U8 corners, with scalar 5
  given: {a0: 0x8b1b750581761130, tiles: {T#1: U8 | 3 15 17 153}}
  run: *run36
  expect: {tiles: {U#1: U8 | 144 208 48 176}}
- name: U8 corners, with scalar 6
  given: {a0: 0xb2003c8440320944, tiles: {T#1: U8 | 17}}
  run: &run37 BSTART.VEC TMULS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 132}}
- name: U8 corners, with scalar 7
  given: {a0: 0xf6f56c4c80a2ed66, tiles: {T#1: U8 | 17}}
  run: *run37
  expect: {tiles: {U#1: U8 | 198}}
- name: U8 corners, with scalar 8
  given: {a0: 0x4874f0cf6e3e780, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: BSTART.VEC TMULS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 128 128 0 128}}
- name: U8 corners, with scalar 9
  given: {a0: 0xc3c25c1d1dac388, tiles: {T#1: U8 | 17}}
  run: *run37
  expect: {tiles: {U#1: U8 | 8}}
- name: U8 corners, with scalar 10
  given: {a0: 0x4c88dff119d4e1aa, tiles: {T#1: U8 | 17}}
  run: *run37
  expect: {tiles: {U#1: U8 | 74}}
- name: U8 corners, with scalar 11
  given: {a0: 0x3bf6438fdccdc1dd, tiles: {T#1: U8 | 170 187 204}}
  run: BSTART.VEC TMULS, U8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 194 111 28}}
