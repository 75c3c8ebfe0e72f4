id: PTO-AVS-TILE-TXORS-BITS-001
summary: "TXORS: signed integers, unsigned integers"
instruction: TXORS
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
given:
  tiles:
    T#1: {dtype: S64, rows: [0x95b41471866b772d 0x6a4beb8e799488d2 0xccff65645da40976 0x8000000000000000 0 -1]}
run: |
  BSTART.VEC TXORS, S64
  C.B.DIMI 6, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given: {a0: 0x5d68c955b83c939e}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xc8dcdd243e57e4b3 0x372322dbc1a81b4c 0x9197ac31e5989ae8 0xdd68c955b83c939e 0x5d68c955b83c939e 0xa29736aa47c36c61]}
- name: S64 every bit, with scalar 2
  given: {a0: 0xa29736aa47c36c61}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x372322dbc1a81b4c 0xc8dcdd243e57e4b3 0x6e6853ce1a676517 0x229736aa47c36c61 0xa29736aa47c36c61 0x5d68c955b83c939e]}
- name: S64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xccff65645da40976 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0x3175c4ecf2043ecc 3 0x0416349699d0c97c 0xccff65645da40976 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TXORS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x4cff65655da40973 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa
          0x8000000000000005 0xb175c4edf2043ec9 0x8000000100000006 0x8416349799d0c979 0x4cff65655da40973 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa
- name: S64 awkward scalar 2
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xccff65645da40976 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0x3175c4ecf2043ecc 3 0x0416349699d0c97c 0xccff65645da40976 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TXORS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xb3009a9ba25bf689 -1 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
          0x7ffffffeffffffff 0x4e8a3b130dfbc133 0x7ffffffffffffffc 0x7be9cb69662f3683 0xb3009a9ba25bf689 -1 0x7fffffffffffffff 0x8000000000000000
- name: S32 every bit, with scalar 1
  given:
    a0: 0xe0f8fa3f1ccb819a
    tiles:
      T#1: {dtype: S32, rows: [0xd324abfb 0x2cdb5404 0x4620a9c0 0x80000000 0 -1]}
  run: |
    BSTART.VEC TXORS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0xcfef2a61 0x3010d59e 0x5aeb285a 0x9ccb819a 0x1ccb819a 0xe3347e65]}
- name: S32 every bit, with scalar 2
  given:
    a0: 0x1b1a4aa5e3347e65
    tiles:
      T#1: {dtype: S32, rows: [0xd324abfb 0x2cdb5404 0x4620a9c0 0x80000000 0 -1]}
  run: |
    BSTART.VEC TXORS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x3010d59e 0xcfef2a61 0xa514d7a5 0x63347e65 0xe3347e65 0x1ccb819a]}
- name: S32 awkward scalar 1
  given:
    a0: 0x5f9c840b80010005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x4620a9c0 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0x7c429067 3 0xc3367eea 0x4620a9c0 0x80000000 0 -1
  run: |
    BSTART.VEC TXORS, S32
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
          0xc621a9c5 65541 0x80010005 0x7ffefffa 0x80010004 -65542 0x7ffefffb 0x8001fffa
          0x80000005 0xfc439062 0x80010006 0x43377eef 0xc621a9c5 65541 0x80010005 0x7ffefffa
- name: S32 awkward scalar 3
  given:
    a0: 0x4a8389dfffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x4620a9c0 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0x7c429067 3 0xc3367eea 0x4620a9c0 0x80000000 0 -1
  run: |
    BSTART.VEC TXORS, S32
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
          0xb9df563f 0x7fffffff -1 0 -2 0x80000000 1 -65536
          -65537 0x83bd6f98 -4 0x3cc98115 0xb9df563f 0x7fffffff -1 0
- name: S16 every bit, with scalar 1
  given:
    a0: 0x936e1874cff705dc
    tiles:
      T#1: {dtype: S16, rows: [-11262 11261 -8663 -32768 0 -1]}
  run: |
    BSTART.VEC TXORS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-11810 11809 -9227 -31268 1500 -1501]}
- name: S16 every bit, with scalar 2
  given:
    a0: 0xe2f3da7aa9ffa23
    tiles:
      T#1: {dtype: S16, rows: [-11262 11261 -8663 -32768 0 -1]}
  run: |
    BSTART.VEC TXORS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [11809 -11810 9226 31267 -1501 1500]}
