id: PTO-AVS-TILE-TSHLS-MASK-001
summary: "TSHLS: signed integers, unsigned integers"
instruction: TSHLS
origin: avs fill, with the model's results
rule: The left operand shifts left by the right, modulo the element's width
given:
  tiles:
    T#1:
      dtype: S64
      rows: |
        0xf7c574f9ac815823 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x0ef96edfb81a99e4 0x9f5586459cd73d7e
        -2 0xbda38dc73577ec92 -8 0x0000000100000000 6 0x271192324d239718 5 0xf7c574f9ac815823
run: |
  BSTART.VEC TSHLS, S64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 5
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x5757c8f931f8d4cd 0xf7c574f9ac815823 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x0ef96edfb81a99e4
          0x9f5586459cd73d7e -2 0xbda38dc73577ec92 -8 0x0000000100000000 6 0x271192324d239718 5
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xeaf91f263f1a99a0 0xf8ae9f35902b0460 288 -32 -32 32 0 0xdf2ddbf703533c80
          0xeab0c8b39ae7afc0 -64 0xb471b8e6aefd9240 -256 0x0000002000000000 192 0xe2324649a472e300 160
- name: S64 every bit, with scalar 2
  given:
    a0: 0x20001
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xa8a83706ce072b33 0xf7c574f9ac815823 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x0ef96edfb81a99e4
          0x9f5586459cd73d7e -2 0xbda38dc73577ec92 -8 0x0000000100000000 6 0x271192324d239718 5
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x51506e0d9c0e5666 0xef8ae9f35902b046 18 -2 -2 2 0 0x1df2ddbf703533c8
          0x3eab0c8b39ae7afc -4 0x7b471b8e6aefd924 -16 0x0000000200000000 12 0x4e2324649a472e30 10
- name: S64 awkward scalar 1
  given: {a0: 67}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xbe2ba7cd640ac118 72 -8 -8 8 0 0x77cb76fdc0d4cf20 0xfaac322ce6b9ebf0
          -16 0xed1c6e39abbf6490 -64 0x0000000800000000 48 0x388c9192691cb8c0 40 0xbe2ba7cd640ac118
- name: S64 awkward scalar 2
  given: {a0: -1}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x8000000000000000*5 0 0 0
          0*6 0x8000000000000000 0x8000000000000000
- name: S32 every bit, with scalar 1
  given:
    a0: 0xc80c39310000001e
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xe64069a5 0x28c8b990 0x80000009 -1 0x7fffffff 1 0x80000000 0x916f1b60
          0xb40be39c -2 0x337387d5 -8 65536 6 0x2edd0857 5
  run: |
    BSTART.VEC TSHLS, S32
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
          0x40000000 0 0x40000000 0xc0000000 0xc0000000 0x40000000 0 0
          0 0x80000000 0x40000000 0 0 0x80000000 0xc0000000 0x40000000
- name: S32 every bit, with scalar 2
  given:
    a0: 0xc540eafb00020001
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xe64069a5 0x28c8b990 0x80000009 -1 0x7fffffff 1 0x80000000 0x916f1b60
          0xb40be39c -2 0x337387d5 -8 65536 6 0x2edd0857 5
  run: |
    BSTART.VEC TSHLS, S32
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
          0xcc80d34a 0x51917320 18 -2 -2 2 0 0x22de36c0
          0x6817c738 -4 0x66e70faa -16 131072 12 0x5dba10ae 10
- name: S32 awkward scalar 1
  given:
    a0: 0x93496efd00000023
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x28c8b990 0x80000009 -1 0x7fffffff 1 0x80000000 0x916f1b60 0xb40be39c
          -2 0x337387d5 -8 65536 6 0x2edd0857 5 0x28c8b990
  run: |
    BSTART.VEC TSHLS, S32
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
          0x4645cc80 72 -8 -8 8 0 0x8b78db00 0xa05f1ce0
          -16 0x9b9c3ea8 -64 524288 48 0x76e842b8 40 0x4645cc80
