id: PTO-AVS-TILE-TDIVS-ORDER-001
summary: "TDIVS: signed integers, unsigned integers"
instruction: TDIVS
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
given:
  tiles:
    T#1:
      dtype: S64
      shape: [4, 8]
      rows: |
        8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
        7 -7 0x3d33d220209a2ba9 0x4c210bb830df81c5 0x78e5920ab923c208 0x0000000100000000 0xe9460c06d7adbe22 0x7ffffffffffffffc
        0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 8 -8 6 -2
run: |
  BSTART.SFU TDIVS, S64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 0x7f633abdd27
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x804175a1927fa8b8 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1
          0 7 -7 0x3d33d220209a2ba9 0x4c210bb830df81c5 0x78e5920ab923c208 0x0000000100000000 0xe9460c06d7adbe22
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x804175a1927fa8b8 8 -8
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0xffffffffffeff488 0*4 0xffffffffffefec50 1053616 0
          0 0 0 503780 626647 995147 0 -187069
          1053616 1053616 1053616 0 0 0xffffffffffeff488 0 0
- name: S64 every bit, with scalar 2
  given:
    a0: 0x6c06e9
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x93069d1cc9747f8a 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1
          0 7 -7 0x3d33d220209a2ba9 0x4c210bb830df81c5 0x78e5920ab923c208 0x0000000100000000 0xe9460c06d7adbe22
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x93069d1cc9747f8a 8 -8
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0xfffffefdc162a966 0*4 0xfffffed0ab1c9b7a 0x0000012f54e36486 0
          0 0 0 0x00000091094223e9 0x000000b468b6ac19 0x0000011e7f9d234c 606 0xffffffca24be1078
          0x0000012f54e36486 0x0000012f54e36486 0x0000012f54e36486 0 0 0xfffffefdc162a966 0 0
- name: S64 awkward scalar 1
  given: {a0: -3}
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          -2 2 -2 0 0x2aaaaaaaaaaaaaaa 0xd555555555555556 0 0
          -2 2 0xeb99649ff521f173 0xe69fa6c29a602a14 0xd7b379fc6cf414a8 0xffffffffaaaaaaab 0x079351530d70c09f 0xd555555555555557
          0xd555555555555557 0xd555555555555556 1 1 -2 2 -2 0
- name: S64 awkward scalar 2
  given: {a0: -1}
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          -8 8 -6 2 0x8000000000000000 0x8000000000000001 1 0
          -7 7 0xc2cc2ddfdf65d457 0xb3def447cf207e3b 0x871a6df546dc3df8 0xffffffff00000000 0x16b9f3f9285241de 0x8000000000000004
          0x8000000000000003 0x8000000000000002 4 5 -8 8 -6 2
- name: S32 every bit, with scalar 1
  given:
    a0: 0x2b9ebf3fffdf329
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x72f2a397 8 -8 6 -2 0x80000000 0x7fffffff -1
          0 7 -7 58914 0x4dca5764 0x1cd2578c 65536 0x4a82961a
          0x7ffffffc 0x7ffffffd 0x7ffffffe -4 -5 0x72f2a397 8 -8
  run: |
    BSTART.SFU TDIVS, S32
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
          -14353 0*4 15983 -15983 0
          0*4 -9713 -3598 0 -9303
          -15983 -15983 -15983 0 0 -14353 0 0
- name: S32 every bit, with scalar 2
  given:
    a0: 0xbed819e90d6907db
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x7fffffff 8 -8 6 -2 0x80000000 0x7fffffff -1
          0 7 -7 58914 0x4dca5764 0x1cd2578c 65536 0x4a82961a
          0x7ffffffc 0x7ffffffd 0x7ffffffe -4 -5 0x7fffffff 8 -8
  run: |
    BSTART.SFU TDIVS, S32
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
          9 0*4 -9 9 0
          0*4 5 2 0 5
          9 9 9 0 0 9 0 0
