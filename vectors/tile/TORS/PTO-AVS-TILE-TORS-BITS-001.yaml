id: PTO-AVS-TILE-TORS-BITS-001
summary: "TORS: signed integers, unsigned integers"
instruction: TORS
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
given:
  tiles:
    T#1: {dtype: S64, rows: [0x135e2244de362bfb 0xeca1ddbb21c9d404 0x09ee44464831ff5b 0x8000000000000000 0 -1]}
run: |
  BSTART.VEC TORS, S64
  C.B.DIMI 6, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given: {a0: 0xf59366733e43de93}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xf7df6677fe77fffb 0xfdb3fffb3fcbde97 0xfdff66777e73ffdb 0xf59366733e43de93 0xf59366733e43de93 -1]}
- name: S64 every bit, with scalar 2
  given: {a0: 0xa6c998cc1bc216c}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x1b7ebbccdfbe2bff 0xeeedddbfe1fdf56c 0x0beeddcec9bdff7f 0x8a6c998cc1bc216c 0x0a6c998cc1bc216c -1]}
- name: S64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x09ee44464831ff5b 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0xcee4726ad3da57b9 3 0xa2e98c4dffdf30fe 0x09ee44464831ff5b 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TORS, S64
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
          0x89ee44474831ff5f 0x8000000100000005 0x8000000100000005 -1 0x8000000100000005 -1 -1 0x80000001ffffffff
          0x8000000100000005 0xcee4726bd3da57bd 0x8000000100000007 0xa2e98c4dffdf30ff 0x89ee44474831ff5f 0x8000000100000005 0x8000000100000005 -1
- name: S64 awkward scalar 2
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x09ee44464831ff5b 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0xcee4726ad3da57b9 3 0xa2e98c4dffdf30fe 0x09ee44464831ff5b 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TORS, S64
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
          0x7fffffffffffffff -1 0x7fffffffffffffff -1 0x7fffffffffffffff 0x7fffffffffffffff -1 0x7fffffffffffffff
          0x7fffffffffffffff -1 0x7fffffffffffffff -1 0x7fffffffffffffff -1 0x7fffffffffffffff -1
- name: S32 every bit, with scalar 1
  given:
    a0: 0xd87f3b1773c64cb3
    tiles:
      T#1: {dtype: S32, rows: [0x637e7063 0x9c818f9c 0xf5c463f5 0x80000000 0 -1]}
  run: |
    BSTART.VEC TORS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x73fe7cf3 0xffc7cfbf 0xf7c66ff7 0xf3c64cb3 0x73c64cb3 -1]}
- name: S32 every bit, with scalar 2
  given:
    a0: 0x61a143af8c39b34c
    tiles:
      T#1: {dtype: S32, rows: [0x637e7063 0x9c818f9c 0xf5c463f5 0x80000000 0 -1]}
  run: |
    BSTART.VEC TORS, S32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0xef7ff36f 0x9cb9bfdc 0xfdfdf3fd 0x8c39b34c 0x8c39b34c -1]}
- name: S32 awkward scalar 1
  given:
    a0: 0x1ec57e7580010005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf5c463f5 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xcd2dab79 3 0x03a0f99a 0xf5c463f5 0x80000000 0 -1
  run: |
    BSTART.VEC TORS, S32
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
          0xf5c563f5 0x80010005 0x80010005 -1 0x80010005 -1 -1 0x8001ffff
          0x80010005 0xcd2dab7d 0x80010007 0x83a1f99f 0xf5c563f5 0x80010005 0x80010005 -1
- name: S32 awkward scalar 3
  given:
    a0: 0x74952e7fffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf5c463f5 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0xcd2dab79 3 0x03a0f99a 0xf5c463f5 0x80000000 0 -1
  run: |
    BSTART.VEC TORS, S32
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
          -1*8
          -1*8
- name: S16 every bit, with scalar 1
  given:
    a0: 0xebd3e0d327ff544d
    tiles:
      T#1: {dtype: S16, rows: [30227 -30228 17601 -32768 0 -1]}
  run: |
    BSTART.VEC TORS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [30303 -8723 21709 -11187 21581 -1]}
- name: S16 every bit, with scalar 2
  given:
    a0: 0x1290f13c2c77abb2
    tiles:
      T#1: {dtype: S16, rows: [30227 -30228 17601 -32768 0 -1]}
  run: |
    BSTART.VEC TORS, S16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-77 -21506 -4109 -21582 -21582 -1]}
