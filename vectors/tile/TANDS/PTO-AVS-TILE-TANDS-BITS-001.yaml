id: PTO-AVS-TILE-TANDS-BITS-001
summary: "TANDS: signed integers, unsigned integers"
instruction: TANDS
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
given:
  tiles:
    T#1: {dtype: S64, rows: [0xe73e3aab17d40529 0x18c1c554e82bfad6 0x26359a5e97f86a8f 0x8000000000000000 0 -1]}
run: |
  BSTART.VEC TANDS, S64
  C.B.DIMI 6, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given: {a0: 0x4997ae546f89edff}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x41162a0007800529 0x088184546809e8d6 0x00158a540788688f 0 0 0x4997ae546f89edff]}
- name: S64 every bit, with scalar 2
  given: {a0: 0xb66851ab90761200}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xa62810ab10540000 0x1040410080221200 0x2620100a90700200 0x8000000000000000 0 0xb66851ab90761200]}
- name: S64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x26359a5e97f86a8f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0x9ac51784a0d2b671 3 0xf6e722f9fe49b4cd 0x26359a5e97f86a8f 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TANDS, S64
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
          5 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5
          0x0000000100000000 0x8000000000000001 1 0x8000000100000005 5 0x8000000000000000 0 0x8000000100000005
- name: S64 awkward scalar 2
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x26359a5e97f86a8f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0x9ac51784a0d2b671 3 0xf6e722f9fe49b4cd 0x26359a5e97f86a8f 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TANDS, S64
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
          0x26359a5e97f86a8f 0 0 0x7fffffffffffffff 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x1ac51784a0d2b671 3 0x76e722f9fe49b4cd 0x26359a5e97f86a8f 0 0 0x7fffffffffffffff
- name: S32 every bit, with scalar 1
  given:
    a0: 0x94c63d1f3d9528a3
    tiles:
      T#1: {dtype: S32, rows: [0x6531de85 0x9ace217a 0x499243f1 0x80000000 0 -1]}
  run: |
    BSTART.VEC TANDS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x25110881 0x18842022 0x099000a1 0 0 0x3d9528a3]}
- name: S32 every bit, with scalar 2
  given:
    a0: 0x436a9787c26ad75c
    tiles:
      T#1: {dtype: S32, rows: [0x6531de85 0x9ace217a 0x499243f1 0x80000000 0 -1]}
  run: |
    BSTART.VEC TANDS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x4020d604 0x824a0158 0x40024350 0x80000000 0 0xc26ad75c]}
- name: S32 awkward scalar 1
  given:
    a0: 0x658f07580010005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x499243f1 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xb1a15a3f 3 0xac4bc09d 0x499243f1 0x80000000 0 -1
  run: |
    BSTART.VEC TANDS, S32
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
          1 0x80000000 0 0x80010005 1 65541 0x80010004 5
          65536 0x80010005 1 0x80010005 1 0x80000000 0 0x80010005
- name: S32 awkward scalar 3
  given:
    a0: 0x19d0ec6fffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x499243f1 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xb1a15a3f 3 0xac4bc09d 0x499243f1 0x80000000 0 -1
  run: |
    BSTART.VEC TANDS, S32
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
          0x499243f1 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xb1a15a3f 3 0xac4bc09d 0x499243f1 0x80000000 0 -1
- name: S16 every bit, with scalar 1
  given:
    a0: 0xa73236e233bd2c17
    tiles:
      T#1: {dtype: S16, rows: [-4944 4943 -23758 -32768 0 -1]}
  run: |
    BSTART.VEC TANDS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [11280 7 8210 0 0 11287]}
- name: S16 every bit, with scalar 2
  given:
    a0: 0x38dc95f8a89dd3e8
    tiles:
      T#1: {dtype: S16, rows: [-4944 4943 -23758 -32768 0 -1]}
  run: |
    BSTART.VEC TANDS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-16224 4936 -31968 -32768 0 -11288]}
