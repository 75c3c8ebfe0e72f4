id: AVS-TILE-TMATMUL-MX-BIAS-USUAL-TYPES-002
summary: "TMATMUL_MX_BIAS: unscaled rules, unscaled shapes"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 1.5}}
run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {M#1: &tile1 FP16 shape=8x8 layout=CUBE_N8 | 2.5 0.5 -1.25 | 3 2 -1.5, N#1: FP32 | -1.5 0.75 -1.25}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks
    breaks: iot-masks-agree
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer
    breaks: role-region
    given: {tiles: {N#1: FP32 shape=8x4 pad=1e-45 | -1.5 0.75}}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: the third source unallocated
    breaks: source-allocated
    given: {tiles: {N#1: none}}
  - name: the third source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: FP32 | -1.5 0.75 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75, M#1: FP16 | 3, N#1: FP32 | 0.75}}
    run: &run2 BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the third source by columns
    breaks: source-row-major
    given: {tiles: {N#1: FP32 layout=ColumnMajor | -1.5 0.75 -1.25}}
  - name: the third source of another type
    breaks: role-type
    given: {tiles: {N#1: TF32 | -1.5 0.75 -1.25}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3, N#1: FP32 | 0.75}}
    run: *run2
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 3, N#1: FP32 | 0.75}}
    run: *run2
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3, N#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75}}
    run: *run2
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, N#1: FP32 | 0.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {N#1: FP32 | -1.5 0.75 -1.25}}
  cases:
  - name: the first source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: *tile1, U#1: none}}
  - name: the second source unallocated
    breaks: source-allocated
  - name: the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 _, M#1: *tile1}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 0.5 -1.25 | 3 2 _}}
  - name: the result in hand T
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 1.75
        U#2: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | -1.75 0.75
        N#1: FP32 pe_mask=1100 | -2.5 3.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -5.5625 4.8125}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: FP32 pe_mask=0001 | -2.5 3.5
        N#1: &tile3 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 1.75
        N#2: &tile4 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | -1.75 0.75
        U#1: none
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=0001; B.IOT M#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile5 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -5.5625 4.8125}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: *tile4
        U#2: FP32 pe_mask=0001 | -2.5 3.5
        N#1: *tile3
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, U#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: *tile5}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 1.75
        U#2: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | -1.75 0.75
        U#3: FP32 pe_mask=0100 | -2.5 3.5
        N#1: none
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0100; B.IOT U#3, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -5.5625 4.8125}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 0.75
        N#1: FP32 | -2.5 3.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -5.5625 4.8125}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | 2.5 1.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | 2.5 0.5 -1.25 | 3 2 -1.5
        N#1: FP32 pad=7e-45 | -1.5 0.75 -1.25
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 9.25 5 -6.625}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 9 by 16 by 16, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=9x16 repeat
         | -0.5 -3 -2 0.5 3 3.5 0.75
         | -1.5 -0.75 2.5 2.5 -3 -3.5 1.5
         | -2.5 1.75 1.75 2 2.5 -1.5 3
         | 0.5 -3.5 1.75 0.5 1.25 1.5 -0.75
         | 1.75 2 -3.5 -0.75 1.25 -1.25 -1.25
        M#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=16x16 repeat
         | -0.75 -3 -1.25 0.5 -2 -1.5 2.5
         | -3 -2 -1.75 -3.5 0.5 -1.5 -2.5
         | -1.75 0.5 3.5 -1.75 -2 -1.5 3.5
         | 2.5 1.25 1.5 1.75 -0.75 0.75 1.25
         | 2 -1.25 -3 2.5 -0.75 3 0.5
        N#1: FP32 pe_mask=1110 valid=1x16 repeat | -2 1.5 3.5 -1.25 -1.75 -2.5 -3
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 9, 16, 16; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=9x16 repeat
         | -9.75 -3.8125 0.9375 -7.1875 -3.4375 -5.6875 -2.0625
         | 15.6875 21.0625 13.625 10.0625 7.6875 5.9375 0xc1330000
         | 0.75 -7.125 -11.875 -6.625 0.5 0.6875 0xc1a28000
         | -1.1875 3.3125 7 4.375 -8.5625 5.5625 12.1875
         | -5.0625 -8.625 0xc1330000 -3.375 2.125 -5.125 -14.375
  - name: FP16 by FP16, 16 by 4 by 32, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 0.5 -3.5 -0.75 -3
        S1: FP16 valid=32x16 repeat
         | 3 -1.5 1.75 3 -1.5
         | 1.25 0.75 3.5 -0.75 2
         | -1.25 3.5 2.5 0.5 -1.5
         | 1.25 3.5 1.75 3.5 -0.5
         | -1.75 -0.5 2.5 -0.75 -2.5
         | 1.25 -2.5 -2 -2 -0.75
         | 0.5 -1.75 -3 2 3
        S2: FP16 valid=4x32 repeat
         | -1.5 -3 3 -2 -2.5
         | -1.5 0.5 0.75 -1.75 -0.75
         | -0.5 3 -0.75 2.5 -0.5
         | 2 1.25 1.25 2 3.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA, TransB; C.B.DIMI 16, 4, 32; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=16x4 repeat
         | -16 0xc1350000 11 37.4375
         | -16.375 0xc14f0000 9.875 23.75
         | -60.5 -30.375 30.875 78.375
         | -29.25 0xc1a08000 25.3125 49.9375
         | 24.5 4.125 -5.8125 -26.375
  - name: FP16 by FP16, 16 by 16 by 16, AB Shared, A transposed, mask 0100
    given:
      tiles:
        U#1: FP32 pe_mask=0100 valid=1x16 repeat | -2 0.75 -1.25 -3 -1.75 1.5 0.5
        S1: FP16 valid=16x16 repeat
         | -0.75 2 1.25 1.75 2.5
         | -1.25 0.5 1.75 1.5 3.5
         | -0.75 0.5 2.5 -0.75 -3
         | 1.75 -2.5 -1.75 -3 -1.5
         | 2 -0.5 -3.5 0.75 -0.5
         | -3.5 -1.25 1.5 -1.25 3.5
         | -3 2.5 -2 -1.5 3
        S2: FP16 valid=16x16 repeat
         | -2.5 3 1.75 -1.5 -2.5 -2 2
         | -2 -1.5 -0.5 3.5 3.5 0.75 -0.75
         | 0.75 -0.5 -0.5 -3.5 1.5 1.75 0.75
         | 1.25 2 -0.5 3 1.25 -1.25 -3
         | 1.75 2.5 1.5 1.25 1.75 3 3.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 16, 16, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=16x16 repeat
         | 5.875 -8.375 -2.1875 5.375 -10 3.1875 0.1875
         | 1.1875 -1.375 -2.5625 7.25 16.125 13.4375 2.5625
         | 0.5 8.625 4.1875 0xc2314000 0xc17f0000 5.625 19.625
         | -1.875 -4.875 0.875 -4.8125 2.3125 12.625 12.875
         | -27.25 21.75 4.25 9.25 8.25 -14 -4.25
  - name: FP16 by FP16, 16 by 4 by 32, AB Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | 1.25 2.5 3.5 2
        S1: FP16 valid=16x32 repeat
         | 0.75 -1.25 -3 1.5 3.5 -3 -1.75
         | 2 -1.25 2.5 -3 0.75 1.5 -0.5
         | 0.75 0.5 2.5 1.75 -2 -1.25 1.75
         | 1.5 -1.75 0.5 1.25 2 0.75 2
         | -3 2.5 -3.5 -3.5 -1.5 -3.5 0.5
        S2: FP16 valid=4x32 repeat
         | -1.25 -3.5 0.75 1.75 -3
         | 3 2.5 3.5 0.5 -2.5
         | 1.75 -2 -0.75 3.5 -0.75
         | 1.25 -0.5 2 -2 1.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 16, 4, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 valid=16x4 repeat
         | 15.6875 -35.375 9.625 0xc17b0000
         | 0xc15f0000 11.875 1.9375 8.75
         | 0xc12d0000 42.5 14.6875 9.875
         | -28.375 43.875 14.8125 10.5625
         | 73 -73.25 -6 -29.75
  - name: FP16 by FP16, 32 by 2 by 16, AB Shared, A transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | -0.75 -1.5
        S1: FP16 valid=16x32 repeat
         | -1.25 -3 -0.75 2 -0.75
         | -3.5 2 -3.5 3.5 -0.5
         | 0.5 -1.75 -1.75 2.5 1.75
         | 1.25 2 -2.5 1.5 1.5
         | 2 0.5 -1.75 1.5 -0.75
         | 3.5 0.75 -3 -2.5 0.5
         | -1.25 3 1.25 -2.5 -1.5
        S2: FP16 valid=16x2 repeat
         | -0.75 -1.25
         | -0.75 1.25
         | 2.5 -1.5
         | -2.5 0.5
         | -3.5 -1.75
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 32, 2, 16; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=32x2 repeat
         | 12.5625 -13
         | 0xc1968000 20.125
         | 22.5625 19
         | -28.25 -16.25
         | 4.875 -8.8125
  - name: FP16 by FP16, 2 by 16 by 32, AB Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 valid=1x16 repeat | -3.5 -1.5 -2.5 3 0.5 2 -1.25
        S1: FP16 valid=2x32 repeat
         | -2 0.5 -2.5 -3 -1.75 1.25 -2
         | -0.75 3.5 -3.5 1.75 1.5 -1.5 0.5
        S2: FP16 valid=16x32 repeat
         | -0.5 3.5 -1.25 0.75 2
         | -3 -1.5 0.75 -1.75 3
         | 1.25 -1.75 3 1.75 -1.75
         | -2.5 -2 -0.5 -1.25 2
         | 1.5 -0.75 2.5 -1.5 -0.5
         | -2.5 -0.5 2 -3.5 -0.75
         | -1.25 -3 -1.5 -3.5 3.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 2, 16, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=2x16 repeat
         | -45.375 31.75 0xc1d58000 48.0625 -6.125 58.25 62.125
         | 5.25 -10.5 0.25 -5.5 -3.375 -13.75 -14.625
  - name: FP16 by FP16, 16 by 2 by 16, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x16 layout=CUBE_M32 valid=16x16 repeat
         | 1.75 3.5 -2.5 0.5 1.25 3 -1.5
         | -1.5 0.75 -3 3 -0.75 -1.5 -3
         | -3.5 2 3.5 0.5 -3.5 0.75 -1.25
         | 2 -0.75 -1.75 -0.5 -2.5 2 1.75
         | -2.5 -1.25 -0.5 1.25 -1.75 1.5 -2
        M#1: FP32 | -2 -1.75
        S1: FP16 valid=2x16 repeat | -0.5 1.75 3.5 2.5 -2 | -1.5 -1.75 3 3.5 -3
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 16, 2, 16; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x2 layout=CUBE_M32 valid=16x2 repeat
         | 12.4375 -6.5625
         | -16.25 2.75
         | 6.0625 20.5625
         | 7.625 12
         | -11 11.25
  - name: FP16 by FP16, 32 by 8 by 1, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1110 valid=32x1 repeat | -1.25 | -0.5 | 1.75 | -2.5 | 3.5
        M#1: FP32 pe_mask=1110 | 2.5 -2 -0.75 1.75 1.5 3.5 0.5 2.5
        S1: FP16 | 2.5 | 1.25 | 2 | 3 | -0.75 | -1.5 | -0.5 | 2.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 32, 8, 1; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 valid=32x8 repeat
         | -0.625 -3.5625 -3.25 -2 2.4375 5.375 1.125
         | 1.25 -2.625 -1.75 0.25 1.875 4.25 0.75
         | 6.875 0.1875 2.75 7 0.1875 0.875 -0.375
         | -3.75 -5.125 -5.75 -5.75 3.375 7.25 1.75
         | 11.25 2.375 6.25 12.25 -1.125 -1.75 -1.25
  - name: FP16 by FP16, 8 by 1 by 32, B Shared, mask 0010
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=8x32 repeat
         | 0.5 3.5 3.5 1.75 -3.5 -1.25 0.75
         | -2.5 -1.5 1.75 -1.5 -0.5 -2 0.75
         | -0.75 -2.5 -1.5 -3 3 -1.5 3
         | -3 2 -0.5 0.5 -2.5 -3.5 -0.75
         | -1.25 2 1.75 -2.5 1.75 -2 1.25
        M#1: FP32 pe_mask=0010 | 2.5
        S1: FP16 valid=32x1 repeat | -3 | 0.75 | 2 | -1.5 | 1.25
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 8, 1, 32; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 4.0625 | 2.3125 | -7.875 | 7.0625 | -6.0625 | 4.0625 | 2.3125 | -7.875}}
  - name: FP16 by FP16, 8 by 1 by 32, AB Shared, A transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | 0.5
        S1: FP16 valid=32x8 repeat
         | 2 0.5 2.5 1.25 2.5
         | 2.5 -3 1.75 -3 1.75
         | 1.5 1.5 -3.5 -1.25 -0.75
         | -3 -1.25 0.5 -2 -0.5
         | -2.5 -2 -1.75 0.5 -3.5
         | -0.75 -3 -0.75 -1.5 -1.25
         | 3.5 2 0.75 1.5 -1.75
        S2: FP16 valid=32x1 repeat | 1.75 | -1.25 | 3 | 3.5 | 2.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 8, 1, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 32.75 | -37.875 | 1.75 | -42.25 | -13.5 | 32.75 | -37.875 | 1.75}}
  - name: FP16 by FP16, 1 by 8 by 32, AB Shared, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | -1.25 -0.75 2 3 -1.5 -0.5 2.5 -1.25
        S1: FP16 valid=1x32 repeat | 2 -0.75 1.25 3 -3.5 1.75 -0.5
        S2: FP16 valid=32x8 repeat
         | -2 -2 3 -1.5 -2.5 -1.75 -0.5
         | 2.5 -1.5 3.5 -3 0.75 0.75 1.25
         | 1.25 1.75 -2 -3 3 -2.5 0.5
         | -0.5 -0.75 3.5 2.5 1.75 1.25 -1.5
         | -0.5 -1.75 -3.5 2 0.75 -1.25 -1.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 8, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 6.1875 -8 1.75 -20.625 18.5 0xc1bb8000 0.4375 6.1875}}
  - name: FP16 by FP16, 17 by 2 by 5, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 valid=17x5 repeat
         | 1.25 0.75 2.5 2 -3.5
         | -0.5 -1.5 -3 1.75 1.5
         | -2 0.5 3.5 2 0.5
         | -1.75 3.5 -3 -1.5 -1.25
         | -1.75 -0.75 -2.5 -1.25 -2.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -3 | -0.5 -0.75 | -3.5 -0.5 | -2.5 -2 | 1.25 3
        N#1: FP32 | 3 -2.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 17, 2, 5; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x2 layout=CUBE_M32 valid=17x2 repeat
         | -18 0xc1b48000
         | 12.75 2.625
         | -9.875 -1.125
         | 17.4375 0.875
         | 15.625 -0.4375
  - name: FP16 by FP16, 3 by 1 by 19, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=0001 valid=3x19 repeat
         | 3.5 -2.5 3 0.5 -1.75 1.25 -1.75
         | -3 -0.5 1.25 -2.5 1.5 0.75 -3.5
         | 2 -2 2 3 -2.5 -0.75 1.5
        M#1: FP16 shape=24x8 layout=CUBE_N8 pe_mask=0001 valid=19x1 repeat | -3 | -1.75 | -2 | 1.25 | -0.5
        N#1: FP32 pe_mask=0001 | 0.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 3, 1, 19; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -28.25 | 19.3125 | -17.75}}
  - name: FP16 by FP16, 1 by 16 by 4, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 valid=1x16 repeat | -1.5 0.75 -1.25 -3 0.5 2 -2.5
        S1: FP16 | 1.25 | 0.5 | -1.75 | -1.5
        S2: FP16 valid=16x4 repeat
         | -2.5 -0.5 1.5 1.25
         | 1.25 2.5 3.5 -1.75
         | 0.75 3 3 -0.5
         | 1.5 -3 0.75 -2
         | 0.5 -2 -1.75 1.25
         | 2.5 1.75 3.5 -2
         | -3.5 1.5 -0.5 0.75
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA, TransB; C.B.DIMI 1, 16, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | -9.375 0.0625 -3.3125 -0.9375 1.3125 2.875 -6.375}}
  - name: FP16 by FP16, 2 by 16 by 1, B Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 3.5 | -1.25
        M#1: FP32 pe_mask=0001 valid=1x16 repeat | -3 2 -0.75 -1.25 -2.5 0.5 1.5
        S1: FP16 valid=16x1 repeat | -1.75 | -2.5 | 0.75 | 2 | 1.5 | -0.5 | 3
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 2, 16, 1; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=2x16 repeat
         | -9.125 -6.75 1.875 5.75 2.75 -1.25 12
         | -0.8125 5.125 -1.6875 -3.75 -4.375 1.125 -2.25
  - name: FP16 by FP16, 2 by 1 by 16, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | 3
        S1: FP16 valid=16x2 repeat
         | -1.25 -0.75
         | -0.5 -3
         | 1.75 -2.5
         | -0.75 1.25
         | 2 -3
         | 1.5 -0.5
         | -2 -1.5
        S2: FP16 valid=1x16 repeat | 2 -1.25 1.75 -0.5 -1.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 3 | 10.8125}}
  - name: FP16 by FP16, 2 by 2 by 16, AB Shared, A transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | 1.75 -2
        S1: FP16 valid=16x2 repeat
         | 2.5 -3
         | 1.75 -0.75
         | -1.25 0.75
         | 0.5 -1.5
         | -3.5 -2.5
         | 1.5 2
         | 1.75 3.5
        S2: FP16 valid=16x2 repeat | -1.75 2 | 1.25 3.5 | 2.5 1.75 | -1.25 1.5 | -3.5 1.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 2, 2, 16; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0.5625 17.9375 | 22.1875 0xc1550000}}
  - name: FP16 by FP16, 1 by 4 by 16, AB Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP32 pe_mask=1100 | -2 -0.5 -1.5 -1.75
        S1: FP16 valid=1x16 repeat | 2 1.25 -3.5 1.5 0.5 3 -1.75
        S2: FP16 valid=4x16 repeat
         | -1.75 0.5 3.5 2.5 -0.75
         | 0.5 -0.75 3.5 2 -1.5
         | -1.25 -1.5 2 3 -1.25
         | 2.5 0.75 -2.5 3 -1.25
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 1, 4, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -7.0625 12.125 -3.9375 18.125}}
  - name: FP16 by FP16, 1 by 1 by 16, AB Shared, A transposed, mask 0001
    given:
      tiles:
        U#1: FP32 pe_mask=0001 | 3
        S1: FP16 valid=16x1 repeat | -0.75 | -3.5 | 3 | -2 | -1.5 | 1.75 | 2.5
        S2: FP16 valid=16x1 repeat | -2 | 1.5 | -2.5 | 0.75 | 3
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 1, 1, 16; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -1.75}}
  - name: FP16 by FP16, 16 by 2 by 2, AB Shared, A transposed, mask 1111
    given: {tiles: {U#1: FP32 | 2.5 3, S1: FP16 valid=2x16 repeat | -1.75 0.75 2 1.25 -2.5 | 3 -1.75 -3 1.25 -0.5, S2: FP16 | -0.75 2 | 1.5 -3}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 16, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat
         | 8.3125 -9.5
         | -0.6875 9.75
         | -3.5 16
         | 3.4375 1.75
         | 3.625 -0.5
  - name: FP16 by FP16, 1 by 4 by 8, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | 0xbfdd367f 0xbf106692 0x3eef69db 0x405f4dc5
        S1: FP16 | -3.893 | -0.779 | -0.7666 | -0.4207 | 0.608 | -0.504 | -0.761 | -3.893
        S2: FP16 valid=4x8 repeat
         | -6.223 5.504 -0.3433 -6.71 0.2668
         | -0.811 -1.546 -0.6074 1.065 2.158
         | -7.125 7.652 -0.799 -4.1875 -0.463
         | -0.3066 1.012 2.05 5.13 -0.6143
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 8; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x41ade72c 0x41113877 0x41c9ad50 0xc10ce837}}
  - name: FP16 by FP16, 3 by 3 by 5, mask 0100
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=0100
         | -3.5 0.5 -2 -3 -2.5
         | 0.75 -3 -1.5 0.75 1.75
         | 1.5 1.25 1.25 -0.5 -2
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100
         | 3.5 -2 3
         | -0.75 2.5 0.5
         | -3.5 -1.25 -0.5
         | 0.75 -1.5 -3
         | 2 -2.5 1.75
        N#1: FP32 pe_mask=0100 | -1.25 -3 -3.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 3, 3, 5; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100
         | -14.125 18.5 -8.125
         | 12.9375 -15.625 -1.1875
         | -5.6875 1.3125 -1
  - name: FP16 by FP16, 8 by 2 by 2, AB Shared, A transposed, mask 1111
    given: {tiles: {U#1: FP32 | -2.5 -1.25, S1: FP16 valid=2x8 repeat | 0.5 -2.5 2 -3 -3.5 | -3 -1.25 -1.5 1.5 -2, S2: FP16 | 1.25 -3 | 1.5 1.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 8, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 valid=8x2 repeat
         | -6.375 -8
         | -7.5 4.0625
         | -2.25 -9.875
         | -4 10.375
         | -9.875 5.75
  - name: FP16 by FP16, 1 by 4 by 5, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 2.365 -3.832 -0.4568 -0.549 3.18
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 0.6997 -7.04 1.606 -4.254
         | -5.41 0xb870 -6.535 -4.492
         | 1.55 3.762 0.6914 -1.125
         | -2.21 0.935 5.793 -1.285
         | -7.79 5.96 -3.664 -2.035
        N#1: FP32 pe_mask=1110 | 0x40e8a681 0x3e9da478 0xbeb87703 0x40c24958
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 0x40acab29 2.50687 0x41556260 0x40ff1c78}}
  - name: FP16 by FP16, 1 by 1 by 1, B Shared, mask 1111
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -6.51, M#1: FP32 | 0xbf0a5707, S1: FP16 | 1.401}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc11aa6b4}}
  - name: FP16 by FP16, 1 by 2 by 2, B Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 7.387 -0.929
        M#1: FP32 pe_mask=1100 | 0x3f165c2f 0xc08da68b
        S1: FP16 | -0.282 -0.8843 | 0xc578 -0.308
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1100 | 0xbf2c856d 0xc2322547}}
  - name: FP16 by FP16, 2 by 512 by 4, AB Shared, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP32 pe_mask=0100 valid=1x512 repeat | -1.5 3 1.25 -0.5 3.5 0.75 -2
        S1: FP16 | 1.5 1.25 -3 0.5 | 0.75 -1.75 3.5 2
        S2: FP16 valid=4x512 repeat
         | -2.5 2 0.5 1.75 3.5 -1.5 3.5
         | 1.75 -3 1.25 1.5 3 -3.5 -0.5
         | 1.5 0.75 -0.5 -1.25 0.5 2 -3.5
         | -1.25 -2.5 0.75 2 2 -2.5 3
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, ->M<32KB>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=0100 valid=2x512 repeat
         | -8.1875 -1.25 5.4375 8.75 12 -13.125 14.625
         | -3.6875 7.375 -0.8125 -2.1875 6.625 7.75 -4.75
        N#1: FP32 pe_mask=0100 | 14.625 | 7.75
  - name: FP16 by FP16, 5 by 131 by 3, mask 1111
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32
         | 2 -3.5 -2
         | -1.25 -1.75 0.75
         | -2.5 -3.5 0.75
         | -0.5 2.5 3
         | -1.75 0.5 -3
        M#1: FP16 shape=8x136 layout=CUBE_N8 valid=3x131 repeat
         | -2 -3 1.5 3.5 -3 -0.5 -0.75
         | 1.25 -2 -1.75 -3 -0.75 -3.5 1.25
         | -1.5 1.5 -2.5 -1.25 -2.5 -3.5 -2.5
        N#1: FP32 valid=1x131 repeat | -3.5 -2 -1.5 1.75 0.5 -3 0.75
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group112, RowMax, GroupMax; C.B.DIMI 5, 131, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<32KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x131 layout=CUBE_M32 valid=5x131 repeat
         | -8.875 -4 12.625 21.75 2.125 15.25 -0.125
         | -4.3125 6.375 -2.1875 1.6875 3.6875 1.125 -2.375
         | -4 13.625 -1 2.5625 8.75 7.875 -3.625
         | -3.875 -1 -14.125 -11.25 -7.375 -22 -3.25
         | 5.125 -2.25 2.5 -2.125 12.875 6.625 10.1875
        U#2: FP32 | 21.75 | 6.375 | 13.625 | -1 | 12.875
        M#2: FP32
         | 21.75 21.75
         | 6.375 6.375
         | 13.625 13.625
         | -1 -1
         | 12.875 12.875
  - name: FP16 by FP16, 2 by 1 by 512, AB Shared, AB transposed, mask 1000
    given:
      tiles:
        U#1: FP32 pe_mask=1000 | -0.75
        M#1: FP32 pe_mask=1000 | 1.25 | -3.5
        S1: FP16 valid=512x2 repeat
         | -3.5 -2
         | 0.5 -1.75
         | 1.75 3
         | -2.5 2
         | -0.75 3.5
         | -1.5 1.5
         | -2.5 1.25
        S2: FP16 valid=1x512 repeat | -1.75 -0.75 1.25 3.5 -0.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 2, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, M#1, mask=1000, ->N<128B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1000 | 0x43549000 | 198.375, N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc3549000 | 198.375}}
  - name: FP16 by FP16, 1 by 128 by 16, B Shared, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | 1.25 2 -3 -1.75 -0.75 -3.5 1.5
        M#1: FP32 pe_mask=1100 valid=1x128 repeat | 2.5 0.5 -1.5 3.5 0.75 3 -1.75
        N#1: FP32 pe_mask=1100 | -2
        S1: FP16 valid=16x128 repeat
         | -0.5 -2.5 -0.75 -0.5 2.5 -0.5 -1.25
         | -2.5 -3.5 -0.5 2 0.75 -1.5 2
         | 1.5 -3 1.75 1.25 -3 -0.75 -1.5
         | 3.5 -2 1.25 3.5 2 -3 -1.25
         | 3.5 -0.75 -1.5 -1.75 2.5 1.75 -3
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 128, 16; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<8KB>; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | -13.875 10 -4.625 13.9375 10.8125 -5.8125 19.4375
        U#2: FP32 pe_mask=1100 | 19.4375
        M#2: FP32 pe_mask=1100 | 19.4375 19.4375
  - name: FP16 by FP16, 1 by 128 by 5, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 1.75 -0.5 -3 1.25 -2.5
        M#1: FP16 shape=8x128 layout=CUBE_N8 pe_mask=1100 valid=5x128 repeat
         | -1.5 -1.25 3.5 -0.5 -1.25 3.5 1.5
         | 2.5 -2.5 3 0.75 1.75 1.25 -1.75
         | 2.5 -2.5 -1.75 -0.5 0.75 2 0.5
         | 3 0.75 3 -1.25 3.5 2 3
         | -1.5 2 -3.5 2 -1.5 -0.75 -1.75
        N#1: FP32 pe_mask=1100 valid=1x128 repeat | 3 2.5 -0.75 1.25 1.75 -2 -0.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group96, GroupMax; C.B.DIMI 1, 128, 5; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<8KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | -0.875 5 21.625 -5.0625 4.5625 1.875 9.625
        U#2: FP32 pe_mask=1100 | 21.625 21.625
  - name: FP16 by FP16, 1 by 67 by 1, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | 1.25
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | -3
        M#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=0010 valid=1x67 repeat | 1.75 2 -1.25 1.5 3 -0.5 -2.5
        N#1: FP32 pe_mask=0010 valid=1x67 repeat | -0.75 2 -1.75 -1.25 -3 -1.5 -2.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group64, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 67, 1; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, ->U<16KB>; B.IOT mask=0010, ->M<128B>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x67 layout=CUBE_M32 pe_mask=0010 valid=1x67 repeat | -6 -4 2 -5.75 -12 0 5
        M#2: FP32 pe_mask=0010 | 12
        N#2: FP32 pe_mask=0010 | 12 5.75
  - name: FP16 by FP16, 1 by 2 by 256, AB Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 | 2.5 3.5
        M#1: FP32 | 1.25
        S1: FP16 valid=1x256 repeat | 0.75 3 1.5 -1.25 -0.5 2 2.5
        S2: FP16 valid=2x256 repeat | 2 3 0.5 -2.5 1.5 | 1.25 1.75 -0.75 -3.5 -3
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR RowMax, RowMaxInit, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 272.25, N#1: FP32 shape=16x2 layout=CUBE_M16 | 272.25 0xc369d000}}
  - name: FP16 by FP16, 9 by 11 by 8, mask 1110
    given:
      tiles:
        T#1: FP32 pe_mask=1110 | 0.75 | -2 | -1.75 | 1.5 | 0.5 | 0.75 | -2 | -1.75 | 1.5
        U#1: FP16 shape=32x8 layout=CUBE_M32 pe_mask=1110 valid=9x8 repeat
         | 1.75 3.5 2.5 3.5 -0.5 2.5 -0.75
         | 3 -1.25 -3 3.5 2 -1.75 -0.75
         | -3.5 1.5 -1.25 -1.5 0.5 -3 2
         | -1.5 -1.25 0.75 -2 -1.75 -1.75 2.5
         | 2 0.75 3 2.5 -0.5 -1.5 -0.5
        M#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=1110 valid=8x11 repeat
         | -3.5 -3 -1.5 -1.75 -1.5 -2 2.5
         | -2.5 -2 -3.5 -3 0.75 2.5 1.5
         | 1.5 -0.75 1.25 0.5 1.75 -1.25 1.75
         | 1.25 -3.5 -2 0.75 -3 -0.5 0.5
         | -1.75 0.5 2 -0.75 3 2.5 3.5
        N#1: FP32 pe_mask=1110 | -1.5 1.75 1.25 0.5 3.5 0.75 3 -1.5 1.75 1.25 0.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 9, 11, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<2KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1110 valid=9x11 repeat
         | -11.625 0xc200c000 0xc18b8000 0xc1210000 -5.375 -9.1875 25.1875
         | 0 -9.25 3.375 5.4375 -4.375 -3.5 11.875
         | 2.625 23.3125 -3.1875 -2.5 13.5625 30.4375 0xc1750000
         | 6.1875 15.6875 1.3125 1.875 8.75 7.9375 0xc13b0000
         | 7.625 -13 -0.125 3.625 2.6875 -8.375 12.875
        M#2: FP32 pe_mask=1110 | 32.1875 | 11.875 | 30.4375 | 15.6875 | 13 | 32.1875 | 11.875 | 30.4375 | 15.6875
        N#2: FP32 pe_mask=1110 valid=9x2 repeat
         | 32.1875 32.1875
         | 11.875 9.25
         | 30.4375 23.3125
         | 15.6875 15.6875
         | 13 13
  - name: FP16 by FP16, 8 by 64 by 1, B Shared, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 1.5 | -0.75 | -0.5 | 2.5 | 2 | 1.5 | -0.75 | -0.5
        M#1: FP32 pe_mask=1110 valid=1x64 repeat | 2.5 1.5 -1.25 1.75 3 -0.75 2
        S1: FP16 valid=1x64 repeat | 2.5 -1.5 3.5 -2 0.75 -1.25 -0.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group48, RowMax, GroupMax, MaxAbs; C.B.DIMI 8, 64, 1; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, ->N<4KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1110 | 6.25 | 3.875 | 3 | 8.75 | 7.5 | 6.25 | 3.875 | 3
        U#2: FP32 pe_mask=1110 valid=8x2 repeat | 6.25 | 3.875 | 3 | 8.75 | 7.5
        N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=8x64 repeat
         | 6.25 -0.75 4 -1.25 4.125 -2.625 1.25
         | 0.625 2.625 -3.875 3.25 2.4375 0.1875 2.375
         | 1.25 2.25 -3 2.75 2.625 -0.125 2.25
         | 8.75 -2.25 7.5 -3.25 4.875 -3.875 0.75
         | 7.5 -1.5 5.75 -2.25 4.5 -3.25 1
  - name: FP16 by FP16, 2 by 4 by 128, AB Shared, A transposed, mask 1110
    given:
      tiles:
        U#1: FP32 pe_mask=1110 | -2 0.75 -3 3.5
        S1: FP16 valid=128x2 repeat
         | 3.5 2.5
         | 3.5 -2.5
         | -3 1.75
         | 2 0.5
         | 2 -1.25
         | -0.75 -3
         | 1.25 1.75
        S2: FP16 valid=128x4 repeat
         | -3.5 1.75 3 -2.5
         | -1.5 -0.75 3.5 -3.5
         | -2 -1.25 2 0.5
         | 0.5 0.75 -0.75 2.5
         | -2 -1.5 -1.75 1.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 2, 4, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -272.5 0xc1818000 204.75 -56.75 | 4.375 -1.6875 -2.25 -5.5}}
  - name: FP16 by FP16, 5 by 19 by 4, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1100
         | -2.5 -3.5 -1.75 -3
         | 0.75 3 -3.5 -0.75
         | 1.75 -1.25 -1.5 -1.25
         | 1.75 -0.5 1.5 -3.5
         | -0.5 -2 0.5 2.5
        M#1: FP16 shape=8x24 layout=CUBE_N8 pe_mask=1100 valid=4x19 repeat
         | 1.25 3 -0.5 -2.5 -1.5 -0.75 2.5
         | 3.5 1.75 2 3 -0.75 -1.75 3.5
         | -0.75 2 -1.75 1.5 -1.25 -3 0.5
         | 1.5 -2 2 -3 1.25 3.5 -2.5
        N#1: FP32 pe_mask=1100 valid=1x19 repeat | 0.75 -1.75 -2 -0.5 -2.5 -1.25 -3.5
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR Group16, GroupMax; C.B.DIMI 5, 19, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<4KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1100 valid=5x19 repeat
         | 0xc18e8000 -12.875 0xc12b0000 1.625 2.3125 1.5 -15.375
         | 13.6875 0.25 8.25 3.625 -2.4375 0.8125 9
         | -2.1875 0.8125 -5.25 -7.125 -3.875 -0.25 -1.125
         | -5.1875 12.625 -13.5 6.375 -11 0xc1938000 8.625
         | -3.5 -10.75 -1.625 -12 2.25 9.875 -17.75
        U#2: FP32 pe_mask=1100
         | 2.3125 2.3125
         | 13.6875 8.25
         | 0.8125 -3.875
         | 12.625 6.375
         | 9.875 2.25
  - name: FP16 by FP16, 1 by 2 by 64, AB Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: FP32 pe_mask=0010 | 0.5 3
        S1: FP16 valid=1x64 repeat | 3.5 1.25 0.5 -2.5 -2 -1.5 -3
        S2: FP16 valid=2x64 repeat | 1.5 -2.5 -2.5 2 1.75 | -3 -0.75 -1.25 1.75 -0.5
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 1, 2, 64; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -7.3125 30}}
  - name: FP16 by FP16, 1 by 32 by 2, B Shared, B transposed, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.75 2
        M#1: FP32 pe_mask=1000 valid=1x32 repeat | 1.5 -2.5 0.75 2 -1.25 1.75 -0.5
        N#1: FP32 pe_mask=1000 | -0.75
        S1: FP16 valid=32x2 repeat
         | -0.75 3
         | 1.5 -1.75
         | 1.5 -2
         | -2.5 -3.5
         | 0.5 1.25
         | -1.25 3
         | -3.5 2
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 32, 2; B.IOS S1, mask=1000; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<2KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=1x32 repeat | 8.0625 -7.125 -4.375 -3.125 0.875 8.6875 6.125
        U#2: FP32 pe_mask=1000 | 8.6875