- name: S16 awkward scalar 1
  given:
    a0: 0x7b93dd34fa1b8105
    tiles:
      T#1:
        dtype: S16
        rows: |
          17601 -32768 0 -1 1 32767 -2 255
          256 -18340 3 2727 17601 -32768 0 -1
  run: |
    BSTART.VEC TORS, S16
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
          -14907 -32507 -32507 -1 -32507 -1 -1 -32257
          -32507 -18083 -32505 -29785 -14907 -32507 -32507 -1
- name: S16 awkward scalar 4
  given:
    a0: 0xb23b8b8dbf9f0101
    tiles:
      T#1:
        dtype: S16
        rows: |
          17601 -32768 0 -1 1 32767 -2 255
          256 -18340 3 2727 17601 -32768 0 -1
  run: |
    BSTART.VEC TORS, S16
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
          17857 -32511 257 -1 257 32767 -1 511
          257 -18083 259 2983 17857 -32511 257 -1
- name: S8 every bit, with scalar 1
  given:
    a0: 0x488602a83b5b47f9
    tiles:
      T#1: {dtype: S8, rows: [-80 79 52 -128 0 -1]}
  run: |
    BSTART.VEC TORS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-7 -1 -3 -7 -7 -1]}
- name: S8 every bit, with scalar 2
  given:
    a0: 0xcf1eea7d4cbbb506
    tiles:
      T#1: {dtype: S8, rows: [-80 79 52 -128 0 -1]}
  run: |
    BSTART.VEC TORS, S8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-74 79 54 -122 6 -1]}
- name: S8 awkward scalar 1
  given:
    a0: 0x2718e495b8518795
    tiles:
      T#1:
        dtype: S8
        rows: |
          52 -128 0 -1 1 127 -2 15
          16 25 3 5 52 -128 0 -1
  run: |
    BSTART.VEC TORS, S8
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
          -75 -107 -107 -1 -107 -1 -1 -97
          -107 -99 -105 -107 -75 -107 -107 -1
- name: S8 awkward scalar 5
  given:
    a0: 0x81474eaaab141901
    tiles:
      T#1:
        dtype: S8
        rows: |
          52 -128 0 -1 1 127 -2 15
          16 25 3 5 52 -128 0 -1
  run: |
    BSTART.VEC TORS, S8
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
          53 -127 1 -1 1 127 -1 15
          17 25 3 5 53 -127 1 -1
- name: U64 every bit, with scalar 1
  given:
    a0: 0x70df225988fbff53
    tiles:
      T#1: {dtype: U64, rows: [0xbd0d849780bf2b9a 0x42f27b687f40d465 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TORS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xfddfa6df88ffffdb 0x72ff7b79fffbff77 0xf7df377d9afbfff7 0xf0df225988fbff53 0x70df225988fbff53 0xffffffffffffffff]}
- name: U64 every bit, with scalar 2
  given:
    a0: 0x8f20dda6770400ac
    tiles:
      T#1: {dtype: U64, rows: [0xbd0d849780bf2b9a 0x42f27b687f40d465 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff]}
  run: |
    BSTART.VEC TORS, U64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xbf2dddb7f7bf2bbe 0xcff2ffee7f44d4ed 0xcf2dffee7f0734ae 0x8f20dda6770400ac 0x8f20dda6770400ac 0xffffffffffffffff]}
- name: U64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x135b51aa1558a846 3 0x14400fb86a12ee72 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TORS, U64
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
          0xc70d376d1a0334a7 0x8000000100000005 0x8000000100000005 0xffffffffffffffff 0x8000000100000005 0xffffffffffffffff 0xffffffffffffffff 0x80000001ffffffff
          0x8000000100000005 0x935b51ab1558a847 0x8000000100000007 0x94400fb96a12ee77 0xc70d376d1a0334a7 0x8000000100000005 0x8000000100000005 0xffffffffffffffff
- name: U64 awkward scalar 6
  given:
    a0: 0x8000000000000000
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x135b51aa1558a846 3 0x14400fb86a12ee72 0xc70d376c1a0334a6 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TORS, U64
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
          0xc70d376c1a0334a6 0x8000000000000000 0x8000000000000000 0xffffffffffffffff 0x8000000000000001 0xffffffffffffffff 0xfffffffffffffffe 0x80000000ffffffff
          0x8000000100000000 0x935b51aa1558a846 0x8000000000000003 0x94400fb86a12ee72 0xc70d376c1a0334a6 0x8000000000000000 0x8000000000000000 0xffffffffffffffff