- name: S16 awkward scalar 1
  given:
    a0: 0x728e847a10ed8105
    tiles:
      T#1:
        dtype: S16
        rows: |
          -23758 -32768 0 -1 1 32767 -2 255
          256 -18870 3 -27380 -23758 -32768 0 -1
  run: |
    BSTART.VEC TANDS, S16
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
          -32512 -32768 0 -32507 1 261 -32508 5
          256 -32768 1 -32508 -32512 -32768 0 -32507
- name: S16 awkward scalar 4
  given:
    a0: 0x9989ede55ef30101
    tiles:
      T#1:
        dtype: S16
        rows: |
          -23758 -32768 0 -1 1 32767 -2 255
          256 -18870 3 -27380 -23758 -32768 0 -1
  run: |
    BSTART.VEC TANDS, S16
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
          256 0 0 257 1 257 256 1
          256 0 1 256 256 0 0 257
- name: S8 every bit, with scalar 1
  given:
    a0: 0x426d0704c8b31dfd
    tiles:
      T#1: {dtype: S8, rows: [-56 55 -66 -128 0 -1]}
  run: |
    BSTART.VEC TANDS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-56 53 -68 -128 0 -3]}
- name: S8 every bit, with scalar 2
  given:
    a0: 0xc145e225d5a5e302
    tiles:
      T#1: {dtype: S8, rows: [-56 55 -66 -128 0 -1]}
  run: |
    BSTART.VEC TANDS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [0 2 2 0 0 2]}
- name: S8 awkward scalar 1
  given:
    a0: 0x7428c953450c7595
    tiles:
      T#1:
        dtype: S8
        rows: |
          -66 -128 0 -1 1 127 -2 15
          16 110 3 89 -66 -128 0 -1
  run: |
    BSTART.VEC TANDS, S8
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
          -108 -128 0 -107 1 21 -108 5
          16 4 1 17 -108 -128 0 -107
- name: S8 awkward scalar 5
  given:
    a0: 0xd94d497c6a688501
    tiles:
      T#1:
        dtype: S8
        rows: |
          -66 -128 0 -1 1 127 -2 15
          16 110 3 89 -66 -128 0 -1
  run: |
    BSTART.VEC TANDS, S8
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
          0 0 0 1 1 1 0 1
          0 0 1 1 0 0 0 1
- name: U64 every bit, with scalar 1
  given:
    a0: 0xddec1aca9f6038de
    tiles:
      T#1: {dtype: U64, rows: [0x067a791a4de84006 0xf98586e5b217bff9 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TANDS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x0468180a0d600006 0xd98402c0920038d8 0x49e81a8a08601004 0x8000000000000000 0 0xddec1aca9f6038de]}
- name: U64 every bit, with scalar 2
  given:
    a0: 0x2213e535609fc721
    tiles:
      T#1: {dtype: U64, rows: [0x067a791a4de84006 0xf98586e5b217bff9 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TANDS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x0212611040884000 0x2001842520178721 0x0012a4010000c121 0 0 0x2213e535609fc721]}
- name: U64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x921d01ac00bfb69a 3 0xc5719db06617efe9 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TANDS, U64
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
          0x0000000100000005 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5
          0x0000000100000000 0x8000000000000000 1 0x8000000000000001 0x0000000100000005 0x8000000000000000 0 0x8000000100000005
- name: U64 awkward scalar 6
  given:
    a0: 0x8000000000000000
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x921d01ac00bfb69a 3 0xc5719db06617efe9 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TANDS, U64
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
          0 0x8000000000000000 0 0x8000000000000000 0 0 0x8000000000000000 0
          0 0x8000000000000000 0 0x8000000000000000 0 0x8000000000000000 0 0x8000000000000000
