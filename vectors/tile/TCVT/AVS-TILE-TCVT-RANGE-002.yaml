id: AVS-TILE-TCVT-RANGE-002
summary: "TCVT: integer range"
instruction: TCVT
origin: avs fill, with the model's results
rule: Sat clamps the rounded value, and makes a NaN zero
tags: [numeric-profile]
given: {tiles: {T#1: E2M1X2 | 1.5 -1.5}}
expect:
  flags: "invalid? overflow? inexact?"
  tiles:
    U#1: S4X2 | 2 7 7 -2 -8 -8
    U#2: S4X2 | 1 7 7 -1 -8 -8
    U#3: S4X2 | 1 7 7 -2 -8 -8
    U#4: S4X2 | 2 7 7 -1 -8 -8
    U#5: S4X2 | 2 7 7 -2 -8 -8
    U#6: S4X2 | 1 7 7 -1 -8 -8
    U#7: S4X2 | 2 7 7 -1 -8 -8
cases:
- name: FP64 to S64 with Sat
  given: {tiles: {T#1: FP64 | 1.5 0x43e0000000000001 -1.5 0xc3e0000000000001}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile1 S64 | 2 0x7fffffffffffffff -2 0x8000000000000000
      U#2: &tile2 S64 | 1 0x7fffffffffffffff -1 0x8000000000000000
      U#3: S64 | 1 0x7fffffffffffffff -2 0x8000000000000000
      U#4: &tile3 S64 | 2 0x7fffffffffffffff -1 0x8000000000000000
      U#5: *tile1
      U#6: *tile2
      U#7: *tile3
- name: the ends of FP64 to S64 with Sat
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x43e0000000000000 0x43e0000000000001 0xc3e0000000000000 0xc3e0000000000001
  run: BSTART.VEC TCVT, FP64; B.DATR S64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S64
       | 0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
       | 0 0 0x8000000000000000 0x7fffffffffffffff*3 0x8000000000000000*2
- name: FP64 to S32 with Sat
  given: {tiles: {T#1: FP64 shape=4x8 | 1.5 0x41dfffffffe00000 0x41e0000000300000 -1.5 0xc1e0000000100000 0xc1e0000000500000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 | 2 0x7fffffff*2 -2 0x80000000*2
      U#2: S32 | 1 0x7fffffff*2 -1 0x80000000*2
      U#3: S32 | 1 0x7fffffff*2 -2 0x80000000*2
      U#4: S32 | 2 0x7fffffff*2 -1 0x80000000*2
      U#5: S32 | 2 0x7fffffff*2 -2 0x80000000*2
      U#6: S32 | 1 0x7fffffff*2 -1 0x80000000*2
      U#7: S32 | 2 0x7fffffff*2 -1 0x80000000*2
- name: the ends of FP64 to S32 with Sat
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x41dfffffffc00000 0x41dfffffffdfffff 0x41dfffffffe00000 0x41dfffffffe00001
       | 0x41e0000000000000 0x41e0000000300000 0xc1e0000000000000 0xc1e00000000fffff 0xc1e0000000100000 0xc1e0000000100001 0xc1e0000000200000 0xc1e0000000500000
  run: BSTART.VEC TCVT, FP64; B.DATR S32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32
       | 0*4 1 -1 0x7fffffff 0x80000000
       | 0 0 0x80000000 0x7fffffff*5
       | 0x7fffffff*2 0x80000000*6
- name: FP64 to S16 with Sat
  given: {tiles: {T#1: FP64 shape=8x8 | 1.5 32767.5 32769.5 -1.5 0xc0e0001000000000 0xc0e0005000000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 32767 -2 -32768 -32768
      U#2: S16 | 1 32767 32767 -1 -32768 -32768
      U#3: S16 | 1 32767 32767 -2 -32768 -32768
      U#4: S16 | 2 32767 32767 -1 -32768 -32768
      U#5: S16 | 2 32767 32767 -2 -32768 -32768
      U#6: S16 | 1 32767 32767 -1 -32768 -32768
      U#7: S16 | 2 32767 32767 -1 -32768 -32768
- name: the ends of FP64 to S16 with Sat
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 32767 0x40dfffdfffffffff 32767.5 0x40dfffe000000001
       | 32768 32769.5 -32768 0xc0e0000fffffffff 0xc0e0001000000000 0xc0e0001000000001 -32769 0xc0e0005000000000
  run: BSTART.VEC TCVT, FP64; B.DATR S16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile4 S16
       | 0*4 1 -1 32767 -32768
       | 0 0 -32768 32767*5
       | 32767 32767 -32768*6
- name: FP64 to S8 with Sat
  given: {tiles: {T#1: FP64 shape=16x8 | 1.5 127.5 129.5 -1.5 -128.5 -130.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128 -128
      U#2: S8 | 1 127 127 -1 -128 -128
      U#3: S8 | 1 127 127 -2 -128 -128
      U#4: S8 | 2 127 127 -1 -128 -128
      U#5: S8 | 2 127 127 -2 -128 -128
      U#6: S8 | 1 127 127 -1 -128 -128
      U#7: S8 | 2 127 127 -1 -128 -128
- name: the ends of FP64 to S8 with Sat
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 127 0x405fdfffffffffff 127.5 0x405fe00000000001
       | 128 129.5 -128 0xc0600fffffffffff -128.5 0xc060100000000001 -129 -130.5
  run: BSTART.VEC TCVT, FP64; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: &tile5 S8 | 0*4 1 -1 127 -128 | 0 0 -128 127*5 | 127 127 -128*6}}
- name: FP64 to S4X2 with Sat
  given: {tiles: {T#1: FP64 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP64 to S4X2 with Sat
  given:
    tiles:
      T#1: FP64 shape=32x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 7 0x401dffffffffffff 7.5 0x401e000000000001
       | 8 9.5 -8 0xc020ffffffffffff -8.5 0xc021000000000001 -9 -10.5
  run: BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 0*4 1 -1 7 -8 | 0 0 -8 7*5 | 7 7 -8*6}}
- name: FP64 to U64 with Sat
  given: {tiles: {T#1: FP64 | 1.5 0x43f0000000000001 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 | 2 0xffffffffffffffff 0 0
      U#2: U64 | 1 0xffffffffffffffff 0 0
      U#3: U64 | 1 0xffffffffffffffff 0 0
      U#4: U64 | 2 0xffffffffffffffff 0 0
      U#5: U64 | 2 0xffffffffffffffff 0 0
      U#6: U64 | 1 0xffffffffffffffff 0 0
      U#7: U64 | 2 0xffffffffffffffff 0 0
- name: the ends of FP64 to U64 with Sat
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x43f0000000000000 0x43f0000000000001 0xbfdfffffffffffff -0.5
       | 0xbfe0000000000001 -1 -2.5 0 -0 5e-324 -5e-324 1.5
  run: BSTART.VEC TCVT, FP64; B.DATR U64, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile6 U64
       | 0*4 1 0 0xffffffffffffffff 0
       | 0 0 0 0xffffffffffffffff*3 0 0
       | 0*7 1
- name: FP64 to U32 with Sat
  given: {tiles: {T#1: FP64 shape=4x8 | 1.5 0x41effffffff00000 0x41f0000000180000 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 | 2 0xffffffff*2 0 0
      U#2: U32 | 1 0xffffffff*2 0 0
      U#3: U32 | 1 0xffffffff*2 0 0
      U#4: U32 | 2 0xffffffff*2 0 0
      U#5: U32 | 2 0xffffffff*2 0 0
      U#6: U32 | 1 0xffffffff*2 0 0
      U#7: U32 | 2 0xffffffff*2 0 0
- name: the ends of FP64 to U32 with Sat
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x41efffffffe00000 0x41efffffffefffff 0x41effffffff00000 0x41effffffff00001
       | 0x41f0000000000000 0x41f0000000180000 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP64; B.DATR U32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32
       | 0*4 1 0 0xffffffff 0
       | 0 0 0 0xffffffff*5
       | 0xffffffff*2 0*6
- name: FP64 to U16 with Sat
  given: {tiles: {T#1: FP64 shape=8x8 | 1.5 65535.5 65537.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 65535 65535 0 0
      U#2: U16 | 1 65535 65535 0 0
      U#3: U16 | 1 65535 65535 0 0
      U#4: U16 | 2 65535 65535 0 0
      U#5: U16 | 2 65535 65535 0 0
      U#6: U16 | 1 65535 65535 0 0
      U#7: U16 | 2 65535 65535 0 0
- name: the ends of FP64 to U16 with Sat
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 65535 0x40efffefffffffff 65535.5 0x40effff000000001
       | 65536 65537.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP64; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: &tile7 U16 | 0*4 1 0 65535 0 | 0 0 0 65535*5 | 65535 65535 0*6}}
- name: FP64 to U8 with Sat
  given: {tiles: {T#1: FP64 shape=16x8 | 1.5 255.5 257.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 255 0 0
      U#2: U8 | 1 255 255 0 0
      U#3: U8 | 1 255 255 0 0
      U#4: U8 | 2 255 255 0 0
      U#5: U8 | 2 255 255 0 0
      U#6: U8 | 1 255 255 0 0
      U#7: U8 | 2 255 255 0 0
- name: the ends of FP64 to U8 with Sat
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 255 0x406fefffffffffff 255.5 0x406ff00000000001
       | 256 257.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP64; B.DATR U8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 0*4 1 0 255 0 | 0 0 0 255*5 | 255 255 0*6}}
- name: FP64 to U4X2 with Sat
  given: {tiles: {T#1: FP64 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: the ends of FP64 to U4X2 with Sat
  given:
    tiles:
      T#1: FP64 shape=32x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 15 0x402effffffffffff 15.5 0x402f000000000001
       | 16 17.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 0*4 1 0 15 0 | 0 0 0 15*5 | 15 15 0*6}}
- name: FP32 to S64 with Sat
  given: {tiles: {T#1: FP32 | 1.5 0x5f000001 -1.5 0xdf000001}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile8 S64 shape=8x4 | 2 0x7fffffffffffffff -2 0x8000000000000000
      U#2: &tile9 S64 shape=8x4 | 1 0x7fffffffffffffff -1 0x8000000000000000
      U#3: &tile10 S64 shape=8x4 | 1 0x7fffffffffffffff -2 0x8000000000000000
      U#4: &tile11 S64 shape=8x4 | 2 0x7fffffffffffffff -1 0x8000000000000000
      U#5: *tile8
      U#6: *tile9
      U#7: *tile11
- name: the ends of FP32 to S64 with Sat
  given:
    tiles:
      T#1: FP32
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0x5f000000 0x5f000001 0xdf000000 0xdf000001
  run: BSTART.VEC TCVT, FP32; B.DATR S64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile12 S64 shape=4x8
       | 0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
       | 0 0 0x8000000000000000 0x7fffffffffffffff*3 0x8000000000000000*2
- name: FP32 to S32 with Sat
  given: {tiles: {T#1: FP32 | 1.5 0x4f000001 -1.5 0xcf000001}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 | 2 0x7fffffff -2 0x80000000
      U#2: S32 | 1 0x7fffffff -1 0x80000000
      U#3: S32 | 1 0x7fffffff -2 0x80000000
      U#4: S32 | 2 0x7fffffff -1 0x80000000
      U#5: S32 | 2 0x7fffffff -2 0x80000000
      U#6: S32 | 1 0x7fffffff -1 0x80000000
      U#7: S32 | 2 0x7fffffff -1 0x80000000
- name: the ends of FP32 to S32 with Sat
  given:
    tiles:
      T#1: FP32
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0x4f000000 0x4f000001 0xcf000000 0xcf000001
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile13 S32
       | 0*4 1 -1 0x7fffffff 0x80000000
       | 0 0 0x80000000 0x7fffffff*3 0x80000000*2
- name: FP32 to S16 with Sat
  given: {tiles: {T#1: FP32 shape=8x8 | 1.5 32767.5 32769.5 -1.5 0xc7000080 0xc7000280}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 32767 -2 -32768 -32768
      U#2: S16 | 1 32767 32767 -1 -32768 -32768
      U#3: S16 | 1 32767 32767 -2 -32768 -32768
      U#4: S16 | 2 32767 32767 -1 -32768 -32768
      U#5: S16 | 2 32767 32767 -2 -32768 -32768
      U#6: S16 | 1 32767 32767 -1 -32768 -32768
      U#7: S16 | 2 32767 32767 -1 -32768 -32768
- name: the ends of FP32 to S16 with Sat
  given:
    tiles:
      T#1: FP32 shape=8x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 32767 0x46fffeff 32767.5 0x46ffff01
       | 32768 32769.5 -32768 0xc700007f 0xc7000080 0xc7000081 -32769 0xc7000280
  run: BSTART.VEC TCVT, FP32; B.DATR S16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile4
- name: FP32 to S8 with Sat
  given: {tiles: {T#1: FP32 shape=16x8 | 1.5 127.5 129.5 -1.5 -128.5 -130.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128 -128
      U#2: S8 | 1 127 127 -1 -128 -128
      U#3: S8 | 1 127 127 -2 -128 -128
      U#4: S8 | 2 127 127 -1 -128 -128
      U#5: S8 | 2 127 127 -2 -128 -128
      U#6: S8 | 1 127 127 -1 -128 -128
      U#7: S8 | 2 127 127 -1 -128 -128
- name: the ends of FP32 to S8 with Sat
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 127 0x42feffff 127.5 0x42ff0001
       | 128 129.5 -128 0xc3007fff -128.5 0xc3008001 -129 -130.5
  run: BSTART.VEC TCVT, FP32; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile5}}
- name: FP32 to S4X2 with Sat
  given: {tiles: {T#1: FP32 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP32 to S4X2 with Sat
  given:
    tiles:
      T#1: FP32 shape=32x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 7 0x40efffff 7.5 0x40f00001
       | 8 9.5 -8 0xc107ffff -8.5 0xc1080001 -9 -10.5
  run: BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 0*4 1 -1 7 -8 | 0 0 -8 7*5 | 7 7 -8*6}}
- name: FP32 to U64 with Sat
  given: {tiles: {T#1: FP32 | 1.5 0x5f800001 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#2: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#3: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#4: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#5: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#6: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#7: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
- name: the ends of FP32 to U64 with Sat
  given:
    tiles:
      T#1: FP32
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0x5f800000 0x5f800001 0xbeffffff -0.5
       | 0xbf000001 -1 -2.5 0 -0 1e-45 -1e-45 1.5
  run: BSTART.VEC TCVT, FP32; B.DATR U64, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile6
- name: FP32 to U32 with Sat
  given: {tiles: {T#1: FP32 | 1.5 0x4f800001 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 | 2 0xffffffff 0 0
      U#2: U32 | 1 0xffffffff 0 0
      U#3: U32 | 1 0xffffffff 0 0
      U#4: U32 | 2 0xffffffff 0 0
      U#5: U32 | 2 0xffffffff 0 0
      U#6: U32 | 1 0xffffffff 0 0
      U#7: U32 | 2 0xffffffff 0 0
- name: the ends of FP32 to U32 with Sat
  given:
    tiles:
      T#1: FP32
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0x4f800000 0x4f800001 0xbeffffff -0.5
       | 0xbf000001 -1 -2.5 0 -0 1e-45 -1e-45 1.5
  run: BSTART.VEC TCVT, FP32; B.DATR U32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: &tile14 U32 | 0*4 1 0 0xffffffff 0 | 0 0 0 0xffffffff*3 0 0 | 0*7 1}}
- name: FP32 to U16 with Sat
  given: {tiles: {T#1: FP32 shape=8x8 | 1.5 65535.5 65537.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 65535 65535 0 0
      U#2: U16 | 1 65535 65535 0 0
      U#3: U16 | 1 65535 65535 0 0
      U#4: U16 | 2 65535 65535 0 0
      U#5: U16 | 2 65535 65535 0 0
      U#6: U16 | 1 65535 65535 0 0
      U#7: U16 | 2 65535 65535 0 0
- name: the ends of FP32 to U16 with Sat
  given:
    tiles:
      T#1: FP32 shape=8x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 65535 0x477fff7f 65535.5 0x477fff81
       | 65536 65537.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP32; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile7}}
- name: FP32 to U8 with Sat
  given: {tiles: {T#1: FP32 shape=16x8 | 1.5 255.5 257.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 255 0 0
      U#2: U8 | 1 255 255 0 0
      U#3: U8 | 1 255 255 0 0
      U#4: U8 | 2 255 255 0 0
      U#5: U8 | 2 255 255 0 0
      U#6: U8 | 1 255 255 0 0
      U#7: U8 | 2 255 255 0 0
- name: the ends of FP32 to U8 with Sat
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 255 0x437f7fff 255.5 0x437f8001
       | 256 257.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP32; B.DATR U8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 0*4 1 0 255 0 | 0 0 0 255*5 | 255 255 0*6}}
- name: FP32 to U4X2 with Sat
  given: {tiles: {T#1: FP32 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: the ends of FP32 to U4X2 with Sat
  given:
    tiles:
      T#1: FP32 shape=32x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 15 0x4177ffff 15.5 0x41780001
       | 16 17.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 0*4 1 0 15 0 | 0 0 0 15*5 | 15 15 0*6}}
- name: TF32 to S64 with Sat
  given: {tiles: {T#1: TF32 | 1.5 9.23e18 -1.5 0xdf002000}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile8
      U#2: *tile9
      U#3: *tile10
      U#4: *tile11
      U#5: *tile8
      U#6: *tile9
      U#7: *tile11
- name: the ends of TF32 to S64 with Sat
  given:
    tiles:
      T#1: TF32
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 0x5f000000 9.23e18 0xdf000000 0xdf002000
  run: BSTART.VEC TCVT, TF32; B.DATR S64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile12
- name: TF32 to S32 with Sat
  given: {tiles: {T#1: TF32 | 1.5 2.15e9 -1.5 -2.15e9}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 | 2 0x7fffffff -2 0x80000000
      U#2: S32 | 1 0x7fffffff -1 0x80000000
      U#3: S32 | 1 0x7fffffff -2 0x80000000
      U#4: S32 | 2 0x7fffffff -1 0x80000000
      U#5: S32 | 2 0x7fffffff -2 0x80000000
      U#6: S32 | 1 0x7fffffff -1 0x80000000
      U#7: S32 | 2 0x7fffffff -1 0x80000000
- name: the ends of TF32 to S32 with Sat
  given:
    tiles:
      T#1: TF32
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 2.147e9 2.15e9 0xcf000000 -2.15e9
  run: BSTART.VEC TCVT, TF32; B.DATR S32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile13
- name: TF32 to S16 with Sat
  given: {tiles: {T#1: TF32 shape=16x4 | 1.5 32800 -1.5 -32800}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 -2 -32768
      U#2: S16 | 1 32767 -1 -32768
      U#3: S16 | 1 32767 -2 -32768
      U#4: S16 | 2 32767 -1 -32768
      U#5: S16 | 2 32767 -2 -32768
      U#6: S16 | 1 32767 -1 -32768
      U#7: S16 | 2 32767 -1 -32768
- name: the ends of TF32 to S16 with Sat
  given:
    tiles:
      T#1: TF32 shape=8x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 32768 32800 -32768 -32800
  run: BSTART.VEC TCVT, TF32; B.DATR S16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile15 S16
       | 0*4 1 -1 32767 -32768
       | 0 0 -32768 32767 32767 32767 -32768 -32768
- name: TF32 to S8 with Sat
  given: {tiles: {T#1: TF32 shape=16x8 | 1.5 127.5 129.5 -1.5 -128.5 -130.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128 -128
      U#2: S8 | 1 127 127 -1 -128 -128
      U#3: S8 | 1 127 127 -2 -128 -128
      U#4: S8 | 2 127 127 -1 -128 -128
      U#5: S8 | 2 127 127 -2 -128 -128
      U#6: S8 | 1 127 127 -1 -128 -128
      U#7: S8 | 2 127 127 -1 -128 -128
- name: the ends of TF32 to S8 with Sat
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 127 0x42fee000 127.5 0x42ff2000
       | 128 129.5 -128 0xc3006000 -128.5 0xc300a000 -129 -130.5
  run: BSTART.VEC TCVT, TF32; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile5}}
- name: TF32 to S4X2 with Sat
  given: {tiles: {T#1: TF32 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of TF32 to S4X2 with Sat
  given:
    tiles:
      T#1: TF32 shape=32x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 7 7.496 7.5 7.504
       | 8 9.5 -8 -8.49 -8.5 -8.51 -9 -10.5
  run: BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 0*4 1 -1 7 -8 | 0 0 -8 7*5 | 7 7 -8*6}}
- name: TF32 to U64 with Sat
  given: {tiles: {T#1: TF32 | 1.5 0x5f802000 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#2: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#3: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#4: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#5: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#6: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#7: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
- name: the ends of TF32 to U64 with Sat
  given:
    tiles:
      T#1: TF32
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 0x5f800000 0x5f802000 -0.4998 -0.5
       | -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: BSTART.VEC TCVT, TF32; B.DATR U64, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile6
- name: TF32 to U32 with Sat
  given: {tiles: {T#1: TF32 | 1.5 4.3e9 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 | 2 0xffffffff 0 0
      U#2: U32 | 1 0xffffffff 0 0
      U#3: U32 | 1 0xffffffff 0 0
      U#4: U32 | 2 0xffffffff 0 0
      U#5: U32 | 2 0xffffffff 0 0
      U#6: U32 | 1 0xffffffff 0 0
      U#7: U32 | 2 0xffffffff 0 0
- name: the ends of TF32 to U32 with Sat
  given:
    tiles:
      T#1: TF32
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 4.295e9 4.3e9 -0.4998 -0.5
       | -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: BSTART.VEC TCVT, TF32; B.DATR U32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile14}}
- name: TF32 to U16 with Sat
  given: {tiles: {T#1: TF32 shape=16x4 | 1.5 65600 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 65535 0 0
      U#2: U16 | 1 65535 0 0
      U#3: U16 | 1 65535 0 0
      U#4: U16 | 2 65535 0 0
      U#5: U16 | 2 65535 0 0
      U#6: U16 | 1 65535 0 0
      U#7: U16 | 2 65535 0 0
- name: the ends of TF32 to U16 with Sat
  given:
    tiles:
      T#1: TF32 shape=8x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 65536 65600 -0.4998 -0.5
       | -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: BSTART.VEC TCVT, TF32; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: &tile16 U16 | 0*4 1 0 65535 0 | 0 0 0 65535 65535 65535 0 0 | 0*7 1}}
- name: TF32 to U8 with Sat
  given: {tiles: {T#1: TF32 shape=16x8 | 1.5 255.5 257.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 255 0 0
      U#2: U8 | 1 255 255 0 0
      U#3: U8 | 1 255 255 0 0
      U#4: U8 | 2 255 255 0 0
      U#5: U8 | 2 255 255 0 0
      U#6: U8 | 1 255 255 0 0
      U#7: U8 | 2 255 255 0 0
- name: the ends of TF32 to U8 with Sat
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 255 255.375 255.5 255.625
       | 256 257.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: BSTART.VEC TCVT, TF32; B.DATR U8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 0*4 1 0 255 0 | 0 0 0 255*5 | 255 255 0*6}}
- name: TF32 to U4X2 with Sat
  given: {tiles: {T#1: TF32 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: the ends of TF32 to U4X2 with Sat
  given:
    tiles:
      T#1: TF32 shape=32x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xffc02000 snan 0xff7fe000 0x7f7fe000 15 15.49 15.5 15.51
       | 16 17.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 0*4 1 0 15 0 | 0 0 0 15*5 | 15 15 0*6}}
- name: HF32 to S64 with Sat
  given: {tiles: {T#1: HF32 | 1.5 9.23e18 -1.5 0xdf001000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile8
      U#2: *tile9
      U#3: *tile10
      U#4: *tile11
      U#5: *tile8
      U#6: *tile9
      U#7: *tile11
- name: the ends of HF32 to S64 with Sat
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 0x5f000000 9.23e18 0xdf000000 0xdf001000
  run: BSTART.VEC TCVT, HF32; B.DATR S64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile12
- name: HF32 to S32 with Sat
  given: {tiles: {T#1: HF32 | 1.5 2.149e9 -1.5 0xcf001000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 | 2 0x7fffffff -2 0x80000000
      U#2: S32 | 1 0x7fffffff -1 0x80000000
      U#3: S32 | 1 0x7fffffff -2 0x80000000
      U#4: S32 | 2 0x7fffffff -1 0x80000000
      U#5: S32 | 2 0x7fffffff -2 0x80000000
      U#6: S32 | 1 0x7fffffff -1 0x80000000
      U#7: S32 | 2 0x7fffffff -1 0x80000000
- name: the ends of HF32 to S32 with Sat
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 0x4f000000 2.149e9 0xcf000000 0xcf001000
  run: BSTART.VEC TCVT, HF32; B.DATR S32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile13
- name: HF32 to S16 with Sat
  given: {tiles: {T#1: HF32 shape=16x4 | 1.5 32784 -1.5 -32784}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 -2 -32768
      U#2: S16 | 1 32767 -1 -32768
      U#3: S16 | 1 32767 -2 -32768
      U#4: S16 | 2 32767 -1 -32768
      U#5: S16 | 2 32767 -2 -32768
      U#6: S16 | 1 32767 -1 -32768
      U#7: S16 | 2 32767 -1 -32768
- name: the ends of HF32 to S16 with Sat
  given:
    tiles:
      T#1: HF32 shape=8x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 32768 32784 -32768 -32784
  run: BSTART.VEC TCVT, HF32; B.DATR S16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile15
- name: HF32 to S8 with Sat
  given: {tiles: {T#1: HF32 shape=16x8 | 1.5 127.5 129.5 -1.5 -128.5 -130.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128 -128
      U#2: S8 | 1 127 127 -1 -128 -128
      U#3: S8 | 1 127 127 -2 -128 -128
      U#4: S8 | 2 127 127 -1 -128 -128
      U#5: S8 | 2 127 127 -2 -128 -128
      U#6: S8 | 1 127 127 -1 -128 -128
      U#7: S8 | 2 127 127 -1 -128 -128
- name: the ends of HF32 to S8 with Sat
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 127 127.47 127.5 127.53
       | 128 129.5 -128 0xc3007000 -128.5 0xc3009000 -129 -130.5
  run: BSTART.VEC TCVT, HF32; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile5}}
- name: HF32 to S4X2 with Sat
  given: {tiles: {T#1: HF32 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of HF32 to S4X2 with Sat
  given:
    tiles:
      T#1: HF32 shape=32x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 7 7.498 7.5 7.502
       | 8 9.5 -8 -8.496 -8.5 -8.504 -9 -10.5
  run: BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 0*4 1 -1 7 -8 | 0 0 -8 7*5 | 7 7 -8*6}}
- name: HF32 to U64 with Sat
  given: {tiles: {T#1: HF32 | 1.5 0x5f801000 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#2: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#3: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#4: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#5: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
      U#6: U64 shape=8x4 | 1 0xffffffffffffffff 0 0
      U#7: U64 shape=8x4 | 2 0xffffffffffffffff 0 0
- name: the ends of HF32 to U64 with Sat
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 0x5f800000 0x5f801000 -0.4999 -0.5
       | -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: BSTART.VEC TCVT, HF32; B.DATR U64, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile6
- name: HF32 to U32 with Sat
  given: {tiles: {T#1: HF32 | 1.5 4.297e9 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 | 2 0xffffffff 0 0
      U#2: U32 | 1 0xffffffff 0 0
      U#3: U32 | 1 0xffffffff 0 0
      U#4: U32 | 2 0xffffffff 0 0
      U#5: U32 | 2 0xffffffff 0 0
      U#6: U32 | 1 0xffffffff 0 0
      U#7: U32 | 2 0xffffffff 0 0
- name: the ends of HF32 to U32 with Sat
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 4.295e9 4.297e9 -0.4999 -0.5
       | -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: BSTART.VEC TCVT, HF32; B.DATR U32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile14}}
- name: HF32 to U16 with Sat
  given: {tiles: {T#1: HF32 shape=16x4 | 1.5 65568 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 65535 0 0
      U#2: U16 | 1 65535 0 0
      U#3: U16 | 1 65535 0 0
      U#4: U16 | 2 65535 0 0
      U#5: U16 | 2 65535 0 0
      U#6: U16 | 1 65535 0 0
      U#7: U16 | 2 65535 0 0
- name: the ends of HF32 to U16 with Sat
  given:
    tiles:
      T#1: HF32 shape=8x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 65536 65568 -0.4999 -0.5
       | -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: BSTART.VEC TCVT, HF32; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile16}}
- name: HF32 to U8 with Sat
  given: {tiles: {T#1: HF32 shape=16x8 | 1.5 255.5 257.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 255 0 0
      U#2: U8 | 1 255 255 0 0
      U#3: U8 | 1 255 255 0 0
      U#4: U8 | 2 255 255 0 0
      U#5: U8 | 2 255 255 0 0
      U#6: U8 | 1 255 255 0 0
      U#7: U8 | 2 255 255 0 0
- name: the ends of HF32 to U8 with Sat
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 255 0x437f7000 255.5 0x437f9000
       | 256 257.5 -0.4999 -0.5 -0.5002 -1 -2.5 0
  run: BSTART.VEC TCVT, HF32; B.DATR U8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 0*4 1 0 255 0 | 0 0 0 255*5 | 255 255 0*6}}
- name: HF32 to U4X2 with Sat
  given: {tiles: {T#1: HF32 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: the ends of HF32 to U4X2 with Sat
  given:
    tiles:
      T#1: HF32 shape=32x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 15 15.496 15.5 15.504
       | 16 17.5 -0.4999 -0.5 -0.5002 -1 -2.5 0
  run: BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 0*4 1 0 15 0 | 0 0 0 15*5 | 15 15 0*6}}
- name: FP16 to S64 with Sat
  given: {tiles: {T#1: FP16 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=32x2 | 2 -2
      U#2: S64 shape=32x2 | 1 -1
      U#3: S64 shape=32x2 | 1 -2
      U#4: S64 shape=32x2 | 2 -1
      U#5: S64 shape=32x2 | 2 -2
      U#6: S64 shape=32x2 | 1 -1
      U#7: S64 shape=32x2 | 2 -1
- name: the ends of FP16 to S64 with Sat
  given:
    tiles:
      T#1: &tile17 FP16
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR S64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S64 shape=8x8
       | 0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
       | 0 0 -65504 65504 0*4
- name: FP16 to S32 with Sat
  given: {tiles: {T#1: FP16 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=32x2 | 2 -2
      U#2: S32 shape=32x2 | 1 -1
      U#3: S32 shape=32x2 | 1 -2
      U#4: S32 shape=32x2 | 2 -1
      U#5: S32 shape=32x2 | 2 -2
      U#6: S32 shape=32x2 | 1 -1
      U#7: S32 shape=32x2 | 2 -1
- name: the ends of FP16 to S32 with Sat
  given:
    tiles:
      T#1: *tile17
  run: BSTART.VEC TCVT, FP16; B.DATR S32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S32 shape=8x8 | 0*4 1 -1 0x7fffffff 0x80000000 | 0 0 -65504 65504 0*4}}
- name: FP16 to S16 with Sat
  given: {tiles: {T#1: FP16 | 1.5 32800 -1.5 -32800}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 -2 -32768
      U#2: S16 | 1 32767 -1 -32768
      U#3: S16 | 1 32767 -2 -32768
      U#4: S16 | 2 32767 -1 -32768
      U#5: S16 | 2 32767 -2 -32768
      U#6: S16 | 1 32767 -1 -32768
      U#7: S16 | 2 32767 -1 -32768
- name: the ends of FP16 to S16 with Sat
  given:
    tiles:
      T#1: FP16
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 32768 32800 -32768 -32800
  run: BSTART.VEC TCVT, FP16; B.DATR S16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile15
- name: FP16 to S8 with Sat
  given: {tiles: {T#1: FP16 shape=16x8 | 1.5 127.5 129.5 -1.5 -128.5 -130.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128 -128
      U#2: S8 | 1 127 127 -1 -128 -128
      U#3: S8 | 1 127 127 -2 -128 -128
      U#4: S8 | 2 127 127 -1 -128 -128
      U#5: S8 | 2 127 127 -2 -128 -128
      U#6: S8 | 1 127 127 -1 -128 -128
      U#7: S8 | 2 127 127 -1 -128 -128
- name: the ends of FP16 to S8 with Sat
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 127 0x57f7 127.5 0x57f9
       | 128 129.5 -128 0xd803 -128.5 0xd805 -129 -130.5
  run: BSTART.VEC TCVT, FP16; B.DATR S8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile5}}
- name: FP16 to S4X2 with Sat
  given: {tiles: {T#1: FP16 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP16 to S4X2 with Sat
  given:
    tiles:
      T#1: FP16 shape=32x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 7 7.496 7.5 7.504
       | 8 9.5 -8 -8.49 -8.5 -8.51 -9 -10.5
  run: BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 0*4 1 -1 7 -8 | 0 0 -8 7*5 | 7 7 -8*6}}
- name: FP16 to U64 with Sat
  given: {tiles: {T#1: FP16 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=16x4 | 2 0 0
      U#2: U64 shape=16x4 | 1 0 0
      U#3: U64 shape=16x4 | 1 0 0
      U#4: U64 shape=16x4 | 2 0 0
      U#5: U64 shape=16x4 | 2 0 0
      U#6: U64 shape=16x4 | 1 0 0
      U#7: U64 shape=16x4 | 2 0 0
- name: the ends of FP16 to U64 with Sat
  given: {tiles: {T#1: &tile18 FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan -65504 65504 -0.4998 -0.5 -0.5005 -1 -2.5}}
  run: BSTART.VEC TCVT, FP16; B.DATR U64, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U64 shape=8x8 valid=3x8 cycle | 0*4 1 0 0xffffffffffffffff 0*4 65504 0*5}}
- name: FP16 to U32 with Sat
  given: {tiles: {T#1: FP16 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=16x4 | 2 0 0
      U#2: U32 shape=16x4 | 1 0 0
      U#3: U32 shape=16x4 | 1 0 0
      U#4: U32 shape=16x4 | 2 0 0
      U#5: U32 shape=16x4 | 2 0 0
      U#6: U32 shape=16x4 | 1 0 0
      U#7: U32 shape=16x4 | 2 0 0
- name: the ends of FP16 to U32 with Sat
  given: {tiles: {T#1: *tile18}}
  run: BSTART.VEC TCVT, FP16; B.DATR U32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U32 shape=8x8 valid=3x8 cycle | 0*4 1 0 0xffffffff 0*4 65504 0*5}}
- name: FP16 to U16 with Sat
  given: {tiles: {T#1: FP16 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 0 0
      U#2: U16 | 1 0 0
      U#3: U16 | 1 0 0
      U#4: U16 | 2 0 0
      U#5: U16 | 2 0 0
      U#6: U16 | 1 0 0
      U#7: U16 | 2 0 0
- name: the ends of FP16 to U16 with Sat
  given: {tiles: {T#1: *tile18}}
  run: BSTART.VEC TCVT, FP16; B.DATR U16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U16 valid=3x8 cycle | 0*4 1 0 65535 0*4 65504 0*5}}
- name: FP16 to U8 with Sat
  given: {tiles: {T#1: FP16 shape=16x8 | 1.5 255.5 257.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 255 0 0
      U#2: U8 | 1 255 255 0 0
      U#3: U8 | 1 255 255 0 0
      U#4: U8 | 2 255 255 0 0
      U#5: U8 | 2 255 255 0 0
      U#6: U8 | 1 255 255 0 0
      U#7: U8 | 2 255 255 0 0
- name: the ends of FP16 to U8 with Sat
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 255 255.375 255.5 255.625
       | 256 257.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: BSTART.VEC TCVT, FP16; B.DATR U8, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 0*4 1 0 255 0 | 0 0 0 255*5 | 255 255 0*6}}
- name: FP16 to U4X2 with Sat
  given: {tiles: {T#1: FP16 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: the ends of FP16 to U4X2 with Sat
  given:
    tiles:
      T#1: FP16 shape=32x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 15 15.49 15.5 15.51
       | 16 17.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 0*4 1 0 15 0 | 0 0 0 15*5 | 15 15 0*6}}
- name: BF16 to S64 with Sat
  given: {tiles: {T#1: BF16 | 1.5 9.3e18 -1.5 -9.3e18}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile19 S64 shape=16x4 | 2 0x7fffffffffffffff -2 0x8000000000000000
      U#2: &tile20 S64 shape=16x4 | 1 0x7fffffffffffffff -1 0x8000000000000000
      U#3: S64 shape=16x4 | 1 0x7fffffffffffffff -2 0x8000000000000000
      U#4: &tile21 S64 shape=16x4 | 2 0x7fffffffffffffff -1 0x8000000000000000
      U#5: *tile19
      U#6: *tile20
      U#7: *tile21
- name: BF16 to S32 with Sat
  given: {tiles: {T#1: BF16 | 1.5 2.16e9 -1.5 -2.16e9}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 shape=16x4 | 2 0x7fffffff -2 0x80000000
      U#2: S32 shape=16x4 | 1 0x7fffffff -1 0x80000000
      U#3: S32 shape=16x4 | 1 0x7fffffff -2 0x80000000
      U#4: S32 shape=16x4 | 2 0x7fffffff -1 0x80000000
      U#5: S32 shape=16x4 | 2 0x7fffffff -2 0x80000000
      U#6: S32 shape=16x4 | 1 0x7fffffff -1 0x80000000
      U#7: S32 shape=16x4 | 2 0x7fffffff -1 0x80000000
- name: BF16 to S16 with Sat
  given: {tiles: {T#1: BF16 | 1.5 33024 -1.5 -33024}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 | 2 32767 -2 -32768
      U#2: S16 | 1 32767 -1 -32768
      U#3: S16 | 1 32767 -2 -32768
      U#4: S16 | 2 32767 -1 -32768
      U#5: S16 | 2 32767 -2 -32768
      U#6: S16 | 1 32767 -1 -32768
      U#7: S16 | 2 32767 -1 -32768
- name: BF16 to S8 with Sat
  given: {tiles: {T#1: BF16 shape=16x8 | 1.5 127.5 129 -1.5 -130}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 127 -2 -128
      U#2: S8 | 1 127 127 -1 -128
      U#3: S8 | 1 127 127 -2 -128
      U#4: S8 | 2 127 127 -1 -128
      U#5: S8 | 2 127 127 -2 -128
      U#6: S8 | 1 127 127 -1 -128
      U#7: S8 | 2 127 127 -1 -128
- name: BF16 to S4X2 with Sat
  given: {tiles: {T#1: BF16 shape=32x8 | 1.5 7.5 9.5 -1.5 -8.5 -10.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 to U64 with Sat
  given: {tiles: {T#1: BF16 | 1.5 1.86e19 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=16x4 | 2 0xffffffffffffffff 0 0
      U#2: U64 shape=16x4 | 1 0xffffffffffffffff 0 0
      U#3: U64 shape=16x4 | 1 0xffffffffffffffff 0 0
      U#4: U64 shape=16x4 | 2 0xffffffffffffffff 0 0
      U#5: U64 shape=16x4 | 2 0xffffffffffffffff 0 0
      U#6: U64 shape=16x4 | 1 0xffffffffffffffff 0 0
      U#7: U64 shape=16x4 | 2 0xffffffffffffffff 0 0
- name: BF16 to U32 with Sat
  given: {tiles: {T#1: BF16 | 1.5 4.33e9 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=16x4 | 2 0xffffffff 0 0
      U#2: U32 shape=16x4 | 1 0xffffffff 0 0
      U#3: U32 shape=16x4 | 1 0xffffffff 0 0
      U#4: U32 shape=16x4 | 2 0xffffffff 0 0
      U#5: U32 shape=16x4 | 2 0xffffffff 0 0
      U#6: U32 shape=16x4 | 1 0xffffffff 0 0
      U#7: U32 shape=16x4 | 2 0xffffffff 0 0
- name: BF16 to U16 with Sat
  given: {tiles: {T#1: BF16 | 1.5 66048 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 | 2 65535 0 0
      U#2: U16 | 1 65535 0 0
      U#3: U16 | 1 65535 0 0
      U#4: U16 | 2 65535 0 0
      U#5: U16 | 2 65535 0 0
      U#6: U16 | 1 65535 0 0
      U#7: U16 | 2 65535 0 0
- name: BF16 to U8 with Sat
  given: {tiles: {T#1: BF16 shape=32x4 | 1.5 258 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 0 0
      U#2: U8 | 1 255 0 0
      U#3: U8 | 1 255 0 0
      U#4: U8 | 2 255 0 0
      U#5: U8 | 2 255 0 0
      U#6: U8 | 1 255 0 0
      U#7: U8 | 2 255 0 0
- name: BF16 to U4X2 with Sat
  given: {tiles: {T#1: BF16 shape=32x8 | 1.5 15.5 17.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 15 0 0
      U#2: U4X2 | 1 15 15 0 0
      U#3: U4X2 | 1 15 15 0 0
      U#4: U4X2 | 2 15 15 0 0
      U#5: U4X2 | 2 15 15 0 0
      U#6: U4X2 | 1 15 15 0 0
      U#7: U4X2 | 2 15 15 0 0
- name: HiF8 to S64 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x2 | 2 -2
      U#2: S64 shape=64x2 | 1 -1
      U#3: S64 shape=64x2 | 1 -2
      U#4: S64 shape=64x2 | 2 -1
      U#5: S64 shape=64x2 | 2 -2
      U#6: S64 shape=64x2 | 1 -1
      U#7: S64 shape=64x2 | 2 -1
- name: HiF8 to S32 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x2 | 2 -2
      U#2: S32 shape=64x2 | 1 -1
      U#3: S32 shape=64x2 | 1 -2
      U#4: S32 shape=64x2 | 2 -1
      U#5: S32 shape=64x2 | 2 -2
      U#6: S32 shape=64x2 | 1 -1
      U#7: S32 shape=64x2 | 2 -1
- name: HiF8 to S16 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x2 | 2 -2
      U#2: S16 shape=64x2 | 1 -1
      U#3: S16 shape=64x2 | 1 -2
      U#4: S16 shape=64x2 | 2 -1
      U#5: S16 shape=64x2 | 2 -2
      U#6: S16 shape=64x2 | 1 -1
      U#7: S16 shape=64x2 | 2 -1
- name: HiF8 to S8 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 160 -1.5 -160}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 -2 -128
      U#2: S8 | 1 127 -1 -128
      U#3: S8 | 1 127 -2 -128
      U#4: S8 | 2 127 -1 -128
      U#5: S8 | 2 127 -2 -128
      U#6: S8 | 1 127 -1 -128
      U#7: S8 | 2 127 -1 -128
- name: HiF8 to S4X2 with Sat
  given: {tiles: {T#1: HiF8 shape=32x8 | 1.5 7.5 9 -1.5 -10}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S4X2 | 2 7 7 -2 -8
      U#2: S4X2 | 1 7 7 -1 -8
      U#3: S4X2 | 1 7 7 -2 -8
      U#4: S4X2 | 2 7 7 -1 -8
      U#5: S4X2 | 2 7 7 -2 -8
      U#6: S4X2 | 1 7 7 -1 -8
      U#7: S4X2 | 2 7 7 -1 -8
- name: HiF8 to U64 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=32x4 | 2 0 0
      U#2: U64 shape=32x4 | 1 0 0
      U#3: U64 shape=32x4 | 1 0 0
      U#4: U64 shape=32x4 | 2 0 0
      U#5: U64 shape=32x4 | 2 0 0
      U#6: U64 shape=32x4 | 1 0 0
      U#7: U64 shape=32x4 | 2 0 0
- name: HiF8 to U32 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=32x4 | 2 0 0
      U#2: U32 shape=32x4 | 1 0 0
      U#3: U32 shape=32x4 | 1 0 0
      U#4: U32 shape=32x4 | 2 0 0
      U#5: U32 shape=32x4 | 2 0 0
      U#6: U32 shape=32x4 | 1 0 0
      U#7: U32 shape=32x4 | 2 0 0
- name: HiF8 to U16 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=32x4 | 2 0 0
      U#2: U16 shape=32x4 | 1 0 0
      U#3: U16 shape=32x4 | 1 0 0
      U#4: U16 shape=32x4 | 2 0 0
      U#5: U16 shape=32x4 | 2 0 0
      U#6: U16 shape=32x4 | 1 0 0
      U#7: U16 shape=32x4 | 2 0 0
- name: HiF8 to U8 with Sat
  given: {tiles: {T#1: HiF8 | 1.5 384 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 0 0
      U#2: U8 | 1 255 0 0
      U#3: U8 | 1 255 0 0
      U#4: U8 | 2 255 0 0
      U#5: U8 | 2 255 0 0
      U#6: U8 | 1 255 0 0
      U#7: U8 | 2 255 0 0
- name: HiF8 to U4X2 with Sat
  given: {tiles: {T#1: HiF8 shape=64x4 | 1.5 20 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 0 0
      U#2: U4X2 | 1 15 0 0
      U#3: U4X2 | 1 15 0 0
      U#4: U4X2 | 2 15 0 0
      U#5: U4X2 | 2 15 0 0
      U#6: U4X2 | 1 15 0 0
      U#7: U4X2 | 2 15 0 0
- name: E4M3 to S64 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x2 | 2 -2
      U#2: S64 shape=64x2 | 1 -1
      U#3: S64 shape=64x2 | 1 -2
      U#4: S64 shape=64x2 | 2 -1
      U#5: S64 shape=64x2 | 2 -2
      U#6: S64 shape=64x2 | 1 -1
      U#7: S64 shape=64x2 | 2 -1
- name: E4M3 to S32 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x2 | 2 -2
      U#2: S32 shape=64x2 | 1 -1
      U#3: S32 shape=64x2 | 1 -2
      U#4: S32 shape=64x2 | 2 -1
      U#5: S32 shape=64x2 | 2 -2
      U#6: S32 shape=64x2 | 1 -1
      U#7: S32 shape=64x2 | 2 -1
- name: E4M3 to S16 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x2 | 2 -2
      U#2: S16 shape=64x2 | 1 -1
      U#3: S16 shape=64x2 | 1 -2
      U#4: S16 shape=64x2 | 2 -1
      U#5: S16 shape=64x2 | 2 -2
      U#6: S16 shape=64x2 | 1 -1
      U#7: S16 shape=64x2 | 2 -1
- name: E4M3 to S8 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 144 -1.5 -144}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 -2 -128
      U#2: S8 | 1 127 -1 -128
      U#3: S8 | 1 127 -2 -128
      U#4: S8 | 2 127 -1 -128
      U#5: S8 | 2 127 -2 -128
      U#6: S8 | 1 127 -1 -128
      U#7: S8 | 2 127 -1 -128
- name: E4M3 to S4X2 with Sat
  given: {tiles: {T#1: E4M3 shape=32x8 | 1.5 7.5 9 -1.5 -10}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S4X2 | 2 7 7 -2 -8
      U#2: S4X2 | 1 7 7 -1 -8
      U#3: S4X2 | 1 7 7 -2 -8
      U#4: S4X2 | 2 7 7 -1 -8
      U#5: S4X2 | 2 7 7 -2 -8
      U#6: S4X2 | 1 7 7 -1 -8
      U#7: S4X2 | 2 7 7 -1 -8
- name: E4M3 to U64 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=32x4 | 2 0 0
      U#2: U64 shape=32x4 | 1 0 0
      U#3: U64 shape=32x4 | 1 0 0
      U#4: U64 shape=32x4 | 2 0 0
      U#5: U64 shape=32x4 | 2 0 0
      U#6: U64 shape=32x4 | 1 0 0
      U#7: U64 shape=32x4 | 2 0 0
- name: E4M3 to U32 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=32x4 | 2 0 0
      U#2: U32 shape=32x4 | 1 0 0
      U#3: U32 shape=32x4 | 1 0 0
      U#4: U32 shape=32x4 | 2 0 0
      U#5: U32 shape=32x4 | 2 0 0
      U#6: U32 shape=32x4 | 1 0 0
      U#7: U32 shape=32x4 | 2 0 0
- name: E4M3 to U16 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=32x4 | 2 0 0
      U#2: U16 shape=32x4 | 1 0 0
      U#3: U16 shape=32x4 | 1 0 0
      U#4: U16 shape=32x4 | 2 0 0
      U#5: U16 shape=32x4 | 2 0 0
      U#6: U16 shape=32x4 | 1 0 0
      U#7: U16 shape=32x4 | 2 0 0
- name: E4M3 to U8 with Sat
  given: {tiles: {T#1: E4M3 | 1.5 288 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 0 0
      U#2: U8 | 1 255 0 0
      U#3: U8 | 1 255 0 0
      U#4: U8 | 2 255 0 0
      U#5: U8 | 2 255 0 0
      U#6: U8 | 1 255 0 0
      U#7: U8 | 2 255 0 0
- name: E4M3 to U4X2 with Sat
  given: {tiles: {T#1: E4M3 shape=64x4 | 1.5 18 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 0 0
      U#2: U4X2 | 1 15 0 0
      U#3: U4X2 | 1 15 0 0
      U#4: U4X2 | 2 15 0 0
      U#5: U4X2 | 2 15 0 0
      U#6: U4X2 | 1 15 0 0
      U#7: U4X2 | 2 15 0 0
- name: E5M2 to S64 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x2 | 2 -2
      U#2: S64 shape=64x2 | 1 -1
      U#3: S64 shape=64x2 | 1 -2
      U#4: S64 shape=64x2 | 2 -1
      U#5: S64 shape=64x2 | 2 -2
      U#6: S64 shape=64x2 | 1 -1
      U#7: S64 shape=64x2 | 2 -1
- name: E5M2 to S32 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x2 | 2 -2
      U#2: S32 shape=64x2 | 1 -1
      U#3: S32 shape=64x2 | 1 -2
      U#4: S32 shape=64x2 | 2 -1
      U#5: S32 shape=64x2 | 2 -2
      U#6: S32 shape=64x2 | 1 -1
      U#7: S32 shape=64x2 | 2 -1
- name: E5M2 to S16 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 40960 -1.5 -40960}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 shape=32x4 | 2 32767 -2 -32768
      U#2: S16 shape=32x4 | 1 32767 -1 -32768
      U#3: S16 shape=32x4 | 1 32767 -2 -32768
      U#4: S16 shape=32x4 | 2 32767 -1 -32768
      U#5: S16 shape=32x4 | 2 32767 -2 -32768
      U#6: S16 shape=32x4 | 1 32767 -1 -32768
      U#7: S16 shape=32x4 | 2 32767 -1 -32768
- name: E5M2 to S8 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 160 -1.5 -160}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8 | 2 127 -2 -128
      U#2: S8 | 1 127 -1 -128
      U#3: S8 | 1 127 -2 -128
      U#4: S8 | 2 127 -1 -128
      U#5: S8 | 2 127 -2 -128
      U#6: S8 | 1 127 -1 -128
      U#7: S8 | 2 127 -1 -128
- name: E5M2 to S4X2 with Sat
  given: {tiles: {T#1: E5M2 shape=64x4 | 1.5 10 -1.5 -10}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S4X2 | 2 7 -2 -8
      U#2: S4X2 | 1 7 -1 -8
      U#3: S4X2 | 1 7 -2 -8
      U#4: S4X2 | 2 7 -1 -8
      U#5: S4X2 | 2 7 -2 -8
      U#6: S4X2 | 1 7 -1 -8
      U#7: S4X2 | 2 7 -1 -8
- name: E5M2 to U64 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=32x4 | 2 0 0
      U#2: U64 shape=32x4 | 1 0 0
      U#3: U64 shape=32x4 | 1 0 0
      U#4: U64 shape=32x4 | 2 0 0
      U#5: U64 shape=32x4 | 2 0 0
      U#6: U64 shape=32x4 | 1 0 0
      U#7: U64 shape=32x4 | 2 0 0
- name: E5M2 to U32 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=32x4 | 2 0 0
      U#2: U32 shape=32x4 | 1 0 0
      U#3: U32 shape=32x4 | 1 0 0
      U#4: U32 shape=32x4 | 2 0 0
      U#5: U32 shape=32x4 | 2 0 0
      U#6: U32 shape=32x4 | 1 0 0
      U#7: U32 shape=32x4 | 2 0 0
- name: E5M2 to U16 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=32x4 | 2 0 0
      U#2: U16 shape=32x4 | 1 0 0
      U#3: U16 shape=32x4 | 1 0 0
      U#4: U16 shape=32x4 | 2 0 0
      U#5: U16 shape=32x4 | 2 0 0
      U#6: U16 shape=32x4 | 1 0 0
      U#7: U16 shape=32x4 | 2 0 0
- name: E5M2 to U8 with Sat
  given: {tiles: {T#1: E5M2 | 1.5 320 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 255 0 0
      U#2: U8 | 1 255 0 0
      U#3: U8 | 1 255 0 0
      U#4: U8 | 2 255 0 0
      U#5: U8 | 2 255 0 0
      U#6: U8 | 1 255 0 0
      U#7: U8 | 2 255 0 0
- name: E5M2 to U4X2 with Sat
  given: {tiles: {T#1: E5M2 shape=64x4 | 1.5 20 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 0 0
      U#2: U4X2 | 1 15 0 0
      U#3: U4X2 | 1 15 0 0
      U#4: U4X2 | 2 15 0 0
      U#5: U4X2 | 2 15 0 0
      U#6: U4X2 | 1 15 0 0
      U#7: U4X2 | 2 15 0 0
- name: E3M2 to S64 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x2 | 2 -2
      U#2: S64 shape=64x2 | 1 -1
      U#3: S64 shape=64x2 | 1 -2
      U#4: S64 shape=64x2 | 2 -1
      U#5: S64 shape=64x2 | 2 -2
      U#6: S64 shape=64x2 | 1 -1
      U#7: S64 shape=64x2 | 2 -1
- name: E3M2 to S32 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x2 | 2 -2
      U#2: S32 shape=64x2 | 1 -1
      U#3: S32 shape=64x2 | 1 -2
      U#4: S32 shape=64x2 | 2 -1
      U#5: S32 shape=64x2 | 2 -2
      U#6: S32 shape=64x2 | 1 -1
      U#7: S32 shape=64x2 | 2 -1
- name: E3M2 to S16 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x2 | 2 -2
      U#2: S16 shape=64x2 | 1 -1
      U#3: S16 shape=64x2 | 1 -2
      U#4: S16 shape=64x2 | 2 -1
      U#5: S16 shape=64x2 | 2 -2
      U#6: S16 shape=64x2 | 1 -1
      U#7: S16 shape=64x2 | 2 -1
- name: E3M2 to S8 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 2 -2, U#2: S8 | 1 -1, U#3: S8 | 1 -2, U#4: S8 | 2 -1, U#5: S8 | 2 -2, U#6: S8 | 1 -1, U#7: S8 | 2 -1}}
- name: E3M2 to S4X2 with Sat
  given: {tiles: {T#1: E3M2 shape=64x4 | 1.5 10 -1.5 -10}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S4X2 | 2 7 -2 -8
      U#2: S4X2 | 1 7 -1 -8
      U#3: S4X2 | 1 7 -2 -8
      U#4: S4X2 | 2 7 -1 -8
      U#5: S4X2 | 2 7 -2 -8
      U#6: S4X2 | 1 7 -1 -8
      U#7: S4X2 | 2 7 -1 -8
- name: E3M2 to U64 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=32x4 | 2 0 0
      U#2: U64 shape=32x4 | 1 0 0
      U#3: U64 shape=32x4 | 1 0 0
      U#4: U64 shape=32x4 | 2 0 0
      U#5: U64 shape=32x4 | 2 0 0
      U#6: U64 shape=32x4 | 1 0 0
      U#7: U64 shape=32x4 | 2 0 0
- name: E3M2 to U32 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=32x4 | 2 0 0
      U#2: U32 shape=32x4 | 1 0 0
      U#3: U32 shape=32x4 | 1 0 0
      U#4: U32 shape=32x4 | 2 0 0
      U#5: U32 shape=32x4 | 2 0 0
      U#6: U32 shape=32x4 | 1 0 0
      U#7: U32 shape=32x4 | 2 0 0
- name: E3M2 to U16 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=32x4 | 2 0 0
      U#2: U16 shape=32x4 | 1 0 0
      U#3: U16 shape=32x4 | 1 0 0
      U#4: U16 shape=32x4 | 2 0 0
      U#5: U16 shape=32x4 | 2 0 0
      U#6: U16 shape=32x4 | 1 0 0
      U#7: U16 shape=32x4 | 2 0 0
- name: E3M2 to U8 with Sat
  given: {tiles: {T#1: E3M2 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 0 0
      U#2: U8 | 1 0 0
      U#3: U8 | 1 0 0
      U#4: U8 | 2 0 0
      U#5: U8 | 2 0 0
      U#6: U8 | 1 0 0
      U#7: U8 | 2 0 0
- name: E3M2 to U4X2 with Sat
  given: {tiles: {T#1: E3M2 shape=64x4 | 1.5 20 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 15 0 0
      U#2: U4X2 | 1 15 0 0
      U#3: U4X2 | 1 15 0 0
      U#4: U4X2 | 2 15 0 0
      U#5: U4X2 | 2 15 0 0
      U#6: U4X2 | 1 15 0 0
      U#7: U4X2 | 2 15 0 0
- name: E2M3 to S64 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x2 | 2 -2
      U#2: S64 shape=64x2 | 1 -1
      U#3: S64 shape=64x2 | 1 -2
      U#4: S64 shape=64x2 | 2 -1
      U#5: S64 shape=64x2 | 2 -2
      U#6: S64 shape=64x2 | 1 -1
      U#7: S64 shape=64x2 | 2 -1
- name: E2M3 to S32 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x2 | 2 -2
      U#2: S32 shape=64x2 | 1 -1
      U#3: S32 shape=64x2 | 1 -2
      U#4: S32 shape=64x2 | 2 -1
      U#5: S32 shape=64x2 | 2 -2
      U#6: S32 shape=64x2 | 1 -1
      U#7: S32 shape=64x2 | 2 -1
- name: E2M3 to S16 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x2 | 2 -2
      U#2: S16 shape=64x2 | 1 -1
      U#3: S16 shape=64x2 | 1 -2
      U#4: S16 shape=64x2 | 2 -1
      U#5: S16 shape=64x2 | 2 -2
      U#6: S16 shape=64x2 | 1 -1
      U#7: S16 shape=64x2 | 2 -1
- name: E2M3 to S8 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 2 -2, U#2: S8 | 1 -1, U#3: S8 | 1 -2, U#4: S8 | 2 -1, U#5: S8 | 2 -2, U#6: S8 | 1 -1, U#7: S8 | 2 -1}}
- name: E2M3 to S4X2 with Sat
  given: {tiles: {T#1: E2M3 shape=64x4 | 1.5 7.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S4X2 | 2 7 -2
      U#2: S4X2 | 1 7 -1
      U#3: S4X2 | 1 7 -2
      U#4: S4X2 | 2 7 -1
      U#5: S4X2 | 2 7 -2
      U#6: S4X2 | 1 7 -1
      U#7: S4X2 | 2 7 -1
- name: E2M3 to U64 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=32x4 | 2 0 0
      U#2: U64 shape=32x4 | 1 0 0
      U#3: U64 shape=32x4 | 1 0 0
      U#4: U64 shape=32x4 | 2 0 0
      U#5: U64 shape=32x4 | 2 0 0
      U#6: U64 shape=32x4 | 1 0 0
      U#7: U64 shape=32x4 | 2 0 0
- name: E2M3 to U32 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=32x4 | 2 0 0
      U#2: U32 shape=32x4 | 1 0 0
      U#3: U32 shape=32x4 | 1 0 0
      U#4: U32 shape=32x4 | 2 0 0
      U#5: U32 shape=32x4 | 2 0 0
      U#6: U32 shape=32x4 | 1 0 0
      U#7: U32 shape=32x4 | 2 0 0
- name: E2M3 to U16 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=32x4 | 2 0 0
      U#2: U16 shape=32x4 | 1 0 0
      U#3: U16 shape=32x4 | 1 0 0
      U#4: U16 shape=32x4 | 2 0 0
      U#5: U16 shape=32x4 | 2 0 0
      U#6: U16 shape=32x4 | 1 0 0
      U#7: U16 shape=32x4 | 2 0 0
- name: E2M3 to U8 with Sat
  given: {tiles: {T#1: E2M3 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 | 2 0 0
      U#2: U8 | 1 0 0
      U#3: U8 | 1 0 0
      U#4: U8 | 2 0 0
      U#5: U8 | 2 0 0
      U#6: U8 | 1 0 0
      U#7: U8 | 2 0 0
- name: E2M3 to U4X2 with Sat
  given: {tiles: {T#1: E2M3 shape=64x4 | 1.5 -0.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 0 0
      U#2: U4X2 | 1 0 0
      U#3: U4X2 | 1 0 0
      U#4: U4X2 | 2 0 0
      U#5: U4X2 | 2 0 0
      U#6: U4X2 | 1 0 0
      U#7: U4X2 | 2 0 0
- name: E2M1X2 to S64 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=128x2 | 2 -2
      U#2: S64 shape=128x2 | 1 -1
      U#3: S64 shape=128x2 | 1 -2
      U#4: S64 shape=128x2 | 2 -1
      U#5: S64 shape=128x2 | 2 -2
      U#6: S64 shape=128x2 | 1 -1
      U#7: S64 shape=128x2 | 2 -1
- name: E2M1X2 to S32 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=128x2 | 2 -2
      U#2: S32 shape=128x2 | 1 -1
      U#3: S32 shape=128x2 | 1 -2
      U#4: S32 shape=128x2 | 2 -1
      U#5: S32 shape=128x2 | 2 -2
      U#6: S32 shape=128x2 | 1 -1
      U#7: S32 shape=128x2 | 2 -1
- name: E2M1X2 to S16 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=128x2 | 2 -2
      U#2: S16 shape=128x2 | 1 -1
      U#3: S16 shape=128x2 | 1 -2
      U#4: S16 shape=128x2 | 2 -1
      U#5: S16 shape=128x2 | 2 -2
      U#6: S16 shape=128x2 | 1 -1
      U#7: S16 shape=128x2 | 2 -1
- name: E2M1X2 to S8 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=128x2 | 2 -2
      U#2: S8 shape=128x2 | 1 -1
      U#3: S8 shape=128x2 | 1 -2
      U#4: S8 shape=128x2 | 2 -1
      U#5: S8 shape=128x2 | 2 -2
      U#6: S8 shape=128x2 | 1 -1
      U#7: S8 shape=128x2 | 2 -1
- name: E2M1X2 to S4X2 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S4X2 | 2 -2, U#2: S4X2 | 1 -1, U#3: S4X2 | 1 -2, U#4: S4X2 | 2 -1, U#5: S4X2 | 2 -2, U#6: S4X2 | 1 -1, U#7: S4X2 | 2 -1}}
- name: E2M1X2 to U64 with Sat
  given: {tiles: {T#1: E2M1X2 | 1.5 -0.5 -2}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=64x4 | 2 0 0
      U#2: U64 shape=64x4 | 1 0 0
      U#3: U64 shape=64x4 | 1 0 0
      U#4: U64 shape=64x4 | 2 0 0
      U#5: U64 shape=64x4 | 2 0 0
      U#6: U64 shape=64x4 | 1 0 0
      U#7: U64 shape=64x4 | 2 0 0
- name: E2M1X2 to U32 with Sat
  given: {tiles: {T#1: E2M1X2 | 1.5 -0.5 -2}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=64x4 | 2 0 0
      U#2: U32 shape=64x4 | 1 0 0
      U#3: U32 shape=64x4 | 1 0 0
      U#4: U32 shape=64x4 | 2 0 0
      U#5: U32 shape=64x4 | 2 0 0
      U#6: U32 shape=64x4 | 1 0 0
      U#7: U32 shape=64x4 | 2 0 0
- name: E2M1X2 to U16 with Sat
  given: {tiles: {T#1: E2M1X2 | 1.5 -0.5 -2}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=64x4 | 2 0 0
      U#2: U16 shape=64x4 | 1 0 0
      U#3: U16 shape=64x4 | 1 0 0
      U#4: U16 shape=64x4 | 2 0 0
      U#5: U16 shape=64x4 | 2 0 0
      U#6: U16 shape=64x4 | 1 0 0
      U#7: U16 shape=64x4 | 2 0 0
- name: E2M1X2 to U8 with Sat
  given: {tiles: {T#1: E2M1X2 | 1.5 -0.5 -2}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 shape=64x4 | 2 0 0
      U#2: U8 shape=64x4 | 1 0 0
      U#3: U8 shape=64x4 | 1 0 0
      U#4: U8 shape=64x4 | 2 0 0
      U#5: U8 shape=64x4 | 2 0 0
      U#6: U8 shape=64x4 | 1 0 0
      U#7: U8 shape=64x4 | 2 0 0
- name: E2M1X2 to U4X2 with Sat
  given: {tiles: {T#1: E2M1X2 | 1.5 -0.5 -2}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 0 0
      U#2: U4X2 | 1 0 0
      U#3: U4X2 | 1 0 0
      U#4: U4X2 | 2 0 0
      U#5: U4X2 | 2 0 0
      U#6: U4X2 | 1 0 0
      U#7: U4X2 | 2 0 0
- name: E1M2X2 to S64 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=128x2 | 2 -2
      U#2: S64 shape=128x2 | 1 -1
      U#3: S64 shape=128x2 | 1 -2
      U#4: S64 shape=128x2 | 2 -1
      U#5: S64 shape=128x2 | 2 -2
      U#6: S64 shape=128x2 | 1 -1
      U#7: S64 shape=128x2 | 2 -1
- name: E1M2X2 to S32 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=128x2 | 2 -2
      U#2: S32 shape=128x2 | 1 -1
      U#3: S32 shape=128x2 | 1 -2
      U#4: S32 shape=128x2 | 2 -1
      U#5: S32 shape=128x2 | 2 -2
      U#6: S32 shape=128x2 | 1 -1
      U#7: S32 shape=128x2 | 2 -1
- name: E1M2X2 to S16 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=128x2 | 2 -2
      U#2: S16 shape=128x2 | 1 -1
      U#3: S16 shape=128x2 | 1 -2
      U#4: S16 shape=128x2 | 2 -1
      U#5: S16 shape=128x2 | 2 -2
      U#6: S16 shape=128x2 | 1 -1
      U#7: S16 shape=128x2 | 2 -1
- name: E1M2X2 to S8 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=128x2 | 2 -2
      U#2: S8 shape=128x2 | 1 -1
      U#3: S8 shape=128x2 | 1 -2
      U#4: S8 shape=128x2 | 2 -1
      U#5: S8 shape=128x2 | 2 -2
      U#6: S8 shape=128x2 | 1 -1
      U#7: S8 shape=128x2 | 2 -1
- name: E1M2X2 to S4X2 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S4X2 | 2 -2, U#2: S4X2 | 1 -1, U#3: S4X2 | 1 -2, U#4: S4X2 | 2 -1, U#5: S4X2 | 2 -2, U#6: S4X2 | 1 -1, U#7: S4X2 | 2 -1}}
- name: E1M2X2 to U64 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=128x2 | 2 0
      U#2: U64 shape=128x2 | 1 0
      U#3: U64 shape=128x2 | 1 0
      U#4: U64 shape=128x2 | 2 0
      U#5: U64 shape=128x2 | 2 0
      U#6: U64 shape=128x2 | 1 0
      U#7: U64 shape=128x2 | 2 0
- name: E1M2X2 to U32 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=128x2 | 2 0
      U#2: U32 shape=128x2 | 1 0
      U#3: U32 shape=128x2 | 1 0
      U#4: U32 shape=128x2 | 2 0
      U#5: U32 shape=128x2 | 2 0
      U#6: U32 shape=128x2 | 1 0
      U#7: U32 shape=128x2 | 2 0
- name: E1M2X2 to U16 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=128x2 | 2 0
      U#2: U16 shape=128x2 | 1 0
      U#3: U16 shape=128x2 | 1 0
      U#4: U16 shape=128x2 | 2 0
      U#5: U16 shape=128x2 | 2 0
      U#6: U16 shape=128x2 | 1 0
      U#7: U16 shape=128x2 | 2 0
- name: E1M2X2 to U8 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 shape=128x2 | 2 0
      U#2: U8 shape=128x2 | 1 0
      U#3: U8 shape=128x2 | 1 0
      U#4: U8 shape=128x2 | 2 0
      U#5: U8 shape=128x2 | 2 0
      U#6: U8 shape=128x2 | 1 0
      U#7: U8 shape=128x2 | 2 0
- name: E1M2X2 to U4X2 with Sat
  given: {tiles: {T#1: E1M2X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 0
      U#2: U4X2 | 1 0
      U#3: U4X2 | 1 0
      U#4: U4X2 | 2 0
      U#5: U4X2 | 2 0
      U#6: U4X2 | 1 0
      U#7: U4X2 | 2 0
- name: E8M0 to S64 with Sat
  given: {tiles: {T#1: E8M0 | 2e19}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S64 shape=128x1 | 0x7fffffffffffffff
      U#2: S64 shape=128x1 | 0x7fffffffffffffff
      U#3: S64 shape=128x1 | 0x7fffffffffffffff
      U#4: S64 shape=128x1 | 0x7fffffffffffffff
      U#5: S64 shape=128x1 | 0x7fffffffffffffff
      U#6: S64 shape=128x1 | 0x7fffffffffffffff
      U#7: S64 shape=128x1 | 0x7fffffffffffffff
- name: E8M0 to S32 with Sat
  given: {tiles: {T#1: E8M0 | 4e9}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S32 shape=128x1 | 0x7fffffff
      U#2: S32 shape=128x1 | 0x7fffffff
      U#3: S32 shape=128x1 | 0x7fffffff
      U#4: S32 shape=128x1 | 0x7fffffff
      U#5: S32 shape=128x1 | 0x7fffffff
      U#6: S32 shape=128x1 | 0x7fffffff
      U#7: S32 shape=128x1 | 0x7fffffff
- name: E8M0 to S16 with Sat
  given: {tiles: {T#1: E8M0 | 65536}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S16 shape=128x1 | 32767
      U#2: S16 shape=128x1 | 32767
      U#3: S16 shape=128x1 | 32767
      U#4: S16 shape=128x1 | 32767
      U#5: S16 shape=128x1 | 32767
      U#6: S16 shape=128x1 | 32767
      U#7: S16 shape=128x1 | 32767
- name: E8M0 to S8 with Sat
  given: {tiles: {T#1: E8M0 | 256}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 127, U#2: S8 | 127, U#3: S8 | 127, U#4: S8 | 127, U#5: S8 | 127, U#6: S8 | 127, U#7: S8 | 127}}
- name: E8M0 to S4X2 with Sat
  given: {tiles: {T#1: E8M0 shape=256x1 | 16}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S4X2 | 7, U#2: S4X2 | 7, U#3: S4X2 | 7, U#4: S4X2 | 7, U#5: S4X2 | 7, U#6: S4X2 | 7, U#7: S4X2 | 7}}
- name: E8M0 to U64 with Sat
  given: {tiles: {T#1: E8M0 | 4e19}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=128x1 | 0xffffffffffffffff
      U#2: U64 shape=128x1 | 0xffffffffffffffff
      U#3: U64 shape=128x1 | 0xffffffffffffffff
      U#4: U64 shape=128x1 | 0xffffffffffffffff
      U#5: U64 shape=128x1 | 0xffffffffffffffff
      U#6: U64 shape=128x1 | 0xffffffffffffffff
      U#7: U64 shape=128x1 | 0xffffffffffffffff
- name: E8M0 to U32 with Sat
  given: {tiles: {T#1: E8M0 | 9e9}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=128x1 | 0xffffffff
      U#2: U32 shape=128x1 | 0xffffffff
      U#3: U32 shape=128x1 | 0xffffffff
      U#4: U32 shape=128x1 | 0xffffffff
      U#5: U32 shape=128x1 | 0xffffffff
      U#6: U32 shape=128x1 | 0xffffffff
      U#7: U32 shape=128x1 | 0xffffffff
- name: E8M0 to U16 with Sat
  given: {tiles: {T#1: E8M0 | 131072}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=128x1 | 65535
      U#2: U16 shape=128x1 | 65535
      U#3: U16 shape=128x1 | 65535
      U#4: U16 shape=128x1 | 65535
      U#5: U16 shape=128x1 | 65535
      U#6: U16 shape=128x1 | 65535
      U#7: U16 shape=128x1 | 65535
- name: E8M0 to U8 with Sat
  given: {tiles: {T#1: E8M0 | 512}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 255, U#2: U8 | 255, U#3: U8 | 255, U#4: U8 | 255, U#5: U8 | 255, U#6: U8 | 255, U#7: U8 | 255}}
- name: E8M0 to U4X2 with Sat
  given: {tiles: {T#1: E8M0 shape=256x1 | 32}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U4X2 | 15, U#2: U4X2 | 15, U#3: U4X2 | 15, U#4: U4X2 | 15, U#5: U4X2 | 15, U#6: U4X2 | 15, U#7: U4X2 | 15}}
- name: HiF4X2 to S64 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=128x2 | 2 -2
      U#2: S64 shape=128x2 | 1 -1
      U#3: S64 shape=128x2 | 1 -2
      U#4: S64 shape=128x2 | 2 -1
      U#5: S64 shape=128x2 | 2 -2
      U#6: S64 shape=128x2 | 1 -1
      U#7: S64 shape=128x2 | 2 -1
- name: HiF4X2 to S32 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=128x2 | 2 -2
      U#2: S32 shape=128x2 | 1 -1
      U#3: S32 shape=128x2 | 1 -2
      U#4: S32 shape=128x2 | 2 -1
      U#5: S32 shape=128x2 | 2 -2
      U#6: S32 shape=128x2 | 1 -1
      U#7: S32 shape=128x2 | 2 -1
- name: HiF4X2 to S16 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=128x2 | 2 -2
      U#2: S16 shape=128x2 | 1 -1
      U#3: S16 shape=128x2 | 1 -2
      U#4: S16 shape=128x2 | 2 -1
      U#5: S16 shape=128x2 | 2 -2
      U#6: S16 shape=128x2 | 1 -1
      U#7: S16 shape=128x2 | 2 -1
- name: HiF4X2 to S8 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=128x2 | 2 -2
      U#2: S8 shape=128x2 | 1 -1
      U#3: S8 shape=128x2 | 1 -2
      U#4: S8 shape=128x2 | 2 -1
      U#5: S8 shape=128x2 | 2 -2
      U#6: S8 shape=128x2 | 1 -1
      U#7: S8 shape=128x2 | 2 -1
- name: HiF4X2 to S4X2 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S4X2 | 2 -2, U#2: S4X2 | 1 -1, U#3: S4X2 | 1 -2, U#4: S4X2 | 2 -1, U#5: S4X2 | 2 -2, U#6: S4X2 | 1 -1, U#7: S4X2 | 2 -1}}
- name: HiF4X2 to U64 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U64 shape=128x2 | 2 0
      U#2: U64 shape=128x2 | 1 0
      U#3: U64 shape=128x2 | 1 0
      U#4: U64 shape=128x2 | 2 0
      U#5: U64 shape=128x2 | 2 0
      U#6: U64 shape=128x2 | 1 0
      U#7: U64 shape=128x2 | 2 0
- name: HiF4X2 to U32 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U32 shape=128x2 | 2 0
      U#2: U32 shape=128x2 | 1 0
      U#3: U32 shape=128x2 | 1 0
      U#4: U32 shape=128x2 | 2 0
      U#5: U32 shape=128x2 | 2 0
      U#6: U32 shape=128x2 | 1 0
      U#7: U32 shape=128x2 | 2 0
- name: HiF4X2 to U16 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U16 shape=128x2 | 2 0
      U#2: U16 shape=128x2 | 1 0
      U#3: U16 shape=128x2 | 1 0
      U#4: U16 shape=128x2 | 2 0
      U#5: U16 shape=128x2 | 2 0
      U#6: U16 shape=128x2 | 1 0
      U#7: U16 shape=128x2 | 2 0
- name: HiF4X2 to U8 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8 shape=128x2 | 2 0
      U#2: U8 shape=128x2 | 1 0
      U#3: U8 shape=128x2 | 1 0
      U#4: U8 shape=128x2 | 2 0
      U#5: U8 shape=128x2 | 2 0
      U#6: U8 shape=128x2 | 1 0
      U#7: U8 shape=128x2 | 2 0
- name: HiF4X2 to U4X2 with Sat
  given: {tiles: {T#1: HiF4X2 | 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U4X2 | 2 0
      U#2: U4X2 | 1 0
      U#3: U4X2 | 1 0
      U#4: U4X2 | 2 0
      U#5: U4X2 | 2 0
      U#6: U4X2 | 1 0
      U#7: U4X2 | 2 0
