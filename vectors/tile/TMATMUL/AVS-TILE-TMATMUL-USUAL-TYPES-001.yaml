id: AVS-TILE-TMATMUL-USUAL-TYPES-001
summary: "TMATMUL: usual outputs, usual parameters"
instruction: TMATMUL
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1, M#1: FP16 shape=8x32 layout=CUBE_N8 valid=1x26 repeat | 6 -8 14 -4 20}}
run: BSTART.TMATMUL FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Any conversion goes with any activation and any maxima, which are of the raw sums
  tags: [numeric-profile]
  cases:
  - name: 26 sums of FP16, F322F16, none, group maxima
    run: BSTART.TMATMUL FP16; B.FPATR F322F16, Group8, GroupMax; C.B.DIMI 1, 26, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20*4, N#1: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 -8 14 -4 20}}
  - name: 26 sums of FP16, QF322F16_PRE, relu, no maxima, with Sat
    given: {a0: 0x3f800000}
    run: BSTART.TMATMUL FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 0 14 0 20}}
  - name: 26 sums of FP16, QF322F32_PRE, leaky, row and group maxima by magnitude
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TMATMUL FP16; B.FPATR QF322F32_PRE, LReLU, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 26, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, ->N<2KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20, U#2: FP32 | 20*4, N#1: FP32 shape=16x26 layout=CUBE_M16 valid=1x26 repeat | 6 -4 14 -2 20}}
  - name: 26 sums of FP16, F322F16, leaky, row maxima from RowMaxIn, with Sat
    given: {a0: 0x1f800, tiles: {N#1: FP32 | -24}}
    run: |
      BSTART.TMATMUL FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, LReLU, RowMax, RowMaxInit; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x28 layout=CUBE_M16 valid=1x26 repeat | 6 -4 14 -2 20, U#2: FP32 | 20}}
  - name: 26 sums of FP16, QF322F32_PRE, none, row maxima, with Sat
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, RowMax; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<2KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20, N#1: FP32 shape=16x26 layout=CUBE_M16 valid=1x26 repeat | 6 -8 14 -4 20}}
  - name: 10 sums of FP16, F322F16, relu, group maxima by magnitude
    given: {tiles: {M#1: &tile1 FP16 shape=8x16 layout=CUBE_N8 | 6 -8 14 -4 20 6 -8 14 -4 20}}
    run: |
      BSTART.TMATMUL FP16; B.FPATR F322F16, ReLU, Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20 20, N#1: FP16 shape=16x12 layout=CUBE_M16 | 6 0 14 0 20 6 0 14 0 20}}
  - name: 10 sums of FP16, QF322F16_PRE, none, no maxima
    given: {a0: 0x3f800000, tiles: {M#1: *tile1}}
    run: BSTART.TMATMUL FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: &tile2 FP16 shape=16x12 layout=CUBE_M16 | 6 -8 14 -4 20 6 -8 14 -4 20}}
  - name: 10 sums of FP16, QF322F16_PRE, leaky, row and group maxima, with Sat
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile1}}
    run: |
      BSTART.TMATMUL FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, LReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20, U#2: FP32 | 20 20, N#1: FP16 shape=16x12 layout=CUBE_M16 | 6 -4 14 -2 20 6 -4 14 -2 20}}
  - name: 10 sums of FP16, QF322F32_PRE, relu, row maxima from RowMaxIn by magnitude
    given: {a0: 0x3f800000, tiles: {M#1: *tile1, N#1: FP32 | -24}}
    run: |
      BSTART.TMATMUL FP16; B.FPATR QF322F32_PRE, ReLU, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x10 layout=CUBE_M16 | 6 0 14 0 20 6 0 14 0 20, U#2: FP32 | 24}}
  - name: 10 sums of FP16, F322F16, none, row maxima by magnitude
    given: {tiles: {M#1: *tile1}}
    run: BSTART.TMATMUL FP16; B.FPATR F322F16, RowMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 20, N#1: *tile2}}
  - name: 26 sums of S8, REQ8, none, group maxima
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: &tile3 S8 shape=16x32 layout=CUBE_N8 valid=1x26 repeat | 6 -8 14 -4 20}}
    run: BSTART.TMATMUL S8; B.FPATR REQ8, Group8, GroupMax; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20*4, N#1: &tile4 S8 shape=16x32 layout=CUBE_M16 valid=1x26 repeat | 6 -8 14 -4 20}}
  - name: 26 sums of S8, REQ8, relu, no maxima, with Sat
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile3}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: &tile5 S8 shape=16x32 layout=CUBE_M16 valid=1x26 repeat | 6 0 14 0 20}}
  - name: 26 sums of S8, REQ8, leaky, row and group maxima by magnitude
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile3}}
    run: |
      BSTART.TMATMUL S8; B.FPATR REQ8, LReLU, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 26, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20, U#2: S32 | 20*4, N#1: S8 shape=16x32 layout=CUBE_M16 valid=1x26 repeat | 6 -4 14 -2 20}}
  - name: 26 sums of S8, REQ8, none, row maxima from RowMaxIn, with Sat
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile3, N#1: S32 | -24}}
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ8, RowMax, RowMaxInit; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: *tile4, U#2: S32 | 20}}
  - name: 26 sums of S8, REQ8, relu, row maxima
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile3}}
    run: BSTART.TMATMUL S8; B.FPATR REQ8, ReLU, RowMax; C.B.DIMI 1, 26, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20, N#1: *tile5}}
  - name: 10 sums of S8, REQ8, leaky, group maxima by magnitude, with Sat
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: &tile6 S8 shape=16x16 layout=CUBE_N8 | 6 -8 14 -4 20 6 -8 14 -4 20}}
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ8, LReLU, Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20 20, N#1: S8 shape=16x16 layout=CUBE_M16 | 6 -4 14 -2 20 6 -4 14 -2 20}}
  - name: 10 sums of S8, REQ8, none, no maxima
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile6}}
    run: BSTART.TMATMUL S8; B.FPATR REQ8; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 6 -8 14 -4 20 6 -8 14 -4 20}}
  - name: 10 sums of S8, REQ8, relu, row and group maxima
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile6}}
    run: |
      BSTART.TMATMUL S8; B.FPATR REQ8, ReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20, U#2: S32 | 20 20, N#1: S8 shape=16x16 layout=CUBE_M16 | 6 0 14 0 20 6 0 14 0 20}}
  - name: 10 sums of S8, REQ8, none, row maxima from RowMaxIn by magnitude
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile6, N#1: S32 | -24}}
    run: |
      BSTART.TMATMUL S8; B.FPATR REQ8, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: *tile7, U#2: S32 | 24}}
  - name: 10 sums of S8, REQ8, none, row maxima by magnitude
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: *tile6}}
    run: BSTART.TMATMUL S8; B.FPATR REQ8, RowMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 20, N#1: *tile7}}
- rule: A conversion suits the sums, and a parameter in a GPR is checked as one in a tile is
  breaks: scale-positive
  given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 6 -8}}
  cases:
  - name: scale-positive, in FP16
  - name: parameter-reserved-zero, in FP16
    breaks: parameter-reserved-zero
    given: {a0: 0x3f800001}
  - name: slope-not-negative, in FP16
    breaks: slope-not-negative
    given: {a0: 0x5f800}
    run: BSTART.TMATMUL FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: conversion-takes-accumulator, in FP16
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: BSTART.TMATMUL FP16; B.FPATR DEQF16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: scale-positive, in S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 6 -8}}
    run: &run8 BSTART.TMATMUL S8; B.FPATR REQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: parameter-reserved-zero, in S8
    breaks: parameter-reserved-zero
    given: {a0: 0x3f800001, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 6 -8}}
    run: *run8
  - name: slope-not-negative, in S8
    breaks: slope-not-negative
    given: {a0: 0x5f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 6 -8}}
    run: BSTART.TMATMUL S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: conversion-takes-accumulator, in S8
    breaks: conversion-takes-accumulator
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 6 -8}}
    run: BSTART.TMATMUL S8; B.FPATR F322F16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
