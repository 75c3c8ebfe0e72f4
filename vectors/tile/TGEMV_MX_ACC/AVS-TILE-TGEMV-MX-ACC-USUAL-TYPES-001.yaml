id: AVS-TILE-TGEMV-MX-ACC-USUAL-TYPES-001
summary: "TGEMV_MX_ACC: usual outputs, usual parameters"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: FP32 shape=16x26 layout=CUBE_M16 valid=1x26 repeat | 2 -18 12 -10 4
    M#1: FP16 shape=16x4 layout=CUBE_M16 | 1
    N#1: FP16 shape=8x32 layout=CUBE_N8 valid=1x26 repeat | 4 10 2 6 16
run: BSTART.TGEMVMX.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Any conversion goes with any activation and any maxima, which are of the raw sums
  tags: [numeric-profile]
  cases:
  - name: 26 sums of FP16, F322F16, none, group maxima
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR F322F16, Group8, GroupMax; C.B.DIMI 1, 26, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 -8 14 -4 20, U#2: FP32 | 20*4}}
  - name: 26 sums of FP16, QF322F16_PRE, relu, no maxima, with Sat
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 0 14 0 20}}
  - name: 26 sums of FP16, QF322F32_PRE, leaky, row and group maxima by magnitude
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR QF322F32_PRE, LReLU, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 26, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x26 layout=CUBE_M16 valid=1x26 repeat | 6 -4 14 -2 20, U#2: FP32 | 20, M#2: FP32 | 20*4}}
  - name: 26 sums of FP16, F322F16, leaky, row maxima from RowMaxIn, with Sat
    given: {a0: 0x1f800, tiles: {T#1: FP32 | -24}}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, LReLU, RowMax, RowMaxInit; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 -4 14 -2 20, M#2: FP32 | 20}}
  - name: 26 sums of FP16, QF322F32_PRE, none, row maxima, with Sat
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, RowMax; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x26 layout=CUBE_M16 valid=1x26 repeat | 6 -8 14 -4 20, U#2: FP32 | 20}}
  - name: 10 sums of FP16, F322F16, relu, group maxima by magnitude
    given: {tiles: {U#1: &tile1 FP32 shape=16x10 layout=CUBE_M16 | 2 -18 12 -10 4 2 -18 12 -10 4, N#1: &tile2 FP16 shape=8x16 layout=CUBE_N8 | 4 10 2 6 16 4 10 2 6 16}}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR F322F16, ReLU, Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x12 layout=CUBE_M16 | 6 0 14 0 20 6 0 14 0 20, U#2: FP32 | 20 20}}
  - name: 10 sums of FP16, QF322F16_PRE, none, no maxima
    given: {a0: 0x3f800000, tiles: {U#1: *tile1, N#1: *tile2}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: &tile3 FP16 shape=16x12 layout=CUBE_M16 | 6 -8 14 -4 20 6 -8 14 -4 20}}
  - name: 10 sums of FP16, QF322F16_PRE, leaky, row and group maxima, with Sat
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile1
        N#1: *tile2
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, LReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x12 layout=CUBE_M16 | 6 -4 14 -2 20 6 -4 14 -2 20, U#2: FP32 | 20, M#2: FP32 | 20 20}}
  - name: 10 sums of FP16, QF322F32_PRE, relu, row maxima from RowMaxIn by magnitude
    given:
      a0: 0x3f800000
      tiles:
        T#1: FP32 | -24
        U#1: *tile1
        N#1: *tile2
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR QF322F32_PRE, ReLU, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x10 layout=CUBE_M16 | 6 0 14 0 20 6 0 14 0 20, M#2: FP32 | 24}}
  - name: 10 sums of FP16, F322F16, none, row maxima by magnitude
    given: {tiles: {U#1: *tile1, N#1: *tile2}}
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR F322F16, RowMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: *tile3, U#2: FP32 | 20}}
- rule: A conversion suits the sums, and a parameter in a GPR is checked as one in a tile is
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 -18, N#1: FP16 shape=8x8 layout=CUBE_N8 | 4 10}}
  cases:
  - name: scale-positive, in FP16
    breaks: scale-positive
  - name: parameter-reserved-zero, in FP16
    breaks: parameter-reserved-zero
    given: {a0: 0x3f800001}
  - name: slope-not-negative, in FP16
    breaks: slope-not-negative
    given: {a0: 0x5f800}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: conversion-takes-accumulator, in FP16
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR DEQF16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