- name: S32 awkward scalar 3
  given:
    a0: 0xe4fd1da100000020
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x28c8b990 0x80000009 -1 0x7fffffff 1 0x80000000 0x916f1b60 0xb40be39c
          -2 0x337387d5 -8 65536 6 0x2edd0857 5 0x28c8b990
  run: |
    BSTART.VEC TSHLS, S32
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
          0x28c8b990 0x80000009 -1 0x7fffffff 1 0x80000000 0x916f1b60 0xb40be39c
          -2 0x337387d5 -8 65536 6 0x2edd0857 5 0x28c8b990
- name: S16 every bit, with scalar 1
  given:
    a0: 0xc555576c62c51001
    tiles:
      T#1:
        dtype: S16
        rows: |
          7281 17481 -32759 -1 32767 1 -32768 -14129
          29909 -2 3288 -8 256 6 14672 5
  run: |
    BSTART.VEC TSHLS, S16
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
          14562 -30574 18 -2 -2 2 0 -28258
          -5718 -4 6576 -16 512 12 29344 10
- name: S16 every bit, with scalar 2
  given:
    a0: 0xfb9190d8d7d90005
    tiles:
      T#1:
        dtype: S16
        rows: |
          -7281 17481 -32759 -1 32767 1 -32768 -14129
          29909 -2 3288 -8 256 6 14672 5
  run: |
    BSTART.VEC TSHLS, S16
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
          29152 -30432 288 -32 -32 32 0 6624
          -25952 -64 -25856 -256 8192 192 10752 160
- name: S16 awkward scalar 1
  given:
    a0: 0xa34aec3da9770013
    tiles:
      T#1:
        dtype: S16
        rows: |
          17481 -32759 -1 32767 1 -32768 -14129 29909
          -2 3288 -8 256 6 14672 5 17481
  run: |
    BSTART.VEC TSHLS, S16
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
          8776 72 -8 -8 8 0 18040 -22872
          -16 26304 -64 2048 48 -13696 40 8776
- name: S16 awkward scalar 4
  given:
    a0: 0x14224c786d878002
    tiles:
      T#1:
        dtype: S16
        rows: |
          17481 -32759 -1 32767 1 -32768 -14129 29909
          -2 3288 -8 256 6 14672 5 17481
  run: |
    BSTART.VEC TSHLS, S16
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
          4388 36 -4 -4 4 0 9020 -11436
          -8 13152 -32 1024 24 -6848 20 4388
- name: S8 every bit, with scalar 1
  given:
    a0: 0x31001abdd08fb581
    tiles:
      T#1:
        dtype: S8
        rows: |
          -93 -2 -119 -1 127 1 -128 21
          -96 90 -8 16 6 -74 5 -93
  run: |
    BSTART.VEC TSHLS, S8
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
          70 -4 18 -2 -2 2 0 42
          64 -76 -16 32 12 108 10 70
- name: S8 every bit, with scalar 2
  given:
    a0: 0x94bed1cd48655903
    tiles:
      T#1:
        dtype: S8
        rows: |
          93 -2 -119 -1 127 1 -128 21
          -96 90 -8 16 6 -74 5 93
  run: |
    BSTART.VEC TSHLS, S8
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
          -24 -16 72 -8 -8 8 0 -88
          0 -48 -64 -128 48 -80 40 -24
- name: S8 awkward scalar 1
  given:
    a0: 0xd63f77cd80c4cf0b
    tiles:
      T#1:
        dtype: S8
        rows: |
          -2 -119 -1 127 1 -128 21 -96
          90 -8 16 6 -74 5 -2 -119
  run: |
    BSTART.VEC TSHLS, S8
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
          -16 72 -8 -8 8 0 -88 0
          -48 -64 -128 48 -80 40 -16 72
- name: S8 awkward scalar 5
  given:
    a0: 0xfadddbcb22a24500
    tiles:
      T#1:
        dtype: S8
        rows: |
          -2 -119 -1 127 1 -128 21 -96
          90 -8 16 6 -74 5 -2 -119
  run: |
    BSTART.VEC TSHLS, S8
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
          -2 -119 -1 127 1 -128 21 -96
          90 -8 16 6 -74 5 -2 -119
