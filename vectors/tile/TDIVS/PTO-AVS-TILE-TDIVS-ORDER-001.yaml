id: PTO-AVS-TILE-TDIVS-ORDER-001
summary: "TDIVS: signed integers, unsigned integers"
instruction: TDIVS
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
given: {a0: -3, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
run: BSTART.SFU TDIVS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given:
    tiles:
      T#1: S64
       | 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
       | 7 -7 0x3d33d220209a2ba9 0x4c210bb830df81c5 0x78e5920ab923c208 0x0000000100000000 0xe9460c06d7adbe22 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x8000000000000002 8 -8 6
  run: &run1 BSTART.SFU TDIVS, S64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | -2 2 -2 0 0x2aaaaaaaaaaaaaaa 0xd555555555555556 0 0
       | -2 2 0xeb99649ff521f173 0xe69fa6c29a602a14 0xd7b379fc6cf414a8 0xffffffffaaaaaaab 0x079351530d70c09f 0xd555555555555557
       | 0xd555555555555557 0xd555555555555556 1 1 0x2aaaaaaaaaaaaaaa -2 2 -2
- name: S64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: S64
       | 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
       | 7 -7 0x3d33d220209a2ba9 0x4c210bb830df81c5 0x78e5920ab923c208 0x0000000100000000 0xe9460c06d7adbe22 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 1 8 -8 6
  run: *run1
  expect:
    tiles:
      U#1: S64
       | -8 8 -6 2 0x8000000000000000 0x8000000000000001 1 0
       | -7 7 0xc2cc2ddfdf65d457 0xb3def447cf207e3b 0x871a6df546dc3df8 0xffffffff00000000 0x16b9f3f9285241de 0x8000000000000004
       | 0x8000000000000003 0x8000000000000002 4 5 -1 -8 8 -6
- name: S64 corners, with scalar 3
  given:
    a0: 3
    tiles:
      T#1: S64
       | 14 24 49 98 192 385 770 1536
       | 3073 6146 12288 24577 49154 196609 393218 786432
       | 1572865 3145730 6291456 0x0000000000c00001 0x0000000001800002 0x0000000003000000 0x0000000006000001 0x000000000c000002
       | 0x0000000018000000 0x0000000030000001 0x0000000060000002 0x0000000300000002 0x0000000600000000 0x0000000c00000001 0x0000001800000002 0x0000003000000000
       | 0x0000006000000001 0x000000c000000002 0x0000018000000000 0x0000030000000001 0x0000060000000002 0x00000c0000000000 0x0000180000000001 0x0000300000000002
       | 0x0000600000000000 0x0000c00000000001 0x0003000000000000 0x0006000000000001 0x000c000000000002 0x0018000000000000 0x0030000000000001 0x0060000000000002
       | 0x00c0000000000000 0x0300000000000002 0x0600000000000000 0x1800000000000002 14 24 49 98
  run: BSTART.SFU TDIVS, S64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 4 8 16 32 64 128 256 512
       | 1024 2048 4096 8192 16384 65536 131072 262144
       | 524288 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000
       | 0x0000000008000000 0x0000000010000000 0x0000000020000000 0x0000000100000000 0x0000000200000000 0x0000000400000000 0x0000000800000000 0x0000001000000000
       | 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000 0x0000100000000000
       | 0x0000200000000000 0x0000400000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000
       | 0x0040000000000000 0x0100000000000000 0x0200000000000000 0x0800000000000000 4 8 16 32
- name: S64 corners, with scalar 4
  given: {a0: 4, tiles: {T#1: S64 | 0x7fffffffffffffff}}
  expect: {tiles: {U#1: S64 | 0x1fffffffffffffff}}
- name: S64 corners, with scalar 5
  given: {a0: 13, tiles: {T#1: S64 | 851955}}
  expect: {tiles: {U#1: S64 | 65535}}
- name: S64 corners, with scalar 6
  given: {a0: 0xd5, tiles: {T#1: S64 | 0x7fffffffffffffff}}
  expect: {tiles: {U#1: S64 | 0x0099d722dabde58f}}
- name: S64 corners, with scalar 7
  given: {a0: 0xd555, tiles: {T#1: S64 | 0x8000000000001cac}}
  expect: {tiles: {U#1: S64 | 0xffff666628f5a9fc}}
- name: S64 corners, with scalar 8
  given: {a0: 0xd5555555, tiles: {T#1: S64 | 0x80000000b3333334}}
  expect: {tiles: {U#1: S64 | 0xffffffff66666668}}
- name: S64 corners, with scalar 9
  given: {a0: 0x155555555, tiles: {T#1: S64 | 0x7fffffffdfffffff 0x7fffffffe0000000}}
  run: BSTART.SFU TDIVS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x000000005fffffff 0x0000000060000000}}
- name: S64 corners, with scalar 10
  given: {a0: 0x7fffffffffffffff, tiles: {T#1: S64 | 0x8000000000000000}}
  expect: {tiles: {U#1: S64 | -1}}
- name: S64 corners, with scalar 11
  given: {a0: 0x8000000000000000, tiles: {T#1: S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
  run: BSTART.SFU TDIVS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 0 0 1 0}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x27417c71fffffffd
    tiles:
      T#1: S32
       | 8 -8 6 -2 0x80000000 0x7fffffff -1 0
       | 7 -7 0xf05a60cb 0xd532662d 0x6cefba7b 65536 0xc7ac8f71 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe -4 -5 0x80000002 8 -8 6
  run: BSTART.SFU TDIVS, S32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | -2 2 -2 0 0x2aaaaaaa 0xd5555556 0 0
       | -2 2 0x05373511 0x0e44889b 0xdbb0172d -21845 0x12c67ada 0xd5555557
       | 0xd5555557 0xd5555556 1 1 0x2aaaaaaa -2 2 -2
- name: S32 corners, with scalar 2
  given:
    a0: 0x86b8959d00000003
    tiles:
      T#1: S32
       | 8 -8 6 -2 0x80000000 0x7fffffff -1 0
       | 7 -7 0xf05a60cb 0xd532662d 0x6cefba7b 65536 0xc7ac8f71 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe -4 -5 14 24 49 98
       | 192 770 1536 3073 6146 12288 24577 196609
       | 393218 786432 1572865 3145730 6291456 0x00c00001 0x03000000 0x06000001
  run: BSTART.SFU TDIVS, S32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 2 -2 2 0 0xd5555556 0x2aaaaaaa 0 0
       | 2 -2 0xfac8caef 0xf1bb7765 0x244fe8d3 21845 0xed398526 0x2aaaaaa9
       | 0x2aaaaaa9 0x2aaaaaaa -1 -1 4 8 16 32
       | 64 256 512 1024 2048 4096 8192 65536
       | 131072 262144 524288 1048576 2097152 4194304 0x01000000 0x02000000
- name: S32 corners, with scalar 3
  given: {a0: 0x88febb4300000001}
  run: &run2 BSTART.SFU TDIVS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
- name: S32 corners, with scalar 4
  given: {a0: 0x866b868b00000004, tiles: {T#1: S32 | 0x7fffffff}}
  run: &run3 BSTART.SFU TDIVS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x1fffffff}}
- name: S32 corners, with scalar 5
  given: {a0: 0xc0befd8d0000000d, tiles: {T#1: S32 | 3315}}
  run: *run3
  expect: {tiles: {U#1: S32 | 255}}
- name: S32 corners, with scalar 6
  given: {a0: 0xcb3116f3000000d5, tiles: {T#1: S32 | 0x800000b6}}
  run: *run3
  expect: {tiles: {U#1: S32 | 0xff6628de}}
- name: S32 corners, with scalar 7
  given: {a0: 0xa48c35550000d555, tiles: {T#1: S32 | 0x7fffffff}}
  run: *run3
  expect: {tiles: {U#1: S32 | 39321}}
- name: S32 corners, with scalar 8
  given: {a0: 0x84db2b7f00015555, tiles: {T#1: S32 | 0x7fffdfff 0x7fffe000}}
  run: BSTART.SFU TDIVS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 24575 24576}}
- name: S32 corners, with scalar 9
  given: {a0: 0x9dda9b2b7fffffff}
  run: *run2
  expect: {tiles: {U#1: S32 | 0 0 1 -1 0}}
- name: S32 corners, with scalar 10
  given: {a0: 0x3fe47ca980000000}
  run: *run2
  expect: {tiles: {U#1: S32 | 0 0 0 1 0}}
- name: S32 corners, with scalar 11
  given: {a0: 0x7aa8655dffffffff}
  run: *run2
  expect: {tiles: {U#1: S32 | 0 -1 0x80000001 0x80000000 1}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x3306e3b94349fffd
    tiles:
      T#1: S16
       | 8 -8 6 -2 -32768 32767 -1 0
       | 7 -7 -28824 -11878 7794 256 -31536 32764
       | 32765 32766 -4 -5 8 -8 6 -2
  run: &run4 BSTART.SFU TDIVS, S16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -2 2 -2 0 10922 -10922 0 0
       | -2 2 9608 3959 -2598 -85 10512 -10921
       | -10921 -10922 1 1 -2 2 -2 0
- name: S16 corners, with scalar 2
  given:
    a0: 0x72913181a17b8000
    tiles:
      T#1: S16
       | 8 -8 6 -2 -32768 32767 -1 0
       | 7 -7 -28824 -11878 7794 256 -31536 32764
       | 32765 32766 -4 -5 1 8 -8 6
  run: *run4
  expect: {tiles: {U#1: S16 valid=3x8 repeat | 0*4 1 | 0*5 | 0*5}}
- name: S16 corners, with scalar 3
  given: {a0: 0xc22e154d1a4b0003, tiles: {T#1: S16 | 14 49 98 770 1536 3073 12288}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 4 16 32 256 512 1024 4096}}
- name: S16 corners, with scalar 4
  given: {a0: 0x856310d7a3110004, tiles: {T#1: S16 | 32767}}
  run: &run5 BSTART.SFU TDIVS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 8191}}
- name: S16 corners, with scalar 5
  given: {a0: 0xa443c3004c11000d, tiles: {T#1: S16 | 195}}
  run: *run5
  expect: {tiles: {U#1: S16 | 15}}
- name: S16 corners, with scalar 6
  given: {a0: 0xeb71afb1444700d5, tiles: {T#1: S16 | 32767}}
  run: *run5
  expect: {tiles: {U#1: S16 | 153}}
- name: S16 corners, with scalar 7
  given: {a0: 0x84c5069cf1e30155, tiles: {T#1: S16 | 32735 -32736}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 95 -96}}
- name: S16 corners, with scalar 8
  given: {a0: 0xdf925d5f65477fff, tiles: {T#1: S16 | -32768}}
  run: *run5
  expect: {tiles: {U#1: S16 | -1}}
- name: S16 corners, with scalar 9
  given: {a0: 0x165fa00e6a1dffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 -1 -32767 -32768 1}}
- name: S8 corners, with scalar 1
  given:
    a0: 0x1ecf197c63247bfd
    tiles:
      T#1: S8
       | 8 -8 6 -2 -128 127 -1 0
       | 7 -7 -104 90 -32 16 -41 124
       | 125 126 -4 -5 -126 8 -8 6
  run: &run6 BSTART.SFU TDIVS, S8; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -2 2 -2 0 42 -42 0 0
       | -2 2 34 -30 10 -5 13 -41
       | -41 -42 1 1 42 -2 2 -2
- name: S8 corners, with scalar 2
  given:
    a0: 0xe34244b8c6b10b11
    tiles:
      T#1: S8
       | 8 -8 6 -2 -128 127 -1 0
       | 7 -7 -104 90 -32 16 -41 124
       | 125 126 -4 -5 8 -8 6 -2
  run: *run6
  expect: {tiles: {U#1: S8 | 0*4 -7 7 0 0 | 0 0 -6 5 -1 0 -2 7 | 7 7 0*6}}
- name: S8 corners, with scalar 3
  given: {a0: 0xf0b9e1625495d304, tiles: {T#1: S8 | 127}}
  run: &run7 BSTART.SFU TDIVS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 31}}
- name: S8 corners, with scalar 4
  given: {a0: 0xea98efa559e4210d, tiles: {T#1: S8 | 117}}
  run: *run7
  expect: {tiles: {U#1: S8 | 9}}
- name: S8 corners, with scalar 5
  given: {a0: 0x9f2238268490b715, tiles: {T#1: S8 | 125 -126}}
  run: BSTART.SFU TDIVS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 5 -6}}
- name: S8 corners, with scalar 6
  given: {a0: 0xab0a6844da1f2d7f, tiles: {T#1: S8 | -128}}
  run: *run7
  expect: {tiles: {U#1: S8 | -1}}
- name: S8 corners, with scalar 7
  given: {a0: 0x4b20ceb102047980, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: &run8 BSTART.SFU TDIVS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 0 0 1 0}}
- name: S8 corners, with scalar 8
  given: {a0: 0x5256918611f1a1ff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: *run8
  expect: {tiles: {U#1: S8 | 0 -1 -127 -128 1}}
- name: U64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile9 U64
       | 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
       | 7 0xfffffffffffffff9 0x938f7d9ee945bc74 0xf02310c06ae8ecca 0x276c25dc9796a2ba 0x0000000100000000 0x7d108bfe908174fe 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: &run10 BSTART.SFU TDIVS, U64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 0 0 1 0 0 1 0 | 0*8 | 0*7 1}}
- name: U64 corners, with scalar 2
  given:
    a0: 1
    tiles:
      T#1: *tile9
  run: *run10
  expect:
    tiles:
      U#1: *tile9
- name: U64 corners, with scalar 3
  given:
    a0: 3
    tiles:
      T#1: U64
       | 14 24 49 98 192 385 770 1536
       | 3073 6146 12288 24577 49154 98304 196609 393218
       | 786432 1572865 3145730 6291456 0x0000000000c00001 0x0000000001800002 0x0000000003000000 0x0000000006000001
       | 0x000000000c000002 0x0000000018000000 0x0000000030000001 0x0000000060000002 0x0000000600000000 0x0000000c00000001 0x0000001800000002 0x0000003000000000
       | 0x0000006000000001 0x000000c000000002 0x0000018000000000 0x0000030000000001 0x0000060000000002 0x00000c0000000000 0x0000180000000001 0x0000300000000002
       | 0x0000600000000000 0x0000c00000000001 0x0001800000000002 0x0006000000000001 0x000c000000000002 0x0018000000000000 0x0030000000000001 0x0060000000000002
       | 0x00c0000000000000 0x0180000000000001 0x0300000000000002 0x0600000000000000 0x0c00000000000001 0x1800000000000002 0x7fffffffffffffff 0xffffffffffffffff
  run: BSTART.SFU TDIVS, U64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 4 8 16 32 64 128 256 512
       | 1024 2048 4096 8192 16384 32768 65536 131072
       | 262144 524288 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000
       | 0x0000000004000000 0x0000000008000000 0x0000000010000000 0x0000000020000000 0x0000000200000000 0x0000000400000000 0x0000000800000000 0x0000001000000000
       | 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000 0x0000100000000000
       | 0x0000200000000000 0x0000400000000000 0x0000800000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000
       | 0x0040000000000000 0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000 0x2aaaaaaaaaaaaaaa 0x5555555555555555
- name: U64 corners, with scalar 4
  given: {a0: 13, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: &run11 BSTART.SFU TDIVS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x13b13b13b13b13b1}}
- name: U64 corners, with scalar 5
  given: {a0: 0xd5, tiles: {T#1: U64 | 426}}
  run: *run11
  expect: {tiles: {U#1: U64 | 2}}
- name: U64 corners, with scalar 6
  given: {a0: 0xd555, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: *run11
  expect: {tiles: {U#1: U64 | 0x00013333ae14ac08}}
- name: U64 corners, with scalar 7
  given: {a0: 0xd5555555, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: *run11
  expect: {tiles: {U#1: U64 | 0x0000000133333333}}
- name: U64 corners, with scalar 8
  given: {a0: 0x100000001, tiles: {T#1: U64 | 0x7fffffffffffffff 0xffffffffffffffff}}
  run: BSTART.SFU TDIVS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x000000007fffffff 0x00000000ffffffff}}
- name: U64 corners, with scalar 9
  given: {a0: 0x8000000000000000, tiles: {T#1: &tile12 U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
  run: &run13 BSTART.SFU TDIVS, U64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 0 0 1 1}}
- name: U64 corners, with scalar 10
  given: {a0: -1, tiles: {T#1: *tile12}}
  run: *run13
  expect: {tiles: {U#1: U64 | 0*4 1}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x56a2123bfffffffd
    tiles:
      T#1: &tile14 U32
       | 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
       | 7 0xfffffff9 0xf022e195 0xa71724ed 0xee932155 65536 0x3c232e81 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: &run15 BSTART.SFU TDIVS, U32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0 0 1 0 0 1 0 | 0*8 | 0*7 1}}
- name: U32 corners, with scalar 2
  given:
    a0: 0xf6dedb817ffffffd
    tiles:
      T#1: *tile14
  run: *run15
  expect: {tiles: {U#1: U32 | 0 1 0 2 1 1 2 0 | 0 1*4 0 0 0 | 1 1 2 2 0 1 0 2}}
- name: U32 corners, with scalar 3
  given: {a0: 0x9104842300000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: &run16 BSTART.SFU TDIVS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
- name: U32 corners, with scalar 4
  given:
    a0: 0xa788ee4f00000003
    tiles:
      T#1: U32
       | 14 24 49 98 192 385 770 1536
       | 3073 6146 12288 24577 393218 786432 1572865 3145730
       | 6291456 0x00c00001 0x01800002 0x06000001 0x0c000002 0x18000000 0x7fffffff 0xffffffff
  run: *run15
  expect:
    tiles:
      U#1: U32
       | 4 8 16 32 64 128 256 512
       | 1024 2048 4096 8192 131072 262144 524288 1048576
       | 2097152 4194304 8388608 0x02000000 0x04000000 0x08000000 0x2aaaaaaa 0x55555555
- name: U32 corners, with scalar 5
  given: {a0: 0xef2479fb0000000d, tiles: {T#1: U32 | 0xffffffff}}
  run: &run17 BSTART.SFU TDIVS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0x13b13b13}}
- name: U32 corners, with scalar 6
  given: {a0: 0xe46f6015000000d5, tiles: {T#1: U32 | 0xffffffff}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0x0133ae45}}
- name: U32 corners, with scalar 7
  given: {a0: 0xf2b3e57d0000d555, tiles: {T#1: U32 | 0xffffffff}}
  run: *run17
  expect: {tiles: {U#1: U32 | 78643}}
- name: U32 corners, with scalar 8
  given: {a0: 0xb07e1fd900010001, tiles: {T#1: U32 | 0x7fffffff 0xffffffff}}
  run: BSTART.SFU TDIVS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 32767 65535}}
- name: U32 corners, with scalar 9
  given: {a0: 0xab09bdc17fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run16
  expect: {tiles: {U#1: U32 | 0 0 1 1 2}}
- name: U32 corners, with scalar 10
  given: {a0: 0x48a0df5f80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run16
  expect: {tiles: {U#1: U32 | 0 0 0 1 1}}
- name: U32 corners, with scalar 11
  given: {a0: 0x1093ffd5ffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run16
  expect: {tiles: {U#1: U32 | 0*4 1}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x370dbd3a545ffffd
    tiles:
      T#1: &tile18 U16
       | 8 65528 6 65534 32768 32767 65535 0
       | 7 65529 47746 54533 44288 256 12426 32764
       | 32765 32766 65532 65531 8 65528 6 65534
  run: &run19 BSTART.SFU TDIVS, U16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 0 0 1 0 0 1 0 | 0*8 | 0*7 1}}
- name: U16 corners, with scalar 2
  given:
    a0: 0xb9b3faeb86a50004
    tiles:
      T#1: *tile18
  run: *run19
  expect:
    tiles:
      U#1: U16
       | 2 16382 1 16383 8192 8191 16383 0
       | 1 16382 11936 13633 11072 64 3106 8191
       | 8191 8191 16383 16382 2 16382 1 16383
- name: U16 corners, with scalar 3
  given: {a0: 0x9cad62a5c3510003, tiles: {T#1: U16 valid=2x8 cycle | 7 14 24 49 98 1536 3073 6146 32767 65535}}
  run: BSTART.SFU TDIVS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=2x8 cycle | 2 4 8 16 32 512 1024 2048 10922 21845}}
- name: U16 corners, with scalar 4
  given: {a0: 0xc8c45795f9d9000d, tiles: {T#1: U16 | 65535}}
  run: &run20 BSTART.SFU TDIVS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 5041}}
- name: U16 corners, with scalar 5
  given: {a0: 0x82ff8767dbbd00d5, tiles: {T#1: U16 | 65535}}
  run: *run20
  expect: {tiles: {U#1: U16 | 307}}
- name: U16 corners, with scalar 6
  given: {a0: 0xb3363a423cb50101, tiles: {T#1: U16 | 32767 65535}}
  run: BSTART.SFU TDIVS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 127 255}}
- name: U16 corners, with scalar 7
  given: {a0: 0x10db08a45a5f8000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: &run21 BSTART.SFU TDIVS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 0 0 1 1}}
- name: U16 corners, with scalar 8
  given: {a0: 0x436056243f9dffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run21
  expect: {tiles: {U#1: U16 | 0*4 1}}
- name: U8 corners, with scalar 1
  given:
    a0: 0x11d4fb8799f4c3fd
    tiles:
      T#1: U8
       | 8 248 6 254 128 127 255 0
       | 7 249 148 155 251 16 134 124
       | 125 126 252 8 248 6 254 128
  run: &run22 BSTART.SFU TDIVS, U8; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 0 0 1 0 0 1 0 | 0*8 | 0*6 1 0}}
- name: U8 corners, with scalar 2
  given:
    a0: 0xfe787ed5f455fff
    tiles:
      T#1: U8
       | 8 248 6 254 128 127 255 0
       | 7 249 148 155 251 16 134 124
       | 125 126 252 1 8 248 6 254
  run: *run22
  expect: {tiles: {U#1: U8 valid=3x8 cycle | 0*6 1 0*11}}
- name: U8 corners, with scalar 3
  given: {a0: 0x94f17a328952c703, tiles: {T#1: U8 | 6 127 255}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 2 42 85}}
- name: U8 corners, with scalar 4
  given: {a0: 0x890eefff2567b90d, tiles: {T#1: U8 | 255}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 19}}
- name: U8 corners, with scalar 5
  given: {a0: 0xa768f3129837a711, tiles: {T#1: U8 | 127 255}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 7 15}}
- name: U8 corners, with scalar 6
  given: {a0: 0x3e76bdb74ee5b580, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 0 0 1 1}}
