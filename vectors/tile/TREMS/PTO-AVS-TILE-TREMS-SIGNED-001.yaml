id: PTO-AVS-TILE-TREMS-SIGNED-001
summary: "TREMS: signed integers, unsigned integers"
instruction: TREMS
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
given: {a0: -3, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
run: BSTART.SFU TREMS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: S64 | 0}}
cases:
- name: S64 corners, with scalar 1
  given:
    tiles:
      T#1: S64
       | 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
       | 7 -7 0x3ef007ad7a8db723 0x0f43f3a68d33bc36 0x93c9e755c5801771 0x0000000100000000 0xb3c0e22f6a406335 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x8000000000000002 8 -8 6
  run: &run1 BSTART.SFU TREMS, S64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | -1 -2 0 -2 -2 -2 -1 0
       | -2 -1 0 -2 -1 -2 -1 -2
       | -1 0 -1 -2 0 -1 -2 0
- name: S64 corners, with scalar 2
  given:
    a0: -1
    tiles:
      T#1: S64
       | 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
       | 7 -7 0x3ef007ad7a8db723 0x0f43f3a68d33bc36 0x93c9e755c5801771 0x0000000100000000 0xb3c0e22f6a406335 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 1 8 -8 6
  run: *run1
  expect: {tiles: {U#1: S64 valid=3x8 repeat | 0}}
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
  run: BSTART.SFU TREMS, S64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 2 0 1 2 0 1 2 0
       | 1 2 0 1 2 1 2 0
       | 1 2 0 1 2 0 1 2
       | 0 1 2 2 0 1 2 0
       | 1 2 0 1 2 0 1 2
       | 0 1 0 1 2 0 1 2
       | 0 2 0 2 2 0 1 2
- name: S64 corners, with scalar 4
  given: {a0: 4, tiles: {T#1: S64 | 0x7fffffffffffffff}}
  expect: {tiles: {U#1: S64 | 3}}
- name: S64 corners, with scalar 5
  given: {a0: 13, tiles: {T#1: S64 | 851955}}
- name: S64 corners, with scalar 6
  given: {a0: 0xd5, tiles: {T#1: S64 | 0x7fffffffffffffff}}
  expect: {tiles: {U#1: S64 | 4}}
- name: S64 corners, with scalar 7
  given: {a0: 0xd555, tiles: {T#1: S64 | 0x8000000000001cac}}
- name: S64 corners, with scalar 8
  given: {a0: 0xd5555555, tiles: {T#1: S64 | 0x80000000b3333334}}
  expect: {tiles: {U#1: S64 | 1}}
- name: S64 corners, with scalar 9
  given: {a0: 0x155555555, tiles: {T#1: S64 | 0x7fffffffdfffffff 0x7fffffffe0000000}}
  run: BSTART.SFU TREMS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x0000000155555554 0}}
- name: S64 corners, with scalar 10
  given: {a0: 0x7fffffffffffffff, tiles: {T#1: S64 | 0x8000000000000000}}
  expect: {tiles: {U#1: S64 | 0x7ffffffffffffffe}}
- name: S64 corners, with scalar 11
  given: {a0: 0x8000000000000000, tiles: {T#1: S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
  run: BSTART.SFU TREMS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 0x8000000000000001 -1 0 -1}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x10d59b7bfffffffd
    tiles:
      T#1: S32
       | 8 -8 6 -2 0x80000000 0x7fffffff -1 0
       | 7 -7 0xa863ea4d 0x89a95e87 0xe2a89ca7 65536 0x5aa7b52b 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe -4 -5 8 -8 6 -2
  run: BSTART.SFU TREMS, S32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | -1 -2 0 -2 -2 -2 -1 0
       | -2 -1 -2 0 -1 -2 -2 -2
       | -1 0 -1 -2 -1 -2 0 -2
- name: S32 corners, with scalar 2
  given:
    a0: 0x85112f8100000003
    tiles:
      T#1: S32 valid=6x8 cycle | 8 -8 6 -2 0x80000000 0x7fffffff -1 0 7 -7 0xa863ea4d 0x89a95e87 0xe2a89ca7 65536 0x5aa7b52b 0x7ffffffc 0x7ffffffd 0x7ffffffe -4 -5 14 24 49 98 192 770 1536 3073 6146 12288 24577 196609 393218 786432 1572865 3145730 6291456 0x00c00001 0x03000000 0x06000001 0x0c000002
  run: BSTART.SFU TREMS, S32; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S32 valid=6x8 cycle | 2 1 0 1 1 1 2 0 1 2 1 0 2 1 1 1 2 0 2 1 2 0 1 2 0 2 0 1 2 0 1 1 2 0 1 2 0 1 0 1 2}}
- name: S32 corners, with scalar 3
  given: {a0: 0xa3a4c72700000001}
  run: &run2 BSTART.SFU TREMS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0*5}}
- name: S32 corners, with scalar 4
  given: {a0: 0x98797feb00000004, tiles: {T#1: S32 | 0x7fffffff}}
  run: &run3 BSTART.SFU TREMS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 3}}
- name: S32 corners, with scalar 5
  given: {a0: 0xc6f854230000000d, tiles: {T#1: S32 | 3315}}
  run: *run3
  expect: {tiles: {U#1: S32 | 0}}
- name: S32 corners, with scalar 6
  given: {a0: 0xa97fbbc7000000d5, tiles: {T#1: S32 | 0x7fffffff}}
  run: *run3
  expect: {tiles: {U#1: S32 | 181}}
- name: S32 corners, with scalar 7
  given: {a0: 0xc16835590000d555, tiles: {T#1: S32 | 0x7fffffff}}
  run: *run3
  expect: {tiles: {U#1: S32 | 45874}}
- name: S32 corners, with scalar 8
  given: {a0: 0xc419be0300015555, tiles: {T#1: S32 | 0x7fffdfff 0x7fffe000}}
  run: BSTART.SFU TREMS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 87380 0}}
- name: S32 corners, with scalar 9
  given: {a0: 0xb98eacb77fffffff}
  run: *run2
  expect: {tiles: {U#1: S32 | 0 1 0 0x7ffffffe*2}}
- name: S32 corners, with scalar 10
  given: {a0: 0x6101bbff80000000}
  run: *run2
  expect: {tiles: {U#1: S32 | 0 0x80000001 -1 0 -1}}
- name: S32 corners, with scalar 11
  given: {a0: 0x5572438dffffffff}
  run: *run2
  expect: {tiles: {U#1: S32 | 0*5}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x199b4932f6f3fffd
    tiles:
      T#1: S16
       | 8 -8 6 -2 -32768 32767 -1 0
       | 7 -7 22008 20086 -24229 256 16280 32764
       | 32765 32766 -4 -5 -32766 8 -8 6
  run: &run4 BSTART.SFU TREMS, S16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -1 -2 0 -2 -2 -2 -1 0
       | -2 -1 0 -2 -1 -2 -1 -2
       | -1 0 -1 -2 0 -1 -2 0
- name: S16 corners, with scalar 2
  given:
    a0: 0x465ec6d62eeb8000
    tiles:
      T#1: S16
       | 8 -8 6 -2 -32768 32767 -1 0
       | 7 -7 22008 20086 -24229 256 16280 32764
       | 32765 32766 -4 -5 1 8 -8 6
  run: *run4
  expect:
    tiles:
      U#1: S16
       | -32760 -8 -32762 -2 0 -1 -1 0
       | -32761 -7 -10760 -12682 -24229 -32512 -16488 -4
       | -3 -2 -4 -5 -32767 -32760 -8 -32762
- name: S16 corners, with scalar 3
  given: {a0: 0xa98c8bed1bb50003, tiles: {T#1: S16 | 14 49 98 770 1536 3073}}
  run: BSTART.SFU TREMS, S16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 2 1 2 2 0 1}}
- name: S16 corners, with scalar 4
  given: {a0: 0x914ff64cfa130004, tiles: {T#1: S16 | 32767}}
  run: &run5 BSTART.SFU TREMS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 3}}
- name: S16 corners, with scalar 5
  given: {a0: 0x88f4f03fb465000d, tiles: {T#1: S16 | 195 -32760}}
  run: &run6 BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 0}}
- name: S16 corners, with scalar 6
  given: {a0: 0x946c9b6d607700d5, tiles: {T#1: S16 | 32767}}
  run: *run5
  expect: {tiles: {U#1: S16 | 178}}
- name: S16 corners, with scalar 7
  given: {a0: 0xb7419e93af050155, tiles: {T#1: S16 | 32735 32736}}
  run: *run6
  expect: {tiles: {U#1: S16 | 340 0}}
- name: S16 corners, with scalar 8
  given: {a0: 0xec50a2d7a1677fff, tiles: {T#1: S16 | -32768}}
  run: *run5
  expect: {tiles: {U#1: S16 | 32766}}
- name: S16 corners, with scalar 9
  given: {a0: 0x7c287645b485ffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
  run: BSTART.SFU TREMS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0*5}}
- name: S8 corners, with scalar 1
  given:
    a0: 0x46826321e30685fd
    tiles:
      T#1: S8
       | 8 -8 6 -2 -128 127 -1 0
       | 7 -7 -62 47 -98 16 29 124
       | 125 126 -4 -5 -126 8 -8 6
  run: &run7 BSTART.SFU TREMS, S8; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -1 -2 0 -2 -2 -2 -1 0
       | -2 -1 -2 -1 -2 -2 -1 -2
       | -1 0 -1 -2 0 -1 -2 0
- name: S8 corners, with scalar 2
  given:
    a0: 0xe99fb59bb245e711
    tiles:
      T#1: S8
       | 8 -8 6 -2 -128 127 -1 0
       | 7 -7 -62 47 -98 16 29 124
       | 125 126 -4 -5 8 -8 6 -2
  run: *run7
  expect:
    tiles:
      U#1: S8
       | 8 9 6 15 8 8 16 0
       | 7 10 6 13 4 16 12 5
       | 6 7 13 12 8 9 6 15
- name: S8 corners, with scalar 3
  given: {a0: 0xba4acca6f1b14904, tiles: {T#1: S8 | 127}}
  run: &run8 BSTART.SFU TREMS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 3}}
- name: S8 corners, with scalar 4
  given: {a0: 0xa86a7cd9e2f0770d, tiles: {T#1: S8 | 117}}
  run: *run8
  expect: {tiles: {U#1: S8 | 0}}
- name: S8 corners, with scalar 5
  given: {a0: 0xc6762cb0898f6715, tiles: {T#1: S8 | 125 -126}}
  run: BSTART.SFU TREMS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 20 0}}
- name: S8 corners, with scalar 6
  given: {a0: 0xa5eb45b68883257f, tiles: {T#1: S8 | -128}}
  run: *run8
  expect: {tiles: {U#1: S8 | 126}}
- name: S8 corners, with scalar 7
  given: {a0: 0x605b843458c74f80, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: &run9 BSTART.SFU TREMS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 -127 -1 0 -1}}
- name: S8 corners, with scalar 8
  given: {a0: 0x7e9947542315e3ff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: *run9
  expect: {tiles: {U#1: S8 | 0*5}}
- name: U64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile10 U64
       | 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
       | 7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: &run11 BSTART.SFU TREMS, U64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 8 0xfffffffffffffff8 6 1 0x8000000000000000 0x7fffffffffffffff 2 0
       | 7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5 0x7ffffffffffffffc
       | 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 1
- name: U64 corners, with scalar 2
  given:
    a0: 1
    tiles:
      T#1: *tile10
  run: *run11
  expect: {tiles: {U#1: U64 valid=3x8 repeat | 0}}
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
  run: BSTART.SFU TREMS, U64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 2 0 1 2 0 1 2 0
       | 1 2 0 1 2 0 1 2
       | 0 1 2 0 1 2 0 1
       | 2 0 1 2 0 1 2 0
       | 1 2 0 1 2 0 1 2
       | 0 1 2 1 2 0 1 2
       | 0 1 2 0 1 2 1 0
- name: U64 corners, with scalar 4
  given: {a0: 13, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: &run12 BSTART.SFU TREMS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 2}}
- name: U64 corners, with scalar 5
  given: {a0: 0xd5, tiles: {T#1: U64 | 426}}
  run: *run12
  expect: {tiles: {U#1: U64 | 0}}
- name: U64 corners, with scalar 6
  given: {a0: 0xd555, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: *run12
  expect: {tiles: {U#1: U64 | 14679}}
- name: U64 corners, with scalar 7
  given: {a0: 0xd5555555, tiles: {T#1: U64 | 0xffffffffffffffff}}
  run: *run12
  expect: {tiles: {U#1: U64 | 0x0000000091111110}}
- name: U64 corners, with scalar 8
  given: {a0: 0x100000001, tiles: {T#1: U64 | 0x7fffffffffffffff 0xffffffffffffffff}}
  run: BSTART.SFU TREMS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x0000000080000000 0}}
- name: U64 corners, with scalar 9
  given: {a0: 0x8000000000000000, tiles: {T#1: &tile13 U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
  run: &run14 BSTART.SFU TREMS, U64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 1 0x7fffffffffffffff 0 0x7fffffffffffffff}}
- name: U64 corners, with scalar 10
  given: {a0: -1, tiles: {T#1: *tile13}}
  run: *run14
  expect: {tiles: {U#1: U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x63ed7f15fffffffd
    tiles:
      T#1: &tile15 U32
       | 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
       | 7 0xfffffff9 0x3fef9491 0x35fd2d55 0x98f97e53 65536 0x41553734 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: &run16 BSTART.SFU TREMS, U32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 8 0xfffffff8 6 1 0x80000000 0x7fffffff 2 0
       | 7 0xfffffff9 0x3fef9491 0x35fd2d55 0x98f97e53 65536 0x41553734 0x7ffffffc
       | 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 1
- name: U32 corners, with scalar 2
  given:
    a0: 0xe6f8780d7ffffffd
    tiles:
      T#1: *tile15
  run: *run16
  expect:
    tiles:
      U#1: U32
       | 8 0x7ffffffb 6 4 3 2 5 0
       | 7 0x7ffffffc 0x3fef9491 0x35fd2d55 0x18f97e56 65536 0x41553734 0x7ffffffc
       | 0 1 2 1 8 0x7ffffffb 6 4
- name: U32 corners, with scalar 3
  given: {a0: 0xcb69d93900000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: &run17 BSTART.SFU TREMS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0*5}}
- name: U32 corners, with scalar 4
  given:
    a0: 0xb456ffc900000003
    tiles:
      T#1: U32
       | 14 24 49 98 192 385 770 1536
       | 3073 6146 12288 24577 393218 786432 1572865 3145730
       | 6291456 0x00c00001 0x01800002 0x06000001 0x0c000002 0x18000000 0x7fffffff 0xffffffff
  run: *run16
  expect: {tiles: {U#1: U32 | 2 0 1 2 0 1 2 0 | 1 2 0 1 2 0 1 2 | 0 1 2 1 2 0 1 0}}
- name: U32 corners, with scalar 5
  given: {a0: 0x858e8afb0000000d, tiles: {T#1: U32 | 0xffffffff}}
  run: &run18 BSTART.SFU TREMS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 8}}
- name: U32 corners, with scalar 6
  given: {a0: 0xc56d6661000000d5, tiles: {T#1: U32 | 0xffffffff}}
  run: *run18
  expect: {tiles: {U#1: U32 | 150}}
- name: U32 corners, with scalar 7
  given: {a0: 0xbc4e680f0000d555, tiles: {T#1: U32 | 0xffffffff}}
  run: *run18
  expect: {tiles: {U#1: U32 | 37136}}
- name: U32 corners, with scalar 8
  given: {a0: 0xda581c6100010001, tiles: {T#1: U32 | 0x7fffffff 0xffffffff}}
  run: BSTART.SFU TREMS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 32768 0}}
- name: U32 corners, with scalar 9
  given: {a0: 0xca2098bf7fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0 1 0 1 1}}
- name: U32 corners, with scalar 10
  given: {a0: 0x5b74094980000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0 1 0x7fffffff 0 0x7fffffff}}
- name: U32 corners, with scalar 11
  given: {a0: 0x59733411ffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run17
  expect: {tiles: {U#1: U32 | 0 1 0x7fffffff 0x80000000 0}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x36d266316da5fffd
    tiles:
      T#1: &tile19 U16
       | 8 65528 6 65534 32768 32767 65535 0
       | 7 65529 37662 7360 63244 256 44377 32764
       | 32765 32766 65532 65531 8 65528 6 65534
  run: &run20 BSTART.SFU TREMS, U16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 8 65528 6 1 32768 32767 2 0
       | 7 65529 37662 7360 63244 256 44377 32764
       | 32765 32766 65532 65531 8 65528 6 1
- name: U16 corners, with scalar 2
  given:
    a0: 0x891055dd47ed0004
    tiles:
      T#1: *tile19
  run: *run20
  expect: {tiles: {U#1: U16 | 0 0 2 2 0 3 3 0 | 3 1 2 0 0 0 1 0 | 1 2 0 3 0 0 2 2}}
- name: U16 corners, with scalar 3
  given: {a0: 0x825f07aacb450003, tiles: {T#1: U16 valid=2x8 cycle | 7 14 24 49 98 1536 3073 6146 32767 65535}}
  run: BSTART.SFU TREMS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=2x8 cycle | 1 2 0 1 2 0 1 2 1 0}}
- name: U16 corners, with scalar 4
  given: {a0: 0xa9edb4d62a73000d, tiles: {T#1: U16 | 65535}}
  run: &run21 BSTART.SFU TREMS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 2}}
- name: U16 corners, with scalar 5
  given: {a0: 0xd1318951defb00d5, tiles: {T#1: U16 | 65535}}
  run: *run21
  expect: {tiles: {U#1: U16 | 144}}
- name: U16 corners, with scalar 6
  given: {a0: 0xb80afe34ddd90101, tiles: {T#1: U16 | 32767 65535}}
  run: BSTART.SFU TREMS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 128 0}}
- name: U16 corners, with scalar 7
  given: {a0: 0x29ee829569b38000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: &run22 BSTART.SFU TREMS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 1 32767 0 32767}}
- name: U16 corners, with scalar 8
  given: {a0: 0x2295fbe54ab5ffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run22
  expect: {tiles: {U#1: U16 | 0 1 32767 32768 0}}
- name: U8 corners, with scalar 1
  given:
    a0: 0x221a55790fe2b9fd
    tiles:
      T#1: U8
       | 8 248 6 254 128 127 255 0
       | 7 249 189 210 181 16 42 124
       | 125 126 252 251 8 248 6 254
  run: &run23 BSTART.SFU TREMS, U8; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 8 248 6 1 128 127 2 0
       | 7 249 189 210 181 16 42 124
       | 125 126 252 251 8 248 6 1
- name: U8 corners, with scalar 2
  given:
    a0: 0x36c1dfc25c311dff
    tiles:
      T#1: U8
       | 8 248 6 254 128 127 255 0
       | 7 249 189 210 181 16 42 124
       | 125 126 252 251 1 8 248 6
  run: *run23
  expect:
    tiles:
      U#1: U8
       | 8 248 6 254 128 127 0 0
       | 7 249 189 210 181 16 42 124
       | 125 126 252 251 1 8 248 6
- name: U8 corners, with scalar 3
  given: {a0: 0xc4fe8dc76b36d303, tiles: {T#1: U8 | 6 127 255}}
  run: BSTART.SFU TREMS, U8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 1 0}}
- name: U8 corners, with scalar 4
  given: {a0: 0xf70f71388845970d, tiles: {T#1: U8 | 255}}
  run: BSTART.SFU TREMS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 8}}
- name: U8 corners, with scalar 5
  given: {a0: 0xba8951791981c511, tiles: {T#1: U8 | 127 255}}
  run: BSTART.SFU TREMS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 8 0}}
- name: U8 corners, with scalar 6
  given: {a0: 0x7a15055532a02580, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: BSTART.SFU TREMS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 1 127 0 127}}