- name: S32 awkward scalar 1
  given:
    a0: 0x718dd347fffffffd
    tiles:
      T#1:
        dtype: S32
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 58914 0x4dca5764 0x1cd2578c 65536 0x4a82961a 0x7ffffffc
          0x7ffffffd 0x7ffffffe -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S32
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
          -2 2 -2 0 0x2aaaaaaa 0xd5555556 0 0
          -2 2 -19638 0xe611e2df 0xf6648d7c -21845 0xe729cdf8 0xd5555557
          0xd5555557 0xd5555556 1 1 -2 2 -2 0
- name: S32 awkward scalar 3
  given:
    a0: 0xe22d567f00000003
    tiles:
      T#1:
        dtype: S32
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 58914 0x4dca5764 0x1cd2578c 65536 0x4a82961a 0x7ffffffc
          0x7ffffffd 0x7ffffffe -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S32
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
          2 -2 2 0 0xd5555556 0x2aaaaaaa 0 0
          2 -2 19638 0x19ee1d21 0x099b7284 21845 0x18d63208 0x2aaaaaa9
          0x2aaaaaa9 0x2aaaaaaa -1 -1 2 -2 2 0
- name: S16 every bit, with scalar 1
  given:
    a0: 0x409df6bf868bea61
    tiles:
      T#1:
        dtype: S16
        rows: |
          -27675 8 -8 6 -2 -32768 32767 -1
          0 7 -7 24454 -31301 17765 256 29587
          32764 32765 32766 -4 -5 -27675 8 -8
  run: |
    BSTART.SFU TDIVS, S16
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
          5 0*4 5 -5 0
          0 0 0 -4 5 -3 0 -5
          -5 -5 -5 0 0 5 0 0
- name: S16 every bit, with scalar 2
  given:
    a0: 0x85a72631e3bf0065
    tiles:
      T#1:
        dtype: S16
        rows: |
          -31714 8 -8 6 -2 -32768 32767 -1
          0 7 -7 24454 -31301 17765 256 29587
          32764 32765 32766 -4 -5 -31714 8 -8
  run: |
    BSTART.SFU TDIVS, S16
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
          -314 0*4 -324 324 0
          0 0 0 242 -309 175 2 292
          324 324 324 0 0 -314 0 0
- name: S16 awkward scalar 1
  given:
    a0: 0x164be9b4fec1fffd
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 24454 -31301 17765 256 29587 32764
          32765 32766 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S16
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
          -2 2 -2 0 10922 -10922 0 0
          -2 2 -8151 10433 -5921 -85 -9862 -10921
          -10921 -10922 1 1 -2 2 -2 0
- name: S16 awkward scalar 4
  given:
    a0: 0x482de74ab1b98000
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 24454 -31301 17765 256 29587 32764
          32765 32766 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S16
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
          0*4 1 0 0 0
          0*8
          0*8
- name: S8 every bit, with scalar 1
  given:
    a0: 0x4594cbb24b8b0bfd
    tiles:
      T#1:
        dtype: S8
        rows: |
          111 8 -8 6 -2 -128 127 -1
          0 7 -7 64 99 74 16 -39
          124 125 126 -4 -5 111 8 -8
  run: |
    BSTART.SFU TDIVS, S8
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
          -37 -2 2 -2 0 42 -42 0
          0 -2 2 -21 -33 -24 -5 13
          -41 -41 -42 1 1 -37 -2 2
- name: S8 every bit, with scalar 2
  given:
    a0: 0x846b654a0eff3705
    tiles:
      T#1:
        dtype: S8
        rows: |
          -88 8 -8 6 -2 -128 127 -1
          0 7 -7 64 99 74 16 -39
          124 125 126 -4 -5 -88 8 -8
  run: |
    BSTART.SFU TDIVS, S8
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
          -17 1 -1 1 0 -25 25 0
          0 1 -1 12 19 14 3 -7
          24 25 25 0 -1 -17 1 -1
