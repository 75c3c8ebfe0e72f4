id: AVS-TILE-TCVT-ROUND-002
summary: "TCVT: integer rounding"
instruction: TCVT
origin: avs fill, with the model's results
rule: RMode rounds once to and from whole numbers
tags: [numeric-profile]
given: {tiles: {T#1: E8M0 | 0.5}}
expect:
  flags: invalid inexact
  tiles:
    U#1: S4X2 | 0 2 2 3 1 2 -8 0 | -2 -2 -3 -1 -2 -8 0 2
    U#2: S4X2 | 0 2 2 2 1 1 7 0 | -2 -2 -2 -1 -1 -8 0 2
    U#3: S4X2 | 0 2 2 2 1 1 7 -1 | -3 -3 -3 -2 -2 -8 0 2
    U#4: S4X2 | 1 3 3 3 2 2 -8 0 | -2 -2 -2 -1 -1 -8 1 3
    U#5: S4X2 | 1 2 3 3 1 2 -8 -1 | -2 -3 -3 -1 -2 -8 1 2
    U#6: S4X2 | 1 3 3 3 1 1 7 -1 | -3 -3 -3 -1 -1 -8 1 3
    U#7: S4X2 | 1 2 3 3 1 2 -8 0 | -2 -2 -3 -1 -1 -8 1 2
cases:
- name: FP64 to S64
  given:
    tiles:
      T#1: FP64
       | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 -0.5 0xc000000000000001
       | -2.5 0xc004000000000001 0xbff7ffffffffffff -1.5 0.5 0x4000000000000001 2.5 0x4004000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S64 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S64 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S64 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S64 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S64 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S64 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: FP64 to S32
  given:
    tiles:
      T#1: FP64 shape=4x8
       | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 0x41dfffffffe00000 -0.5
       | 0xc000000000000001 -2.5 0xc004000000000001 0xbff7ffffffffffff -1.5 0xc1e0000000100000 0.5 0x4000000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S32 | 0 2 2 3 1 2 0x80000000 0 | -2 -2 -3 -1 -2 0x80000000 0 2
      U#2: S32 | 0 2 2 2 1 1 0x7fffffff 0 | -2 -2 -2 -1 -1 0x80000000 0 2
      U#3: S32 | 0 2 2 2 1 1 0x7fffffff -1 | -3 -3 -3 -2 -2 0x80000000 0 2
      U#4: S32 | 1 3 3 3 2 2 0x80000000 0 | -2 -2 -2 -1 -1 0x80000000 1 3
      U#5: S32 | 1 2 3 3 1 2 0x80000000 -1 | -2 -3 -3 -1 -2 0x80000000 1 2
      U#6: S32 | 1 3 3 3 1 1 0x7fffffff -1 | -3 -3 -3 -1 -1 0x80000000 1 3
      U#7: S32 | 1 2 3 3 1 2 0x80000000 0 | -2 -2 -3 -1 -1 0x80000000 1 2
- name: FP64 to S16
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 32767.5 -0.5
       | 0xc000000000000001 -2.5 0xc004000000000001 0xbff7ffffffffffff -1.5 0xc0e0001000000000 0.5 0x4000000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S16 | 0 2 2 3 1 2 -32768 0 | -2 -2 -3 -1 -2 -32768 0 2
      U#2: S16 | 0 2 2 2 1 1 32767 0 | -2 -2 -2 -1 -1 -32768 0 2
      U#3: S16 | 0 2 2 2 1 1 32767 -1 | -3 -3 -3 -2 -2 -32768 0 2
      U#4: S16 | 1 3 3 3 2 2 -32768 0 | -2 -2 -2 -1 -1 -32768 1 3
      U#5: S16 | 1 2 3 3 1 2 -32768 -1 | -2 -3 -3 -1 -2 -32768 1 2
      U#6: S16 | 1 3 3 3 1 1 32767 -1 | -3 -3 -3 -1 -1 -32768 1 3
      U#7: S16 | 1 2 3 3 1 2 -32768 0 | -2 -2 -3 -1 -1 -32768 1 2
- name: FP64 to S8
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 127.5 -0.5
       | 0xc000000000000001 -2.5 0xc004000000000001 0xbff7ffffffffffff -1.5 -128.5 0.5 0x4000000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: &tile1 S8 | 0 2 2 3 1 2 -128 0 | -2 -2 -3 -1 -2 -128 0 2
      U#2: &tile2 S8 | 0 2 2 2 1 1 127 0 | -2 -2 -2 -1 -1 -128 0 2
      U#3: &tile3 S8 | 0 2 2 2 1 1 127 -1 | -3 -3 -3 -2 -2 -128 0 2
      U#4: &tile4 S8 | 1 3 3 3 2 2 -128 0 | -2 -2 -2 -1 -1 -128 1 3
      U#5: &tile5 S8 | 1 2 3 3 1 2 -128 -1 | -2 -3 -3 -1 -2 -128 1 2
      U#6: &tile6 S8 | 1 3 3 3 1 1 127 -1 | -3 -3 -3 -1 -1 -128 1 3
      U#7: &tile7 S8 | 1 2 3 3 1 2 -128 0 | -2 -2 -3 -1 -1 -128 1 2
- name: FP64 to S4X2
  given:
    tiles:
      T#1: FP64 shape=32x8
       | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 7.5 -0.5
       | 0xc000000000000001 -2.5 0xc004000000000001 0xbff7ffffffffffff -1.5 -8.5 0.5 0x4000000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP64 to U64
  given: {tiles: {T#1: FP64 | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U64, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 | 0 2 2 3 1 2 0
      U#2: U64 | 0 2 2 2 1 1 0
      U#3: U64 | 0 2 2 2 1 1 0xffffffffffffffff
      U#4: U64 | 1 3 3 3 2 2 0
      U#5: U64 | 1 2 3 3 1 2 0xffffffffffffffff
      U#6: U64 | 1 3 3 3 1 1 0xffffffffffffffff
      U#7: U64 | 1 2 3 3 1 2 0
- name: FP64 to U32
  given: {tiles: {T#1: FP64 shape=4x8 | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 0x41effffffff00000 -0.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U32, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 | 0 2 2 3 1 2 0xffffffff 0
      U#2: U32 | 0 2 2 2 1 1 0xffffffff 0
      U#3: U32 | 0 2 2 2 1 1 0xffffffff*2
      U#4: U32 | 1 3 3 3 2 2 0xffffffff 0
      U#5: U32 | 1 2 3 3 1 2 0xffffffff*2
      U#6: U32 | 1 3 3 3 1 1 0xffffffff*2
      U#7: U32 | 1 2 3 3 1 2 0xffffffff 0
- name: FP64 to U16
  given: {tiles: {T#1: FP64 shape=8x8 | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 65535.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U16, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 | 0 2 2 3 1 2 65535 0
      U#2: U16 | 0 2 2 2 1 1 65535 0
      U#3: U16 | 0 2 2 2 1 1 65535 65535
      U#4: U16 | 1 3 3 3 2 2 65535 0
      U#5: U16 | 1 2 3 3 1 2 65535 65535
      U#6: U16 | 1 3 3 3 1 1 65535 65535
      U#7: U16 | 1 2 3 3 1 2 65535 0
- name: FP64 to U8
  given: {tiles: {T#1: FP64 shape=16x8 | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 255.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 3 1 2 255 0
      U#2: U8 | 0 2 2 2 1 1 255 0
      U#3: U8 | 0 2 2 2 1 1 255 255
      U#4: U8 | 1 3 3 3 2 2 255 0
      U#5: U8 | 1 2 3 3 1 2 255 255
      U#6: U8 | 1 3 3 3 1 1 255 255
      U#7: U8 | 1 2 3 3 1 2 255 0
- name: FP64 to U4X2
  given: {tiles: {T#1: FP64 shape=32x8 | 0.5 0x4000000000000001 2.5 0x4004000000000001 0x3ff7ffffffffffff 1.5 15.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 3 1 2 15 0
      U#2: U4X2 | 0 2 2 2 1 1 15 0
      U#3: U4X2 | 0 2 2 2 1 1 15 15
      U#4: U4X2 | 1 3 3 3 2 2 15 0
      U#5: U4X2 | 1 2 3 3 1 2 15 15
      U#6: U4X2 | 1 3 3 3 1 1 15 15
      U#7: U4X2 | 1 2 3 3 1 2 15 0
- name: FP32 to S64
  given:
    tiles:
      T#1: FP32 valid=6x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 0x5f000000 0x5f000001 0xbeffffff -0.5 0xbf000001 -2 0xc0000001 -2.25 0xc01fffff -2.5 0xc0200001 -2.75 0xc03fffff -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001 -1.75 0xbfffffff 0xdf000000 0xdf000001
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RNE; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTZ; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTM; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTP; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RNA; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RTO; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S64, Null, RHB; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S64 valid=6x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 0x8000000000000000*2 0 0 -1 -2*5 -3 -3 -3 -1*4 -2*4 0x8000000000000000*2
      U#2: S64 valid=6x8 cycle | 0 0 0 2*8 1*8 0x8000000000000000*2 0 0 0 -2*8 -1*8 0x8000000000000000*2
      U#3: S64 valid=6x8 cycle | 0 0 0 2*8 1*8 0x8000000000000000*2 -1 -1 -1 -2 -3*7 -1 -2*7 0x8000000000000000*2
      U#4: S64 valid=6x8 cycle | 1 1 1 2 3*7 1 2*7 0x8000000000000000*2 0 0 0 -2*8 -1*8 0x8000000000000000*2
      U#5: S64 valid=6x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0x8000000000000000*2 0 -1 -1 -2*4 -3*4 -1*4 -2*4 0x8000000000000000*2
      U#6: S64 valid=6x8 cycle | 1 1 1 2 3*7 1*8 0x8000000000000000*2 -1 -1 -1 -2 -3*7 -1*8 0x8000000000000000*2
      U#7: S64 valid=6x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0x8000000000000000*2 0 0 -1 -2*5 -3 -3 -3 -1*5 -2 -2 -2 0x8000000000000000*2
- name: FP32 to S32
  given:
    tiles:
      T#1: FP32 valid=6x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 0x4f000000 0x4f000001 0xbeffffff -0.5 0xbf000001 -2 0xc0000001 -2.25 0xc01fffff -2.5 0xc0200001 -2.75 0xc03fffff -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001 -1.75 0xbfffffff 0xcf000000 0xcf000001
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNE; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTZ; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTM; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTP; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNA; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTO; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S32, Null, RHB; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S32 valid=6x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 0x80000000*2 0 0 -1 -2*5 -3 -3 -3 -1*4 -2*4 0x80000000*2
      U#2: S32 valid=6x8 cycle | 0 0 0 2*8 1*8 0x80000000*2 0 0 0 -2*8 -1*8 0x80000000*2
      U#3: S32 valid=6x8 cycle | 0 0 0 2*8 1*8 0x80000000*2 -1 -1 -1 -2 -3*7 -1 -2*7 0x80000000*2
      U#4: S32 valid=6x8 cycle | 1 1 1 2 3*7 1 2*7 0x80000000*2 0 0 0 -2*8 -1*8 0x80000000*2
      U#5: S32 valid=6x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0x80000000*2 0 -1 -1 -2*4 -3*4 -1*4 -2*4 0x80000000*2
      U#6: S32 valid=6x8 cycle | 1 1 1 2 3*7 1*8 0x80000000*2 -1 -1 -1 -2 -3*7 -1*8 0x80000000*2
      U#7: S32 valid=6x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0x80000000*2 0 0 -1 -2*5 -3 -3 -3 -1*5 -2 -2 -2 0x80000000*2
- name: FP32 to S16
  given:
    tiles:
      T#1: FP32 valid=7x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 32767 0x46fffeff 32767.5 0x46ffff01 32768 32769.5 0xbeffffff -0.5 0xbf000001 -2 0xc0000001 -2.25 0xc01fffff -2.5 0xc0200001 -2.75 0xc03fffff -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001 -1.75 0xbfffffff -32768 0xc700007f 0xc7000080 0xc7000081 -32769 0xc7000280
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S16, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S16 valid=7x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 32767 32767 -32768*4 0 0 -1 -2*5 -3 -3 -3 -1*4 -2*4 -32768*6
      U#2: S16 valid=7x8 cycle | 0 0 0 2*8 1*8 32767*4 -32768 -32768 0 0 0 -2*8 -1*8 -32768*6
      U#3: S16 valid=7x8 cycle | 0 0 0 2*8 1*8 32767*4 -32768 -32768 -1 -1 -1 -2 -3*7 -1 -2*7 -32768*6
      U#4: S16 valid=7x8 cycle | 1 1 1 2 3*7 1 2*7 32767 -32768*5 0 0 0 -2*8 -1*8 -32768*6
      U#5: S16 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 32767 32767 -32768*4 0 -1 -1 -2*4 -3*4 -1*4 -2*4 -32768*6
      U#6: S16 valid=7x8 cycle | 1 1 1 2 3*7 1*8 32767*4 -32768 -32768 -1 -1 -1 -2 -3*7 -1*8 -32768*6
      U#7: S16 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 32767 32767 -32768*4 0 0 -1 -2*5 -3 -3 -3 -1*5 -2 -2 -2 -32768*6
- name: FP32 to S8
  given:
    tiles:
      T#1: FP32 shape=16x8 valid=7x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 127 0x42feffff 127.5 0x42ff0001 128 129.5 0xbeffffff -0.5 0xbf000001 -2 0xc0000001 -2.25 0xc01fffff -2.5 0xc0200001 -2.75 0xc03fffff -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001 -1.75 0xbfffffff -128 0xc3007fff -128.5 0xc3008001 -129 -130.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S8, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S8 valid=7x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 127 127 -128*4 0 0 -1 -2*5 -3 -3 -3 -1*4 -2*4 -128*6
      U#2: S8 valid=7x8 cycle | 0 0 0 2*8 1*8 127*4 -128 -128 0 0 0 -2*8 -1*8 -128*6
      U#3: S8 valid=7x8 cycle | 0 0 0 2*8 1*8 127*4 -128 -128 -1 -1 -1 -2 -3*7 -1 -2*7 -128*6
      U#4: S8 valid=7x8 cycle | 1 1 1 2 3*7 1 2*7 127 -128*5 0 0 0 -2*8 -1*8 -128*6
      U#5: S8 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 127 127 -128*4 0 -1 -1 -2*4 -3*4 -1*4 -2*4 -128*6
      U#6: S8 valid=7x8 cycle | 1 1 1 2 3*7 1*8 127*4 -128 -128 -1 -1 -1 -2 -3*7 -1*8 -128*6
      U#7: S8 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 127 127 -128*4 0 0 -1 -2*5 -3 -3 -3 -1*5 -2 -2 -2 -128*6
- name: FP32 to S4X2
  given:
    tiles:
      T#1: FP32 shape=32x8 valid=7x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 7 0x40efffff 7.5 0x40f00001 8 9.5 0xbeffffff -0.5 0xbf000001 -2 0xc0000001 -2.25 0xc01fffff -2.5 0xc0200001 -2.75 0xc03fffff -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001 -1.75 0xbfffffff -8 0xc107ffff -8.5 0xc1080001 -9 -10.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S4X2 valid=7x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 7 7 -8*4 0 0 -1 -2*5 -3 -3 -3 -1*4 -2*4 -8*6
      U#2: S4X2 valid=7x8 cycle | 0 0 0 2*8 1*8 7*4 -8 -8 0 0 0 -2*8 -1*8 -8*6
      U#3: S4X2 valid=7x8 cycle | 0 0 0 2*8 1*8 7*4 -8 -8 -1 -1 -1 -2 -3*7 -1 -2*7 -8*6
      U#4: S4X2 valid=7x8 cycle | 1 1 1 2 3*7 1 2*7 7 -8*5 0 0 0 -2*8 -1*8 -8*6
      U#5: S4X2 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 7 7 -8*4 0 -1 -1 -2*4 -3*4 -1*4 -2*4 -8*6
      U#6: S4X2 valid=7x8 cycle | 1 1 1 2 3*7 1*8 7*4 -8 -8 -1 -1 -1 -2 -3*7 -1*8 -8*6
      U#7: S4X2 valid=7x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 7 7 -8*4 0 0 -1 -2*5 -3 -3 -3 -1*5 -2 -2 -2 -8*6
- name: FP32 to U64
  given:
    tiles:
      T#1: FP32 valid=4x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 0x5f800000 0x5f800001 0xbeffffff -0.5 0xbf000001 -1 -2.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U64, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 valid=4x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 0xffffffffffffffff*2 0 0 0xffffffffffffffff*3
      U#2: U64 valid=4x8 cycle | 0 0 0 2*8 1*8 0xffffffffffffffff*2 0 0 0 0xffffffffffffffff*2
      U#3: U64 valid=4x8 cycle | 0 0 0 2*8 1*8 0xffffffffffffffff*7
      U#4: U64 valid=4x8 cycle | 1 1 1 2 3*7 1 2*7 0xffffffffffffffff*2 0 0 0 0xffffffffffffffff*2
      U#5: U64 valid=4x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0xffffffffffffffff*2 0 0xffffffffffffffff*4
      U#6: U64 valid=4x8 cycle | 1 1 1 2 3*7 1*8 0xffffffffffffffff*7
      U#7: U64 valid=4x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0xffffffffffffffff*2 0 0 0xffffffffffffffff*3
- name: FP32 to U32
  given:
    tiles:
      T#1: FP32 valid=4x8 cycle | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5 0x3fc00001 1.75 0x3fffffff 0x4f800000 0x4f800001 0xbeffffff -0.5 0xbf000001 -1 -2.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U32, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 valid=4x8 cycle | 0 0 1 2*5 3 3 3 1*4 2*4 0xffffffff*2 0 0 0xffffffff*3
      U#2: U32 valid=4x8 cycle | 0 0 0 2*8 1*8 0xffffffff*2 0 0 0 0xffffffff*2
      U#3: U32 valid=4x8 cycle | 0 0 0 2*8 1*8 0xffffffff*7
      U#4: U32 valid=4x8 cycle | 1 1 1 2 3*7 1 2*7 0xffffffff*2 0 0 0 0xffffffff*2
      U#5: U32 valid=4x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0xffffffff*2 0 0xffffffff*4
      U#6: U32 valid=4x8 cycle | 1 1 1 2 3*7 1*8 0xffffffff*7
      U#7: U32 valid=4x8 cycle | 0 1 1 2*4 3*4 1*4 2*4 0xffffffff*2 0 0 0xffffffff*3
- name: FP32 to U16
  given:
    tiles:
      T#1: FP32 shape=8x8
       | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5
       | 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5
       | 0x3fc00001 1.75 0x3fffffff 65535 0x477fff7f 65535.5 0x477fff81 65536
       | 65537.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0x3effffff 0.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U16, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16
       | 0 0 1 2*5
       | 3 3 3 1*4 2
       | 2 2 2 65535*5
       | 65535 0 0 65535 65535 65535 0 0
      U#2: U16
       | 0 0 0 2*5
       | 2 2 2 1*5
       | 1 1 1 65535*5
       | 65535 0 0 0 65535 65535 0 0
      U#3: U16 | 0 0 0 2*5 | 2 2 2 1*5 | 1 1 1 65535*5 | 65535*6 0 0
      U#4: U16
       | 1 1 1 2 3*4
       | 3 3 3 1 2*4
       | 2 2 2 65535*5
       | 65535 0 0 0 65535 65535 1 1
      U#5: U16
       | 0 1 1 2*4 3
       | 3 3 3 1*4 2
       | 2 2 2 65535*5
       | 65535 0 65535*4 0 1
      U#6: U16 | 1 1 1 2 3*4 | 3 3 3 1*5 | 1 1 1 65535*5 | 65535*6 1 1
      U#7: U16
       | 0 1 1 2*4 3
       | 3 3 3 1*4 2
       | 2 2 2 65535*5
       | 65535 0 0 65535 65535 65535 0 1
- name: FP32 to U8
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5
       | 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5
       | 0x3fc00001 1.75 0x3fffffff 255 0x437f7fff 255.5 0x437f8001 256
       | 257.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0x3effffff 0.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U8, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8
       | 0 0 1 2*5
       | 3 3 3 1*4 2
       | 2 2 2 255*5
       | 255 0 0 255 255 255 0 0
      U#2: U8
       | 0 0 0 2*5
       | 2 2 2 1*5
       | 1 1 1 255*5
       | 255 0 0 0 255 255 0 0
      U#3: U8 | 0 0 0 2*5 | 2 2 2 1*5 | 1 1 1 255*5 | 255*6 0 0
      U#4: U8
       | 1 1 1 2 3*4
       | 3 3 3 1 2*4
       | 2 2 2 255*5
       | 255 0 0 0 255 255 1 1
      U#5: U8 | 0 1 1 2*4 3 | 3 3 3 1*4 2 | 2 2 2 255*5 | 255 0 255*4 0 1
      U#6: U8 | 1 1 1 2 3*4 | 3 3 3 1*5 | 1 1 1 255*5 | 255*6 1 1
      U#7: U8
       | 0 1 1 2*4 3
       | 3 3 3 1*4 2
       | 2 2 2 255*5
       | 255 0 0 255 255 255 0 1
- name: FP32 to U4X2
  given:
    tiles:
      T#1: FP32 shape=32x8
       | 0x3effffff 0.5 0x3f000001 2 0x40000001 2.25 0x401fffff 2.5
       | 0x40200001 2.75 0x403fffff 1 0x3f800001 1.25 0x3fbfffff 1.5
       | 0x3fc00001 1.75 0x3fffffff 15 0x4177ffff 15.5 0x41780001 16
       | 17.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0x3effffff 0.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 0 1 2*5 | 3 3 3 1*4 2 | 2 2 2 15*5 | 15 0 0 15 15 15 0 0
      U#2: U4X2 | 0 0 0 2*5 | 2 2 2 1*5 | 1 1 1 15*5 | 15 0 0 0 15 15 0 0
      U#3: U4X2 | 0 0 0 2*5 | 2 2 2 1*5 | 1 1 1 15*5 | 15*6 0 0
      U#4: U4X2
       | 1 1 1 2 3*4
       | 3 3 3 1 2*4
       | 2 2 2 15*5
       | 15 0 0 0 15 15 1 1
      U#5: U4X2 | 0 1 1 2*4 3 | 3 3 3 1*4 2 | 2 2 2 15*5 | 15 0 15*4 0 1
      U#6: U4X2 | 1 1 1 2 3*4 | 3 3 3 1*5 | 1 1 1 15*5 | 15*6 1 1
      U#7: U4X2
       | 0 1 1 2*4 3
       | 3 3 3 1*4 2
       | 2 2 2 15*5
       | 15 0 0 15 15 15 0 1
- name: TF32 to S64
  given:
    tiles:
      T#1: &tile8 TF32
       | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5 -2.002
       | -2.5 -2.502 -1.499 -1.5 0.5 2.002 2.5 2.502
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile9 S64 shape=4x8 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: &tile10 S64 shape=4x8 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: &tile11 S64 shape=4x8 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: &tile12 S64 shape=4x8 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: &tile13 S64 shape=4x8 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: &tile14 S64 shape=4x8 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: &tile15 S64 shape=4x8 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: TF32 to S32
  given:
    tiles:
      T#1: *tile8
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S32 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S32 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S32 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S32 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S32 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S32 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: TF32 to S16
  given:
    tiles:
      T#1: TF32 shape=8x8
       | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5 -2.002
       | -2.5 -2.502 -1.499 -1.5 0.5 2.002 2.5 2.502
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S16 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S16 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S16 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S16 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S16 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S16 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: TF32 to S8
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0.5 2.002 2.5 2.502 1.499 1.5 127.5 -0.5
       | -2.002 -2.5 -2.502 -1.499 -1.5 -128.5 0.5 2.002
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: *tile1
      U#2: *tile2
      U#3: *tile3
      U#4: *tile4
      U#5: *tile5
      U#6: *tile6
      U#7: *tile7
- name: TF32 to S4X2
  given:
    tiles:
      T#1: TF32 shape=32x8
       | 0.5 2.002 2.5 2.502 1.499 1.5 7.5 -0.5
       | -2.002 -2.5 -2.502 -1.499 -1.5 -8.5 0.5 2.002
  run: |
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 to U64
  given: {tiles: {T#1: TF32 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U64, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=4x8 | 0 2 2 3 1 2 0
      U#2: U64 shape=4x8 | 0 2 2 2 1 1 0
      U#3: U64 shape=4x8 | 0 2 2 2 1 1 0xffffffffffffffff
      U#4: U64 shape=4x8 | 1 3 3 3 2 2 0
      U#5: U64 shape=4x8 | 1 2 3 3 1 2 0xffffffffffffffff
      U#6: U64 shape=4x8 | 1 3 3 3 1 1 0xffffffffffffffff
      U#7: U64 shape=4x8 | 1 2 3 3 1 2 0
- name: TF32 to U32
  given: {tiles: {T#1: TF32 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U32, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 | 0 2 2 3 1 2 0
      U#2: U32 | 0 2 2 2 1 1 0
      U#3: U32 | 0 2 2 2 1 1 0xffffffff
      U#4: U32 | 1 3 3 3 2 2 0
      U#5: U32 | 1 2 3 3 1 2 0xffffffff
      U#6: U32 | 1 3 3 3 1 1 0xffffffff
      U#7: U32 | 1 2 3 3 1 2 0
- name: TF32 to U16
  given: {tiles: {T#1: TF32 shape=8x8 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U16, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 | 0 2 2 3 1 2 0
      U#2: U16 | 0 2 2 2 1 1 0
      U#3: U16 | 0 2 2 2 1 1 65535
      U#4: U16 | 1 3 3 3 2 2 0
      U#5: U16 | 1 2 3 3 1 2 65535
      U#6: U16 | 1 3 3 3 1 1 65535
      U#7: U16 | 1 2 3 3 1 2 0
- name: TF32 to U8
  given: {tiles: {T#1: TF32 shape=16x8 | 0.5 2.002 2.5 2.502 1.499 1.5 255.5 -0.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 3 1 2 255 0
      U#2: U8 | 0 2 2 2 1 1 255 0
      U#3: U8 | 0 2 2 2 1 1 255 255
      U#4: U8 | 1 3 3 3 2 2 255 0
      U#5: U8 | 1 2 3 3 1 2 255 255
      U#6: U8 | 1 3 3 3 1 1 255 255
      U#7: U8 | 1 2 3 3 1 2 255 0
- name: TF32 to U4X2
  given: {tiles: {T#1: TF32 shape=32x8 | 0.5 2.002 2.5 2.502 1.499 1.5 15.5 -0.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 3 1 2 15 0
      U#2: U4X2 | 0 2 2 2 1 1 15 0
      U#3: U4X2 | 0 2 2 2 1 1 15 15
      U#4: U4X2 | 1 3 3 3 2 2 15 0
      U#5: U4X2 | 1 2 3 3 1 2 15 15
      U#6: U4X2 | 1 3 3 3 1 1 15 15
      U#7: U4X2 | 1 2 3 3 1 2 15 0
- name: HF32 to S64
  given:
    tiles:
      T#1: &tile16 HF32
       | 0.5 2.001 2.5 2.501 1.4995 1.5 -0.5 -2.001
       | -2.5 -2.501 -1.4995 -1.5 0.5 2.001 2.5 2.501
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile9
      U#2: *tile10
      U#3: *tile11
      U#4: *tile12
      U#5: *tile13
      U#6: *tile14
      U#7: *tile15
- name: HF32 to S32
  given:
    tiles:
      T#1: *tile16
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S32 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S32 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S32 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S32 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S32 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S32 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: HF32 to S16
  given:
    tiles:
      T#1: HF32 shape=8x8
       | 0.5 2.001 2.5 2.501 1.4995 1.5 -0.5 -2.001
       | -2.5 -2.501 -1.4995 -1.5 0.5 2.001 2.5 2.501
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S16 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S16 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S16 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S16 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S16 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S16 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: HF32 to S8
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0.5 2.001 2.5 2.501 1.4995 1.5 127.5 -0.5
       | -2.001 -2.5 -2.501 -1.4995 -1.5 -128.5 0.5 2.001
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: *tile1
      U#2: *tile2
      U#3: *tile3
      U#4: *tile4
      U#5: *tile5
      U#6: *tile6
      U#7: *tile7
- name: HF32 to S4X2
  given:
    tiles:
      T#1: HF32 shape=32x8
       | 0.5 2.001 2.5 2.501 1.4995 1.5 7.5 -0.5
       | -2.001 -2.5 -2.501 -1.4995 -1.5 -8.5 0.5 2.001
  run: |
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 to U64
  given: {tiles: {T#1: HF32 | 0.5 2.001 2.5 2.501 1.4995 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U64, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=4x8 | 0 2 2 3 1 2 0
      U#2: U64 shape=4x8 | 0 2 2 2 1 1 0
      U#3: U64 shape=4x8 | 0 2 2 2 1 1 0xffffffffffffffff
      U#4: U64 shape=4x8 | 1 3 3 3 2 2 0
      U#5: U64 shape=4x8 | 1 2 3 3 1 2 0xffffffffffffffff
      U#6: U64 shape=4x8 | 1 3 3 3 1 1 0xffffffffffffffff
      U#7: U64 shape=4x8 | 1 2 3 3 1 2 0
- name: HF32 to U32
  given: {tiles: {T#1: HF32 | 0.5 2.001 2.5 2.501 1.4995 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U32, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 | 0 2 2 3 1 2 0
      U#2: U32 | 0 2 2 2 1 1 0
      U#3: U32 | 0 2 2 2 1 1 0xffffffff
      U#4: U32 | 1 3 3 3 2 2 0
      U#5: U32 | 1 2 3 3 1 2 0xffffffff
      U#6: U32 | 1 3 3 3 1 1 0xffffffff
      U#7: U32 | 1 2 3 3 1 2 0
- name: HF32 to U16
  given: {tiles: {T#1: HF32 shape=8x8 | 0.5 2.001 2.5 2.501 1.4995 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U16, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 | 0 2 2 3 1 2 0
      U#2: U16 | 0 2 2 2 1 1 0
      U#3: U16 | 0 2 2 2 1 1 65535
      U#4: U16 | 1 3 3 3 2 2 0
      U#5: U16 | 1 2 3 3 1 2 65535
      U#6: U16 | 1 3 3 3 1 1 65535
      U#7: U16 | 1 2 3 3 1 2 0
- name: HF32 to U8
  given: {tiles: {T#1: HF32 shape=16x8 | 0.5 2.001 2.5 2.501 1.4995 1.5 255.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 3 1 2 255 0
      U#2: U8 | 0 2 2 2 1 1 255 0
      U#3: U8 | 0 2 2 2 1 1 255 255
      U#4: U8 | 1 3 3 3 2 2 255 0
      U#5: U8 | 1 2 3 3 1 2 255 255
      U#6: U8 | 1 3 3 3 1 1 255 255
      U#7: U8 | 1 2 3 3 1 2 255 0
- name: HF32 to U4X2
  given: {tiles: {T#1: HF32 shape=32x8 | 0.5 2.001 2.5 2.501 1.4995 1.5 15.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 3 1 2 15 0
      U#2: U4X2 | 0 2 2 2 1 1 15 0
      U#3: U4X2 | 0 2 2 2 1 1 15 15
      U#4: U4X2 | 1 3 3 3 2 2 15 0
      U#5: U4X2 | 1 2 3 3 1 2 15 15
      U#6: U4X2 | 1 3 3 3 1 1 15 15
      U#7: U4X2 | 1 2 3 3 1 2 15 0
- name: FP16 to S64
  given:
    tiles:
      T#1: &tile17 FP16
       | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5 -2.002
       | -2.5 -2.502 -1.499 -1.5 0.5 2.002 2.5 2.502
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile18 S64 shape=8x8 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: &tile19 S64 shape=8x8 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: &tile20 S64 shape=8x8 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: &tile21 S64 shape=8x8 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: &tile22 S64 shape=8x8 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: &tile23 S64 shape=8x8 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: &tile24 S64 shape=8x8 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: FP16 to S32
  given:
    tiles:
      T#1: *tile17
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile25 S32 shape=8x8 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: &tile26 S32 shape=8x8 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: &tile27 S32 shape=8x8 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: &tile28 S32 shape=8x8 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: &tile29 S32 shape=8x8 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: &tile30 S32 shape=8x8 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: &tile31 S32 shape=8x8 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: FP16 to S16
  given:
    tiles:
      T#1: *tile17
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S16 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S16 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S16 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S16 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S16 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S16 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: FP16 to S8
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0.5 2.002 2.5 2.502 1.499 1.5 127.5 -0.5
       | -2.002 -2.5 -2.502 -1.499 -1.5 -128.5 0.5 2.002
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: *tile1
      U#2: *tile2
      U#3: *tile3
      U#4: *tile4
      U#5: *tile5
      U#6: *tile6
      U#7: *tile7
- name: FP16 to S4X2
  given:
    tiles:
      T#1: FP16 shape=32x8
       | 0.5 2.002 2.5 2.502 1.499 1.5 7.5 -0.5
       | -2.002 -2.5 -2.502 -1.499 -1.5 -8.5 0.5 2.002
  run: |
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 to U64
  given: {tiles: {T#1: FP16 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U64, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=8x8 | 0 2 2 3 1 2 0
      U#2: U64 shape=8x8 | 0 2 2 2 1 1 0
      U#3: U64 shape=8x8 | 0 2 2 2 1 1 0xffffffffffffffff
      U#4: U64 shape=8x8 | 1 3 3 3 2 2 0
      U#5: U64 shape=8x8 | 1 2 3 3 1 2 0xffffffffffffffff
      U#6: U64 shape=8x8 | 1 3 3 3 1 1 0xffffffffffffffff
      U#7: U64 shape=8x8 | 1 2 3 3 1 2 0
- name: FP16 to U32
  given: {tiles: {T#1: FP16 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U32, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=8x8 | 0 2 2 3 1 2 0
      U#2: U32 shape=8x8 | 0 2 2 2 1 1 0
      U#3: U32 shape=8x8 | 0 2 2 2 1 1 0xffffffff
      U#4: U32 shape=8x8 | 1 3 3 3 2 2 0
      U#5: U32 shape=8x8 | 1 2 3 3 1 2 0xffffffff
      U#6: U32 shape=8x8 | 1 3 3 3 1 1 0xffffffff
      U#7: U32 shape=8x8 | 1 2 3 3 1 2 0
- name: FP16 to U16
  given: {tiles: {T#1: FP16 | 0.5 2.002 2.5 2.502 1.499 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U16, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 | 0 2 2 3 1 2 0
      U#2: U16 | 0 2 2 2 1 1 0
      U#3: U16 | 0 2 2 2 1 1 65535
      U#4: U16 | 1 3 3 3 2 2 0
      U#5: U16 | 1 2 3 3 1 2 65535
      U#6: U16 | 1 3 3 3 1 1 65535
      U#7: U16 | 1 2 3 3 1 2 0
- name: FP16 to U8
  given: {tiles: {T#1: FP16 shape=16x8 | 0.5 2.002 2.5 2.502 1.499 1.5 255.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 3 1 2 255 0
      U#2: U8 | 0 2 2 2 1 1 255 0
      U#3: U8 | 0 2 2 2 1 1 255 255
      U#4: U8 | 1 3 3 3 2 2 255 0
      U#5: U8 | 1 2 3 3 1 2 255 255
      U#6: U8 | 1 3 3 3 1 1 255 255
      U#7: U8 | 1 2 3 3 1 2 255 0
- name: FP16 to U4X2
  given: {tiles: {T#1: FP16 shape=32x8 | 0.5 2.002 2.5 2.502 1.499 1.5 15.5 -0.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 3 1 2 15 0
      U#2: U4X2 | 0 2 2 2 1 1 15 0
      U#3: U4X2 | 0 2 2 2 1 1 15 15
      U#4: U4X2 | 1 3 3 3 2 2 15 0
      U#5: U4X2 | 1 2 3 3 1 2 15 15
      U#6: U4X2 | 1 3 3 3 1 1 15 15
      U#7: U4X2 | 1 2 3 3 1 2 15 0
- name: BF16 to S64
  given:
    tiles:
      T#1: &tile32 BF16
       | 0.5 0x4001 2.5 0x4021 1.49 1.5 -0.5 0xc001
       | -2.5 0xc021 -1.49 -1.5 0.5 0x4001 2.5 0x4021
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile18
      U#2: *tile19
      U#3: *tile20
      U#4: *tile21
      U#5: *tile22
      U#6: *tile23
      U#7: *tile24
- name: BF16 to S32
  given:
    tiles:
      T#1: *tile32
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile25
      U#2: *tile26
      U#3: *tile27
      U#4: *tile28
      U#5: *tile29
      U#6: *tile30
      U#7: *tile31
- name: BF16 to S16
  given:
    tiles:
      T#1: *tile32
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 | 0 2 2 3 1 2 0 -2 | -2 -3 -1 -2 0 2 2 3
      U#2: S16 | 0 2 2 2 1 1 0 -2 | -2 -2 -1 -1 0 2 2 2
      U#3: S16 | 0 2 2 2 1 1 -1 -3 | -3 -3 -2 -2 0 2 2 2
      U#4: S16 | 1 3 3 3 2 2 0 -2 | -2 -2 -1 -1 1 3 3 3
      U#5: S16 | 1 2 3 3 1 2 -1 -2 | -3 -3 -1 -2 1 2 3 3
      U#6: S16 | 1 3 3 3 1 1 -1 -3 | -3 -3 -1 -1 1 3 3 3
      U#7: S16 | 1 2 3 3 1 2 0 -2 | -2 -3 -1 -1 1 2 3 3
- name: BF16 to S8
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 0.5 0x4001 2.5 0x4021 1.49 1.5 127.5 -0.5
       | 0xc001 -2.5 0xc021 -1.49 -1.5 0.5 0x4001 2.5
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S8 | 0 2 2 3 1 2 -128 0 | -2 -2 -3 -1 -2 0 2 2
      U#2: S8 | 0 2 2 2 1 1 127 0 | -2 -2 -2 -1 -1 0 2 2
      U#3: S8 | 0 2 2 2 1 1 127 -1 | -3 -3 -3 -2 -2 0 2 2
      U#4: S8 | 1 3 3 3 2 2 -128 0 | -2 -2 -2 -1 -1 1 3 3
      U#5: S8 | 1 2 3 3 1 2 -128 -1 | -2 -3 -3 -1 -2 1 2 3
      U#6: S8 | 1 3 3 3 1 1 127 -1 | -3 -3 -3 -1 -1 1 3 3
      U#7: S8 | 1 2 3 3 1 2 -128 0 | -2 -2 -3 -1 -1 1 2 3
- name: BF16 to S4X2
  given:
    tiles:
      T#1: BF16 shape=32x8
       | 0.5 0x4001 2.5 0x4021 1.49 1.5 7.5 -0.5
       | 0xc001 -2.5 0xc021 -1.49 -1.5 -8.5 0.5 0x4001
  run: |
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 to U64
  given: {tiles: {T#1: BF16 | 0.5 0x4001 2.5 0x4021 1.49 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U64, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=8x8 | 0 2 2 3 1 2 0
      U#2: U64 shape=8x8 | 0 2 2 2 1 1 0
      U#3: U64 shape=8x8 | 0 2 2 2 1 1 0xffffffffffffffff
      U#4: U64 shape=8x8 | 1 3 3 3 2 2 0
      U#5: U64 shape=8x8 | 1 2 3 3 1 2 0xffffffffffffffff
      U#6: U64 shape=8x8 | 1 3 3 3 1 1 0xffffffffffffffff
      U#7: U64 shape=8x8 | 1 2 3 3 1 2 0
- name: BF16 to U32
  given: {tiles: {T#1: BF16 | 0.5 0x4001 2.5 0x4021 1.49 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U32, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=8x8 | 0 2 2 3 1 2 0
      U#2: U32 shape=8x8 | 0 2 2 2 1 1 0
      U#3: U32 shape=8x8 | 0 2 2 2 1 1 0xffffffff
      U#4: U32 shape=8x8 | 1 3 3 3 2 2 0
      U#5: U32 shape=8x8 | 1 2 3 3 1 2 0xffffffff
      U#6: U32 shape=8x8 | 1 3 3 3 1 1 0xffffffff
      U#7: U32 shape=8x8 | 1 2 3 3 1 2 0
- name: BF16 to U16
  given: {tiles: {T#1: BF16 | 0.5 0x4001 2.5 0x4021 1.49 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U16, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 | 0 2 2 3 1 2 0
      U#2: U16 | 0 2 2 2 1 1 0
      U#3: U16 | 0 2 2 2 1 1 65535
      U#4: U16 | 1 3 3 3 2 2 0
      U#5: U16 | 1 2 3 3 1 2 65535
      U#6: U16 | 1 3 3 3 1 1 65535
      U#7: U16 | 1 2 3 3 1 2 0
- name: BF16 to U8
  given: {tiles: {T#1: BF16 shape=16x8 | 0.5 0x4001 2.5 0x4021 1.49 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U8, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 3 1 2 0
      U#2: U8 | 0 2 2 2 1 1 0
      U#3: U8 | 0 2 2 2 1 1 255
      U#4: U8 | 1 3 3 3 2 2 0
      U#5: U8 | 1 2 3 3 1 2 255
      U#6: U8 | 1 3 3 3 1 1 255
      U#7: U8 | 1 2 3 3 1 2 0
- name: BF16 to U4X2
  given: {tiles: {T#1: BF16 shape=32x8 | 0.5 0x4001 2.5 0x4021 1.49 1.5 15.5 -0.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR U4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 3 1 2 15 0
      U#2: U4X2 | 0 2 2 2 1 1 15 0
      U#3: U4X2 | 0 2 2 2 1 1 15 15
      U#4: U4X2 | 1 3 3 3 2 2 15 0
      U#5: U4X2 | 1 2 3 3 1 2 15 15
      U#6: U4X2 | 1 3 3 3 1 1 15 15
      U#7: U4X2 | 1 2 3 3 1 2 15 0
- name: HiF8 to S64
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S64, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S64 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S64 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S64 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S64 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S64 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S64 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: HiF8 to S32
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S32, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S32 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S32 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S32 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S32 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S32 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S32 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: HiF8 to S16
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S16, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S16 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S16 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S16 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S16 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S16 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S16 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: HiF8 to S8
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 | 0 2 1 2 0 -2 -1 -2
      U#2: S8 | 0 2 1 1 0 -2 -1 -1
      U#3: S8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S8 | 1 3 2 2 0 -2 -1 -1
      U#5: S8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S8 | 1 3 1 2 0 -2 -1 -1
- name: HiF8 to S4X2
  given: {tiles: {T#1: HiF8 shape=32x8 valid=2x8 cycle | 0.5 2.5 1.375 1.5 7.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S4X2 valid=2x8 cycle | 0 2 1 2 -8 0 -2 -1 -2
      U#2: S4X2 valid=2x8 cycle | 0 2 1 1 7 0 -2 -1 -1
      U#3: S4X2 valid=2x8 cycle | 0 2 1 1 7 -1 -3 -2 -2
      U#4: S4X2 valid=2x8 cycle | 1 3 2 2 -8 0 -2 -1 -1
      U#5: S4X2 valid=2x8 cycle | 1 3 1 2 -8 -1 -3 -1 -2
      U#6: S4X2 valid=2x8 cycle | 1 3 1 1 7 -1 -3 -1 -1
      U#7: S4X2 valid=2x8 cycle | 1 3 1 2 -8 0 -2 -1 -1
- name: HiF8 to U64
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U64, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=16x8 | 0 2 1 2 0
      U#2: U64 shape=16x8 | 0 2 1 1 0
      U#3: U64 shape=16x8 | 0 2 1 1 0xffffffffffffffff
      U#4: U64 shape=16x8 | 1 3 2 2 0
      U#5: U64 shape=16x8 | 1 3 1 2 0xffffffffffffffff
      U#6: U64 shape=16x8 | 1 3 1 1 0xffffffffffffffff
      U#7: U64 shape=16x8 | 1 3 1 2 0
- name: HiF8 to U32
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=16x8 | 0 2 1 2 0
      U#2: U32 shape=16x8 | 0 2 1 1 0
      U#3: U32 shape=16x8 | 0 2 1 1 0xffffffff
      U#4: U32 shape=16x8 | 1 3 2 2 0
      U#5: U32 shape=16x8 | 1 3 1 2 0xffffffff
      U#6: U32 shape=16x8 | 1 3 1 1 0xffffffff
      U#7: U32 shape=16x8 | 1 3 1 2 0
- name: HiF8 to U16
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=16x8 | 0 2 1 2 0
      U#2: U16 shape=16x8 | 0 2 1 1 0
      U#3: U16 shape=16x8 | 0 2 1 1 65535
      U#4: U16 shape=16x8 | 1 3 2 2 0
      U#5: U16 shape=16x8 | 1 3 1 2 65535
      U#6: U16 shape=16x8 | 1 3 1 1 65535
      U#7: U16 shape=16x8 | 1 3 1 2 0
- name: HiF8 to U8
  given: {tiles: {T#1: HiF8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 1 2 0
      U#2: U8 | 0 2 1 1 0
      U#3: U8 | 0 2 1 1 255
      U#4: U8 | 1 3 2 2 0
      U#5: U8 | 1 3 1 2 255
      U#6: U8 | 1 3 1 1 255
      U#7: U8 | 1 3 1 2 0
- name: HiF8 to U4X2
  given: {tiles: {T#1: HiF8 shape=32x8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR U4X2, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 1 2 0
      U#2: U4X2 | 0 2 1 1 0
      U#3: U4X2 | 0 2 1 1 15
      U#4: U4X2 | 1 3 2 2 0
      U#5: U4X2 | 1 3 1 2 15
      U#6: U4X2 | 1 3 1 1 15
      U#7: U4X2 | 1 3 1 2 0
- name: E4M3 to S64
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S64, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S64 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S64 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S64 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S64 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S64 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S64 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E4M3 to S32
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S32, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S32 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S32 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S32 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S32 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S32 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S32 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E4M3 to S16
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S16, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S16 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S16 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S16 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S16 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S16 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S16 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E4M3 to S8
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 | 0 2 1 2 0 -2 -1 -2
      U#2: S8 | 0 2 1 1 0 -2 -1 -1
      U#3: S8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S8 | 1 3 2 2 0 -2 -1 -1
      U#5: S8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S8 | 1 3 1 2 0 -2 -1 -1
- name: E4M3 to S4X2
  given: {tiles: {T#1: E4M3 shape=32x8 valid=2x8 cycle | 0.5 2.5 1.375 1.5 7.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S4X2 valid=2x8 cycle | 0 2 1 2 -8 0 -2 -1 -2
      U#2: S4X2 valid=2x8 cycle | 0 2 1 1 7 0 -2 -1 -1
      U#3: S4X2 valid=2x8 cycle | 0 2 1 1 7 -1 -3 -2 -2
      U#4: S4X2 valid=2x8 cycle | 1 3 2 2 -8 0 -2 -1 -1
      U#5: S4X2 valid=2x8 cycle | 1 3 1 2 -8 -1 -3 -1 -2
      U#6: S4X2 valid=2x8 cycle | 1 3 1 1 7 -1 -3 -1 -1
      U#7: S4X2 valid=2x8 cycle | 1 3 1 2 -8 0 -2 -1 -1
- name: E4M3 to U64
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U64, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=16x8 | 0 2 1 2 0
      U#2: U64 shape=16x8 | 0 2 1 1 0
      U#3: U64 shape=16x8 | 0 2 1 1 0xffffffffffffffff
      U#4: U64 shape=16x8 | 1 3 2 2 0
      U#5: U64 shape=16x8 | 1 3 1 2 0xffffffffffffffff
      U#6: U64 shape=16x8 | 1 3 1 1 0xffffffffffffffff
      U#7: U64 shape=16x8 | 1 3 1 2 0
- name: E4M3 to U32
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=16x8 | 0 2 1 2 0
      U#2: U32 shape=16x8 | 0 2 1 1 0
      U#3: U32 shape=16x8 | 0 2 1 1 0xffffffff
      U#4: U32 shape=16x8 | 1 3 2 2 0
      U#5: U32 shape=16x8 | 1 3 1 2 0xffffffff
      U#6: U32 shape=16x8 | 1 3 1 1 0xffffffff
      U#7: U32 shape=16x8 | 1 3 1 2 0
- name: E4M3 to U16
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=16x8 | 0 2 1 2 0
      U#2: U16 shape=16x8 | 0 2 1 1 0
      U#3: U16 shape=16x8 | 0 2 1 1 65535
      U#4: U16 shape=16x8 | 1 3 2 2 0
      U#5: U16 shape=16x8 | 1 3 1 2 65535
      U#6: U16 shape=16x8 | 1 3 1 1 65535
      U#7: U16 shape=16x8 | 1 3 1 2 0
- name: E4M3 to U8
  given: {tiles: {T#1: E4M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 1 2 0
      U#2: U8 | 0 2 1 1 0
      U#3: U8 | 0 2 1 1 255
      U#4: U8 | 1 3 2 2 0
      U#5: U8 | 1 3 1 2 255
      U#6: U8 | 1 3 1 1 255
      U#7: U8 | 1 3 1 2 0
- name: E4M3 to U4X2
  given: {tiles: {T#1: E4M3 shape=32x8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR U4X2, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 1 2 0
      U#2: U4X2 | 0 2 1 1 0
      U#3: U4X2 | 0 2 1 1 15
      U#4: U4X2 | 1 3 2 2 0
      U#5: U4X2 | 1 3 1 2 15
      U#6: U4X2 | 1 3 1 1 15
      U#7: U4X2 | 1 3 1 2 0
- name: E5M2 to S64
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S64, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S64 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S64 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S64 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S64 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S64 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S64 shape=16x8 | 1 3 2 0 -2 -1
- name: E5M2 to S32
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S32, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S32 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S32 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S32 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S32 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S32 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S32 shape=16x8 | 1 3 2 0 -2 -1
- name: E5M2 to S16
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S16 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S16 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S16 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S16 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S16 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S16 shape=16x8 | 1 3 2 0 -2 -1
- name: E5M2 to S8
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S8, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 | 0 2 2 0 -2 -2
      U#2: S8 | 0 2 1 0 -2 -1
      U#3: S8 | 0 2 1 -1 -3 -2
      U#4: S8 | 1 3 2 0 -2 -1
      U#5: S8 | 1 3 2 -1 -3 -2
      U#6: S8 | 1 3 1 -1 -3 -1
      U#7: S8 | 1 3 2 0 -2 -1
- name: E5M2 to S4X2
  given: {tiles: {T#1: E5M2 shape=32x8 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR S4X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S4X2 | 0 2 2 0 -2 -2
      U#2: S4X2 | 0 2 1 0 -2 -1
      U#3: S4X2 | 0 2 1 -1 -3 -2
      U#4: S4X2 | 1 3 2 0 -2 -1
      U#5: S4X2 | 1 3 2 -1 -3 -2
      U#6: S4X2 | 1 3 1 -1 -3 -1
      U#7: S4X2 | 1 3 2 0 -2 -1
- name: E5M2 to U64
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U64, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=32x4 | 0 2 2 0
      U#2: U64 shape=32x4 | 0 2 1 0
      U#3: U64 shape=32x4 | 0 2 1 0xffffffffffffffff
      U#4: U64 shape=32x4 | 1 3 2 0
      U#5: U64 shape=32x4 | 1 3 2 0xffffffffffffffff
      U#6: U64 shape=32x4 | 1 3 1 0xffffffffffffffff
      U#7: U64 shape=32x4 | 1 3 2 0
- name: E5M2 to U32
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=32x4 | 0 2 2 0
      U#2: U32 shape=32x4 | 0 2 1 0
      U#3: U32 shape=32x4 | 0 2 1 0xffffffff
      U#4: U32 shape=32x4 | 1 3 2 0
      U#5: U32 shape=32x4 | 1 3 2 0xffffffff
      U#6: U32 shape=32x4 | 1 3 1 0xffffffff
      U#7: U32 shape=32x4 | 1 3 2 0
- name: E5M2 to U16
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U16, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=32x4 | 0 2 2 0
      U#2: U16 shape=32x4 | 0 2 1 0
      U#3: U16 shape=32x4 | 0 2 1 65535
      U#4: U16 shape=32x4 | 1 3 2 0
      U#5: U16 shape=32x4 | 1 3 2 65535
      U#6: U16 shape=32x4 | 1 3 1 65535
      U#7: U16 shape=32x4 | 1 3 2 0
- name: E5M2 to U8
  given: {tiles: {T#1: E5M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 0
      U#2: U8 | 0 2 1 0
      U#3: U8 | 0 2 1 255
      U#4: U8 | 1 3 2 0
      U#5: U8 | 1 3 2 255
      U#6: U8 | 1 3 1 255
      U#7: U8 | 1 3 2 0
- name: E5M2 to U4X2
  given: {tiles: {T#1: E5M2 shape=64x4 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR U4X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 0
      U#2: U4X2 | 0 2 1 0
      U#3: U4X2 | 0 2 1 15
      U#4: U4X2 | 1 3 2 0
      U#5: U4X2 | 1 3 2 15
      U#6: U4X2 | 1 3 1 15
      U#7: U4X2 | 1 3 2 0
- name: E3M2 to S64
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S64, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S64 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S64 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S64 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S64 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S64 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S64 shape=16x8 | 1 3 2 0 -2 -1
- name: E3M2 to S32
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S32, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S32 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S32 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S32 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S32 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S32 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S32 shape=16x8 | 1 3 2 0 -2 -1
- name: E3M2 to S16
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=16x8 | 0 2 2 0 -2 -2
      U#2: S16 shape=16x8 | 0 2 1 0 -2 -1
      U#3: S16 shape=16x8 | 0 2 1 -1 -3 -2
      U#4: S16 shape=16x8 | 1 3 2 0 -2 -1
      U#5: S16 shape=16x8 | 1 3 2 -1 -3 -2
      U#6: S16 shape=16x8 | 1 3 1 -1 -3 -1
      U#7: S16 shape=16x8 | 1 3 2 0 -2 -1
- name: E3M2 to S8
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S8, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 | 0 2 2 0 -2 -2
      U#2: S8 | 0 2 1 0 -2 -1
      U#3: S8 | 0 2 1 -1 -3 -2
      U#4: S8 | 1 3 2 0 -2 -1
      U#5: S8 | 1 3 2 -1 -3 -2
      U#6: S8 | 1 3 1 -1 -3 -1
      U#7: S8 | 1 3 2 0 -2 -1
- name: E3M2 to S4X2
  given: {tiles: {T#1: E3M2 shape=32x8 | 0.5 2.5 1.5 -0.5 -2.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR S4X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S4X2 | 0 2 2 0 -2 -2
      U#2: S4X2 | 0 2 1 0 -2 -1
      U#3: S4X2 | 0 2 1 -1 -3 -2
      U#4: S4X2 | 1 3 2 0 -2 -1
      U#5: S4X2 | 1 3 2 -1 -3 -2
      U#6: S4X2 | 1 3 1 -1 -3 -1
      U#7: S4X2 | 1 3 2 0 -2 -1
- name: E3M2 to U64
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U64, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=32x4 | 0 2 2 0
      U#2: U64 shape=32x4 | 0 2 1 0
      U#3: U64 shape=32x4 | 0 2 1 0xffffffffffffffff
      U#4: U64 shape=32x4 | 1 3 2 0
      U#5: U64 shape=32x4 | 1 3 2 0xffffffffffffffff
      U#6: U64 shape=32x4 | 1 3 1 0xffffffffffffffff
      U#7: U64 shape=32x4 | 1 3 2 0
- name: E3M2 to U32
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=32x4 | 0 2 2 0
      U#2: U32 shape=32x4 | 0 2 1 0
      U#3: U32 shape=32x4 | 0 2 1 0xffffffff
      U#4: U32 shape=32x4 | 1 3 2 0
      U#5: U32 shape=32x4 | 1 3 2 0xffffffff
      U#6: U32 shape=32x4 | 1 3 1 0xffffffff
      U#7: U32 shape=32x4 | 1 3 2 0
- name: E3M2 to U16
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U16, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=32x4 | 0 2 2 0
      U#2: U16 shape=32x4 | 0 2 1 0
      U#3: U16 shape=32x4 | 0 2 1 65535
      U#4: U16 shape=32x4 | 1 3 2 0
      U#5: U16 shape=32x4 | 1 3 2 65535
      U#6: U16 shape=32x4 | 1 3 1 65535
      U#7: U16 shape=32x4 | 1 3 2 0
- name: E3M2 to U8
  given: {tiles: {T#1: E3M2 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 2 0
      U#2: U8 | 0 2 1 0
      U#3: U8 | 0 2 1 255
      U#4: U8 | 1 3 2 0
      U#5: U8 | 1 3 2 255
      U#6: U8 | 1 3 1 255
      U#7: U8 | 1 3 2 0
- name: E3M2 to U4X2
  given: {tiles: {T#1: E3M2 shape=64x4 | 0.5 2.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR U4X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 2 0
      U#2: U4X2 | 0 2 1 0
      U#3: U4X2 | 0 2 1 15
      U#4: U4X2 | 1 3 2 0
      U#5: U4X2 | 1 3 2 15
      U#6: U4X2 | 1 3 1 15
      U#7: U4X2 | 1 3 2 0
- name: E2M3 to S64
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S64, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S64 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S64 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S64 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S64 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S64 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S64 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E2M3 to S32
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S32, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S32 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S32 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S32 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S32 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S32 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S32 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E2M3 to S16
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S16, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=16x8 | 0 2 1 2 0 -2 -1 -2
      U#2: S16 shape=16x8 | 0 2 1 1 0 -2 -1 -1
      U#3: S16 shape=16x8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S16 shape=16x8 | 1 3 2 2 0 -2 -1 -1
      U#5: S16 shape=16x8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S16 shape=16x8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S16 shape=16x8 | 1 3 1 2 0 -2 -1 -1
- name: E2M3 to S8
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S8, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 | 0 2 1 2 0 -2 -1 -2
      U#2: S8 | 0 2 1 1 0 -2 -1 -1
      U#3: S8 | 0 2 1 1 -1 -3 -2 -2
      U#4: S8 | 1 3 2 2 0 -2 -1 -1
      U#5: S8 | 1 3 1 2 -1 -3 -1 -2
      U#6: S8 | 1 3 1 1 -1 -3 -1 -1
      U#7: S8 | 1 3 1 2 0 -2 -1 -1
- name: E2M3 to S4X2
  given: {tiles: {T#1: E2M3 shape=32x8 valid=2x8 cycle | 0.5 2.5 1.375 1.5 7.5 -0.5 -2.5 -1.375 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR S4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: S4X2 valid=2x8 cycle | 0 2 1 2 -8 0 -2 -1 -2
      U#2: S4X2 valid=2x8 cycle | 0 2 1 1 7 0 -2 -1 -1
      U#3: S4X2 valid=2x8 cycle | 0 2 1 1 7 -1 -3 -2 -2
      U#4: S4X2 valid=2x8 cycle | 1 3 2 2 -8 0 -2 -1 -1
      U#5: S4X2 valid=2x8 cycle | 1 3 1 2 -8 -1 -3 -1 -2
      U#6: S4X2 valid=2x8 cycle | 1 3 1 1 7 -1 -3 -1 -1
      U#7: S4X2 valid=2x8 cycle | 1 3 1 2 -8 0 -2 -1 -1
- name: E2M3 to U64
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U64, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=16x8 | 0 2 1 2 0
      U#2: U64 shape=16x8 | 0 2 1 1 0
      U#3: U64 shape=16x8 | 0 2 1 1 0xffffffffffffffff
      U#4: U64 shape=16x8 | 1 3 2 2 0
      U#5: U64 shape=16x8 | 1 3 1 2 0xffffffffffffffff
      U#6: U64 shape=16x8 | 1 3 1 1 0xffffffffffffffff
      U#7: U64 shape=16x8 | 1 3 1 2 0
- name: E2M3 to U32
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=16x8 | 0 2 1 2 0
      U#2: U32 shape=16x8 | 0 2 1 1 0
      U#3: U32 shape=16x8 | 0 2 1 1 0xffffffff
      U#4: U32 shape=16x8 | 1 3 2 2 0
      U#5: U32 shape=16x8 | 1 3 1 2 0xffffffff
      U#6: U32 shape=16x8 | 1 3 1 1 0xffffffff
      U#7: U32 shape=16x8 | 1 3 1 2 0
- name: E2M3 to U16
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=16x8 | 0 2 1 2 0
      U#2: U16 shape=16x8 | 0 2 1 1 0
      U#3: U16 shape=16x8 | 0 2 1 1 65535
      U#4: U16 shape=16x8 | 1 3 2 2 0
      U#5: U16 shape=16x8 | 1 3 1 2 65535
      U#6: U16 shape=16x8 | 1 3 1 1 65535
      U#7: U16 shape=16x8 | 1 3 1 2 0
- name: E2M3 to U8
  given: {tiles: {T#1: E2M3 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 | 0 2 1 2 0
      U#2: U8 | 0 2 1 1 0
      U#3: U8 | 0 2 1 1 255
      U#4: U8 | 1 3 2 2 0
      U#5: U8 | 1 3 1 2 255
      U#6: U8 | 1 3 1 1 255
      U#7: U8 | 1 3 1 2 0
- name: E2M3 to U4X2
  given: {tiles: {T#1: E2M3 shape=32x8 | 0.5 2.5 1.375 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR U4X2, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 1 2 0
      U#2: U4X2 | 0 2 1 1 0
      U#3: U4X2 | 0 2 1 1 15
      U#4: U4X2 | 1 3 2 2 0
      U#5: U4X2 | 1 3 1 2 15
      U#6: U4X2 | 1 3 1 1 15
      U#7: U4X2 | 1 3 1 2 0
- name: E2M1X2 to S64
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S64, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x4 | 0 2 0 -2
      U#2: S64 shape=64x4 | 0 1 0 -1
      U#3: S64 shape=64x4 | 0 1 -1 -2
      U#4: S64 shape=64x4 | 1 2 0 -1
      U#5: S64 shape=64x4 | 1 2 -1 -2
      U#6: S64 shape=64x4 | 1 1 -1 -1
      U#7: S64 shape=64x4 | 1 2 0 -1
- name: E2M1X2 to S32
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x4 | 0 2 0 -2
      U#2: S32 shape=64x4 | 0 1 0 -1
      U#3: S32 shape=64x4 | 0 1 -1 -2
      U#4: S32 shape=64x4 | 1 2 0 -1
      U#5: S32 shape=64x4 | 1 2 -1 -2
      U#6: S32 shape=64x4 | 1 1 -1 -1
      U#7: S32 shape=64x4 | 1 2 0 -1
- name: E2M1X2 to S16
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S16, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x4 | 0 2 0 -2
      U#2: S16 shape=64x4 | 0 1 0 -1
      U#3: S16 shape=64x4 | 0 1 -1 -2
      U#4: S16 shape=64x4 | 1 2 0 -1
      U#5: S16 shape=64x4 | 1 2 -1 -2
      U#6: S16 shape=64x4 | 1 1 -1 -1
      U#7: S16 shape=64x4 | 1 2 0 -1
- name: E2M1X2 to S8
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=64x4 | 0 2 0 -2
      U#2: S8 shape=64x4 | 0 1 0 -1
      U#3: S8 shape=64x4 | 0 1 -1 -2
      U#4: S8 shape=64x4 | 1 2 0 -1
      U#5: S8 shape=64x4 | 1 2 -1 -2
      U#6: S8 shape=64x4 | 1 1 -1 -1
      U#7: S8 shape=64x4 | 1 2 0 -1
- name: E2M1X2 to S4X2
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR S4X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S4X2 | 0 2 0 -2
      U#2: S4X2 | 0 1 0 -1
      U#3: S4X2 | 0 1 -1 -2
      U#4: S4X2 | 1 2 0 -1
      U#5: S4X2 | 1 2 -1 -2
      U#6: S4X2 | 1 1 -1 -1
      U#7: S4X2 | 1 2 0 -1
- name: E2M1X2 to U64
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U64, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=64x4 | 0 2 0
      U#2: U64 shape=64x4 | 0 1 0
      U#3: U64 shape=64x4 | 0 1 0xffffffffffffffff
      U#4: U64 shape=64x4 | 1 2 0
      U#5: U64 shape=64x4 | 1 2 0xffffffffffffffff
      U#6: U64 shape=64x4 | 1 1 0xffffffffffffffff
      U#7: U64 shape=64x4 | 1 2 0
- name: E2M1X2 to U32
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U32, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=64x4 | 0 2 0
      U#2: U32 shape=64x4 | 0 1 0
      U#3: U32 shape=64x4 | 0 1 0xffffffff
      U#4: U32 shape=64x4 | 1 2 0
      U#5: U32 shape=64x4 | 1 2 0xffffffff
      U#6: U32 shape=64x4 | 1 1 0xffffffff
      U#7: U32 shape=64x4 | 1 2 0
- name: E2M1X2 to U16
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U16, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=64x4 | 0 2 0
      U#2: U16 shape=64x4 | 0 1 0
      U#3: U16 shape=64x4 | 0 1 65535
      U#4: U16 shape=64x4 | 1 2 0
      U#5: U16 shape=64x4 | 1 2 65535
      U#6: U16 shape=64x4 | 1 1 65535
      U#7: U16 shape=64x4 | 1 2 0
- name: E2M1X2 to U8
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U8, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 shape=64x4 | 0 2 0
      U#2: U8 shape=64x4 | 0 1 0
      U#3: U8 shape=64x4 | 0 1 255
      U#4: U8 shape=64x4 | 1 2 0
      U#5: U8 shape=64x4 | 1 2 255
      U#6: U8 shape=64x4 | 1 1 255
      U#7: U8 shape=64x4 | 1 2 0
- name: E2M1X2 to U4X2
  given: {tiles: {T#1: E2M1X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M1X2; B.DATR U4X2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 0
      U#2: U4X2 | 0 1 0
      U#3: U4X2 | 0 1 15
      U#4: U4X2 | 1 2 0
      U#5: U4X2 | 1 2 15
      U#6: U4X2 | 1 1 15
      U#7: U4X2 | 1 2 0
- name: E1M2X2 to S64
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S64, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x4 | 0 2 0 -2
      U#2: S64 shape=64x4 | 0 1 0 -1
      U#3: S64 shape=64x4 | 0 1 -1 -2
      U#4: S64 shape=64x4 | 1 2 0 -1
      U#5: S64 shape=64x4 | 1 2 -1 -2
      U#6: S64 shape=64x4 | 1 1 -1 -1
      U#7: S64 shape=64x4 | 1 2 0 -1
- name: E1M2X2 to S32
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x4 | 0 2 0 -2
      U#2: S32 shape=64x4 | 0 1 0 -1
      U#3: S32 shape=64x4 | 0 1 -1 -2
      U#4: S32 shape=64x4 | 1 2 0 -1
      U#5: S32 shape=64x4 | 1 2 -1 -2
      U#6: S32 shape=64x4 | 1 1 -1 -1
      U#7: S32 shape=64x4 | 1 2 0 -1
- name: E1M2X2 to S16
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S16, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x4 | 0 2 0 -2
      U#2: S16 shape=64x4 | 0 1 0 -1
      U#3: S16 shape=64x4 | 0 1 -1 -2
      U#4: S16 shape=64x4 | 1 2 0 -1
      U#5: S16 shape=64x4 | 1 2 -1 -2
      U#6: S16 shape=64x4 | 1 1 -1 -1
      U#7: S16 shape=64x4 | 1 2 0 -1
- name: E1M2X2 to S8
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=64x4 | 0 2 0 -2
      U#2: S8 shape=64x4 | 0 1 0 -1
      U#3: S8 shape=64x4 | 0 1 -1 -2
      U#4: S8 shape=64x4 | 1 2 0 -1
      U#5: S8 shape=64x4 | 1 2 -1 -2
      U#6: S8 shape=64x4 | 1 1 -1 -1
      U#7: S8 shape=64x4 | 1 2 0 -1
- name: E1M2X2 to S4X2
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR S4X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S4X2 | 0 2 0 -2
      U#2: S4X2 | 0 1 0 -1
      U#3: S4X2 | 0 1 -1 -2
      U#4: S4X2 | 1 2 0 -1
      U#5: S4X2 | 1 2 -1 -2
      U#6: S4X2 | 1 1 -1 -1
      U#7: S4X2 | 1 2 0 -1
- name: E1M2X2 to U64
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U64, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=64x4 | 0 2 0
      U#2: U64 shape=64x4 | 0 1 0
      U#3: U64 shape=64x4 | 0 1 0xffffffffffffffff
      U#4: U64 shape=64x4 | 1 2 0
      U#5: U64 shape=64x4 | 1 2 0xffffffffffffffff
      U#6: U64 shape=64x4 | 1 1 0xffffffffffffffff
      U#7: U64 shape=64x4 | 1 2 0
- name: E1M2X2 to U32
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U32, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=64x4 | 0 2 0
      U#2: U32 shape=64x4 | 0 1 0
      U#3: U32 shape=64x4 | 0 1 0xffffffff
      U#4: U32 shape=64x4 | 1 2 0
      U#5: U32 shape=64x4 | 1 2 0xffffffff
      U#6: U32 shape=64x4 | 1 1 0xffffffff
      U#7: U32 shape=64x4 | 1 2 0
- name: E1M2X2 to U16
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U16, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=64x4 | 0 2 0
      U#2: U16 shape=64x4 | 0 1 0
      U#3: U16 shape=64x4 | 0 1 65535
      U#4: U16 shape=64x4 | 1 2 0
      U#5: U16 shape=64x4 | 1 2 65535
      U#6: U16 shape=64x4 | 1 1 65535
      U#7: U16 shape=64x4 | 1 2 0
- name: E1M2X2 to U8
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U8, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 shape=64x4 | 0 2 0
      U#2: U8 shape=64x4 | 0 1 0
      U#3: U8 shape=64x4 | 0 1 255
      U#4: U8 shape=64x4 | 1 2 0
      U#5: U8 shape=64x4 | 1 2 255
      U#6: U8 shape=64x4 | 1 1 255
      U#7: U8 shape=64x4 | 1 2 0
- name: E1M2X2 to U4X2
  given: {tiles: {T#1: E1M2X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR U4X2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 0
      U#2: U4X2 | 0 1 0
      U#3: U4X2 | 0 1 15
      U#4: U4X2 | 1 2 0
      U#5: U4X2 | 1 2 15
      U#6: U4X2 | 1 1 15
      U#7: U4X2 | 1 2 0
- name: E8M0 to S64
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S64, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=128x1 | 0
      U#2: S64 shape=128x1 | 0
      U#3: S64 shape=128x1 | 0
      U#4: S64 shape=128x1 | 1
      U#5: S64 shape=128x1 | 1
      U#6: S64 shape=128x1 | 1
      U#7: S64 shape=128x1 | 1
- name: E8M0 to S32
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S32, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=128x1 | 0
      U#2: S32 shape=128x1 | 0
      U#3: S32 shape=128x1 | 0
      U#4: S32 shape=128x1 | 1
      U#5: S32 shape=128x1 | 1
      U#6: S32 shape=128x1 | 1
      U#7: S32 shape=128x1 | 1
- name: E8M0 to S16
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S16, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=128x1 | 0
      U#2: S16 shape=128x1 | 0
      U#3: S16 shape=128x1 | 0
      U#4: S16 shape=128x1 | 1
      U#5: S16 shape=128x1 | 1
      U#6: S16 shape=128x1 | 1
      U#7: S16 shape=128x1 | 1
- name: E8M0 to S8
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S8, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 0, U#2: S8 | 0, U#3: S8 | 0, U#4: S8 | 1, U#5: S8 | 1, U#6: S8 | 1, U#7: S8 | 1}}
- name: E8M0 to S4X2
  given: {tiles: {T#1: E8M0 shape=256x1 | 0.5}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR S4X2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S4X2 | 0, U#2: S4X2 | 0, U#3: S4X2 | 0, U#4: S4X2 | 1, U#5: S4X2 | 1, U#6: S4X2 | 1, U#7: S4X2 | 1}}
- name: E8M0 to U64
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U64, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: U64 shape=128x1 | 0
      U#2: U64 shape=128x1 | 0
      U#3: U64 shape=128x1 | 0
      U#4: U64 shape=128x1 | 1
      U#5: U64 shape=128x1 | 1
      U#6: U64 shape=128x1 | 1
      U#7: U64 shape=128x1 | 1
- name: E8M0 to U32
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U32, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: U32 shape=128x1 | 0
      U#2: U32 shape=128x1 | 0
      U#3: U32 shape=128x1 | 0
      U#4: U32 shape=128x1 | 1
      U#5: U32 shape=128x1 | 1
      U#6: U32 shape=128x1 | 1
      U#7: U32 shape=128x1 | 1
- name: E8M0 to U16
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U16, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: U16 shape=128x1 | 0
      U#2: U16 shape=128x1 | 0
      U#3: U16 shape=128x1 | 0
      U#4: U16 shape=128x1 | 1
      U#5: U16 shape=128x1 | 1
      U#6: U16 shape=128x1 | 1
      U#7: U16 shape=128x1 | 1
- name: E8M0 to U8
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U8, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: U8 | 0, U#2: U8 | 0, U#3: U8 | 0, U#4: U8 | 1, U#5: U8 | 1, U#6: U8 | 1, U#7: U8 | 1}}
- name: E8M0 to U4X2
  given: {tiles: {T#1: E8M0 shape=256x1 | 0.5}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR U4X2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: U4X2 | 0, U#2: U4X2 | 0, U#3: U4X2 | 0, U#4: U4X2 | 1, U#5: U4X2 | 1, U#6: U4X2 | 1, U#7: U4X2 | 1}}
- name: HiF4X2 to S64
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S64, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S64 shape=64x4 | 0 2 0 -2
      U#2: S64 shape=64x4 | 0 1 0 -1
      U#3: S64 shape=64x4 | 0 1 -1 -2
      U#4: S64 shape=64x4 | 1 2 0 -1
      U#5: S64 shape=64x4 | 1 2 -1 -2
      U#6: S64 shape=64x4 | 1 1 -1 -1
      U#7: S64 shape=64x4 | 1 2 0 -1
- name: HiF4X2 to S32
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S32, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S32 shape=64x4 | 0 2 0 -2
      U#2: S32 shape=64x4 | 0 1 0 -1
      U#3: S32 shape=64x4 | 0 1 -1 -2
      U#4: S32 shape=64x4 | 1 2 0 -1
      U#5: S32 shape=64x4 | 1 2 -1 -2
      U#6: S32 shape=64x4 | 1 1 -1 -1
      U#7: S32 shape=64x4 | 1 2 0 -1
- name: HiF4X2 to S16
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S16, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S16 shape=64x4 | 0 2 0 -2
      U#2: S16 shape=64x4 | 0 1 0 -1
      U#3: S16 shape=64x4 | 0 1 -1 -2
      U#4: S16 shape=64x4 | 1 2 0 -1
      U#5: S16 shape=64x4 | 1 2 -1 -2
      U#6: S16 shape=64x4 | 1 1 -1 -1
      U#7: S16 shape=64x4 | 1 2 0 -1
- name: HiF4X2 to S8
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S8 shape=64x4 | 0 2 0 -2
      U#2: S8 shape=64x4 | 0 1 0 -1
      U#3: S8 shape=64x4 | 0 1 -1 -2
      U#4: S8 shape=64x4 | 1 2 0 -1
      U#5: S8 shape=64x4 | 1 2 -1 -2
      U#6: S8 shape=64x4 | 1 1 -1 -1
      U#7: S8 shape=64x4 | 1 2 0 -1
- name: HiF4X2 to S4X2
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5 -1.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR S4X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: S4X2 | 0 2 0 -2
      U#2: S4X2 | 0 1 0 -1
      U#3: S4X2 | 0 1 -1 -2
      U#4: S4X2 | 1 2 0 -1
      U#5: S4X2 | 1 2 -1 -2
      U#6: S4X2 | 1 1 -1 -1
      U#7: S4X2 | 1 2 0 -1
- name: HiF4X2 to U64
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U64, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64 shape=64x4 | 0 2 0
      U#2: U64 shape=64x4 | 0 1 0
      U#3: U64 shape=64x4 | 0 1 0xffffffffffffffff
      U#4: U64 shape=64x4 | 1 2 0
      U#5: U64 shape=64x4 | 1 2 0xffffffffffffffff
      U#6: U64 shape=64x4 | 1 1 0xffffffffffffffff
      U#7: U64 shape=64x4 | 1 2 0
- name: HiF4X2 to U32
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U32, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U32 shape=64x4 | 0 2 0
      U#2: U32 shape=64x4 | 0 1 0
      U#3: U32 shape=64x4 | 0 1 0xffffffff
      U#4: U32 shape=64x4 | 1 2 0
      U#5: U32 shape=64x4 | 1 2 0xffffffff
      U#6: U32 shape=64x4 | 1 1 0xffffffff
      U#7: U32 shape=64x4 | 1 2 0
- name: HiF4X2 to U16
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U16, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U16 shape=64x4 | 0 2 0
      U#2: U16 shape=64x4 | 0 1 0
      U#3: U16 shape=64x4 | 0 1 65535
      U#4: U16 shape=64x4 | 1 2 0
      U#5: U16 shape=64x4 | 1 2 65535
      U#6: U16 shape=64x4 | 1 1 65535
      U#7: U16 shape=64x4 | 1 2 0
- name: HiF4X2 to U8
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U8, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U8 shape=64x4 | 0 2 0
      U#2: U8 shape=64x4 | 0 1 0
      U#3: U8 shape=64x4 | 0 1 255
      U#4: U8 shape=64x4 | 1 2 0
      U#5: U8 shape=64x4 | 1 2 255
      U#6: U8 shape=64x4 | 1 1 255
      U#7: U8 shape=64x4 | 1 2 0
- name: HiF4X2 to U4X2
  given: {tiles: {T#1: HiF4X2 | 0.5 1.5 -0.5}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR U4X2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U4X2 | 0 2 0
      U#2: U4X2 | 0 1 0
      U#3: U4X2 | 0 1 15
      U#4: U4X2 | 1 2 0
      U#5: U4X2 | 1 2 15
      U#6: U4X2 | 1 1 15
      U#7: U4X2 | 1 2 0
- name: S64 to FP64
  given:
    tiles:
      T#1: S64 valid=2x8 cycle | 0x2000000000000001 0x2000000000000100 0x2000000000000101 0x20000000000002ff 0x2000000000000300 0xbfffffffffffffff 0xbffffffffffffe00 0xbffffffffffffdff 0xbffffffffffffa01 0xbffffffffffffa00
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP64 valid=2x8 cycle | 0x43c0000000000000*2 0x43c0000000000001*2 0x43c0000000000002 0xc3d0000000000000*2 0xc3d0000000000001*2 0xc3d0000000000002
      U#2: FP64 valid=2x8 cycle | 0x43c0000000000000*3 0x43c0000000000001*2 0xc3d0000000000000*3 0xc3d0000000000001*2
      U#3: FP64 valid=2x8 cycle | 0x43c0000000000000*3 0x43c0000000000001*2 0xc3d0000000000001*3 0xc3d0000000000002*2
      U#4: FP64 valid=2x8 cycle | 0x43c0000000000001*3 0x43c0000000000002*2 0xc3d0000000000000*3 0xc3d0000000000001*2
      U#5: FP64 valid=2x8 cycle | 0x43c0000000000000 0x43c0000000000001*3 0x43c0000000000002 0xc3d0000000000000 0xc3d0000000000001*3 0xc3d0000000000002
      U#6: FP64 valid=2x8 cycle | 0x43c0000000000001*5 0xc3d0000000000001*5
      U#7: FP64 valid=2x8 cycle | 0x43c0000000000000 0x43c0000000000001*3 0x43c0000000000002 0xc3d0000000000000*2 0xc3d0000000000001*3
- name: S64 to FP32
  given:
    tiles:
      T#1: S64 shape=4x8 valid=2x8 cycle | 0x2000000000000001 0x2000002000000000 0x2000002000000001 0x2000005fffffffff 0x2000006000000000 0xbfffffffffffffff 0xbfffffc000000000 0xbfffffbfffffffff 0xbfffff4000000001 0xbfffff4000000000
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 valid=2x8 cycle | 0x5e000000*2 0x5e000001*2 0x5e000002 0xde800000*2 0xde800001*2 0xde800002
      U#2: FP32 valid=2x8 cycle | 0x5e000000*3 0x5e000001*2 0xde800000*3 0xde800001*2
      U#3: FP32 valid=2x8 cycle | 0x5e000000*3 0x5e000001*2 0xde800001*3 0xde800002*2
      U#4: FP32 valid=2x8 cycle | 0x5e000001*3 0x5e000002*2 0xde800000*3 0xde800001*2
      U#5: FP32 valid=2x8 cycle | 0x5e000000 0x5e000001*3 0x5e000002 0xde800000 0xde800001*3 0xde800002
      U#6: FP32 valid=2x8 cycle | 0x5e000001*5 0xde800001*5
      U#7: FP32 valid=2x8 cycle | 0x5e000000 0x5e000001*3 0x5e000002 0xde800000*2 0xde800001*3
- name: S64 to TF32
  given:
    tiles:
      T#1: S64 shape=4x8 valid=2x8 cycle | 0x2000000000000001 0x2004000000000000 0x2004000000000001 0x200bffffffffffff 0x200c000000000000 0xbfffffffffffffff 0xbff8000000000000 0xbff7ffffffffffff 0xbfe8000000000001 0xbfe8000000000000
  run: |
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 valid=2x8 cycle | 0x5e000000*2 0x5e002000*2 2.31e18 0xde800000*2 0xde802000*2 0xde804000
      U#2: TF32 valid=2x8 cycle | 0x5e000000*3 0x5e002000*2 0xde800000*3 0xde802000*2
      U#3: TF32 valid=2x8 cycle | 0x5e000000*3 0x5e002000*2 0xde802000*3 0xde804000*2
      U#4: TF32 valid=2x8 cycle | 0x5e002000*3 2.31e18 2.31e18 0xde800000*3 0xde802000*2
      U#5: TF32 valid=2x8 cycle | 0x5e000000 0x5e002000*3 2.31e18 0xde800000 0xde802000*3 0xde804000
      U#6: TF32 valid=2x8 cycle | 0x5e002000*5 0xde802000*5
      U#7: TF32 valid=2x8 cycle | 0x5e000000 0x5e002000*3 2.31e18 0xde800000*2 0xde802000*3
- name: S64 to HF32
  given:
    tiles:
      T#1: S64 shape=4x8 valid=2x8 cycle | 0x2000000000000001 0x2002000000000000 0x2002000000000001 0x2005ffffffffffff 0x2006000000000000 0xbfffffffffffffff 0xbffc000000000000 0xbffbffffffffffff 0xbff4000000000001 0xbff4000000000000
  run: |
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 valid=2x8 cycle | 0x5e000000*2 0x5e001000*2 0x5e002000 0xde800000*2 0xde801000*2 0xde802000
      U#2: HF32 valid=2x8 cycle | 0x5e000000*3 0x5e001000*2 0xde800000*3 0xde801000*2
      U#3: HF32 valid=2x8 cycle | 0x5e000000*3 0x5e001000*2 0xde801000*3 0xde802000*2
      U#4: HF32 valid=2x8 cycle | 0x5e001000*3 0x5e002000*2 0xde800000*3 0xde801000*2
      U#5: HF32 valid=2x8 cycle | 0x5e000000 0x5e001000*3 0x5e002000 0xde800000 0xde801000*3 0xde802000
      U#6: HF32 valid=2x8 cycle | 0x5e001000*5 0xde801000*5
      U#7: HF32 valid=2x8 cycle | 0x5e000000 0x5e001000*3 0x5e002000 0xde800000*2 0xde801000*3
- name: S64 to FP16
  given:
    tiles:
      T#1: S64 shape=8x8
       | 16385 16392 16393 16407 16408 65520 -16385 -16392
       | -16393 -16407 -16408 -65520 16385 16392 16393 16407
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile33 FP16
       | 16384 16384 16400 16400 16416 inf -16384 -16384
       | -16400 -16400 -16416 -inf 16384 16384 16400 16400
      U#2: &tile34 FP16
       | 16384 16384 16384 16400 16400 65504 -16384 -16384
       | -16384 -16400 -16400 -65504 16384 16384 16384 16400
      U#3: &tile35 FP16
       | 16384 16384 16384 16400 16400 65504 -16400 -16400
       | -16400 -16416 -16416 -inf 16384 16384 16384 16400
      U#4: &tile36 FP16
       | 16400 16400 16400 16416 16416 inf -16384 -16384
       | -16384 -16400 -16400 -65504 16400 16400 16400 16416
      U#5: &tile37 FP16
       | 16384 16400 16400 16400 16416 inf -16384 -16400
       | -16400 -16400 -16416 -inf 16384 16400 16400 16400
      U#6: &tile38 FP16
       | 16400*5 65504 -16400 -16400
       | -16400 -16400 -16400 -65504 16400*4
      U#7: &tile39 FP16
       | 16384 16400 16400 16400 16416 inf -16384 -16384
       | -16400 -16400 -16400 -65504 16384 16400 16400 16400
- name: S64 to BF16
  given:
    tiles:
      T#1: S64 shape=8x8 valid=2x8 cycle | 0x2000000000000001 0x2020000000000000 0x2020000000000001 0x205fffffffffffff 0x2060000000000000 0xbfffffffffffffff 0xbfc0000000000000 0xbfbfffffffffffff 0xbf40000000000001 0xbf40000000000000
  run: |
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 valid=2x8 cycle | 2.31e18 2.31e18 2.32e18 2.32e18 2.34e18 0xde80 0xde80 0xde81 0xde81 -4.7e18
      U#2: BF16 valid=2x8 cycle | (2.31e18)*3 2.32e18 2.32e18 0xde80 0xde80 0xde80 0xde81 0xde81
      U#3: BF16 valid=2x8 cycle | (2.31e18)*3 2.32e18 2.32e18 0xde81 0xde81 0xde81 -4.7e18 -4.7e18
      U#4: BF16 valid=2x8 cycle | (2.32e18)*3 2.34e18 2.34e18 0xde80 0xde80 0xde80 0xde81 0xde81
      U#5: BF16 valid=2x8 cycle | 2.31e18 (2.32e18)*3 2.34e18 0xde80 0xde81 0xde81 0xde81 -4.7e18
      U#6: BF16 valid=2x8 cycle | 2.32e18*5 0xde81*5
      U#7: BF16 valid=2x8 cycle | 2.31e18 (2.32e18)*3 2.34e18 0xde80 0xde80 0xde81 0xde81 0xde81
- name: S64 to HiF8
  given: {tiles: {T#1: S64 shape=16x8 valid=2x8 cycle | 16385 20480 20481 28671 28672 -16385 -20480 -20481 -28671 -28672}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile40 HiF8 valid=2x8 cycle | 16384 16384 24576 24576 32768 -16384 -16384 -24576 -24576 -32768
      U#2: &tile41 HiF8 valid=2x8 cycle | 16384 16384 16384 24576 24576 -16384 -16384 -16384 -24576 -24576
      U#3: &tile42 HiF8 valid=2x8 cycle | 16384 16384 16384 24576 24576 -24576 -24576 -24576 -32768 -32768
      U#4: &tile43 HiF8 valid=2x8 cycle | 24576 24576 24576 32768 32768 -16384 -16384 -16384 -24576 -24576
      U#5: &tile44 HiF8 valid=2x8 cycle | 16384 24576 24576 24576 32768 -16384 -24576 -24576 -24576 -32768
      U#6: HiF8 valid=2x8 cycle | 24576*5 -24576*5
      U#7: &tile45 HiF8 valid=2x8 cycle | 16384 24576 24576 24576 32768 -16384 -16384 -24576 -24576 -24576
- name: S64 to E4M3
  given: {tiles: {T#1: S64 shape=16x8 valid=2x8 cycle | 129 136 137 151 152 -129 -136 -137 -151 -152}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile46 E4M3 valid=2x8 cycle | 128 128 144 144 160 -128 -128 -144 -144 -160
      U#2: &tile47 E4M3 valid=2x8 cycle | 128 128 128 144 144 -128 -128 -128 -144 -144
      U#3: &tile48 E4M3 valid=2x8 cycle | 128 128 128 144 144 -144 -144 -144 -160 -160
      U#4: &tile49 E4M3 valid=2x8 cycle | 144 144 144 160 160 -128 -128 -128 -144 -144
      U#5: &tile50 E4M3 valid=2x8 cycle | 128 144 144 144 160 -128 -144 -144 -144 -160
      U#6: E4M3 valid=2x8 cycle | 144*5 -144*5
      U#7: &tile51 E4M3 valid=2x8 cycle | 128 144 144 144 160 -128 -128 -144 -144 -144
- name: S64 to E5M2
  given:
    tiles:
      T#1: S64 shape=16x8
       | 14336 15359 15360 15361 1 16385 17408 18431
       | 18432 18433 19456 20479 20480 20481 21504 22527
       | 22528 22529 23552 24575 57344 61439 61440 61441
       | 65536 90112 -14336 -15359 -15360 -15361 -1 -16385
       | -17408 -18431 -18432 -18433 -19456 -20479 -20480 -20481
       | -21504 -22527 -22528 -22529 -23552 -24575 -57344 -61439
       | -61440 -61441 -65536 -90112 14336 15359 15360 15361
  run: |
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile52 E5M2
       | 14336 14336 16384 16384 1 16384 16384 16384
       | 16384 20480*7
       | 24576*4 57344 57344 inf inf
       | inf inf -14336 -14336 -16384 -16384 -1 -16384
       | -16384 -16384 -16384 -20480*5
       | -20480 -20480 -24576*4 -57344 -57344
       | -inf*4 14336 14336 16384 16384
      U#2: &tile53 E5M2
       | 14336*4 1 16384 16384 16384
       | 16384*4 20480*4
       | 20480*4 57344*4
       | 57344 57344 -14336*4 -1 -16384
       | -16384*6 -20480 -20480
       | -20480*6 -57344 -57344
       | -57344*4 14336*4
      U#3: &tile54 E5M2
       | 14336*4 1 16384 16384 16384
       | 16384*4 20480*4
       | 20480*4 57344*4
       | 57344 57344 -14336 -16384 -16384 -16384 -1 -20480
       | -20480*7 -24576
       | -24576*6 -57344 -inf
       | -inf*4 14336*4
      U#4: &tile55 E5M2
       | 14336 16384 16384 16384 1 20480 20480 20480
       | 20480*5 24576 24576 24576
       | 24576*4 57344 inf inf inf
       | inf inf -14336*4 -1 -16384
       | -16384*6 -20480 -20480
       | -20480*6 -57344 -57344
       | -57344*4 14336 16384 16384 16384
      U#5: &tile56 E5M2
       | 14336 14336 16384 16384 1 16384 16384 16384
       | 20480*8
       | 24576*4 57344 57344 inf inf
       | inf inf -14336 -14336 -16384 -16384 -1 -16384
       | -16384 -16384 -20480*6
       | -20480 -20480 -24576*4 -57344 -57344
       | -inf*4 14336 14336 16384 16384
      U#6: &tile57 E5M2
       | 14336*4 1 20480 20480 20480
       | 20480*8
       | 20480*4 57344*4
       | 57344 57344 -14336*4 -1 -20480
       | -20480*8
       | -20480*6 -57344 -57344
       | -57344*4 14336*4
      U#7: &tile58 E5M2
       | 14336 14336 16384 16384 1 16384 16384 16384
       | 20480*8
       | 24576*4 57344 57344 inf inf
       | inf inf -14336 -14336 -14336 -16384 -1 -16384
       | -16384 -16384 -16384 -20480*5
       | -20480 -20480 -20480 -24576 -24576 -24576 -57344 -57344
       | -57344 -inf -inf -inf 14336 14336 16384 16384
- name: S64 to E3M2
  given: {tiles: {T#1: S64 shape=16x8 | 9 11 30 -9 -11 -30}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28 -8 -12 -28
      U#2: E3M2 | 8 10 28 -8 -10 -28
      U#3: E3M2 | 8 10 28 -10 -12 -28
      U#4: E3M2 | 10 12 28 -8 -10 -28
      U#5: E3M2 | 10 12 28 -10 -12 -28
      U#6: E3M2 | 10 10 28 -10 -10 -28
      U#7: E3M2 | 10 12 28 -8 -10 -28
- name: S64 to E2M3
  given: {tiles: {T#1: S64 shape=16x8 | 1 8 9 -1 -8 -9}}
  run: BSTART.VEC TCVT, S64; B.DATR E2M3, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5 -1 -7.5 -7.5}}
- name: S64 to E2M1X2
  given: {tiles: {T#1: S64 shape=64x4 | 5 7 -5 -7}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6 -4 -6
      U#2: E2M1X2 | 4 6 -4 -6
      U#3: E2M1X2 | 4 6 -6 -6
      U#4: E2M1X2 | 6 6 -4 -6
      U#5: E2M1X2 | 6 6 -6 -6
      U#6: E2M1X2 | 6 6 -6 -6
      U#7: E2M1X2 | 6 6 -4 -6
- name: S64 to E1M2X2
  given: {tiles: {T#1: S64 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S64; B.DATR E1M2X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S64 to HiF4X2
  given: {tiles: {T#1: S64 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S64; B.DATR HiF4X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S32 to FP64
  given: {tiles: {T#1: S32 | 1 -1}}
  run: BSTART.VEC TCVT, S32; B.DATR FP64, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x2 | 1 -1}}
- name: S32 to FP32
  given: {tiles: {T#1: S32 valid=2x8 cycle | 0x20000001 0x20000020 0x20000021 0x2000005f 0x20000060 0xbfffffff 0xbfffffc0 0xbfffffbf 0xbfffff41 0xbfffff40}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 valid=2x8 cycle | 0x4e000000*2 0x4e000001*2 0x4e000002 0xce800000*2 0xce800001*2 0xce800002
      U#2: FP32 valid=2x8 cycle | 0x4e000000*3 0x4e000001*2 0xce800000*3 0xce800001*2
      U#3: FP32 valid=2x8 cycle | 0x4e000000*3 0x4e000001*2 0xce800001*3 0xce800002*2
      U#4: FP32 valid=2x8 cycle | 0x4e000001*3 0x4e000002*2 0xce800000*3 0xce800001*2
      U#5: FP32 valid=2x8 cycle | 0x4e000000 0x4e000001*3 0x4e000002 0xce800000 0xce800001*3 0xce800002
      U#6: FP32 valid=2x8 cycle | 0x4e000001*5 0xce800001*5
      U#7: FP32 valid=2x8 cycle | 0x4e000000 0x4e000001*3 0x4e000002 0xce800000*2 0xce800001*3
- name: S32 to TF32
  given: {tiles: {T#1: S32 valid=2x8 cycle | 0x20000001 0x20040000 0x20040001 0x200bffff 0x200c0000 0xbfffffff 0xbff80000 0xbff7ffff 0xbfe80001 0xbfe80000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 valid=2x8 cycle | 5.37e8 5.37e8 5.374e8 5.374e8 5.38e8 0xce800000*2 0xce802000*2 0xce804000
      U#2: TF32 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.374e8 5.374e8 0xce800000*3 0xce802000*2
      U#3: TF32 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.374e8 5.374e8 0xce802000*3 0xce804000*2
      U#4: TF32 valid=2x8 cycle | (5.374e8)*3 5.38e8 5.38e8 0xce800000*3 0xce802000*2
      U#5: TF32 valid=2x8 cycle | 5.37e8 (5.374e8)*3 5.38e8 0xce800000 0xce802000*3 0xce804000
      U#6: TF32 valid=2x8 cycle | 5.374e8*5 0xce802000*5
      U#7: TF32 valid=2x8 cycle | 5.37e8 (5.374e8)*3 5.38e8 0xce800000*2 0xce802000*3
- name: S32 to HF32
  given: {tiles: {T#1: S32 valid=2x8 cycle | 0x20000001 0x20020000 0x20020001 0x2005ffff 0x20060000 0xbfffffff 0xbffc0000 0xbffbffff 0xbff40001 0xbff40000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 valid=2x8 cycle | 5.37e8 5.37e8 5.371e8 5.371e8 5.374e8 0xce800000*2 0xce801000*2 0xce802000
      U#2: HF32 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.371e8 5.371e8 0xce800000*3 0xce801000*2
      U#3: HF32 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.371e8 5.371e8 0xce801000*3 0xce802000*2
      U#4: HF32 valid=2x8 cycle | (5.371e8)*3 5.374e8 5.374e8 0xce800000*3 0xce801000*2
      U#5: HF32 valid=2x8 cycle | 5.37e8 (5.371e8)*3 5.374e8 0xce800000 0xce801000*3 0xce802000
      U#6: HF32 valid=2x8 cycle | 5.371e8*5 0xce801000*5
      U#7: HF32 valid=2x8 cycle | 5.37e8 (5.371e8)*3 5.374e8 0xce800000*2 0xce801000*3
- name: S32 to FP16
  given:
    tiles:
      T#1: S32 shape=8x8
       | 16385 16392 16393 16407 16408 65520 -16385 -16392
       | -16393 -16407 -16408 -65520 16385 16392 16393 16407
  run: |
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile33
      U#2: *tile34
      U#3: *tile35
      U#4: *tile36
      U#5: *tile37
      U#6: *tile38
      U#7: *tile39
- name: S32 to BF16
  given: {tiles: {T#1: S32 shape=8x8 valid=2x8 cycle | 0x20000001 0x20200000 0x20200001 0x205fffff 0x20600000 0xbfffffff 0xbfc00000 0xbfbfffff 0xbf400001 0xbf400000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 valid=2x8 cycle | 5.37e8 5.37e8 5.4e8 5.4e8 5.45e8 0xce80 0xce80 -1.08e9 -1.08e9 -1.09e9
      U#2: BF16 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.4e8 5.4e8 0xce80 0xce80 0xce80 -1.08e9 -1.08e9
      U#3: BF16 valid=2x8 cycle | 5.37e8 5.37e8 5.37e8 5.4e8 5.4e8 (-1.08e9)*3 -1.09e9 -1.09e9
      U#4: BF16 valid=2x8 cycle | 5.4e8 5.4e8 5.4e8 5.45e8 5.45e8 0xce80 0xce80 0xce80 -1.08e9 -1.08e9
      U#5: BF16 valid=2x8 cycle | 5.37e8 5.4e8 5.4e8 5.4e8 5.45e8 0xce80 (-1.08e9)*3 -1.09e9
      U#6: BF16 valid=2x8 cycle | 5.4e8*5 -1.08e9*5
      U#7: BF16 valid=2x8 cycle | 5.37e8 5.4e8 5.4e8 5.4e8 5.45e8 0xce80 0xce80 (-1.08e9)*3
- name: S32 to HiF8
  given: {tiles: {T#1: S32 shape=16x8 valid=2x8 cycle | 16385 20480 20481 28671 28672 -16385 -20480 -20481 -28671 -28672}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile40
      U#2: *tile41
      U#3: *tile42
      U#4: *tile43
      U#5: *tile44
      U#6: HiF8 valid=2x8 cycle | 24576*5 -24576*5
      U#7: *tile45
- name: S32 to E4M3
  given: {tiles: {T#1: S32 shape=16x8 valid=2x8 cycle | 129 136 137 151 152 -129 -136 -137 -151 -152}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile46
      U#2: *tile47
      U#3: *tile48
      U#4: *tile49
      U#5: *tile50
      U#6: E4M3 valid=2x8 cycle | 144*5 -144*5
      U#7: *tile51
- name: S32 to E5M2
  given:
    tiles:
      T#1: S32 shape=16x8
       | 14336 15359 15360 15361 1 16385 17408 18431
       | 18432 18433 19456 20479 20480 20481 21504 22527
       | 22528 22529 23552 24575 57344 61439 61440 61441
       | 65536 90112 -14336 -15359 -15360 -15361 -1 -16385
       | -17408 -18431 -18432 -18433 -19456 -20479 -20480 -20481
       | -21504 -22527 -22528 -22529 -23552 -24575 -57344 -61439
       | -61440 -61441 -65536 -90112 14336 15359 15360 15361
  run: |
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile52
      U#2: *tile53
      U#3: *tile54
      U#4: *tile55
      U#5: *tile56
      U#6: *tile57
      U#7: *tile58
- name: S32 to E3M2
  given: {tiles: {T#1: S32 shape=16x8 | 9 11 30 -9 -11 -30}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28 -8 -12 -28
      U#2: E3M2 | 8 10 28 -8 -10 -28
      U#3: E3M2 | 8 10 28 -10 -12 -28
      U#4: E3M2 | 10 12 28 -8 -10 -28
      U#5: E3M2 | 10 12 28 -10 -12 -28
      U#6: E3M2 | 10 10 28 -10 -10 -28
      U#7: E3M2 | 10 12 28 -8 -10 -28
- name: S32 to E2M3
  given: {tiles: {T#1: S32 shape=16x8 | 1 8 9 -1 -8 -9}}
  run: BSTART.VEC TCVT, S32; B.DATR E2M3, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5 -1 -7.5 -7.5}}
- name: S32 to E2M1X2
  given: {tiles: {T#1: S32 shape=64x4 | 5 7 -5 -7}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6 -4 -6
      U#2: E2M1X2 | 4 6 -4 -6
      U#3: E2M1X2 | 4 6 -6 -6
      U#4: E2M1X2 | 6 6 -4 -6
      U#5: E2M1X2 | 6 6 -6 -6
      U#6: E2M1X2 | 6 6 -6 -6
      U#7: E2M1X2 | 6 6 -4 -6
- name: S32 to E1M2X2
  given: {tiles: {T#1: S32 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S32; B.DATR E1M2X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S32 to HiF4X2
  given: {tiles: {T#1: S32 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S32; B.DATR HiF4X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S16 to FP64
  given: {tiles: {T#1: S16 | 1 -1}}
  run: BSTART.VEC TCVT, S16; B.DATR FP64, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x2 | 1 -1}}
- name: S16 to FP32
  given: {tiles: {T#1: S16 | 1 -1}}
  run: BSTART.VEC TCVT, S16; B.DATR FP32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x2 | 1 -1}}
- name: S16 to TF32
  given: {tiles: {T#1: &tile59 S16 valid=2x8 cycle | 8193 8196 8197 8203 8204 -16385 -16392 -16393 -16407 -16408}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 shape=8x8 valid=2x8 cycle | 8192 8192 8200 8200 8208 -16384 -16384 -16400 -16400 -16416
      U#2: TF32 shape=8x8 valid=2x8 cycle | 8192 8192 8192 8200 8200 -16384 -16384 -16384 -16400 -16400
      U#3: TF32 shape=8x8 valid=2x8 cycle | 8192 8192 8192 8200 8200 -16400 -16400 -16400 -16416 -16416
      U#4: TF32 shape=8x8 valid=2x8 cycle | 8200 8200 8200 8208 8208 -16384 -16384 -16384 -16400 -16400
      U#5: TF32 shape=8x8 valid=2x8 cycle | 8192 8200 8200 8200 8208 -16384 -16400 -16400 -16400 -16416
      U#6: TF32 shape=8x8 valid=2x8 cycle | 8200*5 -16400*5
      U#7: TF32 shape=8x8 valid=2x8 cycle | 8192 8200 8200 8200 8208 -16384 -16384 -16400 -16400 -16400
- name: S16 to HF32
  given: {tiles: {T#1: S16 valid=2x8 cycle | 16385 8194 16389 16395 8198 -16385 -16388 -16389 -16395 -16396}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 shape=8x8 valid=2x8 cycle | 16384 8192 16392 16392 8200 -16384 -16384 -16392 -16392 -16400
      U#2: HF32 shape=8x8 valid=2x8 cycle | 16384 8192 16384 16392 8196 -16384 -16384 -16384 -16392 -16392
      U#3: HF32 shape=8x8 valid=2x8 cycle | 16384 8192 16384 16392 8196 -16392 -16392 -16392 -16400 -16400
      U#4: HF32 shape=8x8 valid=2x8 cycle | 16392 8196 16392 16400 8200 -16384 -16384 -16384 -16392 -16392
      U#5: HF32 shape=8x8 valid=2x8 cycle | 16384 8196 16392 16392 8200 -16384 -16392 -16392 -16392 -16400
      U#6: HF32 shape=8x8 valid=2x8 cycle | 16392 8196 16392 16392 8196 -16392*5
      U#7: HF32 shape=8x8 valid=2x8 cycle | 16384 8196 16392 16392 8200 -16384 -16384 -16392 -16392 -16392
- name: S16 to FP16
  given: {tiles: {T#1: *tile59}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP16 valid=2x8 cycle | 8192 8192 8200 8200 8208 -16384 -16384 -16400 -16400 -16416
      U#2: FP16 valid=2x8 cycle | 8192 8192 8192 8200 8200 -16384 -16384 -16384 -16400 -16400
      U#3: FP16 valid=2x8 cycle | 8192 8192 8192 8200 8200 -16400 -16400 -16400 -16416 -16416
      U#4: FP16 valid=2x8 cycle | 8200 8200 8200 8208 8208 -16384 -16384 -16384 -16400 -16400
      U#5: FP16 valid=2x8 cycle | 8192 8200 8200 8200 8208 -16384 -16400 -16400 -16400 -16416
      U#6: FP16 valid=2x8 cycle | 8200*5 -16400*5
      U#7: FP16 valid=2x8 cycle | 8192 8200 8200 8200 8208 -16384 -16384 -16400 -16400 -16400
- name: S16 to BF16
  given: {tiles: {T#1: S16 valid=2x8 cycle | 8193 8224 8225 8287 8288 -16385 -16448 -16449 -16575 -16576}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 valid=2x8 cycle | 8192 8192 8256 8256 8320 -16384 -16384 -16512 -16512 -16640
      U#2: BF16 valid=2x8 cycle | 8192 8192 8192 8256 8256 -16384 -16384 -16384 -16512 -16512
      U#3: BF16 valid=2x8 cycle | 8192 8192 8192 8256 8256 -16512 -16512 -16512 -16640 -16640
      U#4: BF16 valid=2x8 cycle | 8256 8256 8256 8320 8320 -16384 -16384 -16384 -16512 -16512
      U#5: BF16 valid=2x8 cycle | 8192 8256 8256 8256 8320 -16384 -16512 -16512 -16512 -16640
      U#6: BF16 valid=2x8 cycle | 8256*5 -16512*5
      U#7: BF16 valid=2x8 cycle | 8192 8256 8256 8256 8320 -16384 -16384 -16512 -16512 -16512
- name: S16 to HiF8
  given: {tiles: {T#1: S16 shape=16x8 valid=2x8 cycle | 8193 10240 10241 14335 14336 -16385 -20480 -20481 -28671 -28672}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 valid=2x8 cycle | 8192 8192 12288 12288 16384 -16384 -16384 -24576 -24576 -32768
      U#2: HiF8 valid=2x8 cycle | 8192 8192 8192 12288 12288 -16384 -16384 -16384 -24576 -24576
      U#3: HiF8 valid=2x8 cycle | 8192 8192 8192 12288 12288 -24576 -24576 -24576 -32768 -32768
      U#4: HiF8 valid=2x8 cycle | 12288 12288 12288 16384 16384 -16384 -16384 -16384 -24576 -24576
      U#5: HiF8 valid=2x8 cycle | 8192 12288 12288 12288 16384 -16384 -24576 -24576 -24576 -32768
      U#6: HiF8 valid=2x8 cycle | 12288*5 -24576*5
      U#7: HiF8 valid=2x8 cycle | 8192 12288 12288 12288 16384 -16384 -16384 -24576 -24576 -24576
- name: S16 to E4M3
  given: {tiles: {T#1: S16 shape=16x8 valid=2x8 cycle | 129 136 137 151 152 -129 -136 -137 -151 -152}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile46
      U#2: *tile47
      U#3: *tile48
      U#4: *tile49
      U#5: *tile50
      U#6: E4M3 valid=2x8 cycle | 144*5 -144*5
      U#7: *tile51
- name: S16 to E5M2
  given:
    tiles:
      T#1: S16 shape=16x8
       | 7168 7679 7680 7681 1 8193 8704 9215
       | 9216 9217 9728 10239 10240 10241 10752 11263
       | 11264 11265 11776 12287 -14336 -15359 -15360 -15361
       | -1 -16385 -17408 -18431 -18432 -18433 -19456 -20479
       | -20480 -20481 -21504 -22527 -22528 -22529 -23552 -24575
  run: |
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2
       | 7168 7168 8192 8192 1 8192 8192 8192
       | 8192 10240*7
       | 12288*4 -14336 -14336 -16384 -16384
       | -1 -16384*4 -20480 -20480 -20480
       | -20480*4 -24576*4
      U#2: E5M2
       | 7168*4 1 8192 8192 8192
       | 8192*4 10240*4
       | 10240*4 -14336*4
       | -1 -16384*7
       | -20480*8
      U#3: E5M2
       | 7168*4 1 8192 8192 8192
       | 8192*4 10240*4
       | 10240*4 -14336 -16384 -16384 -16384
       | -1 -20480*7
       | -20480 -24576*7
      U#4: E5M2
       | 7168 8192 8192 8192 1 10240 10240 10240
       | 10240*5 12288 12288 12288
       | 12288*4 -14336*4
       | -1 -16384*7
       | -20480*8
      U#5: E5M2
       | 7168 7168 8192 8192 1 8192 8192 8192
       | 10240*8
       | 12288*4 -14336 -14336 -16384 -16384
       | -1 -16384 -16384 -16384 -20480*4
       | -20480*4 -24576*4
      U#6: E5M2
       | 7168*4 1 10240 10240 10240
       | 10240*8
       | 10240*4 -14336*4
       | -1 -20480*7
       | -20480*8
      U#7: E5M2
       | 7168 7168 8192 8192 1 8192 8192 8192
       | 10240*8
       | 12288*4 -14336 -14336 -14336 -16384
       | -1 -16384*4 -20480 -20480 -20480
       | -20480*5 -24576 -24576 -24576
- name: S16 to E3M2
  given: {tiles: {T#1: S16 shape=16x8 | 9 11 30 -9 -11 -30}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28 -8 -12 -28
      U#2: E3M2 | 8 10 28 -8 -10 -28
      U#3: E3M2 | 8 10 28 -10 -12 -28
      U#4: E3M2 | 10 12 28 -8 -10 -28
      U#5: E3M2 | 10 12 28 -10 -12 -28
      U#6: E3M2 | 10 10 28 -10 -10 -28
      U#7: E3M2 | 10 12 28 -8 -10 -28
- name: S16 to E2M3
  given: {tiles: {T#1: S16 shape=16x8 | 1 8 9 -1 -8 -9}}
  run: BSTART.VEC TCVT, S16; B.DATR E2M3, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5 -1 -7.5 -7.5}}
- name: S16 to E2M1X2
  given: {tiles: {T#1: S16 shape=64x4 | 5 7 -5 -7}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6 -4 -6
      U#2: E2M1X2 | 4 6 -4 -6
      U#3: E2M1X2 | 4 6 -6 -6
      U#4: E2M1X2 | 6 6 -4 -6
      U#5: E2M1X2 | 6 6 -6 -6
      U#6: E2M1X2 | 6 6 -6 -6
      U#7: E2M1X2 | 6 6 -4 -6
- name: S16 to E1M2X2
  given: {tiles: {T#1: S16 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S16; B.DATR E1M2X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S16 to HiF4X2
  given: {tiles: {T#1: S16 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S16; B.DATR HiF4X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S8 to FP64
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR FP64, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 1 -1}}
- name: S8 to FP32
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR FP32, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 1 -1}}
- name: S8 to TF32
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR TF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 1 -1}}
- name: S8 to HF32
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR HF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 1 -1}}
- name: S8 to FP16
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR FP16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=64x2 | 1 -1}}
- name: S8 to BF16
  given: {tiles: {T#1: S8 | 1 -1}}
  run: BSTART.VEC TCVT, S8; B.DATR BF16, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 1 -1}}
- name: S8 to HiF8
  given: {tiles: {T#1: S8 valid=2x8 cycle | 33 36 37 43 44 -65 -72 -73 -87 -88}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 valid=2x8 cycle | 32 32 40 40 48 -64 -64 -80 -80 -96
      U#2: HiF8 valid=2x8 cycle | 32 32 32 40 40 -64 -64 -64 -80 -80
      U#3: HiF8 valid=2x8 cycle | 32 32 32 40 40 -80 -80 -80 -96 -96
      U#4: HiF8 valid=2x8 cycle | 40 40 40 48 48 -64 -64 -64 -80 -80
      U#5: HiF8 valid=2x8 cycle | 32 40 40 40 48 -64 -80 -80 -80 -96
      U#6: HiF8 valid=2x8 cycle | 40*5 -80*5
      U#7: HiF8 valid=2x8 cycle | 32 40 40 40 48 -64 -64 -80 -80 -80
- name: S8 to E4M3
  given: {tiles: {T#1: S8 valid=2x8 cycle | 65 34 69 75 38 -65 -68 -69 -75 -76}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 valid=2x8 cycle | 64 32 72 72 40 -64 -64 -72 -72 -80
      U#2: E4M3 valid=2x8 cycle | 64 32 64 72 36 -64 -64 -64 -72 -72
      U#3: E4M3 valid=2x8 cycle | 64 32 64 72 36 -72 -72 -72 -80 -80
      U#4: E4M3 valid=2x8 cycle | 72 36 72 80 40 -64 -64 -64 -72 -72
      U#5: E4M3 valid=2x8 cycle | 64 36 72 72 40 -64 -72 -72 -72 -80
      U#6: E4M3 valid=2x8 cycle | 72 36 72 72 36 -72*5
      U#7: E4M3 valid=2x8 cycle | 64 36 72 72 40 -64 -64 -72 -72 -72
- name: S8 to E5M2
  given:
    tiles:
      T#1: S8
       | 28 29 30 31 1 33 34 35
       | 36 37 38 39 40 41 42 43
       | 44 45 46 47 -56 -59 -60 -61
       | -1 -65 -68 -71 -72 -73 -76 -79
       | -80 -81 -84 -87 -88 -89 -92 -95
  run: |
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2
       | 28 28 32 32 1 32 32 32
       | 32 40*7
       | 48*4 -56 -56 -64 -64
       | -1 -64*4 -80 -80 -80
       | -80*4 -96*4
      U#2: E5M2
       | 28*4 1 32 32 32
       | 32*4 40*4
       | 40*4 -56*4
       | -1 -64*7
       | -80*8
      U#3: E5M2
       | 28*4 1 32 32 32
       | 32*4 40*4
       | 40*4 -56 -64 -64 -64
       | -1 -80*7
       | -80 -96*7
      U#4: E5M2
       | 28 32 32 32 1 40 40 40
       | 40*5 48 48 48
       | 48*4 -56*4
       | -1 -64*7
       | -80*8
      U#5: E5M2
       | 28 28 32 32 1 32 32 32
       | 40*8
       | 48*4 -56 -56 -64 -64
       | -1 -64 -64 -64 -80*4
       | -80*4 -96*4
      U#6: E5M2 | 28*4 1 40 40 40 | 40*8 | 40*4 -56*4 | -1 -80*7 | -80*8
      U#7: E5M2
       | 28 28 32 32 1 32 32 32
       | 40*8
       | 48*4 -56 -56 -56 -64
       | -1 -64*4 -80 -80 -80
       | -80*5 -96 -96 -96
- name: S8 to E3M2
  given: {tiles: {T#1: S8 | 9 11 30 -9 -11 -30}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28 -8 -12 -28
      U#2: E3M2 | 8 10 28 -8 -10 -28
      U#3: E3M2 | 8 10 28 -10 -12 -28
      U#4: E3M2 | 10 12 28 -8 -10 -28
      U#5: E3M2 | 10 12 28 -10 -12 -28
      U#6: E3M2 | 10 10 28 -10 -10 -28
      U#7: E3M2 | 10 12 28 -8 -10 -28
- name: S8 to E2M3
  given: {tiles: {T#1: S8 | 1 8 9 -1 -8 -9}}
  run: BSTART.VEC TCVT, S8; B.DATR E2M3, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5 -1 -7.5 -7.5}}
- name: S8 to E2M1X2
  given: {tiles: {T#1: S8 shape=64x4 | 5 7 -5 -7}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6 -4 -6
      U#2: E2M1X2 | 4 6 -4 -6
      U#3: E2M1X2 | 4 6 -6 -6
      U#4: E2M1X2 | 6 6 -4 -6
      U#5: E2M1X2 | 6 6 -6 -6
      U#6: E2M1X2 | 6 6 -6 -6
      U#7: E2M1X2 | 6 6 -4 -6
- name: S8 to E1M2X2
  given: {tiles: {T#1: S8 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S8; B.DATR E1M2X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S8 to HiF4X2
  given: {tiles: {T#1: S8 shape=32x8 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S8; B.DATR HiF4X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S4X2 to FP64
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP64, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x2 | 1 -1}}
- name: S4X2 to FP32
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP32, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=128x2 | 1 -1}}
- name: S4X2 to TF32
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR TF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=128x2 | 1 -1}}
- name: S4X2 to HF32
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=128x2 | 1 -1}}
- name: S4X2 to FP16
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP16, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=128x2 | 1 -1}}
- name: S4X2 to BF16
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR BF16, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=128x2 | 1 -1}}
- name: S4X2 to HiF8
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HiF8, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=128x2 | 1 -1}}
- name: S4X2 to E4M3
  given: {tiles: {T#1: S4X2 | 1 -1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E4M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=128x2 | 1 -1}}
- name: S4X2 to E5M2
  given: {tiles: {T#1: S4X2 | 7 1 5 -7 -1 -5}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E5M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=32x8 | 7 1 5 -7 -1 -5}}
- name: S4X2 to E3M2
  given: {tiles: {T#1: S4X2 | 7 1 5 -7 -1 -5}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E3M2 shape=32x8 | 7 1 5 -7 -1 -5}}
- name: S4X2 to E2M3
  given: {tiles: {T#1: S4X2 | 1 -1 -8}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E2M3, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 shape=64x4 | 1 -1 -7.5}}
- name: S4X2 to E2M1X2
  given: {tiles: {T#1: S4X2 | 5 7 -5 -7}}
  run: |
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6 -4 -6
      U#2: E2M1X2 | 4 6 -4 -6
      U#3: E2M1X2 | 4 6 -6 -6
      U#4: E2M1X2 | 6 6 -4 -6
      U#5: E2M1X2 | 6 6 -6 -6
      U#6: E2M1X2 | 6 6 -6 -6
      U#7: E2M1X2 | 6 6 -4 -6
- name: S4X2 to E1M2X2
  given: {tiles: {T#1: S4X2 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E1M2X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: S4X2 to HiF4X2
  given: {tiles: {T#1: S4X2 | 1 2 3 -1 -2 -3}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HiF4X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75 -1 -1.75 -1.75}}
- name: U64 to FP64
  given: {tiles: {T#1: U64 | 0x4000000000000001 0x4000000000000200 0x4000000000000201 0x40000000000005ff 0x4000000000000600}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP64 | 0x43d0000000000000*2 0x43d0000000000001*2 0x43d0000000000002
      U#2: &tile60 FP64 | 0x43d0000000000000*3 0x43d0000000000001*2
      U#3: *tile60
      U#4: FP64 | 0x43d0000000000001*3 0x43d0000000000002*2
      U#5: &tile61 FP64 | 0x43d0000000000000 0x43d0000000000001*3 0x43d0000000000002
      U#6: FP64 | 0x43d0000000000001*5
      U#7: *tile61
- name: U64 to FP32
  given: {tiles: {T#1: U64 shape=4x8 | 0x4000000000000001 0x4000004000000000 0x4000004000000001 0x400000bfffffffff 0x400000c000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x5e800000*2 0x5e800001*2 0x5e800002
      U#2: FP32 | 0x5e800000*3 0x5e800001*2
      U#3: FP32 | 0x5e800000*3 0x5e800001*2
      U#4: FP32 | 0x5e800001*3 0x5e800002*2
      U#5: FP32 | 0x5e800000 0x5e800001*3 0x5e800002
      U#6: FP32 | 0x5e800001*5
      U#7: FP32 | 0x5e800000 0x5e800001*3 0x5e800002
- name: U64 to TF32
  given: {tiles: {T#1: U64 shape=4x8 | 0x4000000000000001 0x4008000000000000 0x4008000000000001 0x4017ffffffffffff 0x4018000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 0x5e800000*2 0x5e802000*2 4.62e18
      U#2: TF32 | 0x5e800000*3 0x5e802000*2
      U#3: TF32 | 0x5e800000*3 0x5e802000*2
      U#4: TF32 | 0x5e802000*3 4.62e18 4.62e18
      U#5: TF32 | 0x5e800000 0x5e802000*3 4.62e18
      U#6: TF32 | 0x5e802000*5
      U#7: TF32 | 0x5e800000 0x5e802000*3 4.62e18
- name: U64 to HF32
  given: {tiles: {T#1: U64 shape=4x8 | 0x4000000000000001 0x4004000000000000 0x4004000000000001 0x400bffffffffffff 0x400c000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 0x5e800000*2 0x5e801000*2 0x5e802000
      U#2: HF32 | 0x5e800000*3 0x5e801000*2
      U#3: HF32 | 0x5e800000*3 0x5e801000*2
      U#4: HF32 | 0x5e801000*3 0x5e802000*2
      U#5: HF32 | 0x5e800000 0x5e801000*3 0x5e802000
      U#6: HF32 | 0x5e801000*5
      U#7: HF32 | 0x5e800000 0x5e801000*3 0x5e802000
- name: U64 to FP16
  given: {tiles: {T#1: U64 shape=8x8 | 16385 16392 16393 16407 16408 65520}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16384 16384 16400 16400 16416 inf
      U#2: FP16 | 16384 16384 16384 16400 16400 65504
      U#3: FP16 | 16384 16384 16384 16400 16400 65504
      U#4: FP16 | 16400 16400 16400 16416 16416 inf
      U#5: FP16 | 16384 16400 16400 16400 16416 inf
      U#6: FP16 | 16400*5 65504
      U#7: FP16 | 16384 16400 16400 16400 16416 inf
- name: U64 to BF16
  given: {tiles: {T#1: U64 shape=8x8 | 0x4000000000000001 0x4040000000000000 0x4040000000000001 0x40bfffffffffffff 0x40c0000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 4.61e18 4.61e18 4.65e18 4.65e18 4.7e18
      U#2: BF16 | (4.61e18)*3 4.65e18 4.65e18
      U#3: BF16 | (4.61e18)*3 4.65e18 4.65e18
      U#4: BF16 | (4.65e18)*3 4.7e18 4.7e18
      U#5: BF16 | 4.61e18 (4.65e18)*3 4.7e18
      U#6: BF16 | 4.65e18*5
      U#7: BF16 | 4.61e18 (4.65e18)*3 4.7e18
- name: U64 to HiF8
  given: {tiles: {T#1: U64 shape=16x8 | 16385 20480 20481 28671 28672}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 16384 16384 24576 24576 32768
      U#2: HiF8 | 16384 16384 16384 24576 24576
      U#3: HiF8 | 16384 16384 16384 24576 24576
      U#4: HiF8 | 24576 24576 24576 32768 32768
      U#5: HiF8 | 16384 24576 24576 24576 32768
      U#6: HiF8 | 24576*5
      U#7: HiF8 | 16384 24576 24576 24576 32768
- name: U64 to E4M3
  given: {tiles: {T#1: U64 shape=16x8 | 129 136 137 151 152}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 128 128 144 144 160
      U#2: E4M3 | 128 128 128 144 144
      U#3: E4M3 | 128 128 128 144 144
      U#4: E4M3 | 144 144 144 160 160
      U#5: E4M3 | 128 144 144 144 160
      U#6: E4M3 | 144*5
      U#7: E4M3 | 128 144 144 144 160
- name: U64 to E5M2
  given:
    tiles:
      T#1: U64 shape=16x8 valid=4x8 cycle | 14336 15359 15360 15361 1 16385 17408 18431 18432 18433 19456 20479 20480 20481 21504 22527 22528 22529 23552 24575 57344 61439 61440 61441 65536 90112
  run: |
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile62 E5M2 valid=4x8 cycle | 14336 14336 16384 16384 1 16384*4 20480*7 24576*4 57344 57344 inf*4
      U#2: &tile63 E5M2 valid=4x8 cycle | 14336*4 1 16384*7 20480*8 57344*6
      U#3: *tile63
      U#4: &tile64 E5M2 valid=4x8 cycle | 14336 16384 16384 16384 1 20480*8 24576*7 57344 inf*5
      U#5: &tile65 E5M2 valid=4x8 cycle | 14336 14336 16384 16384 1 16384 16384 16384 20480*8 24576*4 57344 57344 inf*4
      U#6: &tile66 E5M2 valid=4x8 cycle | 14336*4 1 20480*15 57344*6
      U#7: *tile65
- name: U64 to E3M2
  given: {tiles: {T#1: U64 shape=32x4 | 9 11 30}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28
      U#2: E3M2 | 8 10 28
      U#3: E3M2 | 8 10 28
      U#4: E3M2 | 10 12 28
      U#5: E3M2 | 10 12 28
      U#6: E3M2 | 10 10 28
      U#7: E3M2 | 10 12 28
- name: U64 to E2M3
  given: {tiles: {T#1: U64 shape=32x4 | 1 8 9}}
  run: BSTART.VEC TCVT, U64; B.DATR E2M3, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5}}
- name: U64 to E2M1X2
  given: {tiles: {T#1: U64 shape=128x2 | 5 7}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6
      U#2: E2M1X2 | 4 6
      U#3: E2M1X2 | 4 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U64 to E1M2X2
  given: {tiles: {T#1: U64 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75}}
- name: U64 to HiF4X2
  given: {tiles: {T#1: U64 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR HiF4X2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75}}
- name: U32 to FP64
  given: {tiles: {T#1: U32 | 1}}
  run: BSTART.VEC TCVT, U32; B.DATR FP64, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x1 | 1}}
- name: U32 to FP32
  given: {tiles: {T#1: U32 | 0x40000001 0x40000040 0x40000041 0x400000bf 0x400000c0}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x4e800000*2 0x4e800001*2 0x4e800002
      U#2: FP32 | 0x4e800000*3 0x4e800001*2
      U#3: FP32 | 0x4e800000*3 0x4e800001*2
      U#4: FP32 | 0x4e800001*3 0x4e800002*2
      U#5: FP32 | 0x4e800000 0x4e800001*3 0x4e800002
      U#6: FP32 | 0x4e800001*5
      U#7: FP32 | 0x4e800000 0x4e800001*3 0x4e800002
- name: U32 to TF32
  given: {tiles: {T#1: U32 | 0x40000001 0x40080000 0x40080001 0x4017ffff 0x40180000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 1.074e9 1.074e9 1.075e9 1.075e9 1.076e9
      U#2: TF32 | (1.074e9)*3 1.075e9 1.075e9
      U#3: TF32 | (1.074e9)*3 1.075e9 1.075e9
      U#4: TF32 | (1.075e9)*3 1.076e9 1.076e9
      U#5: TF32 | 1.074e9 (1.075e9)*3 1.076e9
      U#6: TF32 | 1.075e9*5
      U#7: TF32 | 1.074e9 (1.075e9)*3 1.076e9
- name: U32 to HF32
  given: {tiles: {T#1: U32 | 0x40000001 0x40040000 0x40040001 0x400bffff 0x400c0000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 1.074e9 1.074e9 0x4e801000*2 1.075e9
      U#2: HF32 | (1.074e9)*3 0x4e801000*2
      U#3: HF32 | (1.074e9)*3 0x4e801000*2
      U#4: HF32 | 0x4e801000*3 1.075e9 1.075e9
      U#5: HF32 | 1.074e9 0x4e801000*3 1.075e9
      U#6: HF32 | 0x4e801000*5
      U#7: HF32 | 1.074e9 0x4e801000*3 1.075e9
- name: U32 to FP16
  given: {tiles: {T#1: U32 shape=8x8 | 16385 16392 16393 16407 16408 65520}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16384 16384 16400 16400 16416 inf
      U#2: FP16 | 16384 16384 16384 16400 16400 65504
      U#3: FP16 | 16384 16384 16384 16400 16400 65504
      U#4: FP16 | 16400 16400 16400 16416 16416 inf
      U#5: FP16 | 16384 16400 16400 16400 16416 inf
      U#6: FP16 | 16400*5 65504
      U#7: FP16 | 16384 16400 16400 16400 16416 inf
- name: U32 to BF16
  given: {tiles: {T#1: U32 shape=8x8 | 0x40000001 0x40400000 0x40400001 0x40bfffff 0x40c00000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 1.074e9 1.074e9 1.08e9 1.08e9 1.09e9
      U#2: BF16 | (1.074e9)*3 1.08e9 1.08e9
      U#3: BF16 | (1.074e9)*3 1.08e9 1.08e9
      U#4: BF16 | 1.08e9 1.08e9 1.08e9 1.09e9 1.09e9
      U#5: BF16 | 1.074e9 1.08e9 1.08e9 1.08e9 1.09e9
      U#6: BF16 | 1.08e9*5
      U#7: BF16 | 1.074e9 1.08e9 1.08e9 1.08e9 1.09e9
- name: U32 to HiF8
  given: {tiles: {T#1: U32 shape=16x8 | 16385 20480 20481 28671 28672}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 16384 16384 24576 24576 32768
      U#2: HiF8 | 16384 16384 16384 24576 24576
      U#3: HiF8 | 16384 16384 16384 24576 24576
      U#4: HiF8 | 24576 24576 24576 32768 32768
      U#5: HiF8 | 16384 24576 24576 24576 32768
      U#6: HiF8 | 24576*5
      U#7: HiF8 | 16384 24576 24576 24576 32768
- name: U32 to E4M3
  given: {tiles: {T#1: U32 shape=16x8 | 129 136 137 151 152}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 128 128 144 144 160
      U#2: E4M3 | 128 128 128 144 144
      U#3: E4M3 | 128 128 128 144 144
      U#4: E4M3 | 144 144 144 160 160
      U#5: E4M3 | 128 144 144 144 160
      U#6: E4M3 | 144*5
      U#7: E4M3 | 128 144 144 144 160
- name: U32 to E5M2
  given:
    tiles:
      T#1: U32 shape=16x8 valid=4x8 cycle | 14336 15359 15360 15361 1 16385 17408 18431 18432 18433 19456 20479 20480 20481 21504 22527 22528 22529 23552 24575 57344 61439 61440 61441 65536 90112
  run: |
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile62
      U#2: *tile63
      U#3: *tile63
      U#4: *tile64
      U#5: *tile65
      U#6: *tile66
      U#7: *tile65
- name: U32 to E3M2
  given: {tiles: {T#1: U32 shape=32x4 | 9 11 30}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28
      U#2: E3M2 | 8 10 28
      U#3: E3M2 | 8 10 28
      U#4: E3M2 | 10 12 28
      U#5: E3M2 | 10 12 28
      U#6: E3M2 | 10 10 28
      U#7: E3M2 | 10 12 28
- name: U32 to E2M3
  given: {tiles: {T#1: U32 shape=32x4 | 1 8 9}}
  run: BSTART.VEC TCVT, U32; B.DATR E2M3, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5}}
- name: U32 to E2M1X2
  given: {tiles: {T#1: U32 shape=128x2 | 5 7}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6
      U#2: E2M1X2 | 4 6
      U#3: E2M1X2 | 4 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U32 to E1M2X2
  given: {tiles: {T#1: U32 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR E1M2X2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75}}
- name: U32 to HiF4X2
  given: {tiles: {T#1: U32 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR HiF4X2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75}}
- name: U16 to FP64
  given: {tiles: {T#1: U16 | 1}}
  run: BSTART.VEC TCVT, U16; B.DATR FP64, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x1 | 1}}
- name: U16 to FP32
  given: {tiles: {T#1: U16 | 1}}
  run: BSTART.VEC TCVT, U16; B.DATR FP32, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x1 | 1}}
- name: U16 to TF32
  given: {tiles: {T#1: U16 | 16385 16392 16393 16407 16408}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 shape=8x8 | 16384 16384 16400 16400 16416
      U#2: TF32 shape=8x8 | 16384 16384 16384 16400 16400
      U#3: TF32 shape=8x8 | 16384 16384 16384 16400 16400
      U#4: TF32 shape=8x8 | 16400 16400 16400 16416 16416
      U#5: TF32 shape=8x8 | 16384 16400 16400 16400 16416
      U#6: TF32 shape=8x8 | 16400*5
      U#7: TF32 shape=8x8 | 16384 16400 16400 16400 16416
- name: U16 to HF32
  given: {tiles: {T#1: U16 | 16385 16388 16389 16395 16396}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 shape=8x8 | 16384 16384 16392 16392 16400
      U#2: HF32 shape=8x8 | 16384 16384 16384 16392 16392
      U#3: HF32 shape=8x8 | 16384 16384 16384 16392 16392
      U#4: HF32 shape=8x8 | 16392 16392 16392 16400 16400
      U#5: HF32 shape=8x8 | 16384 16392 16392 16392 16400
      U#6: HF32 shape=8x8 | 16392*5
      U#7: HF32 shape=8x8 | 16384 16392 16392 16392 16400
- name: U16 to FP16
  given: {tiles: {T#1: U16 | 16385 16392 16393 16407 16408 65520}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16384 16384 16400 16400 16416 inf
      U#2: FP16 | 16384 16384 16384 16400 16400 65504
      U#3: FP16 | 16384 16384 16384 16400 16400 65504
      U#4: FP16 | 16400 16400 16400 16416 16416 inf
      U#5: FP16 | 16384 16400 16400 16400 16416 inf
      U#6: FP16 | 16400*5 65504
      U#7: FP16 | 16384 16400 16400 16400 16416 inf
- name: U16 to BF16
  given: {tiles: {T#1: U16 | 16385 16448 16449 16575 16576}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 16384 16384 16512 16512 16640
      U#2: BF16 | 16384 16384 16384 16512 16512
      U#3: BF16 | 16384 16384 16384 16512 16512
      U#4: BF16 | 16512 16512 16512 16640 16640
      U#5: BF16 | 16384 16512 16512 16512 16640
      U#6: BF16 | 16512*5
      U#7: BF16 | 16384 16512 16512 16512 16640
- name: U16 to HiF8
  given: {tiles: {T#1: U16 shape=16x8 | 16385 20480 20481 28671 28672}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 16384 16384 24576 24576 32768
      U#2: HiF8 | 16384 16384 16384 24576 24576
      U#3: HiF8 | 16384 16384 16384 24576 24576
      U#4: HiF8 | 24576 24576 24576 32768 32768
      U#5: HiF8 | 16384 24576 24576 24576 32768
      U#6: HiF8 | 24576*5
      U#7: HiF8 | 16384 24576 24576 24576 32768
- name: U16 to E4M3
  given: {tiles: {T#1: U16 shape=16x8 | 129 136 137 151 152}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 128 128 144 144 160
      U#2: E4M3 | 128 128 128 144 144
      U#3: E4M3 | 128 128 128 144 144
      U#4: E4M3 | 144 144 144 160 160
      U#5: E4M3 | 128 144 144 144 160
      U#6: E4M3 | 144*5
      U#7: E4M3 | 128 144 144 144 160
- name: U16 to E5M2
  given:
    tiles:
      T#1: U16 shape=16x8
       | 14336 15359 15360 15361 1 16385 17408 18431
       | 18432 18433 19456 20479 20480 20481 21504 22527
       | 22528 22529 23552 24575 57344 61439 61440 61441
  run: |
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2
       | 14336 14336 16384 16384 1 16384 16384 16384
       | 16384 20480*7
       | 24576*4 57344 57344 inf inf
      U#2: &tile67 E5M2
       | 14336*4 1 16384 16384 16384
       | 16384*4 20480*4
       | 20480*4 57344*4
      U#3: *tile67
      U#4: E5M2
       | 14336 16384 16384 16384 1 20480 20480 20480
       | 20480*5 24576 24576 24576
       | 24576*4 57344 inf inf inf
      U#5: &tile68 E5M2
       | 14336 14336 16384 16384 1 16384 16384 16384
       | 20480*8
       | 24576*4 57344 57344 inf inf
      U#6: E5M2 | 14336*4 1 20480 20480 20480 | 20480*8 | 20480*4 57344*4
      U#7: *tile68
- name: U16 to E3M2
  given: {tiles: {T#1: U16 shape=32x4 | 9 11 30}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28
      U#2: E3M2 | 8 10 28
      U#3: E3M2 | 8 10 28
      U#4: E3M2 | 10 12 28
      U#5: E3M2 | 10 12 28
      U#6: E3M2 | 10 10 28
      U#7: E3M2 | 10 12 28
- name: U16 to E2M3
  given: {tiles: {T#1: U16 shape=32x4 | 1 8 9}}
  run: BSTART.VEC TCVT, U16; B.DATR E2M3, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5}}
- name: U16 to E2M1X2
  given: {tiles: {T#1: U16 shape=128x2 | 5 7}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6
      U#2: E2M1X2 | 4 6
      U#3: E2M1X2 | 4 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U16 to E1M2X2
  given: {tiles: {T#1: U16 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U16; B.DATR E1M2X2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75}}
- name: U16 to HiF4X2
  given: {tiles: {T#1: U16 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U16; B.DATR HiF4X2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75}}
- name: U8 to FP64
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR FP64, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x1 | 1}}
- name: U8 to FP32
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR FP32, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=128x1 | 1}}
- name: U8 to TF32
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR TF32, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=128x1 | 1}}
- name: U8 to HF32
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR HF32, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=128x1 | 1}}
- name: U8 to FP16
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR FP16, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=128x1 | 1}}
- name: U8 to BF16
  given: {tiles: {T#1: U8 | 255 1 129}}
  run: BSTART.VEC TCVT, U8; B.DATR BF16, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 | 255 1 129}}
- name: U8 to HiF8
  given: {tiles: {T#1: U8 | 65 72 73 87 88}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 64 64 80 80 96
      U#2: HiF8 | 64 64 64 80 80
      U#3: HiF8 | 64 64 64 80 80
      U#4: HiF8 | 80 80 80 96 96
      U#5: HiF8 | 64 80 80 80 96
      U#6: HiF8 | 80*5
      U#7: HiF8 | 64 80 80 80 96
- name: U8 to E4M3
  given: {tiles: {T#1: U8 | 65 68 69 75 76}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RNE; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTZ; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTM; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTP; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RNA; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTO; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RHB; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 64 64 72 72 80
      U#2: E4M3 | 64 64 64 72 72
      U#3: E4M3 | 64 64 64 72 72
      U#4: E4M3 | 72 72 72 80 80
      U#5: E4M3 | 64 72 72 72 80
      U#6: E4M3 | 72*5
      U#7: E4M3 | 64 72 72 72 80
- name: U8 to E5M2
  given:
    tiles:
      T#1: U8
       | 56 59 60 61 1 65 68 71
       | 72 73 76 79 80 81 84 87
       | 88 89 92 95 56 59 60 61
  run: |
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 56 56 64 64 1 64 64 64 | 64 80*7 | 96*4 56 56 64 64
      U#2: E5M2 | 56*4 1 64 64 64 | 64*4 80*4 | 80*4 56*4
      U#3: E5M2 | 56*4 1 64 64 64 | 64*4 80*4 | 80*4 56*4
      U#4: E5M2 | 56 64 64 64 1 80 80 80 | 80*5 96 96 96 | 96*4 56 64 64 64
      U#5: &tile69 E5M2 | 56 56 64 64 1 64 64 64 | 80*8 | 96*4 56 56 64 64
      U#6: E5M2 | 56*4 1 80 80 80 | 80*8 | 80*4 56*4
      U#7: *tile69
- name: U8 to E3M2
  given: {tiles: {T#1: U8 | 9 11 30}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTO; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 8 12 28
      U#2: E3M2 | 8 10 28
      U#3: E3M2 | 8 10 28
      U#4: E3M2 | 10 12 28
      U#5: E3M2 | 10 12 28
      U#6: E3M2 | 10 10 28
      U#7: E3M2 | 10 12 28
- name: U8 to E2M3
  given: {tiles: {T#1: U8 | 1 8 9}}
  run: BSTART.VEC TCVT, U8; B.DATR E2M3, Null, RTZ; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 1 7.5 7.5}}
- name: U8 to E2M1X2
  given: {tiles: {T#1: U8 shape=128x2 | 5 7}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6
      U#2: E2M1X2 | 4 6
      U#3: E2M1X2 | 4 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U8 to E1M2X2
  given: {tiles: {T#1: U8 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U8; B.DATR E1M2X2, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75}}
- name: U8 to HiF4X2
  given: {tiles: {T#1: U8 shape=64x4 | 1 2 3}}
  run: BSTART.VEC TCVT, U8; B.DATR HiF4X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75}}
- name: U4X2 to FP64
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP64, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=256x1 | 1}}
- name: U4X2 to FP32
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP32, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=256x1 | 1}}
- name: U4X2 to TF32
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR TF32, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=256x1 | 1}}
- name: U4X2 to HF32
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HF32, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=256x1 | 1}}
- name: U4X2 to FP16
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP16, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=256x1 | 1}}
- name: U4X2 to BF16
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR BF16, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=256x1 | 1}}
- name: U4X2 to HiF8
  given: {tiles: {T#1: U4X2 | 1 9}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HiF8, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=128x2 | 1 9}}
- name: U4X2 to E4M3
  given: {tiles: {T#1: U4X2 | 15 1 9}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E4M3, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=64x4 | 15 1 9}}
- name: U4X2 to E5M2
  given: {tiles: {T#1: U4X2 | 7 15 1 9 5 11}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 shape=32x8 | 7 16 1 8 5 12
      U#2: E5M2 shape=32x8 | 7 14 1 8 5 10
      U#3: E5M2 shape=32x8 | 7 14 1 8 5 10
      U#4: E5M2 shape=32x8 | 7 16 1 10 5 12
      U#5: E5M2 shape=32x8 | 7 16 1 10 5 12
      U#6: E5M2 shape=32x8 | 7 14 1 10 5 10
      U#7: E5M2 shape=32x8 | 7 16 1 10 5 12
- name: U4X2 to E3M2
  given: {tiles: {T#1: U4X2 | 9 11}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E3M2 shape=128x2 | 8 12
      U#2: E3M2 shape=128x2 | 8 10
      U#3: E3M2 shape=128x2 | 8 10
      U#4: E3M2 shape=128x2 | 10 12
      U#5: E3M2 shape=128x2 | 10 12
      U#6: E3M2 shape=128x2 | 10 10
      U#7: E3M2 shape=128x2 | 10 12
- name: U4X2 to E2M3
  given: {tiles: {T#1: U4X2 | 1 8 9}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E2M3, Null, RNE; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 shape=64x4 | 1 7.5 7.5}}
- name: U4X2 to E2M1X2
  given: {tiles: {T#1: U4X2 | 5 7}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 4 6
      U#2: E2M1X2 | 4 6
      U#3: E2M1X2 | 4 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U4X2 to E1M2X2
  given: {tiles: {T#1: U4X2 | 1 2 3}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E1M2X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 1 1.75 1.75}}
- name: U4X2 to HiF4X2
  given: {tiles: {T#1: U4X2 | 1 2 3}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 1 1.75 1.75}}
