id: AVS-TILE-TMATMUL-MX-USUAL-TYPES-002
summary: "TMATMUL_MX: unscaled rules, unscaled shapes"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 3, M#1: &tile1 FP16 shape=8x8 layout=CUBE_N8 | 3 -3.5 -1.25 | -2.5 -1.75 -2}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: BSTART.TMATMULMX FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source with a valid column fewer
    breaks: role-region
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 pad=6e-8 | 3 -3.5 | -2.5 -1.75}}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: the second source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: none}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -3.5 -1.25 | -2.5 -1.75 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 | 1.25}}
    run: &run2 BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source of another type
    breaks: role-type
    given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | 32 -128 0xbd00 | -8 -0.5 -2}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25}}
    run: *run2
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25}}
    run: *run2
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
    run: BSTART.TMATMULMX FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: the first source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: *tile1}}
  - name: the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 _, M#1: *tile1}}
  - name: the result in hand T
    tags: [numeric-profile]
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -1.5, N#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 -0.75}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1: &tile3 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0.5
        N#2: &tile4 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | 3 -1.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile5 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 1.5 -0.75}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 3 -1.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 1.5 -0.75}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: *tile3
        U#2: *tile4
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile5}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -1.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->N<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 -0.75}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | 2 3, M#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | 3 -3.5 -1.25 | -2.5 -1.75 -2}}
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -12.25 -8.5}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 5 by 11 by 32, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=5x32 repeat
         | 2 -0.75 0.75 -2.5 1.25 -2 1.5
         | -3 2.5 -1.75 -1.5 3 2.5 1.25
         | 3.5 -0.5 -1.75 0.75 -2 -1.75 0.5
         | -2 2.5 -0.5 -1.5 -0.5 1.25 -0.75
         | -3.5 3.5 -3 1.25 -1.5 -1.75 -3.5
        M#1: FP16 shape=32x16 layout=CUBE_N8 pe_mask=1110 valid=32x11 repeat
         | 1.25 -0.5 0.75 1.75 3.5 1.25 3.5
         | -3 3.5 -0.5 1.75 -1.5 -0.75 -2.5
         | 2.5 0.5 -0.75 -1.25 2 2 2
         | 1.5 2.5 0.5 -1.75 2 -3 1.5
         | 1.75 2.5 1.5 -3 -0.75 3 -1.25
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 5, 11, 32; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 valid=5x11 repeat
         | -1.75 2.75 0.0625 1.9375 3.9375 -12.375 3.1875
         | -1.4375 14.625 3.625 4.375 5.6875 5.25 1.5625
         | 1.75 -6.5 -3.25 -0.9375 1.3125 -5.875 3.1875
         | -5.3125 -13.75 -2.125 3.0625 -9.9375 3.25 -6.6875
         | -21.5 -58.375 -7.75 5.8125 -40.75 -13 -26.375
  - name: FP16 by FP16, 16 by 8 by 32, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 valid=16x32 repeat
         | 3 -3.5 1.75 -0.75 -1.25 -1.25 -3.5
         | -0.5 -2 -3 -3.5 -1.25 2.5 -3.5
         | 2.5 1.75 -0.5 0.75 1.75 3 2
         | -1.5 -1.5 -1.5 -1.75 2.5 0.75 0.5
         | -0.75 -3 -2.5 -1.5 2 -2 0.5
        S1: FP16 valid=8x32 repeat
         | 1.25 2.5 1.25 -0.75 -0.75
         | -0.5 2 1.75 1.5 -3.5
         | -1.5 1.75 -2 0.5 0.75
         | -3.5 3.5 -2.5 3 -3
         | 2 2 -2.5 -1.5 -1.25
         | 2.5 -1.25 -1.5 -1.75 -0.5
         | -3 3.5 1.75 -3 -0.75
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 16, 8, 32; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 valid=16x8 repeat
         | -21.25 0xc1710000 3.5 3.875 -2.5 7.9375 4.0625
         | 0xc21a4000 -27.875 4.5 7 10.3125 28.875 23.9375
         | 40.9375 13.5 -5.125 -26.75 -2.6875 -19.25 -9.4375
         | 0xc12f0000 -6.875 5.5 11.75 11.125 11.5625 2
         | -29 -7.8125 8.25 30.625 11.6875 17.875 1.75
  - name: FP16 by FP16, 17 by 5 by 5, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=1000 valid=17x5 repeat
         | 1.25 3 3 1.75 -3
         | -0.75 2.5 2 2.5 -1.5
         | 0.5 2 -3.5 -1.5 3.5
         | 0.75 -0.75 -0.5 -1.75 -1.75
         | -2.5 -2 1.25 1.25 3.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000
         | 1.75 -1.5 -0.5 0.75 -3.5
         | 1.25 1.75 0.5 1.25 -3.5
         | -0.75 -0.5 1.5 3 -3
         | 2 -1.5 1.25 -2.5 -2
         | -3 0.75 1.75 2.5 2
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 17, 5, 5; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000 valid=17x5 repeat
         | 16.1875 -3 2.3125 1.8125 -33.375
         | 9.8125 -0.375 5.125 -1.4375 -20.125
         | -7.5 9.375 -0.25 4.875 11.75
         | 2.5 -0.875 -6.75 -1.875 1.5
         | 0xc17d0000 0.375 9.8125 5 16.5
  - name: FP16 by FP16, 32 by 2 by 16, AB Shared, mask 1000
    given:
      tiles:
        S1: FP16 valid=32x16 repeat
         | -2.5 0.75 -3.5 2 0.75 -3.5 1.25
         | -0.5 -3 -0.75 0.5 -1.75 1.5 -1.5
         | -1.75 -0.5 -3.5 1.75 -2.5 3 1.25
         | 1.25 -3.5 2 0.5 1.5 -3 -2
         | 1.5 -2.5 -1.75 -1.25 -2 0.75 2.5
        S2: FP16 valid=16x2 repeat | -0.5 2.5 | -0.5 -3.5 | -1.5 -0.75 | 3 -2 | -2.5 -1.75
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 32, 2, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1000 valid=32x2 repeat
         | 39.625 -9.4375
         | -1 31.1875
         | 29.875 22.625
         | -22.875 3.625
         | 2.875 9.3125
  - name: FP16 by FP16, 32 by 4 by 2, AB Shared, AB transposed, mask 0010
    given: {tiles: {S1: FP16 valid=2x32 repeat | 3.5 1.75 0.5 -2.5 -0.75 | 1.5 3 -0.75 -3 3.5, S2: FP16 | -1.75 3 | -1.25 -0.75 | -2 0.5 | -3.5 1.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 32, 4, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=32x4 repeat
         | -1.625 -5.5 -6.25 -10
         | 5.9375 -4.4375 -2 -1.625
         | -3.125 -0.0625 -1.375 -2.875
         | -4.625 5.375 3.5 4.25
         | 11.8125 -1.6875 3.25 7.875
  - name: FP16 by FP16, 16 by 16 by 4, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        S1: FP16 valid=4x16 repeat
         | -0.5 -3.5 -2 0.75 -3.5
         | -2.5 1.25 3 1.75 2.5
         | -3.5 0.75 -2.5 -1.5 0.5
         | -1.25 -1.5 -1.75 3 1.75
        S2: FP16 valid=16x4 repeat
         | 1.75 1.75 2 -3
         | 0.75 1.5 1.25 -2
         | 0.75 -1.25 2.5 2.5
         | 2 1.5 0.5 -2
         | 0.5 -0.5 0.75 -0.5
         | 3 -3.5 3.5 -2.5
         | 1.75 1.25 -1.25 -3.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 16, 16, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=16x16 repeat
         | -8.5 -6 -9.125 -4 -1 -1.875 4.75
         | 2.0625 3.1875 -6.0625 -1.75 -1.0625 -8.5 -0.25
         | 2 3.375 -15.875 2.75 -3.5 -20.875 9.5
         | -7.625 -4.6875 2.125 -2.625 -3.125 -16.625 -5.125
         | -6 -1.75 -0.125 -6.5 -3.5 -21.875 -9.75
  - name: FP16 by FP16, 2 by 8 by 32, AB Shared, A transposed, mask 0010
    given:
      tiles:
        S1: FP16 valid=32x2 repeat
         | 2 -1.5
         | 1.5 1.75
         | -1.75 -3
         | 0.5 -3.5
         | 1.25 3
         | 2 -0.75
         | 3.5 -1.25
        S2: FP16 valid=32x8 repeat
         | 1.75 3.5 -1.5 -1.5 0.75 3.5 -0.5
         | -1.75 1.25 0.75 3 1.5 -0.5 2.5
         | 1.25 2 -1.75 0.5 3 -0.5 -3
         | 2.5 -2 2.5 -3.5 -1.5 1.75 3.5
         | -1.25 0.75 -3 -0.75 -2.5 1.25 2
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 2, 8, 32; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010
         | 20.3125 48.375 0xc19a8000 -11.25 19.25 42.25 30.25 20.3125
         | 0xc1848000 0xc20dc000 19.125 6.75 0xc19e8000 -24.5 -9.5 0xc1848000
  - name: FP16 by FP16, 8 by 2 by 32, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        S1: FP16 valid=32x8 repeat
         | 1.25 2.5 1.25 1.25 0.5
         | 1.75 3 -0.75 -0.5 -2
         | 2 3 -3.5 1.5 -3.5
         | -1.75 0.5 2 -0.75 -1.75
         | 1.5 2.5 1.5 2.5 -0.75
         | -2 -3.5 -0.75 1.5 3
         | -3.5 -0.5 -1.75 -2.5 -3
        S2: FP16 valid=2x32 repeat | -1.5 1.75 -0.75 0.75 -1.75 | -0.5 3 -2 1.25 -3
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 8, 2, 32; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=8x2 repeat
         | -2.375 -4.0625
         | -7.625 -1.5
         | 1.625 1.1875
         | -8.125 -8.125
         | 3.1875 -4.875
  - name: FP16 by FP16, 1 by 8 by 16, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        S1: FP16 valid=16x1 repeat | 2 | 0.5 | -0.75 | -3 | -2.5 | -1.5 | 3.5
        S2: FP16 valid=8x16 repeat
         | -3 1.25 1.5 0.75 0.75
         | 1.5 2 -1.75 1.25 -0.5
         | -2.5 -3 -2 -3.5 -0.5
         | -1.25 -1.75 -1.5 -1.75 0.5
         | -2 1.25 1.75 0.75 3.5
         | 0.75 2 -2.5 2.5 3
         | -3.5 -3 -2.5 3.5 -0.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 1, 8, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=CUBE_M16 | 7.3125 2.3125 -1.875 -2.125 1.8125 0.875 7.25 7.3125}}
  - name: FP16 by FP16, 5 by 3 by 16, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=5x16 repeat
         | 3 -0.75 1.25 1.75 -3 -3.5 0.75
         | 1.5 3 -2.5 -0.5 1.25 2.5 -2
         | 1.5 0.75 2.5 2 -3 -1.5 -1.5
         | -2.5 1.75 0.75 1.25 -0.5 2 -1.75
         | 2 -3.5 0.5 -3.5 1.25 0.5 3.5
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=16x3 repeat
         | 2 1.75 3
         | 3.5 -0.5 -1.25
         | 0.5 -1.5 2.5
         | 3.5 1.75 1.25
         | -0.75 0.75 -2.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 5, 3, 16; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100
         | -3.9375 5.25 6.1875
         | 23.1875 9.0625 20.4375
         | -2.75 5.875 18.25
         | 9.4375 4.75 15.9375
         | 0xc1918000 0xc1828000 0xc1aa8000
  - name: FP16 by FP16, 9 by 1 by 16, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=9x16 repeat
         | 2 -1.75 2 3.5 1.5 -0.75 3
         | -3.5 2.5 -3.5 1.5 -0.5 0.75 1.25
         | -3 0.5 -2 -1.25 -1.25 1.75 -1.5
         | -0.75 -2.5 0.75 -3.5 2 1.25 -3
         | 0.5 3 -0.5 1.75 -1.75 2.5 -2.5
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=16x1 repeat | 2 | -0.75 | -3 | 1.25 | -1.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 9, 1, 16; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -8.125 | 36.625 | 14 | -26.375 | 14.375 | -8.125 | 36.625 | 14 | -26.375}}
  - name: FP16 by FP16, 17 by 4 by 3, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=17x3 repeat
         | -3 -3.5 1.25
         | -2.5 -0.5 3.5
         | 1.25 -1.75 2.5
         | -1.75 2 0.75
         | -1.5 -3 0.75
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | -3 2 1.75 -2 | -1.75 3.5 1.5 -0.75 | 0.5 1.5 2.5 -0.75
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 17, 4, 3; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=17x4 repeat
         | 15.75 -16.375 -7.375 7.6875
         | 10.125 -1.5 3.625 2.75
         | 0.5625 0.125 5.8125 -3.0625
         | 2.125 4.625 1.8125 1.4375
         | 10.125 -12.375 -5.25 4.6875
  - name: FP16 by FP16, 32 by 2 by 2, B Shared, B transposed, mask 1111
    given: {tiles: {U#1: FP16 shape=32x2 layout=CUBE_M32 valid=32x2 repeat | 0.75 2 | -1.25 -0.5 | 0.75 -1.75 | -3.5 2.5 | 0.5 -1.5, S1: FP16 | -2 1.5 | 3 1.25}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 32, 2, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x2 layout=CUBE_M32 valid=32x2 repeat
         | 1.5 4.75
         | 1.75 -4.375
         | -4.125 0.0625
         | 10.75 -7.375
         | -3.25 -0.375
  - name: FP16 by FP16, 2 by 16 by 4, AB Shared, B transposed, mask 1111
    given:
      tiles:
        S1: FP16 | -1.25 1.5 -2 -1.75 | -0.5 -3 0.75 -3.5
        S2: FP16 valid=16x4 repeat
         | 1.25 -0.5 -0.75 -3.5
         | -0.5 -2 0.5 -2.5
         | -0.75 -3.5 1.5 -1.5
         | 2 -1.25 -1.75 1.25
         | 3 -3 -1.5 -1.5
         | -0.75 0.75 -0.5 -3.5
         | -1.75 -1.75 2.5 1.25
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 2, 16, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=2x16 repeat
         | 5.3125 1 -4.6875 -3.0625 -2.625 9.1875 -7.625
         | 12.5625 15.375 17.25 -2.9375 11.625 10 3.625
  - name: FP16 by FP16, 1 by 16 by 16, B Shared, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 0.5 2.5 -2 -3.5 1.25 0.75 1.75
        S1: FP16 valid=16x16 repeat
         | 0.75 1.5 1.75 1.75 -1.25 1.25 -3.5
         | -0.75 -0.5 -3 0.75 2.5 -1.25 -2
         | -1.5 1.75 -0.5 1.5 -1.75 -3 -2.5
         | 3 -3.5 -1.25 2 -1.5 3 2
         | 3.5 -2.5 3.5 -2 0.75 0.5 0.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 16, 16; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -1.4375 -5.6875 -17.5 5.4375 13.4375 -2.1875 -8.625}}
  - name: FP16 by FP16, 1 by 1 by 32, AB Shared, B transposed, mask 1110
    given: {tiles: {S1: FP16 valid=1x32 repeat | -0.5 2.5 -3 -1.75 -0.75 -3.5 1.25, S2: FP16 valid=1x32 repeat | -2 2.5 -0.75 3.5 1.75}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 1, 1, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -19.25}}
  - name: FP16 by FP16, 1 by 16 by 4, AB Shared, A transposed, mask 1000
    given:
      tiles:
        S1: FP16 | 3.5 | 0.5 | -1.75 | -2
        S2: FP16 valid=4x16 repeat
         | 0.5 -1.75 1.25 -1.5 -2 -1.75 -1.25
         | -2.5 -2.5 3 2.5 0.5 3 2
         | -0.75 0.5 -3.5 -2 -1.5 -0.75 1.25
         | 2.5 0.75 -1.75 -3 -3.5 2 -3.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 1, 16, 4; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=1x16 repeat | -3.1875 -9.75 15.5 5.5 2.875 -7.3125 1.4375}}
  - name: FP16 by FP16, 32 by 1 by 1, AB Shared, A transposed, mask 1110
    given: {tiles: {S1: FP16 valid=1x32 repeat | -0.5 1.5 -2 1.75 -3, S2: FP16 | 0.75}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -0.375 | 1.125 | -1.5 | 1.3125 | -2.25}}
  - name: FP16 by FP16, 2 by 1 by 16, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1: FP16 valid=16x2 repeat
         | -2.5 2
         | 2 -1.5
         | -1.75 0.5
         | -1.25 3.5
         | -2.5 0.75
         | -1.75 3.5
         | -1.5 -0.5
        S2: FP16 valid=16x1 repeat | -0.75 | 2 | -0.5 | -1.25 | -3.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 2, 1, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 26.1875 | -24.375}}
  - name: FP16 by FP16, 1 by 1 by 16, B Shared, B transposed, mask 1111
    given: {tiles: {U#1: FP16 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | 0.75 3.5 -2.5 3 2 0.5 -1.25, S1: FP16 valid=1x16 repeat | -1.25 3.5 2.5 0.5 -1.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 1, 1, 16; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 | 4.3125}}
  - name: FP16 by FP16, 9 by 3 by 4, mask 0010
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=9x4 repeat
         | 3 -1.5 -1.25 1.5
         | -3 -1.75 -0.75 1.25
         | -2.5 2 -2 0.5
         | 1.5 -0.75 -0.75 2.5
         | -0.5 3.5 -2 1.75
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | -0.5 -1.25 -2.5
         | 2.5 0.5 1.5
         | -0.75 -2 -0.75
         | 1.5 -3.5 3.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 9, 3, 4; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0010 valid=9x3 repeat
         | -2.0625 -7.25 -3.5625
         | -0.4375 0 9.8125
         | 8.5 6.375 12.5
         | 1.6875 -9.5 4.4375
         | 13.125 0.25 14.125
  - name: FP16 by FP16, 1 by 11 by 4, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 2 -2.5 0.5
        M#1: FP16 shape=8x16 layout=CUBE_N8 valid=4x11 repeat
         | 0.5 -1.5 -1.75 -1.75 3.5 -1.5 3.5
         | -1.25 0.5 -2.5 3 1.25 2 2.5
         | -0.5 -0.75 2 1.5 -2.5 -0.75 -0.5
         | -0.75 -3 1.75 -1.75 3.5 -1.25 -0.75
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 11, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 | -2.5 4 -6.0625 4.4375 4.375 7.875 -0.25 -2.5 4 -6.0625 4.4375}}
  - name: FP16 by FP16, 1 by 8 by 5, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 | 0.2625 2.506 0.2832 3.826 0.4646
        M#1: FP16 shape=8x8 layout=CUBE_N8
         | 2.357 7.79 -0.995 1.159 0.8555 4.098 0.5747 2.357
         | -7.2 0.3132 0.6104 -1.622 0xc618 -0.3572 -1.017 -7.2
         | 2.553 -0.41 7.27 -0.3743 1.287 -7.086 0.4646 2.553
         | -7.24 -1.189 0.603 -6.555 0.7134 2.85 -0.347 -7.24
         | 2.605 -3.768 0.7026 -3.186 0.63 0x4278 -3.244 2.605
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 8, 5; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x8 layout=CUBE_M16 | 0xc22cbb61 0xc065a832 0x40bebea2 0xc1f3680f 0xc13a8ad5 0x41294550 0xc0a3307c 0xc22cbb61}}
  - name: FP16 by FP16, 16 by 1 by 1, AB Shared, A transposed, mask 1110
    given: {tiles: {S1: FP16 valid=1x16 repeat | -2.5 1.75 -0.5 3.5 1.25, S2: FP16 | 2}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 16, 1, 1; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -5 | 3.5 | -1 | 7 | 2.5}}
  - name: FP16 by FP16, 8 by 1 by 2, B Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1100 valid=8x2 repeat
         | -1.126 -1.574
         | 2.545 -1.658
         | -4.45 7.93
         | -5.285 0x4228
         | -1.884 0.321
        S1: FP16 | 0.861 -0.8667
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 8, 1, 2; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 | 0x3eca4910 | 0x40683010 | 0xc12b3e56 | 0xc0e6f59c | 0xbff32f99 | 0x3eca4910 | 0x40683010 | 0xc12b3e56
  - name: FP16 by FP16, 2 by 1 by 32, B Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=2x32 repeat
         | -1.25 2 -3 -1.75 2 -3 0.5
         | -1.5 -1.25 -2.5 3.5 -0.75 -3.5 1.5
        S1: FP16 valid=1x32 repeat | 1.25 -0.5 1.75 1.5 -3.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 2, 1, 32; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0.5 | 9.5625}}
  - name: FP16 by FP16, 2 by 2 by 2, AB Shared, AB transposed, mask 1110
    given: {tiles: {S1: FP16 | -5.152 1.096 | -2.568 -3.965, S2: FP16 | 1.53 3 | 0.3162 0xc358}}
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0xc1796ee4 0x40f9a7ae | 0xc1237c22 0x416e7a30}}
  - name: FP16 by FP16, 1 by 261 by 5, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=1100 | -1.25 2 0.75 -1.5 -3
        M#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=1100 valid=5x261 repeat
         | -1.25 -0.5 -2 1.75 3 0.75 -2
         | -0.75 3.5 -2.5 -0.5 0.75 -1.25 -3
         | -3.5 2.5 1.75 -1.5 0.75 -0.5 -1.25
         | 1.75 3 -3.5 -2.5 1.75 -1.25 -1.5
         | 3.5 -1.5 -0.5 2 -1.5 -3 -2.5
        N#1: FP32 pe_mask=1100 | 2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<64KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=1100 valid=1x261 repeat | 0xc17b0000 9.5 5.5625 -6.5625 0.1875 7.0625 5.3125
        U#2: FP32 pe_mask=1100 | 9.5
  - name: FP16 by FP16, 2 by 512 by 2, AB Shared, A transposed, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        S1: FP16 | -3 1.75 | -2.5 -3.5
        S2: FP16 valid=2x512 repeat
         | -2 -0.75 -1.5 2 -3 -1.75 0.75
         | 3.5 1.75 -0.5 -0.5 2.5 -3 -1.25
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, MaxAbs, TransA; C.B.DIMI 2, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, ->U<32KB>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=1000 valid=2x512 repeat
         | -2.75 -2.125 5.75 -4.75 2.75 12.75 0.875
         | -15.75 -7.4375 -0.875 5.25 -14 7.4375 5.6875
        M#1: FP32 pe_mask=1000 | 12.75 | 15.75
  - name: FP16 by FP16, 1 by 512 by 2, B Shared, B transposed, mask 1110
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -1.75 -2.5
        M#1: FP32 pe_mask=1110 | 1.5
        S1: FP16 valid=512x2 repeat
         | -1.75 -1.25
         | 3 -1.5
         | -3 1.75
         | 2 -0.5
         | 3.5 -0.5
         | 1.5 2
         | -0.75 -2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, ->N<32KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1110 | 7.5625
        N#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=1110 valid=1x512 repeat | 6.1875 -1.5 0.875 -2.25 -4.875 -7.625 7.5625
  - name: FP16 by FP16, 1 by 512 by 4, AB Shared, AB transposed, mask 1111
    tags: [tile-capacity]
    given:
      tiles:
        S1: FP16 | -1.5 | 2 | -1.75 | -2.5
        S2: FP16 valid=512x4 repeat
         | -1.25 -1.75 -0.5 2
         | -3.5 0.5 0.5 -2.5
         | 3.5 2 -0.75 2.5
         | 1.5 -1.25 2 3
         | -0.5 2 1.5 1.75
         | -1.5 -2.5 -3 -0.75
         | 3 -1.5 -1.75 -3.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, TransA, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<32KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x512 layout=CUBE_M16 valid=1x512 repeat | -5.75 11.625 -6.1875 -15.75 -2.25 4.375 4.3125, M#1: FP32 | 11.625}}
  - name: FP16 by FP16, 17 by 131 by 1, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=17x1 repeat | 1.75 | 2 | -1.25 | 0.75 | 2.5
        M#1: FP16 shape=8x136 layout=CUBE_N8 pe_mask=0001 valid=1x131 repeat | 2 3.5 1.25 3 2.5 0.5 -1.5
    run: BSTART.TMATMULMX FP16; B.FPATR Group128, GroupMax; C.B.DIMI 17, 131, 1; B.IOT U#1, M#1, mask=0001, ->N<32KB>; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 valid=17x2 repeat | 6.125 5.25 | 7 6 | 1.875 -1.5625 | 2.625 2.25 | 8.75 7.5
        N#1: FP32 shape=32x131 layout=CUBE_M32 pe_mask=0001 valid=17x131 repeat
         | 3.5 6.125 2.1875 5.25 4.375 0.875 -2.625
         | 4 7 2.5 6 5 1 -3
         | -2.5 -4.375 -1.5625 -3.75 -3.125 -0.625 1.875
         | 1.5 2.625 0.9375 2.25 1.875 0.375 -1.125
         | 5 8.75 3.125 7.5 6.25 1.25 -3.75
  - name: FP16 by FP16, 9 by 261 by 1, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -0.5 | 3.5 | 3 | -2.5 | 2 | -0.5 | 3.5 | 3 | -2.5
        M#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=0001 valid=1x261 repeat | 1.5 -1.75 -3.5 2 1.25 0.5 2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 9, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=0001, ->N<32KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 | 1.75 | 12.25 | 10.5 | 8.75 | 7 | 1.75 | 12.25 | 10.5 | 8.75
        U#2: FP32 pe_mask=0001 valid=9x4 repeat | 1.75 | 12.25 | 10.5 | 8.75 | 7
        N#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0001 valid=9x261 repeat
         | -0.75 0.875 1.75 -1 -0.625 -0.25 -1.25
         | 5.25 -6.125 -12.25 7 4.375 1.75 8.75
         | 4.5 -5.25 -10.5 6 3.75 1.5 7.5
         | -3.75 4.375 8.75 -5 -3.125 -1.25 -6.25
         | 3 -3.5 -7 4 2.5 1 5
  - name: FP16 by FP16, 1 by 1 by 261, mask 1111
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=32x262 layout=CUBE_M32 valid=1x261 repeat | 3 2.5 -1.25 -0.75 -1.75 -3.5 2
        M#1: FP16 shape=264x8 layout=CUBE_N8 valid=261x1 repeat | -2 | -3 | -0.5 | 2.5 | 1.5
        N#1: FP32 | -0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 | -3.125, U#2: FP32 | -0.75}}
  - name: FP16 by FP16, 2 by 1 by 512, AB Shared, A transposed, mask 1100
    given:
      tiles:
        S1: FP16 valid=512x2 repeat
         | 0.5 1.25
         | -0.5 3
         | -3 -2.5
         | -2 -3.5
         | -1.5 -2
         | -1.5 3.5
         | 2.5 0.75
        S2: FP16 valid=512x1 repeat | 3 | 0.5 | 3.5 | -1.25 | -2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR TransA; C.B.DIMI 2, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc381d000 | 35.1875}}
  - name: FP16 by FP16, 1 by 2 by 512, B Shared, B transposed, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x512 layout=CUBE_M16 pe_mask=0100 valid=1x512 repeat | -2.5 -0.75 0.5 -2 -1.25 3 -3.5
        M#1: FP32 pe_mask=0100 | -0.5
        S1: FP16 valid=2x512 repeat | -2 -2 1.5 -0.5 -1.75 | 1.25 -0.5 0.75 -3.5 -2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, ->N<128B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=0100 | 0x43e6b800, N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0x43e6b800 0x43d81800}}
  - name: FP16 by FP16, 1 by 2 by 512, AB Shared, AB transposed, mask 1111
    given: {tiles: {S1: FP16 valid=512x1 repeat | -3 | 0.5 | 2.5 | 3.5 | -2 | -1.5 | 1.75, S2: FP16 valid=2x512 repeat | -1.5 2.5 -1.5 1.75 2 | -0.5 -1.25 -3 3.5 2}}
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, TransA, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 73.4375 18.6875, M#1: FP32 | 73.4375}}
  - name: FP16 by FP16, 1 by 256 by 16, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | -1.75
        S1: FP16 valid=16x1 repeat | -1.75 | 0.75 | 1.5 | 2.5 | 2 | 0.5 | 3.5
        S2: FP16 valid=16x256 repeat
         | 0.75 -0.75 1.5 3 -2 -1.75 -3.5
         | -3 -0.5 1.75 -1.25 -0.5 -2.5 2.5
         | 1.5 -2 -1.25 2 -0.75 3.5 -0.5
         | -1.5 -1.75 2 1.75 -1.5 -3.5 2.5
         | -0.75 -3 -0.5 2.5 -3 1.25 -1.25
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, TransA; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, ->M<16KB>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 26.25*4
        M#1: FP32 shape=16x256 layout=CUBE_M16 valid=1x256 repeat | 0xc1e28000 0xc1b18000 26.25 14.875 0xc1b58000 0xc21ec000 23.1875
        N#1: FP32 | 26.25
  - name: FP16 by FP16, 2 by 256 by 2, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -3 3.5 | 1.25 -2.5
        S1: FP16 valid=256x2 repeat
         | 3 -1.5
         | -2 -0.75
         | -3 -1.75
         | -1.25 -1.75
         | -0.75 -1.5
         | -3.5 2.5
         | 3.5 -0.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x256 layout=CUBE_M16 pe_mask=1110 valid=2x256 repeat
         | -14.25 3.375 2.875 -2.375 -3 19.25 -12.25
         | 7.5 -0.625 0.625 2.8125 2.8125 -10.625 5.625
  - name: FP16 by FP16, 16 by 256 by 1, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 valid=16x1 repeat | 1.75 | -3 | -3.5 | -0.5 | -1.5
        S1: FP16 valid=1x16 repeat | 1.25 1.5 2.5 1.75 -3
        S2: FP16 valid=256x1 repeat | -1.25 | -1.75 | 2 | -0.75 | 1.5 | -0.5 | 3
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 16, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<16KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1110 valid=16x4 repeat | 3.75 | 4.5 | 7.5 | 5.25 | 9
        M#1: FP32 shape=16x256 layout=CUBE_M16 pe_mask=1110 valid=16x256 repeat
         | -1.5625 -2.1875 2.5 -0.9375 1.875 -0.625 3.75
         | -1.875 -2.625 3 -1.125 2.25 -0.75 4.5
         | -3.125 -4.375 5 -1.875 3.75 -1.25 7.5
         | -2.1875 -3.0625 3.5 -1.3125 2.625 -0.875 5.25
         | 3.75 5.25 -6 2.25 -4.5 1.5 -9
        N#1: FP32 pe_mask=1110 valid=16x1 repeat | 3.75 | 4.5 | 7.5 | 5.25 | 9
  - name: FP16 by FP16, 17 by 11 by 11, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x12 layout=CUBE_M32 valid=17x11 repeat
         | -3.5 0.75 -1.5 -3 1.75 1.75 -1.75
         | -0.75 1.25 2 -1.5 -0.5 3 -1.25
         | 1.75 -2.5 2 -2.5 0.5 -0.5 -2
         | 3 2.5 2.5 3.5 1.5 2 0.5
         | -3 -3.5 3.5 0.75 -1.5 1.25 -0.75
        M#1: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 2.5 1.75 1.25 2 1.25 -3.5 -3
         | -3.5 3 -2 -0.75 1.25 -3.5 0.5
         | -1.75 -0.5 1.5 0.5 0.75 -1.75 -0.5
         | 0.75 2.5 1.5 2 3.5 -1.5 -1.25
         | -1.75 -0.75 2.5 1.5 3 -3 2.5
        N#1: FP32 valid=17x1 repeat | 3.5 | 1.5 | -0.5 | 2.5 | -0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 17, 11, 11; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x11 layout=CUBE_M32 valid=17x11 repeat
         | -1.75 -14.625 0xc1630000 -15.375 0xc1908000 31.5 19.6875
         | -3.125 -1.0625 6.1875 3.875 5.5 -8.9375 1.1875
         | -2.0625 0xc1ff8000 11.8125 -3.5 -14.375 13.5625 12.125
         | -1.375 33.125 31.875 35.5 51.5 -70.875 -24.25
         | 5.9375 -23.125 8.875 -1.0625 -9.8125 15.625 9.0625
        U#2: FP32 valid=17x1 repeat | 31.5 | 6.1875 | 13.5625 | 51.5 | 15.625
        M#2: FP32 valid=17x2 repeat
         | 31.5 0xc1630000
         | 6.1875 6.1875
         | 13.5625 11.8125
         | 51.5 35.5
         | 15.625 8.875
  - name: FP16 by FP16, 1 by 131 by 19, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | -0.75 2.5 0.5 3.5 1.25 1.75 -2
        M#1: FP16 shape=24x136 layout=CUBE_N8 pe_mask=1100 valid=19x131 repeat
         | -0.5 -1.75 1.25 -3 -0.5 -3.5 0.75
         | -1.75 1.75 -3 1.5 -0.75 2.5 2
         | -2.5 -3.5 2 -1.5 2.5 0.5 -3
         | -1.25 3 0.75 -2 3.5 -1.25 2
         | -1.5 1.25 -2.5 0.75 3.5 1.5 0.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group128, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 131, 19; B.IOT U#1, M#1, mask=1100, ->N<16KB>; B.IOT mask=1100, ->T<128B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1100 | 34.875
        U#2: FP32 pe_mask=1100 | 34.875 34.875
        N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1100 valid=1x131 repeat | -28 -8.8125 13.4375 -34.875 29.1875 0xc1ab8000 5.75
  - name: FP16 by FP16, 1 by 67 by 37, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x38 layout=CUBE_M32 pe_mask=1100 valid=1x37 repeat | 2.5 0.5 -1.75 -0.75 2 -3.5 -3
        M#1: FP16 shape=40x72 layout=CUBE_N8 pe_mask=1100 valid=37x67 repeat
         | 1.25 1.75 1.5 -3.5 0.75 1.5 1.5
         | -3 1.25 2.5 -2 -1.75 1.5 0.5
         | -2 3.5 2.5 -0.75 0.75 -3.5 -0.5
         | 3.5 -3 2.5 -0.5 -3 2 -2.5
         | 1.25 0.5 -0.75 1.75 1.75 1.25 -2
    run: BSTART.TMATMULMX FP16; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 1, 67, 37; B.IOT U#1, M#1, mask=1100, ->N<16KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1100 | 28 28, N#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=1100 valid=1x67 repeat | -2.375 -11 -28 10.25 7 -6.5 16}}
  - name: FP16 by FP16, 9 by 1 by 261, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x264 layout=CUBE_M16 pe_mask=0100 valid=9x261 repeat
         | -0.5 0.5 -3 1.25 0.75 1.75 -0.5
         | 0.75 3 -2 2.5 -2.5 -3 1.5
         | -2 -1.5 -3 1.5 -1.75 2 -0.5
         | 2 -3.5 1.25 0.75 0.75 1.25 3.5
         | 1.75 3.5 -2.5 2.5 -1.5 -1.25 -3.5
        M#1: FP16 shape=264x8 layout=CUBE_N8 pe_mask=0100 valid=261x1 repeat | 0.75 | -3.5 | 1.5 | -0.5 | -2
        N#1: FP32 pe_mask=0100 | -0.5 | 2.5 | 3.5 | 3 | -1.25 | -0.5 | 2.5 | 3.5 | 3
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 9, 1; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<128B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -4.6875 | -13.5 | 0x43203000 | 0xc3216000 | 36.625 | -4.6875 | -13.5 | 0x43203000 | 0xc3216000
        U#2: FP32 pe_mask=0100 | 4.6875 | 13.5 | 0x43203000 | 161.375 | 36.625 | 4.6875 | 13.5 | 0x43203000 | 161.375
  - name: FP16 by FP16, 1 by 11 by 261, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x264 layout=CUBE_M16 pe_mask=0100 valid=1x261 repeat | -2.5 1.5 -0.5 -2 -3 -0.75 1.75
        M#1: FP16 shape=264x16 layout=CUBE_N8 pe_mask=0100 valid=261x11 repeat
         | -3.5 -1.75 -3 0.75 -3 0.5 1.25
         | 3.5 2.5 -0.75 -2.5 -1.5 1.25 0.75
         | -2 -1.5 -2 1.75 -2 0.5 -2.5
         | -3 -3 0.5 -3.5 2 -1.75 -1.5
         | -1.25 -0.75 2.5 1.5 3.5 -1.75 1.25
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0100 | 265.875 0x433ad000 0x42dc2000 53.625 38.375 53 24.375 265.875 0x433ad000 0x42dc2000 53.625}}
  - name: FP16 by FP16, 1 by 19 by 131, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 2.5 3.5 -0.75 -2 3 1.5 1.25
        M#1: FP16 shape=136x24 layout=CUBE_N8 pe_mask=0001 valid=131x19 repeat
         | -2 -1.5 2.5 1.25 -2.5 3 3
         | 1.5 -3.5 1.25 2 2.5 -3.5 0.5
         | -0.75 0.5 0.5 -1.25 2 1.5 1.25
         | -3.5 0.75 -0.75 -1.5 -1.75 1.75 -2.5
         | -2 3 3 0.5 1.75 3.5 1.75
        N#1: FP32 pe_mask=0001 | 3
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<2KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0001 valid=1x19 repeat | 0xc3591000 -49.25 223.125 46.875 61.5625 195.5 142.875
        U#2: FP32 pe_mask=0001 | 223.125
  - name: FP16 by FP16, 32 by 128 by 1, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 valid=32x1 repeat | -1.25 | 2.5 | -1.75 | -2 | 0.5
        S1: FP16 valid=1x32 repeat | -1.5 -2 -0.75 2.5 3.5
        S2: FP16 valid=1x128 repeat | -1.5 -0.5 2.5 1.75 -2 -3.5 0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, TransA; C.B.DIMI 32, 128, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, ->M<16KB>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 valid=32x2 repeat | 5.25 | 7 | 2.625 | 6.25 | 8.75
        M#1: FP32 shape=32x128 layout=CUBE_M32 valid=32x128 repeat
         | 2.25 0.75 -3.75 -2.625 3 5.25 -1.125
         | 3 1 -5 -3.5 4 7 -1.5
         | 1.125 0.375 -1.875 -1.3125 1.5 2.625 -0.5625
         | -3.75 -1.25 6.25 4.375 -5 -8.75 1.875
         | -5.25 -1.75 8.75 6.125 -7 -12.25 2.625
        N#1: FP32 valid=32x1 repeat | 5.25 | 7 | 2.625 | 6.25 | 8.75
  - name: FP16 by FP16, 8 by 1 by 256, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x256 layout=CUBE_M32 valid=8x256 repeat
         | 1.5 -1.75 -2.5 -0.5 1.75 2 1.5
         | 1.25 1.25 -3 -2.5 1.5 -2 -3.5
         | 2.5 -0.75 -1.25 -0.75 -2 2 -1.25
         | -2.5 1.75 0.75 -0.5 3 -3 3.5
         | -0.5 0.75 3 1.5 1.75 -3.5 0.5
        S1: FP16 valid=1x256 repeat | -3.5 -2 -0.75 2.5 3
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 8, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 | -27.625 | 46.3125 | 0xc17b0000 | 10.4375 | 5.875 | -27.625 | 46.3125 | 0xc17b0000}}
  - name: FP16 by FP16, 17 by 2 by 67, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x68 layout=CUBE_M32 valid=17x67 repeat
         | 3.5 -2 -0.5 -0.75 2.5 1.25 2.5
         | 0.75 1.5 -1.75 -1.5 -2 -1.5 2
         | 0.5 0.75 -3.5 -3 -2.5 -1.25 -3
         | 3 -1.25 0.5 1.5 3 -3.5 -0.75
         | 2.5 2 1.75 -0.5 -1.75 1.75 1.25
        M#1: FP16 shape=72x8 layout=CUBE_N8 valid=67x2 repeat | -1.75 3.5 | 1.5 -2 | 1.75 -1.5 | -3.5 -2.5 | 0.5 3
        N#1: FP32 valid=17x1 repeat | 0.75 | 1.5 | 0.5 | 1.25 | -2
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 17, 2, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x2 layout=CUBE_M32 valid=17x2 repeat
         | -20.75 5.875
         | 4.75 -15.25
         | 37.5 -9.875
         | -24.625 0.5
         | 0xc1470000 5
        U#2: FP32 valid=17x1 repeat | 5.875 | 4.75 | 37.5 | 1.25 | 5
  - name: FP16 by FP16, 16 by 1 by 256, AB Shared, AB transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 valid=16x1 repeat | 1.5 | -3 | 3.5 | -0.75 | 2.5
        S1: FP16 valid=256x16 repeat
         | 1.5 -3.5 1.5 -2 1.5
         | -3.5 -2 3.5 -3 -1.25
         | 1.75 -2.5 -0.75 -0.75 -1.5
         | 1.75 2.5 -0.5 2.5 -1.25
         | 0.5 -3 1.75 3.5 -0.5
         | -1.75 -2.5 -2 -0.75 -1.25
         | -3 1.25 0.5 3 -0.75
        S2: FP16 valid=1x256 repeat | -2 -3.5 -3 1.25 2.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 16, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | 104.875 | 0x43a95800 | -141 | -68.125 | 167.125
        N#1: FP32 pe_mask=1100 valid=16x1 repeat | 104.875 | 0x43a95800 | 141 | 68.125 | 167.125
  - name: FP16 by FP16, 1 by 37 by 67, mask 0001
    given:
      tiles:
        U#1: FP16 shape=32x68 layout=CUBE_M32 pe_mask=0001 valid=1x67 repeat | 1.75 -0.75 1.5 2 1.25 3 -0.5
        M#1: FP16 shape=72x40 layout=CUBE_N8 pe_mask=0001 valid=67x37 repeat
         | -0.75 -2 0.5 3.5 -1.75 -2 -2.5
         | -2 1.25 -1.5 -3.5 2.5 0.5 3
         | 0.75 1.5 3 2.5 -0.5 -2.5 -1.75
         | -1.5 -1.5 -0.75 -1.25 3 1.75 1.25
         | 0.75 -3 -3.5 2 1.25 -3.5 -1.75
        N#1: FP32 pe_mask=0001 | -2
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0001 valid=1x37 repeat | 0xc225c000 -60.75 -40.375 55.25 66.5 -98.75 0xc1fa8000
        U#2: FP32 pe_mask=0001 | 66.5
  - name: FP16 by FP16, 1 by 128 by 16, B Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -3.5 -3 0.75 -1.5 -2.5 -2 -0.5
        S1: FP16 valid=128x16 repeat
         | -0.5 -2.5 0.75 -0.75 1.75
         | 1.75 -0.75 -1.25 -0.5 -3
         | -1.25 1.25 1.5 -3.5 0.75
         | 0.5 3 1.5 -2 -2.5
         | 3.5 1.75 2.5 -3.5 1.5
         | -0.5 -1.25 2 3.5 1.75
         | 2 -3 3 -2.5 -2
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group112, GroupMax, TransB; C.B.DIMI 1, 128, 16; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, ->M<8KB>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 11 11.1875 11.4375 -7 -47.75 0xc1bd8000 6.75
        N#1: FP32 pe_mask=0010 | 11.4375 11.4375
  - name: FP16 by FP16, 2 by 128 by 2, AB Shared, AB transposed, mask 0010
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | -2 | -0.5
        S1: FP16 | 0.5 -0.75 | -3.5 1.5
        S2: FP16 valid=128x2 repeat
         | -2.5 -2
         | 3 1.5
         | 0.5 -2
         | 0.75 -3
         | 1.5 -1.25
         | -2.5 0.5
         | -0.75 -1.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group112, RowMax, GroupMax, RowMaxInit, TransA, TransB; C.B.DIMI 2, 128, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, ->M<8KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 | 10.875 10.875 | 2.625 2.625
        M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=2x128 repeat
         | 5.75 -3.75 7.25 10.875 5.125 -3 5.75
         | -1.125 0 -3.375 -5.0625 -3 2.625 -2.0625
        N#1: FP32 pe_mask=0010 | 10.875 | 2.625
  - name: FP16 by FP16, 1 by 16 by 256, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | 0.75
        S1: FP16 valid=256x1 repeat | -1.75 | -3 | -2.5 | 3.5 | -1.25 | 0.5 | 1.5
        S2: FP16 valid=256x16 repeat
         | -1.75 -1.25 -0.75 1.5 -3.5 -3 -2
         | 3 0.5 0.5 -2.5 1.25 -0.5 -3.5
         | -1.25 -2.5 -2.5 1.25 -2 0.75 -3.5
         | 0.75 3 3.5 2 -2.5 0.5 -1.5
         | 0.75 2 -1.75 1.5 -1.75 -3 1.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, TransA; C.B.DIMI 1, 16; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, ->M<1KB>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 0xc2144000 0xc20ec000 37.5 0xc2a32000 0x43369000 0x42e12000 0x43401000
        N#1: FP32 | 0x43401000
  - name: FP16 by FP16, 1 by 67 by 19, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x20 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | -0.75 -1.25 2.5 3.5 -1.5 -2 3
        M#1: FP16 shape=24x72 layout=CUBE_N8 pe_mask=1000 valid=19x67 repeat
         | 1.75 -0.75 2 0.5 -3.5 -1.25 0.5
         | 1.75 2 -0.75 2 -1.25 -3.5 3
         | -3 0.75 0.5 1.5 1.25 2.5 3
         | -1.5 0.75 3.5 2.5 3.5 -1.75 -2.5
         | -1.5 -3 -1.25 -2 -2.5 -0.5 1.5
        N#1: FP32 pe_mask=1000 | 1.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group64, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<16KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=1000 valid=1x67 repeat | 0xc13d0000 10.375 11.375 19 14.875 -7.5625 8.75
        U#2: FP32 pe_mask=1000 | 19
        M#2: FP32 pe_mask=1000 | 19 19
  - name: FP16 by FP16, 9 by 67 by 4, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=9x4 repeat
         | 0.75 1.75 3 -1.5
         | 0.5 -1.25 3.5 -1.25
         | -1.5 -1.75 3 -2.5
         | 3.5 0.5 0.75 -2.5
         | 1.75 -1.25 -2 3
        M#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=1100 valid=4x67 repeat
         | 0.5 -1.75 -2 2.5 -3.5 -0.5 1.5
         | -1.5 1.25 -1.75 2.5 -3.5 -1.5 -2.5
         | 1.5 -3 -1.25 -3 1.75 -2 3.5
         | -2.5 -1.25 0.75 -1.25 -0.75 -0.5 -0.75
    run: BSTART.TMATMULMX FP16; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 9, 67, 4; B.IOT U#1, M#1, mask=1100, ->N<8KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1100 valid=9x2 repeat | 9.4375 | 17.0625 | 18.5 | 10.875 | 7.75
        N#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=9x67 repeat
         | 6 -6.25 -9.4375 -0.875 -2.375 -8.25 8.375
         | 10.5 -11.375 -4.125 0xc12d0000 9.6875 -4.75 17.0625
         | 12.625 -5.4375 0.4375 -14 18.5 -1.375 14.5
         | 8.375 -4.625 0xc12b0000 10.875 0xc12d0000 -2.75 8.5
         | -7.75 -2.375 3.4375 3.5 -7.5 3.5 -3.5
  - name: FP16 by FP16, 32 by 64 by 1, AB Shared, B transposed, mask 1111
    given: {tiles: {S1: FP16 valid=32x1 repeat | -1.25 | -0.5 | -3.5 | -1.75 | 1.5, S2: FP16 valid=64x1 repeat | -1.75 | 0.75 | -1.5 | 1.25 | -3.5 | 2.5 | 3}}
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group48, RowMax, GroupMax, TransB; C.B.DIMI 32, 64, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<8KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=32x64 layout=CUBE_M32 valid=32x64 repeat
         | 2.1875 -0.9375 1.875 -1.5625 4.375 -3.125 -3.75
         | 0.875 -0.375 0.75 -0.625 1.75 -1.25 -1.5
         | 6.125 -2.625 5.25 -4.375 12.25 -8.75 -10.5
         | 3.0625 -1.3125 2.625 -2.1875 6.125 -4.375 -5.25
         | -2.625 1.125 -2.25 1.875 -5.25 3.75 4.5
        M#1: FP32 valid=32x1 repeat | 4.375 | 1.75 | 12.25 | 6.125 | 4.5
        N#1: FP32 valid=32x2 repeat | 4.375 | 1.75 | 12.25 | 6.125 | 4.5
  - name: FP16 by FP16, 1 by 32 by 128, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        S1: FP16 valid=128x1 repeat | 1.25 | 0.75 | -3.5 | 1.5 | -1.75 | -3 | -2.5
        S2: FP16 valid=32x128 repeat
         | -0.75 -2.5 1.75 -1.75 2
         | -0.75 3.5 1.75 3 -0.5
         | -3 -2.5 3.5 1.25 1.75
         | -2 -0.5 -1.5 -2.5 1.5
         | 1.25 0.75 1.5 -0.75 -3.5
         | -2 -3 3 -2.5 -2
         | -0.5 1.25 1.25 -3.5 0.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransA, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | 27.3125 0xc332a000 -26.625 114.625 31 172.625 15.3125}}
  - name: FP16 by FP16, 1 by 64 by 32, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | -0.75
        S1: FP16 valid=32x1 repeat | 0.75 | 3.5 | 3 | 0.5 | 1.75 | 2 | 2.5
        S2: FP16 valid=32x64 repeat
         | -2 -1.25 -2 1.5 0.75 -1.25 1.5
         | -3 -0.75 2.5 0.5 2.5 1.5 0.5
         | -3.5 0.75 -2 -1.75 1.75 -2 -2.5
         | 1.25 3.5 3.5 1.75 -3 1.75 -3.5
         | -3 -0.75 0.5 -1.25 0.5 3 -1.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 1, 64, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<4KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | 0xc3046000 14.5625 30.25 13.1875 36.6875 34.5 -61.875
        N#1: FP32 pe_mask=1100 | 132.375
  - name: FP16 by FP16, 1 by 16 by 128, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | 1.5 3.5 2.5 -0.5 -2 -3 -1.75
        M#1: FP32 | -1.75
        S1: FP16 valid=16x128 repeat
         | -2 -1.5 3 -1.25 3
         | 2.5 0.5 -1.5 3.5 -0.75
         | 3 2.5 1.25 2 2
         | 2.5 -0.75 0.5 -1.75 1.5
         | 1.75 -0.75 -1.75 0.5 2
         | -0.75 -1.25 3 3.5 -1.75
         | -2.5 -3.5 3.5 0.5 1.25
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 16, 128; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 18.1875, N#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 5.75 -3.4375 18.1875 -0.125 0xc1350000 8.6875 -0.6875}}
  - name: FP16 by FP16, 2 by 2 by 128, AB Shared, A transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 0.75 | -0.5
        S1: FP16 valid=128x2 repeat
         | 0.75 -2
         | 1.75 3
         | 0.5 1.25
         | 3.5 -1.5
         | 1.25 -2.5
         | 3.5 -3
         | 2.5 -2
        S2: FP16 valid=128x2 repeat | 1.5 -0.75 | -1.25 -0.5 | -2 1.75 | 1.25 -3 | 3.5 -0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 2, 2, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0x43119000 0xc3207000 | 0xc2aea000 80.8125, N#1: FP32 pe_mask=0001 | 0x43207000 | 87.3125}}
  - name: FP16 by FP16, 1 by 64 by 64, AB Shared, AB transposed, mask 0010
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | -1.25
        S1: FP16 valid=64x1 repeat | -2 | 1.25 | -0.5 | -1.5 | -3 | -3.5 | 1.75
        S2: FP16 valid=64x64 repeat
         | -3 -0.75 1.25 1.75 -1.5
         | -1.75 -2 -0.75 -0.5 0.5
         | 0.5 3 -3.5 -2.5 -2.5
         | -1.75 -3 3.5 -0.5 -1.25
         | -2 -1.25 1.5 -2.5 2
         | 2.5 -1.75 1.5 -3.5 -2
         | 0.75 -3.5 -1.25 -3 -0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 1, 64, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, ->M<4KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 | 99.375 99.375
        M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | 45.5 58.125 68 52.125 20.625 45.625 99.375
        N#1: FP32 pe_mask=0010 | 99.375
  - name: FP16 by FP16, 2 by 64 by 16, B Shared, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=2x16 repeat
         | -2.5 -3 2 -3 1.5 2 -1.25
         | 0.75 1.25 0.5 -1.75 1.5 0.75 -3.5
        S1: FP16 valid=16x64 repeat
         | -0.75 3.5 2 3 1.75 -3 1.25
         | -1.75 -2 -1.5 -1.5 3.5 -2.5 -2.5
         | 3.5 0.75 0.75 -0.5 -0.75 -1.5 1.75
         | 1.75 2.5 -3 1.5 -0.5 -2 3
         | 0.5 0.5 2 1.25 1.25 2.5 -1.25
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group48, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 64, 16; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, ->M<4KB>; B.IOT mask=0001, ->N<128B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 | 41.125 41.125 | 22.125 22.125
        M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=2x64 repeat
         | 2.75 -33.75 16 -25.75 -17.25 41.125 -21.625
         | 1.9375 -2.125 22.125 0.5625 3.0625 10.75 -8.8125
        N#1: FP32 pe_mask=0001 | 41.125 | 22.125
  - name: FP16 by FP16, 9 by 1 by 67, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x68 layout=CUBE_M16 pe_mask=1000 valid=9x67 repeat
         | 0.75 2.5 2.5 3 2 1.75 -2
         | -0.5 0.75 -0.75 1.25 -1.5 -1.5 0.5
         | 3.5 -0.75 0.5 2 -1.25 3.5 3.5
         | 1.75 1.25 -1.75 1.5 3 -2.5 -1.5
         | -3.5 1.75 -1.25 -3 2.5 3 -2
        M#1: FP16 shape=72x8 layout=CUBE_N8 pe_mask=1000 valid=67x1 repeat | -0.5 | -0.75 | 2 | 2.5 | -1.25
    run: BSTART.TMATMULMX FP16; B.FPATR RowMax; C.B.DIMI 9, 1, 67; B.IOT U#1, M#1, mask=1000, ->N<128B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1000 | 31.125 | 0.375 | 42.125 | 5.375 | -25 | 31.125 | 0.375 | 42.125 | 5.375
        N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 31.125 | 0.375 | 42.125 | 5.375 | -25 | 31.125 | 0.375 | 42.125 | 5.375
  - name: FP16 by FP16, 17 by 1 by 37, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x38 layout=CUBE_M32 valid=17x37 repeat
         | -1.25 0.75 -1.25 0.5 2 3 -1.5
         | -1.75 1.25 -1.5 -3 -1.75 3 -2.5
         | -3.5 -1.25 -0.75 2 3.5 0.5 -1.75
         | 0.5 0.5 -2.5 -1.75 -1.5 3 3.5
         | -2 0.75 0.75 -1.5 2.5 2.5 2
        M#1: FP16 shape=40x8 layout=CUBE_N8 valid=37x1 repeat | -1.75 | -2 | 0.75 | 3.5 | 0.5
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 17, 1, 37; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 valid=17x1 repeat | 2.9375 | -5.6875 | 7.375 | -0.125 | 7}}
  - name: FP16 by FP16, 32 by 32 by 1, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 valid=32x1 repeat | 3.5 | -1.75 | -3 | -2.5 | -0.5
        S1: FP16 valid=32x1 repeat | 2.5 | 1.75 | -0.5 | -2 | -1.5 | 3 | 3.5
    run: BSTART.TMATMULMX FP16; B.FPATR TransB; C.B.DIMI 32, 32, 1; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x32 layout=CUBE_M32 valid=32x32 repeat
         | 8.75 6.125 -1.75 -7 -5.25 10.5 12.25
         | -4.375 -3.0625 0.875 3.5 2.625 -5.25 -6.125
         | -7.5 -5.25 1.5 6 4.5 -9 -10.5
         | -6.25 -4.375 1.25 5 3.75 -7.5 -8.75
         | -1.25 -0.875 0.25 1 0.75 -1.5 -1.75
  - name: FP16 by FP16, 9 by 37 by 4, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 valid=9x4 repeat
         | -1.5 1.25 -2 -3.5
         | 2.5 -1.25 -1.75 -2
         | 3 3 1.5 -1.75
         | -0.75 -1.25 3.5 3.5
         | 0.5 0.5 -0.75 0.5
        M#1: FP16 shape=8x40 layout=CUBE_N8 pe_mask=1110 valid=4x37 repeat
         | -3 0.75 -2 3.5 -3 -1.25 -1.75
         | -3 -1.5 -0.75 1.25 -1.25 1.75 -3.5
         | -0.5 -2.5 1.5 2.5 2.5 3.5 1.25
         | 3 -0.75 0.5 -1.75 -2 -2 0.75
        N#1: FP32 pe_mask=1110 | -1.5 | 0.5 | -1.75 | 3.5 | 0.75 | -1.5 | 0.5 | -1.75 | 3.5
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group32, RowMax, GroupMax, RowMaxInit; C.B.DIMI 9, 37, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<4KB>; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1110 valid=9x37 repeat
         | -8.75 4.625 -2.6875 -2.5625 4.9375 4.0625 -6.875
         | -8.875 9.625 -7.6875 6.3125 -6.3125 -7.4375 -3.6875
         | -24 -4.6875 -6.875 21.0625 -5.5 10.25 0xc1730000
         | 14.75 0xc1210000 9.4375 -1.5625 5.5625 4 12.6875
         | -1.125 1.125 -2.25 -0.375 -5 -3.375 -3.1875
        U#2: FP32 pe_mask=1110 | 4.9375 | 9.625 | 21.0625 | 14.75 | 1.125 | 4.9375 | 9.625 | 21.0625 | 14.75
        M#2: FP32 pe_mask=1110 valid=9x2 repeat
         | 4.9375 4.9375
         | 9.625 9.625
         | 21.0625 10.25
         | 14.75 14.75
         | 1.125 1.125
  - name: FP16 by FP16, 16 by 1 by 64, B Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=16x64 repeat
         | 2 -3 -2.5 1.75 -2.5 3.5 2
         | -0.5 1.25 3.5 -1.5 -1.75 0.75 -0.75
         | -2 -1.75 -0.75 1.5 1.25 3.5 -2.5
         | -1.25 -3 3 3.5 -2 -0.75 -1.25
         | -1.5 2.5 -1.5 0.5 1.75 -0.5 -0.5
        S1: FP16 valid=1x64 repeat | -0.5 -2 3 -1.25 -0.75
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 16, 1, 64; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 valid=16x1 repeat | 9.625 | 2.3125 | 2.3125 | 15.625 | -6.375
        N#1: FP32 pe_mask=0001 valid=16x1 repeat | 9.625 | 2.3125 | 2.3125 | 15.625 | 6.375
  - name: FP16 by FP16, 2 by 32 by 64, AB Shared, A transposed, mask 1000
    given:
      tiles:
        S1: FP16 valid=64x2 repeat
         | 0.5 1.25
         | -1.75 -0.75
         | -0.5 1.5
         | 0.75 -1.5
         | 2.5 -3.5
         | -2 -3.5
         | -2.5 -3
        S2: FP16 valid=64x32 repeat
         | -2.5 0.75 3.5 -1.75 0.75 2 -3
         | -1.25 2.5 -1.75 1.5 -2 0.5 3
         | 1.75 0.75 0.5 1.25 -2 3 -1.5
         | 0.5 -3.5 0.5 3.5 1.25 1.25 -2.5
         | -2.5 2 1.5 -1.75 -0.75 -1.5 3
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, MaxAbs, TransA; C.B.DIMI 2, 32, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, ->U<2KB>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=2x32 repeat
         | 9.6875 -16.875 0xc1828000 0xc1b08000 22.6875 -42.25 13.75
         | 76.375 -47 -79.5 0xc2154000 42.6875 -92.75 25.25
        M#1: FP32 pe_mask=1000 | 42.25 | 92.75
  - name: FP16 by FP16, 9 by 19 by 19, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x20 layout=CUBE_M32 valid=9x19 repeat
         | 3 1.75 -2.5 0.5 -0.5 2 2
         | -0.5 -0.75 1.75 1.5 -3.5 -1.75 1.25
         | 1.5 0.75 -1.75 0.75 -2.5 3.5 -2
         | -1.5 2.5 1.25 -3.5 3 2.5 3.5
         | 1.25 1.25 0.75 -3 -0.5 -2 -3
        M#1: FP16 shape=24x24 layout=CUBE_N8 valid=19x19 repeat
         | -0.5 -3.5 -1.5 1.25 0.75 -3 -1.25
         | 1.25 -3.5 3 -1.75 -3 3 2
         | 2.5 3.5 2.5 1.5 2 -1.75 1.5
         | -1.75 -2 3.5 1.25 0.75 1.75 -0.75
         | -0.5 -2 1.5 2.5 -0.5 -0.75 -2.5
    run: BSTART.TMATMULMX FP16; B.FPATR Group16, GroupMax, MaxAbs; C.B.DIMI 9, 19, 19; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 valid=9x2 repeat
         | 25 16.9375
         | 20.625 7.625
         | 46.1875 30.875
         | 56.75 51
         | 24.375 24.375
        N#1: FP32 shape=32x19 layout=CUBE_M32 valid=9x19 repeat
         | -1.75 -25 12 16.9375 12 0xc1918000 -5.875
         | 5.4375 20.625 -7.625 -5.6875 4.625 -1.9375 7.625
         | 6.5 22 -30.875 13.125 28.5 0xc238c000 -4
         | -1.3125 -56.75 51 -6.0625 -30.5 40.5 7.625
         | 0.3125 11 -24.375 -7.8125 -8.0625 -2.0625 -4.1875
  - name: FP16 by FP16, 32 by 1 by 32, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x32 layout=CUBE_M32 valid=32x32 repeat
         | -2.5 -3 1.75 -2 2.5 1.25 -1.25
         | -2.5 0.75 -1.75 -1.5 1.75 0.5 -0.5
         | -3.5 -0.5 -1.25 1.5 2 1.75 1.25
         | 3 3.5 -0.75 0.75 -0.75 2 -0.5
         | 2 3.5 1.5 -1.5 3.5 -3 2.5
        S1: FP16 valid=1x32 repeat | 0.5 -1.75 1.25 0.75 2
    run: |
      BSTART.TMATMULMX FP16; B.FPATR RowMax, TransB; C.B.DIMI 32, 1, 32; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -10.5 | -10.5 | -2.875 | 20.375 | 16.25
        N#1: FP32 valid=32x1 repeat | -10.5 | -10.5 | -2.875 | 20.375 | 16.25
  - name: FP16 by FP16, 1 by 11 by 37, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x40 layout=CUBE_M16 pe_mask=0001 valid=1x37 repeat | -1.25 -2 -3.5 1.5 -1.75 -0.5 2.5
        M#1: FP16 shape=40x16 layout=CUBE_N8 pe_mask=0001 valid=37x11 repeat
         | -3.5 3 -3 -3.5 -2 -3.5 -0.75
         | -1.75 1.25 -0.75 2.5 3.5 -2 -1.25
         | -1.5 0.75 -1.5 -2.5 -0.5 1.25 -1.75
         | 0.75 -1.5 0.5 3 2 -1.75 -0.5
         | 0.5 -1.5 -3 -1.25 -2.5 1.75 2
    run: BSTART.TMATMULMX FP16; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 11, 37; B.IOT U#1, M#1, mask=0001, ->N<1KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=0001 | 44, N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | 35.375 -16.25 44 8.125 -7 29.625 14.6875 35.375 -16.25 44 8.125}}
  - name: FP16 by FP16, 1 by 19 by 16, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 1.75 -3.5 0.75 -3 2.5 -1.5 1.25
        M#1: FP16 shape=16x24 layout=CUBE_N8 valid=16x19 repeat
         | 1.25 -2.5 -2 -2.5 -1.5 0.5 1.75
         | 0.75 1.5 1.25 1.5 1.5 3.5 3.5
         | 3 -3.5 -1.25 0.75 0.75 -0.5 3
         | 0.5 2 -1.25 1.75 3.5 0.75 2.5
         | -3 -2.5 -2 -1.75 -0.5 2 -3
        N#1: FP32 | 2
    run: |
      BSTART.TMATMULMX FP16; B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 19, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | -22.25 -10.5 8.125 -1.1875 -10.375 3.3125 0xc20cc000
        U#2: FP32 | 35.1875
        M#2: FP32 | 35.1875 10.375
