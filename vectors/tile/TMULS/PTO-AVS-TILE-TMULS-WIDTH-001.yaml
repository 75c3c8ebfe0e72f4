id: PTO-AVS-TILE-TMULS-WIDTH-001
summary: "TMULS: signed integers, unsigned integers"
instruction: TMULS
origin: avs fill, with the model's results
rule: Floats multiply with one rounding to nearest even, and integers wrap
given:
  tiles:
    T#1:
      dtype: S64
      rows: |
        0x8bc92f502325358f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
        0x0000000100000000 0x9bce34ffcb880e8c 3 0x577848ba2eb4f260 0x8bc92f502325358f 0x8000000000000000 0 -1
run: |
  BSTART.VEC TMULS, S64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 1
    tiles:
      T#1:
        dtype: S64
        rows: |
          0 1 -1 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000100000000
          0x8bc92f502325358f 0x8000000000000000 0 -1 0 1 -1 0x7fffffffffffffff
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0 1 -1 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000100000000
          0x8bc92f502325358f 0x8000000000000000 0 -1 0 1 -1 0x7fffffffffffffff
- name: S64 every bit, with scalar 2
  given:
    a0: 0x88e5170212ff39c1
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0 0x1111111111111111 0x2222222222222222 0x3333333333333333 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777
          0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee -1
          0x8bc92f502325358f 0x8000000000000000 0 -1 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
  run: |
    BSTART.VEC TMULS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0 0xd4bd86ffdc99a6d1 0xa97b0dffb9334da2 0x7e3894ff95ccf473 0x52f61bff72669b44 0x27b3a2ff4f004215 0xfc7129ff2b99e8e6 0xd12eb0ff08338fb7
          0xa5ec37fee4cd3688 0x7aa9befec166dd59 0x4f6745fe9e00842a 0x2424ccfe7a9a2afb 0xf8e253fe5733d1cc 0xcd9fdafe33cd789d 0xa25d61fe10671f6e 0x771ae8fded00c63f
          0x708667302f6b37cf 0x8000000000000000 0 0x771ae8fded00c63f 0 0xd4bd86ffdc99a6d1 0xa97b0dffb9334da2 0x7e3894ff95ccf473
- name: S64 awkward scalar 1
  given: {a0: 0x8000000100000005}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x5e13221fafba0bcb 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb
          0x0000000500000000 0xd68f178af9a848bc 0x800000030000000f 0xe40e5e02e988bbe0 0x5e13221fafba0bcb 0x8000000000000000 0 0x7ffffffefffffffb
- name: S64 awkward scalar 2
  given: {a0: 0x7fffffffffffffff}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xf436d0afdcdaca71 0x8000000000000000 0 0x8000000000000001 0x7fffffffffffffff 1 2 0x7fffffff00000001
          0xffffffff00000000 0x6431cb003477f174 0x7ffffffffffffffd 0xa887b745d14b0da0 0xf436d0afdcdaca71 0x8000000000000000 0 0x8000000000000001
- name: S32 every bit, with scalar 1
  given:
    a0: 0x4860ce19ffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x42a8cb15 0 1 -1 0x7fffffff 0x80000000 0xf0da2e24 0x80000000
          0 -1 0x42a8cb15 0 1 -1 0x7fffffff 0x80000000
  run: |
    BSTART.VEC TMULS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0xbd5734eb 0 -1 1 0x80000001 0x80000000 0x0f25d1dc 0x80000000
          0 1 0xbd5734eb 0 -1 1 0x80000001 0x80000000
- name: S32 every bit, with scalar 2
  given:
    a0: 0x69b2ccbfbd5734eb
    tiles:
      T#1:
        dtype: S32
        rows: |
          0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777
          0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee -1
          0xf0da2e24 0x80000000 0 -1 0 0x11111111 0x22222222 0x33333333
  run: |
    BSTART.VEC TMULS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 0x7be91e9b 0xf7d23d36 0x73bb5bd1 0xefa47a6c 0x6b8d9907 0xe776b7a2 0x635fd63d
          0xdf48f4d8 0x5b321373 0xd71b320e 0x530450a9 0xceed6f44 0x4ad68ddf 0xc6bfac7a 0x42a8cb15
          0xabe3ab0c 0x80000000 0 0x42a8cb15 0 0x7be91e9b 0xf7d23d36 0x73bb5bd1
- name: S32 awkward scalar 1
  given:
    a0: 0x69b8ee5380010005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf0da2e24 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xacaae25a 3 0xe47a0685 0xf0da2e24 0x80000000 0 -1
  run: |
    BSTART.VEC TMULS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0xe266e6b4 0x80000000 0 0x7ffefffb 0x80010005 -65541 -131082 0x8003fffb
          327680 0x41b06bc2 0x8003000f 0xfce72099 0xe266e6b4 0x80000000 0 0x7ffefffb
- name: S32 awkward scalar 3
  given:
    a0: 0x5f4b1bb5ffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf0da2e24 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xacaae25a 3 0xe47a0685 0xf0da2e24 0x80000000 0 -1
  run: |
    BSTART.VEC TMULS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x0f25d1dc 0x80000000 0 1 -1 0x80000001 2 -65535
          -65536 0x53551da6 -3 0x1b85f97b 0x0f25d1dc 0x80000000 0 1