- name: U32 every bit, with scalar 1
  given:
    a0: 0x2b69d4858d5f6fe6
    tiles:
      T#1: {dtype: U32, rows: [0xd4aaee0e 0x2b5511f1 0x19a917c5 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TANDS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x840a6e06 0x095501e0 0x090907c4 0x80000000 0 0x8d5f6fe6]}
- name: U32 every bit, with scalar 2
  given:
    a0: 0xc96da31f72a09019
    tiles:
      T#1: {dtype: U32, rows: [0xd4aaee0e 0x2b5511f1 0x19a917c5 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TANDS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x50a08008 0x22001011 0x10a01001 0 0 0x72a09019]}
- name: U32 awkward scalar 1
  given:
    a0: 0x3e53c52d80010005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x19a917c5 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x65a7c023 3 0x01512c5c 0x19a917c5 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TANDS, U32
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
          65541 0x80000000 0 0x80010005 1 65541 0x80010004 5
          65536 65537 1 65540 65541 0x80000000 0 0x80010005
- name: U32 awkward scalar 7
  given:
    a0: 0xb897dea500000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x19a917c5 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x65a7c023 3 0x01512c5c 0x19a917c5 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TANDS, U32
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
    a0: 0x107072ee0c79d4ae
    tiles:
      T#1: {dtype: U16, rows: [27035 38500 2490 32768 0 65535]}
  run: |
    BSTART.VEC TANDS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [16522 37924 170 32768 0 54446]}
- name: U16 every bit, with scalar 2
  given:
    a0: 0xd10c8303f89b2b51
    tiles:
      T#1: {dtype: U16, rows: [27035 38500 2490 32768 0 65535]}
  run: |
    BSTART.VEC TANDS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [10513 576 2320 0 0 11089]}
- name: U16 awkward scalar 1
  given:
    a0: 0x2047a9ce7ba98105
    tiles:
      T#1:
        dtype: U16
        rows: |
          2490 32768 0 65535 1 32767 65534 255
          256 31643 3 21422 2490 32768 0 65535
  run: |
    BSTART.VEC TANDS, U16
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
          256 32768 0 33029 1 261 33028 5
          256 257 1 260 256 32768 0 33029
- name: U16 awkward scalar 2
  given:
    a0: 0x912e0c9a19217fff
    tiles:
      T#1:
        dtype: U16
        rows: |
          2490 32768 0 65535 1 32767 65534 255
          256 31643 3 21422 2490 32768 0 65535
  run: |
    BSTART.VEC TANDS, U16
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
          2490 0 0 32767 1 32767 32766 255
          256 31643 3 21422 2490 0 0 32767
- name: U8 every bit, with scalar 1
  given:
    a0: 0xc484884bf117190c
    tiles:
      T#1: {dtype: U8, rows: [8 247 202 128 0 255]}
  run: |
    BSTART.VEC TANDS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [8 4 8 0 0 12]}
- name: U8 every bit, with scalar 2
  given:
    a0: 0x62b0b86e39e0d9f3
    tiles:
      T#1: {dtype: U8, rows: [8 247 202 128 0 255]}
  run: |
    BSTART.VEC TANDS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [0 243 194 128 0 243]}
- name: U8 awkward scalar 1
  given:
    a0: 0x73b0f364d3d2b795
    tiles:
      T#1:
        dtype: U8
        rows: |
          202 128 0 255 1 127 254 15
          16 10 3 51 202 128 0 255
  run: |
    BSTART.VEC TANDS, U8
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
          128 128 0 149 1 21 148 5
          16 0 1 17 128 128 0 149
- name: U8 awkward scalar 3
  given:
    a0: 0x2704373e6b2329ff
    tiles:
      T#1:
        dtype: U8
        rows: |
          202 128 0 255 1 127 254 15
          16 10 3 51 202 128 0 255
  run: |
    BSTART.VEC TANDS, U8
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
          202 128 0 255 1 127 254 15
          16 10 3 51 202 128 0 255
