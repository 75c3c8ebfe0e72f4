id: PTO-AVS-TILE-TANDS-BITS-001
summary: "TANDS: signed integers, unsigned integers"
instruction: TANDS
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
given:
  tiles:
    T#1: S64
     | 0x26359a5e97f86a8f 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
     | 0x0000000100000000 0x9ac51784a0d2b671 3 0xf6e722f9fe49b4cd 0x26359a5e97f86a8f 0x8000000000000000 0 -1
run: BSTART.VEC TANDS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given: {a0: 0x8000000100000005}
  expect:
    tiles:
      U#1: S64
       | 5 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5
       | 0x0000000100000000 0x8000000000000001 1 0x8000000100000005 5 0x8000000000000000 0 0x8000000100000005
- name: S64 corners, with scalar 2
  given: {a0: 0x7fffffffffffffff}
  expect:
    tiles:
      U#1: S64
       | 0x26359a5e97f86a8f 0 0 0x7fffffffffffffff 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0x1ac51784a0d2b671 3 0x76e722f9fe49b4cd 0x26359a5e97f86a8f 0 0 0x7fffffffffffffff
- name: S64 corners, with scalar 3
  given: {tiles: {T#1: S64 | 0 -1}}
  run: BSTART.VEC TANDS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 0}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x68c0874d80010005
    tiles:
      T#1: &tile1 S32
       | 0x10091715 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 65536 0x499243f1 3 0xb1a15a3f 0x10091715 0x80000000 0 -1
  run: &run2 BSTART.VEC TANDS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 65541 0x80000000 0 0x80010005 1 65541 0x80010004 5
       | 65536 1 1 0x80010005 65541 0x80000000 0 0x80010005
- name: S32 corners, with scalar 2
  given:
    a0: 0x5746d6c5ffffffff
    tiles:
      T#1: *tile1
  run: *run2
  expect:
    tiles:
      U#1: *tile1
- name: S32 corners, with scalar 3
  given: {a0: 0xd9daa9cf00000000, tiles: {T#1: S32 | 0 -1}}
  run: BSTART.VEC TANDS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 0}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x33bce3302cc98105
    tiles:
      T#1: &tile3 S16
       | -15510 -32768 0 -1 1 32767 -2 255
       | 256 20177 3 -31144 -15510 -32768 0 -1
  run: &run4 BSTART.VEC TANDS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | -32512 -32768 0 -32507 1 261 -32508 5
       | 256 1 1 -32768 -32512 -32768 0 -32507
- name: S16 corners, with scalar 2
  given:
    a0: 0xa89c060227330101
    tiles:
      T#1: *tile3
  run: *run4
  expect: {tiles: {U#1: S16 | 256 0 0 257 1 257 256 1 | 256 1 1 0 256 0 0 257}}
- name: S16 corners, with scalar 3
  given: {a0: 0x90ecff0438dd0000, tiles: {T#1: S16 | 0 -1}}
  run: &run5 BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 0}}
- name: S16 corners, with scalar 4
  given: {a0: 0x5ef32774f28fffff, tiles: {T#1: S16 | 0 -1}}
  run: *run5
  expect: {tiles: {U#1: S16 | 0 -1}}
- name: S8 corners, with scalar 1
  given: {a0: 0xc0fcaffa8e3f395, tiles: {T#1: &tile6 S8 | -103 -128 0 -1 1 127 -2 15 | 16 -66 3 110 -103 -128 0 -1}}
  run: &run7 BSTART.VEC TANDS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | -111 -128 0 -107 1 21 -108 5
       | 16 -108 1 4 -111 -128 0 -107
- name: S8 corners, with scalar 2
  given: {a0: 0xf28ad9654bc28f01, tiles: {T#1: *tile6}}
  run: *run7
  expect: {tiles: {U#1: S8 | 1 0 0 1 1 1 0 1 | 0 0 1 0 1 0 0 1}}
- name: S8 corners, with scalar 3
  given: {a0: 0xefdea4f5b6609f00, tiles: {T#1: S8 | 0 1}}
  run: &run8 BSTART.VEC TANDS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 0}}
- name: S8 corners, with scalar 4
  given: {a0: 0x426d0704c8b31dff, tiles: {T#1: S8 | 0 -1}}
  run: *run8
  expect: {tiles: {U#1: S8 | 0 -1}}
- name: U64 corners, with scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1: &tile9 U64
       | 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0x921d01ac00bfb69a 3 0xc5719db06617efe9 0x49fabe8b0860d125 0x8000000000000000 0 0xffffffffffffffff
  run: &run10 BSTART.VEC TANDS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0x0000000100000005 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5
       | 0x0000000100000000 0x8000000000000000 1 0x8000000000000001 0x0000000100000005 0x8000000000000000 0 0x8000000100000005
- name: U64 corners, with scalar 2
  given:
    a0: 0x8000000000000000
    tiles:
      T#1: *tile9
  run: *run10
  expect:
    tiles:
      U#1: U64
       | (0 0x8000000000000000)*2 0 0 0x8000000000000000 0
       | (0 0x8000000000000000)*4
- name: U64 corners, with scalar 3
  given: {a0: 0x7fffffffffffffff, tiles: {T#1: U64 | 0 0xffffffffffffffff}}
  run: BSTART.VEC TANDS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 0x7fffffffffffffff}}
- name: U32 corners, with scalar 1
  given:
    a0: 0xd5f6fe780010005
    tiles:
      T#1: &tile11 U32
       | 0xa507eb2b 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 65536 0xe63ce884 3 0x7afbeeb5 0xa507eb2b 0x80000000 0 0xffffffff
  run: &run12 BSTART.VEC TANDS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0x80010001 0x80000000 0 0x80010005 1 65541 0x80010004 5
       | 65536 0x80000004 1 65541 0x80010001 0x80000000 0 0x80010005
- name: U32 corners, with scalar 2
  given:
    a0: 0xf0cb762700000000
    tiles:
      T#1: *tile11
  run: *run12
  expect: {tiles: {U#1: U32 valid=2x8 repeat | 0}}
- name: U32 corners, with scalar 3
  given: {a0: 0x24b5ab19ffffffff, tiles: {T#1: U32 | 0 0xffffffff}}
  run: BSTART.VEC TANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 0xffffffff}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x3897dea5df618105
    tiles:
      T#1: &tile13 U16
       | 6504 32768 0 65535 1 32767 65534 255
       | 256 43881 3 22708 6504 32768 0 65535
  run: &run14 BSTART.VEC TANDS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 256 32768 0 33029 1 261 33028 5
       | 256 33025 1 4 256 32768 0 33029
- name: U16 corners, with scalar 2
  given:
    a0: 0xfb9b722109bb7fff
    tiles:
      T#1: *tile13
  run: *run14
  expect:
    tiles:
      U#1: U16
       | 6504 0 0 32767 1 32767 32766 255
       | 256 11113 3 22708 6504 0 0 32767
- name: U16 corners, with scalar 3
  given: {a0: 0xe99b81f153af0000, tiles: {T#1: U16 | 0 65535}}
  run: BSTART.VEC TANDS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 0}}
- name: U8 corners, with scalar 1
  given: {a0: 0x2047a9ce7ba89d95, tiles: {T#1: &tile15 U8 | 43 128 0 255 1 127 254 15 | 16 91 3 210 43 128 0 255}}
  run: &run16 BSTART.VEC TANDS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 1 128 0 149 1 21 148 5 | 16 17 1 144 1 128 0 149}}
- name: U8 corners, with scalar 2
  given: {a0: 0x112e0c9a192053ff, tiles: {T#1: *tile15}}
  run: *run16
  expect: {tiles: {U#1: *tile15}}
- name: U8 corners, with scalar 3
  given: {a0: 0x8a6de7e5ca247700, tiles: {T#1: U8 | 0 255}}
  run: BSTART.VEC TANDS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 0}}