- name: S16 every bit, with scalar 1
  given:
    a0: 0x9bd944d51caf0000
    tiles:
      T#1:
        dtype: S16
        rows: |
          23557 0 1 -1 32767 -32768 18663 -32768
          0 -1 23557 0 1 -1 32767 -32768
  run: |
    BSTART.VEC TMULS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*8
          0*8
- name: S16 every bit, with scalar 2
  given:
    a0: 0x345c47abebfa3fb
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 4369 8738 13107 17476 21845 26214 30583
          -30584 -26215 -21846 -17477 -13108 -8739 -4370 -1
          18663 -32768 0 -1 0 4369 8738 13107
  run: |
    BSTART.VEC TMULS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 -29013 7510 -21503 15020 -13993 22530 -6483
          30040 1027 -27986 8537 -20476 16047 -12966 23557
          -28803 -32768 0 23557 0 -29013 7510 -21503
- name: S16 awkward scalar 1
  given:
    a0: 0x1ee466db0e858105
    tiles:
      T#1:
        dtype: S16
        rows: |
          18663 -32768 0 -1 1 32767 -2 255
          256 -12711 3 11725 18663 -32768 0 -1
  run: |
    BSTART.VEC TMULS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -11389 -32768 0 32507 -32507 -261 -522 -31749
          1280 -8003 -31985 12801 -11389 -32768 0 32507
- name: S16 awkward scalar 4
  given:
    a0: 0xb5aaef2d07870101
    tiles:
      T#1:
        dtype: S16
        rows: |
          18663 -32768 0 -1 1 32767 -2 255
          256 -12711 3 11725 18663 -32768 0 -1
  run: |
    BSTART.VEC TMULS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          12263 -32768 0 -257 257 32511 -514 -1
          256 10073 771 -1331 12263 -32768 0 -257
- name: S8 every bit, with scalar 1
  given:
    a0: 0x9c9bd76ec5103300
    tiles:
      T#1:
        dtype: S8
        rows: |
          73 0 1 -1 127 -128 -30 -128
          0 -1 73 0 1 -1 127 -128
  run: |
    BSTART.VEC TMULS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*8
          0*8
- name: S8 every bit, with scalar 2
  given:
    a0: 0x21b193334e4c93b7
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 17 34 51 68 85 102 119
          -120 -103 -86 -69 -52 -35 -18 -1
          -30 -128 0 -1 0 17 34 51
  run: |
    BSTART.VEC TMULS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 39 78 117 -100 -61 -22 17
          56 95 -122 -83 -44 -5 34 73
          -114 -128 0 73 0 39 78 117
- name: S8 awkward scalar 1
  given:
    a0: 0x25184b7ba93d8995
    tiles:
      T#1:
        dtype: S8
        rows: |
          -30 -128 0 -1 1 127 -2 15
          16 -82 3 110 -30 -128 0 -1
  run: |
    BSTART.VEC TMULS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -118 -128 0 107 -107 -21 -42 -69
          80 70 -65 6 -118 -128 0 107
- name: S8 awkward scalar 5
  given:
    a0: 0x89e431d537f63901
    tiles:
      T#1:
        dtype: S8
        rows: |
          -30 -128 0 -1 1 127 -2 15
          16 -82 3 110 -30 -128 0 -1
  run: |
    BSTART.VEC TMULS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -30 -128 0 -1 1 127 -2 15
          16 -82 3 110 -30 -128 0 -1
- name: U64 every bit, with scalar 1
  given:
    a0: 1
    tiles:
      T#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000100000000
          0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 0 1 0xffffffffffffffff 0x7fffffffffffffff
  run: |
    BSTART.VEC TMULS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000100000000
          0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 0 1 0xffffffffffffffff 0x7fffffffffffffff
- name: U64 every bit, with scalar 2
  given:
    a0: 0xabeba554d404ae05
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0 0x1111111111111111 0x2222222222222222 0x3333333333333333 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777
          0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee 0xffffffffffffffff
          0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
  run: |
    BSTART.VEC TMULS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0 0xf489e3e94732e355 0xe913c7d28e65c6aa 0xdd9dabbbd598a9ff 0xd2278fa51ccb8d54 0xc6b1738e63fe70a9 0xbb3b5777ab3153fe 0xafc53b60f2643753
          0xa44f1f4a39971aa8 0x98d9033380c9fdfd 0x8d62e71cc7fce152 0x81eccb060f2fc4a7 0x7676aeef5662a7fc 0x6b0092d89d958b51 0x5f8a76c1e4c86ea6 0x54145aab2bfb51fb
          0x29c3e207727bab75 0x8000000000000000 0 0x54145aab2bfb51fb 0 0xf489e3e94732e355 0xe913c7d28e65c6aa 0xdd9dabbbd598a9ff