- name: S8 awkward scalar 1
  given:
    a0: 0x7d1bfe5a9fd317fd
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 64 99 74 16 -39 124
          125 126 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S8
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
          -2 2 -2 0 42 -42 0 0
          -2 2 -21 -33 -24 -5 13 -41
          -41 -42 1 1 -2 2 -2 0
- name: S8 awkward scalar 5
  given:
    a0: 0xb74818a3f60fd511
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 64 99 74 16 -39 124
          125 126 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TDIVS, S8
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
          0*4 -7 7 0 0
          0 0 3 5 4 0 -2 7
          7 7 0*6
- name: U64 every bit, with scalar 1
  given:
    a0: 0x7c266e5693
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0xfe5d8d61e35fa6c2 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff
          0 7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 0xfe5d8d61e35fa6c2 8 0xfffffffffffffff8
  run: |
    BSTART.SFU TDIVS, U64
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
          0x00000000020c81ad 0 0x00000000020fe086 0 0x00000000020fe086 0x000000000107f043 0x000000000107f043 0x00000000020fe086
          0 0 0x00000000020fe086 0x00000000013045ce 0x0000000001ef2acc 5327413 0 0x000000000101e2c0
          0x000000000107f043 0x000000000107f043 0x000000000107f043 0x00000000020fe086 0x00000000020fe086 0x00000000020c81ad 0 0x00000000020fe086
- name: U64 every bit, with scalar 2
  given:
    a0: 0xfc8f
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0xfee4a22ecb785df8 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff
          0 7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 0xfee4a22ecb785df8 8 0xfffffffffffffff8
  run: |
    BSTART.SFU TDIVS, U64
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
          0x0001025dc6e850f6 0 0x0001037d013119fa 0 0x0001037d013119fa 0x000081be80988cfd 0x000081be80988cfd 0x0001037d013119fa
          0 0 0x0001037d013119fa 0x0000959239d7f987 0x0000f368bc300c43 0x000027f5aa4ba5ec 66429 0x00007ec4cf4bf4e7
          0x000081be80988cfd 0x000081be80988cfd 0x000081be80988cfd 0x0001037d013119fa 0x0001037d013119fa 0x0001025dc6e850f6 0 0x0001037d013119fa
- name: U64 awkward scalar 1
  given:
    a0: -3
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: |
    BSTART.SFU TDIVS, U64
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
          0 0 0 1 0 0 1 0
          0*8
          0*7 1
- name: U64 awkward scalar 6
  given:
    a0: 1
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: |
    BSTART.SFU TDIVS, U64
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
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
- name: U32 every bit, with scalar 1
  given:
    a0: 0x8c66c8f50001a9df
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xe34da0fc 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff
          0 7 0xfffffff9 0x15304313 0x1cf9705f 0xbd696f9e 65536 0xcdc758f7
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 0xe34da0fc 8 0xfffffff8
  run: |
    BSTART.SFU TDIVS, U32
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
          34978 0 39395 0 39395 19697 19697 39395
          0 0 39395 3260 4458 29148 0 31666
          19697 19697 19697 39395 39395 34978 0 39395
- name: U32 every bit, with scalar 2
  given:
    a0: 0xb7d4c0a300003b5d
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xf1104e09 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff
          0 7 0xfffffff9 0x15304313 0x1cf9705f 0xbd696f9e 65536 0xcdc758f7
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 0xf1104e09 8 0xfffffff8
  run: |
    BSTART.SFU TDIVS, U32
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
          266129 0 282619 0 282619 141309 141309 282619
          0 0 282619 23391 31987 209107 4 227176
          141309 141309 141309 282619 282619 266129 0 282619
- name: U32 awkward scalar 1
  given:
    a0: 0x791d13f9fffffffd
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x15304313 0x1cf9705f 0xbd696f9e 65536 0xcdc758f7 0x7ffffffc
          0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: |
    BSTART.SFU TDIVS, U32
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
          0 0 0 1 0 0 1 0
          0*8
          0*7 1