- name: S16 awkward scalar 1
  given:
    a0: 0x40a364ca3b918105
    tiles:
      T#1:
        dtype: S16
        rows: |
          -8663 -32768 0 -1 1 32767 -2 255
          256 24874 3 -2313 -8663 -32768 0 -1
  run: |
    BSTART.VEC TXORS, S16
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
          24364 261 -32507 32506 -32508 -262 32507 -32262
          -32763 -8145 -32506 30706 24364 261 -32507 32506
- name: S16 awkward scalar 4
  given:
    a0: 0xff01f70fe6fb0101
    tiles:
      T#1:
        dtype: S16
        rows: |
          -8663 -32768 0 -1 1 32767 -2 255
          256 24874 3 -2313 -8663 -32768 0 -1
  run: |
    BSTART.VEC TXORS, S16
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
          -8408 -32511 257 -258 256 32510 -257 510
          1 24619 258 -2058 -8408 -32511 257 -258
- name: S8 every bit, with scalar 1
  given:
    a0: 0xe4b9fb693c2e5f22
    tiles:
      T#1: {dtype: S8, rows: [-82 81 -106 -128 0 -1]}
  run: |
    BSTART.VEC TXORS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-116 115 -76 -94 34 -35]}
- name: S8 every bit, with scalar 2
  given:
    a0: 0x2ad49593a6b19bdd
    tiles:
      T#1: {dtype: S8, rows: [-82 81 -106 -128 0 -1]}
  run: |
    BSTART.VEC TXORS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [115 -116 75 93 -35 34]}
- name: S8 awkward scalar 1
  given:
    a0: 0x2a4ebe2653a195
    tiles:
      T#1:
        dtype: S8
        rows: |
          -106 -128 0 -1 1 127 -2 15
          16 -7 3 53 -106 -128 0 -1
  run: |
    BSTART.VEC TXORS, S8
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
          3 21 -107 106 -108 -22 107 -102
          -123 108 -106 -96 3 21 -107 106
- name: S8 awkward scalar 5
  given:
    a0: 0x96a4f18778d65f01
    tiles:
      T#1:
        dtype: S8
        rows: |
          -106 -128 0 -1 1 127 -2 15
          16 -7 3 53 -106 -128 0 -1
  run: |
    BSTART.VEC TXORS, S8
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
          -105 -127 1 -2 0 126 -1 14
          17 -8 2 52 -105 -127 1 -2
- name: U64 every bit, with scalar 1
  given:
    a0: 0x3ddf4ba9b3559886
    tiles:
      T#1: {dtype: U64, rows: [0x6a51510891eadef4 0x95aeaef76e15210b 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TXORS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x578e1aa122bf4672 0xa871e55edd40b98d 0xd2ae98003a55c8bd 0xbddf4ba9b3559886 0x3ddf4ba9b3559886 0xc220b4564caa6779]}
- name: U64 every bit, with scalar 2
  given:
    a0: 0xc220b4564caa6779
    tiles:
      T#1: {dtype: U64, rows: [0x6a51510891eadef4 0x95aeaef76e15210b 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TXORS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xa871e55edd40b98d 0x578e1aa122bf4672 0x2d5167ffc5aa3742 0x4220b4564caa6779 0xc220b4564caa6779 0x3ddf4ba9b3559886]}
- name: U64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x2d9ceeb41424d2d9 3 0x93d64430a8eaa7ac 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TXORS, U64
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
          0x6f71d3a88900503e 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa
          0x8000000000000005 0xad9ceeb51424d2dc 0x8000000100000006 0x13d64431a8eaa7a9 0x6f71d3a88900503e 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa
- name: U64 awkward scalar 6
  given:
    a0: 0x8000000000000000
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x2d9ceeb41424d2d9 3 0x93d64430a8eaa7ac 0xef71d3a98900503b 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TXORS, U64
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
          0x6f71d3a98900503b 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
          0x8000000100000000 0xad9ceeb41424d2d9 0x8000000000000003 0x13d64430a8eaa7ac 0x6f71d3a98900503b 0 0x8000000000000000 0x7fffffffffffffff