- name: U64 every bit, with scalar 1
  given:
    a0: 57
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x7a7c149f94740add 0x1229cb6c594497d5 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x5d06e51507ac4e2b
          0xc5dabd7b1aa655c6 0xfffffffffffffffe 0x23a95ba3d9e386ee 0xfffffffffffffff8 0x0000000100000000 6 0xfb50be539372e3f6 5
  run: |
    BSTART.VEC TSHLS, U64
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
          0xba00000000000000 0xaa00000000000000 0x1200000000000000 0xfe00000000000000 0xfe00000000000000 0x0200000000000000 0 0x5600000000000000
          0x8c00000000000000 0xfc00000000000000 0xdc00000000000000 0xf000000000000000 0 0x0c00000000000000 0xec00000000000000 0x0a00000000000000
- name: U64 every bit, with scalar 2
  given:
    a0: 22
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x8583eb606b8bf523 0x1229cb6c594497d5 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x5d06e51507ac4e2b
          0xc5dabd7b1aa655c6 0xfffffffffffffffe 0x23a95ba3d9e386ee 0xfffffffffffffff8 0x0000000100000000 6 0xfb50be539372e3f6 5
  run: |
    BSTART.VEC TSHLS, U64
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
          0xd81ae2fd48c00000 0xdb165125f5400000 0x0000000002400000 0xffffffffffc00000 0xffffffffffc00000 4194304 0 0x4541eb138ac00000
          0x5ec6a99571800000 0xffffffffff800000 0xe8f678e1bb800000 0xfffffffffe000000 0x0040000000000000 0x0000000001800000 0x94e4dcb8fd800000 0x0000000001400000
- name: U64 awkward scalar 1
  given:
    a0: 67
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x1229cb6c594497d5 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x5d06e51507ac4e2b 0xc5dabd7b1aa655c6
          0xfffffffffffffffe 0x23a95ba3d9e386ee 0xfffffffffffffff8 0x0000000100000000 6 0xfb50be539372e3f6 5 0x1229cb6c594497d5
  run: |
    BSTART.VEC TSHLS, U64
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
          0x914e5b62ca24bea8 72 0xfffffffffffffff8 0xfffffffffffffff8 8 0 0xe83728a83d627158 0x2ed5ebd8d532ae30
          0xfffffffffffffff0 0x1d4add1ecf1c3770 0xffffffffffffffc0 0x0000000800000000 48 0xda85f29c9b971fb0 40 0x914e5b62ca24bea8
- name: U64 awkward scalar 2
  given:
    a0: -1
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x1229cb6c594497d5 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x5d06e51507ac4e2b 0xc5dabd7b1aa655c6
          0xfffffffffffffffe 0x23a95ba3d9e386ee 0xfffffffffffffff8 0x0000000100000000 6 0xfb50be539372e3f6 5 0x1229cb6c594497d5
  run: |
    BSTART.VEC TSHLS, U64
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
          0x8000000000000000*5 0 0x8000000000000000 0
          0*6 0x8000000000000000 0x8000000000000000
- name: U32 every bit, with scalar 1
  given:
    a0: 0xe26ed3eb00000017
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x72f48409 0xefacdccf 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x95e680fc
          0x49238067 0xfffffffe 0xf7931e82 0xfffffff8 65536 6 0x2c15788f 5
  run: |
    BSTART.VEC TSHLS, U32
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
          0x04800000 0x67800000 0x04800000 0xff800000 0xff800000 8388608 0 0x7e000000
          0x33800000 0xff000000 0x41000000 0xfc000000 0 0x03000000 0x47800000 0x02800000
- name: U32 every bit, with scalar 2
  given:
    a0: 0xbf09b48700000401
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x8d0b7bf7 0xefacdccf 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x95e680fc
          0x49238067 0xfffffffe 0xf7931e82 0xfffffff8 65536 6 0x2c15788f 5
  run: |
    BSTART.VEC TSHLS, U32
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
          0x1a16f7ee 0xdf59b99e 18 0xfffffffe 0xfffffffe 2 0 0x2bcd01f8
          0x924700ce 0xfffffffc 0xef263d04 0xfffffff0 131072 12 0x582af11e 10