- name: U32 awkward scalar 7
  given:
    a0: 0xfff77e657ffffffd
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x15304313 0x1cf9705f 0xbd696f9e 65536 0xcdc758f7 0x7ffffffc
          0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: |
    BSTART.SFU TDIVS, U32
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
          0 1 0 2 1 1 2 0
          0 1 0 0 1 0 1 0
          1 1 2 2 0 1 0 2
- name: U16 every bit, with scalar 1
  given:
    a0: 0xa745e0ed2b9100e9
    tiles:
      T#1:
        dtype: U16
        rows: |
          59648 8 65528 6 65534 32768 32767 65535
          0 7 65529 45931 45256 5888 256 52437
          32764 32765 32766 65532 65531 59648 8 65528
  run: |
    BSTART.SFU TDIVS, U16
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
          256 0 281 0 281 140 140 281
          0 0 281 197 194 25 1 225
          140 140 140 281 281 256 0 281
- name: U16 every bit, with scalar 2
  given:
    a0: 0xa039ea5038350d25
    tiles:
      T#1:
        dtype: U16
        rows: |
          55090 8 65528 6 65534 32768 32767 65535
          0 7 65529 45931 45256 5888 256 52437
          32764 32765 32766 65532 65531 55090 8 65528
  run: |
    BSTART.SFU TDIVS, U16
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
          16 0 19 0 19 9 9 19
          0 0 19 13 13 1 0 15
          9 9 9 19 19 16 0 19
- name: U16 awkward scalar 1
  given:
    a0: 0x2faab8f75ecffffd
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 45931 45256 5888 256 52437 32764
          32765 32766 65532 65531 8 65528 6 65534
  run: |
    BSTART.SFU TDIVS, U16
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
          0 0 0 1 0 0 1 0
          0*8
          0*7 1
- name: U16 awkward scalar 8
  given:
    a0: 0x942a4f88879f0004
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 45931 45256 5888 256 52437 32764
          32765 32766 65532 65531 8 65528 6 65534
  run: |
    BSTART.SFU TDIVS, U16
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
          2 16382 1 16383 8192 8191 16383 0
          1 16382 11482 11314 1472 64 13109 8191
          8191 8191 16383 16382 2 16382 1 16383
- name: U8 every bit, with scalar 1
  given:
    a0: 0xecfc0d947e99774d
    tiles:
      T#1:
        dtype: U8
        rows: |
          255 8 248 6 254 128 127 255
          0 7 249 238 56 204 16 108
          124 125 126 252 251 255 8 248
  run: |
    BSTART.SFU TDIVS, U8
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
          3 0 3 0 3 1 1 3
          0 0 3 3 0 2 0 1
          1 1 1 3 3 3 0 3
- name: U8 every bit, with scalar 2
  given:
    a0: 0x430d96ac10c0efed
    tiles:
      T#1:
        dtype: U8
        rows: |
          255 8 248 6 254 128 127 255
          0 7 249 238 56 204 16 108
          124 125 126 252 251 255 8 248
  run: |
    BSTART.SFU TDIVS, U8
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
          1 0 1 0 1 0 0 1
          0 0 1 1 0*4
          0 0 0 1 1 1 0 1
- name: U8 awkward scalar 1
  given:
    a0: 0x562e1a7d28477bfd
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 238 56 204 16 108 124
          125 126 252 251 8 248 6 254
  run: |
    BSTART.SFU TDIVS, U8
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
          0 0 0 1 0 0 1 0
          0*8
          0*7 1
- name: U8 awkward scalar 2
  given:
    a0: 0x13230d4053ff41ff
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 238 56 204 16 108 124
          125 126 252 251 8 248 6 254
  run: |
    BSTART.SFU TDIVS, U8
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
          0*6 1 0
          0*8
          0*8