- name: U32 every bit, with scalar 1
  given:
    a0: 0xcd15f75f6efb8f8b
    tiles:
      T#1: {dtype: U32, rows: [0x93c2d884 0x6c3d277b 0x6b78494b 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TXORS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xfd39570f 0x02c6a8f0 0x0583c6c0 0xeefb8f8b 0x6efb8f8b 0x91047074]}
- name: U32 every bit, with scalar 2
  given:
    a0: 0x5ab9c67791047074
    tiles:
      T#1: {dtype: U32, rows: [0x93c2d884 0x6c3d277b 0x6b78494b 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TXORS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x02c6a8f0 0xfd39570f 0xfa7c393f 0x11047074 0x91047074 0x6efb8f8b]}
- name: U32 awkward scalar 1
  given:
    a0: 0x692a21a780010005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x6b78494b 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x883c1a4a 3 0x7ec5b9e7 0x6b78494b 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TXORS, U32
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
          0xeb79494e 65541 0x80010005 0x7ffefffa 0x80010004 0xfffefffa 0x7ffefffb 0x8001fffa
          0x80000005 0x083d1a4f 0x80010006 0xfec4b9e2 0xeb79494e 65541 0x80010005 0x7ffefffa
- name: U32 awkward scalar 7
  given:
    a0: 0xf518a73700000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x6b78494b 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x883c1a4a 3 0x7ec5b9e7 0x6b78494b 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TXORS, U32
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
          0x6b78494b 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x883c1a4a 3 0x7ec5b9e7 0x6b78494b 0x80000000 0 0xffffffff
- name: U16 every bit, with scalar 1
  given:
    a0: 0xceab7212e6383cc
    tiles:
      T#1: {dtype: U16, rows: [54457 11078 53380 32768 0 65535]}
  run: |
    BSTART.VEC TXORS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [22389 43146 21320 972 33740 31795]}
- name: U16 every bit, with scalar 2
  given:
    a0: 0xe1c06132d7f37c33
    tiles:
      T#1: {dtype: U16, rows: [54457 11078 53380 32768 0 65535]}
  run: |
    BSTART.VEC TXORS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [43146 22389 44215 64563 31795 33740]}
- name: U16 awkward scalar 1
  given:
    a0: 0x129060b3eed18105
    tiles:
      T#1:
        dtype: U16
        rows: |
          53380 32768 0 65535 1 32767 65534 255
          256 52260 3 28663 53380 32768 0 65535
  run: |
    BSTART.VEC TXORS, U16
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
          20865 261 33029 32506 33028 65274 32507 33274
          32773 19745 33030 61170 20865 261 33029 32506
- name: U16 awkward scalar 2
  given:
    a0: 0x955dcb7729377fff
    tiles:
      T#1:
        dtype: U16
        rows: |
          53380 32768 0 65535 1 32767 65534 255
          256 52260 3 28663 53380 32768 0 65535
  run: |
    BSTART.VEC TXORS, U16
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
          44923 65535 32767 32768 32766 0 32769 32512
          32511 46043 32764 4104 44923 65535 32767 32768
- name: U8 every bit, with scalar 1
  given:
    a0: 0x3dc7c7547f5195ea
    tiles:
      T#1: {dtype: U8, rows: [123 132 145 128 0 255]}
  run: |
    BSTART.VEC TXORS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [145 110 123 106 234 21]}
- name: U8 every bit, with scalar 2
  given:
    a0: 0xf3d8f77a0855e915
    tiles:
      T#1: {dtype: U8, rows: [123 132 145 128 0 255]}
  run: |
    BSTART.VEC TXORS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [110 145 132 149 21 234]}
- name: U8 awkward scalar 1
  given:
    a0: 0x20270b7612821795
    tiles:
      T#1:
        dtype: U8
        rows: |
          145 128 0 255 1 127 254 15
          16 220 3 69 145 128 0 255
  run: |
    BSTART.VEC TXORS, U8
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
          4 21 149 106 148 234 107 154
          133 73 150 208 4 21 149 106
- name: U8 awkward scalar 3
  given:
    a0: 0x72a5dfc1ec3ae1ff
    tiles:
      T#1:
        dtype: U8
        rows: |
          145 128 0 255 1 127 254 15
          16 220 3 69 145 128 0 255
  run: |
    BSTART.VEC TXORS, U8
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
          110 127 255 0 254 128 1 240
          239 35 252 186 110 127 255 0