- name: U32 awkward scalar 1
  given:
    a0: 0xc1086c3f00000023
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xefacdccf 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x95e680fc 0x49238067
          0xfffffffe 0xf7931e82 0xfffffff8 65536 6 0x2c15788f 5 0xefacdccf
  run: |
    BSTART.VEC TSHLS, U32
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
          0x7d66e678 72 0xfffffff8 0xfffffff8 8 0 0xaf3407e0 0x491c0338
          0xfffffff0 0xbc98f410 0xffffffc0 524288 48 0x60abc478 40 0x7d66e678
- name: U32 awkward scalar 3
  given:
    a0: 0xec304e4d00000020
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xefacdccf 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x95e680fc 0x49238067
          0xfffffffe 0xf7931e82 0xfffffff8 65536 6 0x2c15788f 5 0xefacdccf
  run: |
    BSTART.VEC TSHLS, U32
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
          0xefacdccf 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x95e680fc 0x49238067
          0xfffffffe 0xf7931e82 0xfffffff8 65536 6 0x2c15788f 5 0xefacdccf
- name: U16 every bit, with scalar 1
  given:
    a0: 0xf2c1e89a68090001
    tiles:
      T#1:
        dtype: U16
        rows: |
          39767 42543 32777 65535 32767 1 32768 11747
          1527 65534 46491 65528 256 6 730 5
  run: |
    BSTART.VEC TSHLS, U16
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
          13998 19550 18 65534 65534 2 0 23494
          3054 65532 27446 65520 512 12 1460 10
- name: U16 every bit, with scalar 2
  given:
    a0: 0xddf28a44755d0011
    tiles:
      T#1:
        dtype: U16
        rows: |
          25769 42543 32777 65535 32767 1 32768 11747
          1527 65534 46491 65528 256 6 730 5
  run: |
    BSTART.VEC TSHLS, U16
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
          51538 19550 18 65534 65534 2 0 23494
          3054 65532 27446 65520 512 12 1460 10
- name: U16 awkward scalar 1
  given:
    a0: 0x829c20118d3d0013
    tiles:
      T#1:
        dtype: U16
        rows: |
          42543 32777 65535 32767 1 32768 11747 1527
          65534 46491 65528 256 6 730 5 42543
  run: |
    BSTART.VEC TSHLS, U16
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
          12664 72 65528 65528 8 0 28440 12216
          65520 44248 65472 2048 48 5840 40 12664
- name: U16 awkward scalar 4
  given:
    a0: 0x6e5bfacb12458002
    tiles:
      T#1:
        dtype: U16
        rows: |
          42543 32777 65535 32767 1 32768 11747 1527
          65534 46491 65528 256 6 730 5 42543
  run: |
    BSTART.VEC TSHLS, U16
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
          39100 36 65532 65532 4 0 46988 6108
          65528 54892 65504 1024 24 2920 20 39100
- name: U8 every bit, with scalar 1
  given:
    a0: 0x978054f573d7d305
    tiles:
      T#1:
        dtype: U8
        rows: |
          245 189 137 255 127 1 128 96
          172 254 90 248 16 6 153 5
  run: |
    BSTART.VEC TSHLS, U8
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
          160 160 32 224 224 32 0 0
          128 192 64 0 0 192 32 160
- name: U8 every bit, with scalar 2
  given:
    a0: 0xad164811afca8300
    tiles:
      T#1:
        dtype: U8
        rows: |
          11 189 137 255 127 1 128 96
          172 254 90 248 16 6 153 5
  run: |
    BSTART.VEC TSHLS, U8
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
          11 189 137 255 127 1 128 96
          172 254 90 248 16 6 153 5
- name: U8 awkward scalar 1
  given:
    a0: 0x903fd051dbdc530b
    tiles:
      T#1:
        dtype: U8
        rows: |
          189 137 255 127 1 128 96 172
          254 90 248 16 6 153 5 189
  run: |
    BSTART.VEC TSHLS, U8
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
          232 72 248 248 8 0 0 96
          240 208 192 128 48 200 40 232
- name: U8 awkward scalar 5
  given:
    a0: 0xa7bf7f88343a9300
    tiles:
      T#1:
        dtype: U8
        rows: |
          189 137 255 127 1 128 96 172
          254 90 248 16 6 153 5 189
  run: |
    BSTART.VEC TSHLS, U8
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
          189 137 255 127 1 128 96 172
          254 90 248 16 6 153 5 189
