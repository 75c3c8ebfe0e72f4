id: PTO-AVS-ARCH-CONCRETE-ROUNDING-EXEC-004
summary: "TCVT: float rounding, integer rounding"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: RMode rounds once to the destination's values, subnormals included
  tags: [numeric-profile]
  cases:
  - name: FP64 to FP64
    given:
      tiles:
        T#1: &tile1 FP64
         | 1e-323 0x000fffffffffffff 0x0010000000000000 0x3fdfffffffffffff 0.25 0x3fd0000000000001 0x7fefffffffffffff -1e-323
         | 0x800fffffffffffff 0x8010000000000000 0xbfdfffffffffffff -0.25 0xbfd0000000000001 0xffefffffffffffff 1e-323 0x000fffffffffffff
    run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: FP16 to HiF4X2
    given:
      tiles:
        T#1: FP16 shape=32x8
         | 0.125 1.001 1.125 1.126 1.374 1.375 1.875 -0.125
         | -1.001 -1.125 -1.126 -1.374 -1.375 -1.875 0.125 1.001
    run: |
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: HiF4X2
         | 0 1 1 1.25 1.25 1.5 1.75 -0
         | -1 -1 -1.25 -1.25 -1.5 -1.75 0 1
        U#2: HiF4X2 | 0 1 1 1 1.25 1.25 1.75 -0 | -1 -1 -1 -1.25 -1.25 -1.75 0 1
        U#3: HiF4X2
         | 0 1 1 1 1.25 1.25 1.75 -0.25
         | -1.25 -1.25 -1.25 -1.5 -1.5 -1.75 0 1
        U#4: HiF4X2
         | 0.25 1.25 1.25 1.25 1.5 1.5 1.75 -0
         | -1 -1 -1 -1.25 -1.25 -1.75 0.25 1.25
        U#5: HiF4X2
         | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0.25
         | -1 -1.25 -1.25 -1.25 -1.5 -1.75 0.25 1
        U#6: HiF4X2 | 0.25 1.25*5 1.75 -0.25 | -1.25*5 -1.75 0.25 1.25
        U#7: HiF4X2
         | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0
         | -1 -1 -1.25 -1.25 -1.25 -1.75 0.25 1
  - name: E3M2 to HiF4X2
    given: {tiles: {T#1: E3M2 shape=128x2 | 0.125 -0.125}}
    run: |
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: HiF4X2 | 0 -0
        U#2: HiF4X2 | 0 -0
        U#3: HiF4X2 | 0 -0.25
        U#4: HiF4X2 | 0.25 -0
        U#5: HiF4X2 | 0.25 -0.25
        U#6: HiF4X2 | 0.25 -0.25
        U#7: HiF4X2 | 0.25 -0
- rule: RMode rounds once to and from whole numbers
  tags: [numeric-profile]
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
  - name: S8 to FP32
    given: {tiles: {T#1: S8 | 1 -1}}
    run: BSTART.VEC TCVT, S8; B.DATR FP32, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=64x2 | 1 -1}}