- name: U64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0xdafc929932e21cca 3 0xc288d7fe409dfb89 0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TMULS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0xc693c74585035d75 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb
          0x0000000500000000 0x79d0f9c7fe6a8ff2 0x800000030000000f 0x8d4a33804315e9ad 0xc693c74585035d75 0x8000000000000000 0 0x7ffffffefffffffb
- name: U64 awkward scalar 6
  given:
    a0: 0x8000000000000000
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0xdafc929932e21cca 3 0xc288d7fe409dfb89 0x796f5750e76712b1 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TMULS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0x8000000000000000 0 0 0x8000000000000000 0x8000000000000000 0x8000000000000000 0 0x8000000000000000
          0 0 0x8000000000000000 0x8000000000000000 0x8000000000000000 0 0 0x8000000000000000
- name: U32 every bit, with scalar 1
  given:
    a0: 0xb132890f00000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x743743c1 0 1 0xffffffff 0x7fffffff 0x80000000 0xf9633e34 0x80000000
          0 0xffffffff 0x743743c1 0 1 0xffffffff 0x7fffffff 0x80000000
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*8
          0*8
- name: U32 every bit, with scalar 2
  given:
    a0: 0x17b6b1998bc8bc3f
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777
          0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee 0xffffffff
          0xf9633e34 0x80000000 0 0xffffffff 0 0x11111111 0x22222222 0x33333333
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0 0x4c03af2f 0x98075e5e 0xe40b0d8d 0x300ebcbc 0x7c126beb 0xc8161b1a 0x1419ca49
          0x601d7978 0xac2128a7 0xf824d7d6 0x44288705 0x902c3634 0xdc2fe563 0x28339492 0x743743c1
          0x15ba7ecc 0x80000000 0 0x743743c1 0 0x4c03af2f 0x98075e5e 0xe40b0d8d
- name: U32 awkward scalar 1
  given:
    a0: 0x63e3041580010005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xf9633e34 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x1ad593f8 3 0xdb6d7f2c 0xf9633e34 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x1d243704 0x80000000 0 0x7ffefffb 0x80010005 0xfffefffb 0xfffdfff6 0x8003fffb
          327680 0x1a23e3d8 0x8003000f 0xc84f7bdc 0x1d243704 0x80000000 0 0x7ffefffb
- name: U32 awkward scalar 7
  given:
    a0: 0x906c893900000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xf9633e34 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x1ad593f8 3 0xdb6d7f2c 0xf9633e34 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*8
          0*8
- name: U16 every bit, with scalar 1
  given:
    a0: 0xc75bd550da690000
    tiles:
      T#1:
        dtype: U16
        rows: |
          27641 0 1 65535 32767 32768 53258 32768
          0 65535 27641 0 1 65535 32767 32768
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*8
          0*8
- name: U16 every bit, with scalar 2
  given:
    a0: 0x713e244f23b59407
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 4369 8738 13107 17476 21845 26214 30583
          34952 39321 43690 48059 52428 56797 61166 65535
          53258 32768 0 65535 0 4369 8738 13107
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 19319 38638 57957 11740 31059 50378 4161
          23480 42799 62118 15901 35220 54539 8322 27641
          30790 32768 0 27641 0 19319 38638 57957
- name: U16 awkward scalar 1
  given:
    a0: 0x76d9cc588e738105
    tiles:
      T#1:
        dtype: U16
        rows: |
          53258 32768 0 65535 1 32767 65534 255
          256 22955 3 53272 53258 32768 0 65535
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          6706 32768 0 32507 33029 65275 65014 33787
          1280 60247 33551 10360 6706 32768 0 32507
- name: U16 awkward scalar 2
  given:
    a0: 0x91f629674f257fff
    tiles:
      T#1:
        dtype: U16
        rows: |
          53258 32768 0 65535 1 32767 65534 255
          256 22955 3 53272 53258 32768 0 65535
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          12278 32768 0 32769 32767 1 2 32513
          65280 9813 32765 12264 12278 32768 0 32769
- name: U8 every bit, with scalar 1
  given:
    a0: 0x9a0666aa3e580300
    tiles:
      T#1:
        dtype: U8
        rows: |
          95 0 1 255 127 128 137 128
          0 255 95 0 1 255 127 128
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*8
          0*8
- name: U8 every bit, with scalar 2
  given:
    a0: 0x4590669deb78e5a1
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 17 34 51 68 85 102 119
          136 153 170 187 204 221 238 255
          137 128 0 255 0 17 34 51
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 177 98 19 196 117 38 215
          136 57 234 155 76 253 174 95
          41 128 0 95 0 177 98 19
- name: U8 awkward scalar 1
  given:
    a0: 0x3f636e7c76836d95
    tiles:
      T#1:
        dtype: U8
        rows: |
          137 128 0 255 1 127 254 15
          16 107 3 108 137 128 0 255
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          189 128 0 107 149 235 214 187
          80 71 191 220 189 128 0 107
- name: U8 awkward scalar 3
  given:
    a0: 0x44af5f6b915a0fff
    tiles:
      T#1:
        dtype: U8
        rows: |
          137 128 0 255 1 127 254 15
          16 107 3 108 137 128 0 255
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          119 128 0 1 255 129 2 241
          240 149 253 148 119 128 0 1