- name: U32 every bit, with scalar 1
  given:
    a0: 0xd42c4d2b756eec7c
    tiles:
      T#1: {dtype: U32, rows: [0x4a96aecc 0xb5695133 0x96f342f6 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TORS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x7ffeeefc 0xf56ffd7f 0xf7ffeefe 0xf56eec7c 0x756eec7c 0xffffffff]}
- name: U32 every bit, with scalar 2
  given:
    a0: 0x741b2bfb8a911383
    tiles:
      T#1: {dtype: U32, rows: [0x4a96aecc 0xb5695133 0x96f342f6 0x80000000 0 0xffffffff]}
  run: |
    BSTART.VEC TORS, U32
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xca97bfcf 0xbff953b3 0x9ef353f7 0x8a911383 0x8a911383 0xffffffff]}
- name: U32 awkward scalar 1
  given:
    a0: 0x6c49db0980010005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x96f342f6 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 2974175 3 0xaba10e4d 0x96f342f6 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TORS, U32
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
          0x96f342f7 0x80010005 0x80010005 0xffffffff 0x80010005 0xffffffff 0xffffffff 0x8001ffff
          0x80010005 0x802d61df 0x80010007 0xaba10e4d 0x96f342f7 0x80010005 0x80010005 0xffffffff
- name: U32 awkward scalar 7
  given:
    a0: 0xd66a616100000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x96f342f6 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 2974175 3 0xaba10e4d 0x96f342f6 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TORS, U32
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
          0x96f342f6 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 2974175 3 0xaba10e4d 0x96f342f6 0x80000000 0 0xffffffff
- name: U16 every bit, with scalar 1
  given:
    a0: 0x563ebf982527c8f7
    tiles:
      T#1: {dtype: U16, rows: [54656 10879 21481 32768 0 65535]}
  run: |
    BSTART.VEC TORS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [56823 60159 56319 51447 51447 65535]}
- name: U16 every bit, with scalar 2
  given:
    a0: 0xa1ec9e2ed8a93708
    tiles:
      T#1: {dtype: U16, rows: [54656 10879 21481 32768 0 65535]}
  run: |
    BSTART.VEC TORS, U16
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [63368 16255 30697 46856 14088 65535]}
- name: U16 awkward scalar 1
  given:
    a0: 0xe8e7af8bf6d8105
    tiles:
      T#1:
        dtype: U16
        rows: |
          21481 32768 0 65535 1 32767 65534 255
          256 49073 3 53268 21481 32768 0 65535
  run: |
    BSTART.VEC TORS, U16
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
          54253 33029 33029 65535 33029 65535 65535 33279
          33029 49077 33031 53525 54253 33029 33029 65535
- name: U16 awkward scalar 2
  given:
    a0: 0xdf15a3fdcbbd7fff
    tiles:
      T#1:
        dtype: U16
        rows: |
          21481 32768 0 65535 1 32767 65534 255
          256 49073 3 53268 21481 32768 0 65535
  run: |
    BSTART.VEC TORS, U16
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
          32767 65535 32767 65535 32767 32767 65535 32767
          32767 65535 32767 65535 32767 65535 32767 65535
- name: U8 every bit, with scalar 1
  given:
    a0: 0x31c137a946a64bd9
    tiles:
      T#1: {dtype: U8, rows: [217 38 15 128 0 255]}
  run: |
    BSTART.VEC TORS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [217 255 223 217 217 255]}
- name: U8 every bit, with scalar 2
  given:
    a0: 0x8ad5e7e5f1fd6326
    tiles:
      T#1: {dtype: U8, rows: [217 38 15 128 0 255]}
  run: |
    BSTART.VEC TORS, U8
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [255 38 47 166 38 255]}
- name: U8 awkward scalar 1
  given:
    a0: 0x12abd3f600b28b95
    tiles:
      T#1:
        dtype: U8
        rows: |
          15 128 0 255 1 127 254 16
          167 3 181 15 128 0 255 1
  run: |
    BSTART.VEC TORS, U8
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
          159 149 149 255 149 255 255 149
          183 151 181 159 149 149 255 149
- name: U8 awkward scalar 3
  given:
    a0: 0x2bd73b3d9297fbff
    tiles:
      T#1:
        dtype: U8
        rows: |
          15 128 0 255 1 127 254 16
          167 3 181 15 128 0 255 1
  run: |
    BSTART.VEC TORS, U8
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
          255*8
          255*8
