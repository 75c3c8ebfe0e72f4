id: AVS-TILE-TGEMV-MX-ACC-USUAL-TYPES-002
summary: "TGEMV_MX_ACC: unscaled rules, unscaled shapes"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 -1.5 -2
    M#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 1.25
    N#1: FP16 shape=8x8 layout=CUBE_N8 | 2 -3.5 -1.75 | -1.25 3 -2.5
run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks
    breaks: iot-masks-agree
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much
    breaks: vector-product-one-row
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer
    breaks: role-region
    given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 pad=6e-8 | 2 -3.5 | -1.25 3}}
  - name: the first source with more physical columns
    breaks: result-has-accumulator-capacity
    given: {tiles: {U#1: FP32 shape=16x4 capacity=512 layout=CUBE_M16 | 3 -1.5 -2}}
  - name: the third source unallocated
    breaks: source-allocated
    given: {tiles: {N#1: none}}
  - name: the third source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 2 -3.5 -1.75 | -1.25 3 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, N#1: FP16 | -2.5}}
    run: &run1 BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the third source of another type
    breaks: role-type
    given: {tiles: {N#1: BF16 shape=8x8 layout=CUBE_N8 | 2 -128 -0.5 | 0xbd00 32 -8}}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5}}
    run: *run1
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, N#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5}}
    run: *run1
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5}}
    run: BSTART.TGEMVMX.ACC FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: the first source unallocated
    breaks: source-allocated
    given: {tiles: {U#1: none}}
  - name: the second source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: none}}
  - name: the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 -1.5 _}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 _}}
  - name: the result in hand T
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: &tile2 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -3
        U#2: &tile3 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001 | -1.25 -1.75
        M#1: &tile4 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2 3
        N#1: none
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=0001; B.IOT U#2, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: &tile5 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 5.75 8.25}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: *tile3
        N#1: *tile4
        N#2: *tile2
        U#1: none
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=0001; B.IOT M#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: &tile6 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 2 3
        N#1: &tile7 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -3
        N#2: &tile8 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | -1.25 -1.75
        M#1: none
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=0100; B.IOT N#2, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: &tile9 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 5.75 8.25}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: *tile6
        M#1: *tile7
        M#2: *tile8
        N#1: none
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=0100; B.IOT M#2, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile9}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 2 3
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -1.75
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 5.75 8.25}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45 | 3 -1.5 -2
        M#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | -2.5 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | 2 -3.5 -1.75 | -1.25 3 -2.5
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5625 11 -0.75}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 16 by 32, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -1.25 -3 -3.5 -1.75 -0.75 -2.5 -0.5
        M#1: FP16 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | 1.25 1.5 -2.5 0.5 -3.5 -0.75 2
        N#1: FP16 shape=32x16 layout=CUBE_N8 valid=32x16 repeat
         | 0.5 0.5 -1.5 -0.75 0.5 2 1.75
         | -2.5 -1.5 -3 -1.25 1.5 -3.5 -1.5
         | -2 -1.25 3.5 2.5 2.5 0.75 0.75
         | -2 -3.5 2.5 1.25 0.5 -3 -1.25
         | -2 -1.75 -1.75 -0.75 1.75 -3.5 -3
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 16, 32; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 6.25 4.75 14.5 7.9375 -5.25 15.75 12.0625}}
  - name: FP16 by FP16, 1 by 16 by 19, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 3 -2.5 -3.5 1.75 -0.75 0.5 -1.25
        M#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=0001 valid=1x19 repeat | -0.75 2.5 -3 -3.5 -1.25 2 -1.75
        N#1: FP16 shape=24x16 layout=CUBE_N8 pe_mask=0001 valid=19x16 repeat
         | -3 -2 2 1.75 0.5 -2.5 -3.5
         | 3.5 2.5 1.5 -1.5 0.75 0.5 -2
         | -1.25 -3 -1.25 -2.5 -3 0.75 -1.25
         | 0.75 3.5 1.75 1.25 3.5 0.75 2
         | -2.5 -1.5 3 -1.75 -0.5 0.5 -1.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 16, 19; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 6.0625 -2.5 0xc1bd8000 24.3125 1 0xc1350000 12.1875}}
  - name: FP16 by FP16, 1 by 11 by 16, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -3.5 -3 1.5 0.5 -2 -1.25 0.75 -3.5 -3 1.5 0.5
        M#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=1x16 repeat | -2.5 -1.75 -3 -0.5 0.75 1.5 3.5
        N#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=1100 valid=16x11 repeat
         | -3 1.75 -2 -3 1.75 -0.75 1.75
         | -1.75 2.5 -3 -1.25 1.5 0.75 -2.5
         | 2.5 -0.5 2 0.5 -1.5 0.5 -2
         | -3.5 3.5 -0.5 -0.75 -3 -0.75 -1.25
         | -2.5 1.5 1.25 1.5 3.5 3.5 1.25
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 11, 16; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | -0.625 -3.1875 0xc1610000 -2.9375 0xc1928000 -16.5 0xc12b0000 -0.625 -3.1875 0xc1610000 -2.9375}}
  - name: FP16 by FP16, 1 by 3 by 19, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -1.5 3 0.5
        M#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=0100 valid=1x19 repeat | -1.25 -1.75 -0.5 -3.5 -0.75 -2.5 -1.5
        N#1: FP16 shape=24x8 layout=CUBE_N8 pe_mask=0100 valid=19x3 repeat
         | 0.75 -1.25 0.75
         | 1.25 -2.5 -1.75
         | -1.75 -2.5 3.5
         | 2 1.5 -2
         | 0.5 3 1.5
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 19; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc1848000 26.125 -14.25}}
  - name: FP16 by FP16, 1 by 16 by 1, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 1.25 3.5 -2 -1.5 -2.5 -1.75 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.5
        N#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=0001 valid=1x16 repeat | -1.25 2.5 -3 -3.5 0.5 -0.75 -1.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 16, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 3.125 -0.25 2.5 3.75 -3.25 -0.625 3.375}}
  - name: FP16 by FP16, 1 by 4 by 11, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | -0.5 3.5 1.25 -1.75
        M#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=0010 | -3 0.75 -2 1.75 1.25 -1.5 3.5 -3 0.75 -2 1.75
        N#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=0010 valid=11x4 repeat
         | -3.5 -2.5 -0.5 2
         | 1.75 1.75 1.25 0.5
         | -1.25 -1.5 -1.75 3.5
         | -0.75 2 -1.5 3.5
         | -0.5 2.5 -2.5 0.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 4, 11; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 | 21.3125 28.4375 14.8125 0xc1670000}}
  - name: FP16 by FP16, 1 by 5 by 16, mask 1111
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 | -0.75 -1.5 0.5 3.5 -1.75
        M#1: FP16 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | 3 0.75 -0.5 3.5 -2 1.25 -1.5
        N#1: FP16 shape=16x8 layout=CUBE_N8 valid=16x5 repeat
         | 1.5 -0.5 -3.5 1.25 0.5
         | 0.75 -1.5 3 3.5 2.5
         | 2 -3.5 3 -3 1.25
         | 2.5 -2.5 1.75 1.75 -0.75
         | -0.5 1.5 0.75 1.75 -1.25
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 5, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 | 24.0625 -20.875 0xc1a88000 -1.0625 -2.375}}
  - name: FP16 by FP16, 1 by 8 by 3, mask 1110
    given:
      tiles:
        U#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0xbf5b99c3 0x40887e4c 0.74514 0xbfc4117b 3.39256 0x403a527e 0x40aa0a65 0xbf5b99c3
        M#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 6.113 1.877 0.3713
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 0.855 0.3083 -0.778 -0.5005 -3.77 2.629 -0.813 0.855
         | -1.944 -2.545 -0.4 -0.313 -6.598 0.544 -5.73 -1.944
         | -2.568 0.9546 -0.5415 0.2998 3.78 3.893 6.473 -2.568
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 8, 3; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0xbe6fdb60 0x3fdd365b 0xc09ec5cb 0xc0a22954 0xc1f50dce 0x41ab9773 0xc10022f7 0xbe6fdb60
  - name: FP16 by FP16, 1 by 8 by 3, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 | 0x3e9c97d5 0x3fe6dba4 0xbe821422 0xbef35394 0x3f7f29b7 0x3f736fe6 0xbf2c1eb3 0x3e9c97d5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -6.996 4.324 -3.994
        N#1: FP16 shape=8x8 layout=CUBE_N8
         | 2.947 4.44 -1.399 0.9355 -0.901 -3.441 -3.525 2.947
         | -6.6 7.074 -1.95 -7.387 -0.3635 -6.82 0.4915 -6.6
         | -0.2693 -2.977 -1.681 -1.916 1.776 -1.148 0xc5e8 -0.2693
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 8, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x8 layout=CUBE_M16 | 0xc23f235c 0x41535da4 0x40fa1d92 0xc1fa7998 0xbfaf0f7c 0x3df97f00 0x4246d425 0xc23f235c}}
  - name: FP16 by FP16, 1 by 3 by 2, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0x40292317 0x4040383d 0xc0863158
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -0.3176 -0.594
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | 0.4338 3.367 -0.7676 | 6.664 0.746 -0.6357
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xbfba3fd4 0x3fbecada 0xc0649aa0}}
  - name: FP16 by FP16, 1 by 128 by 11, mask 1000
    given:
      tiles:
        U#1: FP32 shape=32x128 layout=CUBE_M32 pe_mask=1000 valid=1x128 repeat | -1.75 -1.5 0.5 -0.75 2 -3 1.25
        M#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1000 | -3.5 1.75 -2 3 -0.75 2.5 -1.5 -3.5 1.75 -2 3
        N#1: FP16 shape=16x128 layout=CUBE_N8 pe_mask=1000 valid=11x128 repeat
         | -1.5 3.5 3.5 -3 2 -1.75 1.75
         | 2 -3.5 0.5 2 3 0.75 -1.25
         | -3 -2.5 -3.5 -0.5 0.5 -1.25 1.5
         | 1.75 -1.25 -1.25 0.75 -2 -1.5 1.5
         | -2.5 1.75 -0.75 -2.5 -0.75 -2.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 1, 128, 11; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<16KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x128 layout=CUBE_M32 pe_mask=1000 valid=1x128 repeat | 27.4375 7.625 23 6.9375 -3.4375 0.3125 4.6875
        U#2: FP32 pe_mask=1000 | 27.4375 27.4375
  - name: FP16 by FP16, 1 by 261 by 11, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 2.5 3 0.5 -1.5 -1.75 0.75 1.25
        M#1: FP16 shape=16x12 layout=CUBE_M16 pe_mask=1100 | 1.75 -1.5 2.5 -1.25 3.5 0.75 2 1.75 -1.5 2.5 -1.25
        N#1: FP16 shape=16x264 layout=CUBE_N8 pe_mask=1100 valid=11x261 repeat
         | -1.75 0.75 2 0.75 -0.5 3 3.5
         | 2 -1.5 -0.5 -0.5 1.25 -1.5 1.25
         | 3 3.5 3.5 -0.5 -2.5 2 -2.5
         | -0.75 -1.5 1.25 -1.75 1.75 1.25 -1.75
         | 3 -2 3 1.5 -0.75 -2.5 -3.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 11, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<32KB>; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 34.125 10.1875 32.1875 10.875 0xc1ad8000 -6.1875 0xc1a48000
        U#2: FP32 pe_mask=1100 | 34.125
        M#2: FP32 pe_mask=1100 | 34.125*4
  - name: FP16 by FP16, 1 by 131 by 1, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x132 layout=CUBE_M16 valid=1x131 repeat | -1.5 3.5 -1.75 2.5 -0.75 2 1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5
        N#1: FP16 shape=8x136 layout=CUBE_N8 valid=1x131 repeat | 1.75 0.75 2.5 -1.5 3 3.5 0.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group96, GroupMax; C.B.DIMI 1, 131, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<16KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x132 layout=CUBE_M16 valid=1x131 repeat | -5.875 1.625 -8 6.25 -8.25 -6.75 0, U#2: FP32 | 6.25 6.25}}
  - name: FP16 by FP16, 1 by 3 by 261, mask 1000
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -1.75 -2 1.5
        M#1: FP16 shape=16x264 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | -2.5 3.5 2 0.75 -1.75 -0.5 1.5
        N#1: FP16 shape=264x8 layout=CUBE_N8 pe_mask=1000 valid=261x3 repeat
         | 3.5 -3 -1.75
         | -2 -1.25 -1.5
         | -2.5 1.25 3.5
         | -0.75 -0.5 -2.5
         | 0.75 -0.5 1.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -28.375 0xc2c1a000 -37.875}}
  - name: FP16 by FP16, 1 by 4 by 131, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 3 2.5 0.5 2
        M#1: FP16 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | -1.75 3 -0.5 1.5 0.75 -3.5 1.25
        N#1: FP16 shape=136x8 layout=CUBE_N8 pe_mask=0100 valid=131x4 repeat
         | 0.75 -2.5 1.5 -0.75
         | 2.5 -3.5 3 1.25
         | -2 1.75 -3.5 2
         | 3 1.25 -1.75 3.5
         | -1.25 -3 -0.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR RowMax; C.B.DIMI 1, 4, 131; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<256B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 42.4375 -7.9375 3.4375 37.125, U#2: FP32 pe_mask=0100 | 42.4375}}
  - name: FP16 by FP16, 1 by 37 by 67, mask 0100
    given:
      tiles:
        T#1: FP32 pe_mask=0100 | 0.75
        U#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0100 valid=1x37 repeat | 1.25 -2.5 -0.5 -3.5 -1.75 2 -0.75
        M#1: FP16 shape=32x68 layout=CUBE_M32 pe_mask=0100 valid=1x67 repeat | -1.25 1.5 2 0.75 -1.75 2.5 -3
        N#1: FP16 shape=72x40 layout=CUBE_N8 pe_mask=0100 valid=67x37 repeat
         | 2 -0.75 3.5 -1.75 -3 -1.5 1.75
         | -3.5 -2 -1.5 -2.5 0.5 1.25 -0.75
         | 1.5 -2 -3 -2 0.5 -2.5 -0.75
         | -3 1.75 1.25 1.5 0.5 -2.5 -1.25
         | -2.5 -3 -0.5 -1.75 1.25 3.5 -0.75
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group32, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<8KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0100 valid=1x37 repeat | -4.375 -28.375 -10.75 -25.75 1.25 11.75 -3.8125
        M#2: FP32 pe_mask=0100 | 11.75
        N#2: FP32 pe_mask=0100 | 11.75 11.75
  - name: FP16 by FP16, 1 by 67 by 8, mask 0100
    given:
      tiles:
        T#1: FP32 pe_mask=0100 | -1.25
        U#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0100 valid=1x67 repeat | -1.25 -2.5 -3.5 3 1.75 0.75 1.5
        M#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -3 -0.75 -1.25 1.75 2.5 0.5 -2 -3
        N#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=0100 valid=8x67 repeat
         | 0.75 -1.25 -2.5 3 3 -3.5 -2
         | -2 2.5 -1.5 1.5 1.5 -2.5 -0.5
         | -2 0.5 -1.25 -3.5 1.5 0.5 1.75
         | -1.75 1.25 -3.5 -1.75 0.75 0.75 -2
         | 0.75 3 -3 1.75 -2.5 0.5 -1.25
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group64, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 67, 8; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<8KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0100 valid=1x67 repeat | 9.6875 1.3125 -1.4375 7.5625 0xc1a98000 16.8125 -6.1875
        M#2: FP32 pe_mask=0100 | 21.1875
        N#2: FP32 pe_mask=0100 | 21.1875 7.5625
  - name: FP16 by FP16, 1 by 64 by 4, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | -1.25 -3 3.5 -1.5 2.5 -1.75 -0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 3 -3.5 -2 -1.5
        N#1: FP16 shape=8x64 layout=CUBE_N8 pe_mask=0010 valid=4x64 repeat
         | 1.5 3 -1.5 0.75 3.5 -1.25 -1.75
         | -3.5 0.5 1.5 0.5 1.75 0.75 0.75
         | 2.5 -1.75 2.5 -1.75 1.25 -0.5 -2
         | 3.5 -1.25 2 0.75 1.5 -1.25 -2
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group48, RowMax, GroupMax; C.B.DIMI 1, 64, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<4KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | 5.25 9.625 -14.25 1.375 2.125 -5.25 -1.625
        U#2: FP32 pe_mask=0010 | 9.625
        M#2: FP32 pe_mask=0010 | 9.625 9.625
  - name: FP16 by FP16, 1 by 32 by 37, mask 1110
    given:
      tiles:
        U#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=1x32 repeat | 1.25 1.75 -0.75 1.5 2.5 3 3.5
        M#1: FP16 shape=32x38 layout=CUBE_M32 pe_mask=1110 valid=1x37 repeat | 3.5 -1.75 -0.75 -2 -3 2.5 1.5
        N#1: FP16 shape=40x32 layout=CUBE_N8 pe_mask=1110 valid=37x32 repeat
         | -3 2.5 -3 -3 2 -1.5 -2
         | -2 0.5 -2 -1.75 1.5 3.5 1.75
         | 1.75 -0.5 1.25 0.75 3.5 1.5 2.5
         | 0.75 1.25 1.25 -0.5 -1.25 0.75 -3
         | -0.75 2.5 3.5 -1.75 0.5 3.5 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 32, 37; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<4KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=1x32 repeat | -5.75 9.625 -7.75 -5.9375 6.875 -8.375 -6.5625, U#2: FP32 pe_mask=1110 | 9.625}}
  - name: FP16 by FP16, 1 by 32 by 3, mask 0100
    given:
      tiles:
        T#1: FP32 pe_mask=0100 | -1.5
        U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | -3 -1.25 -1.5 0.5 -2.5 2 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -0.75 -1.5 0.5
        N#1: FP16 shape=8x32 layout=CUBE_N8 pe_mask=0100 valid=3x32 repeat
         | 3.5 -0.75 -0.5 -0.75 -2.5 1.75 -3
         | -0.5 3.5 1.25 -2.5 -1.25 -1.75 1.75
         | -0.5 -1.25 -0.75 2.5 3 -2 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 32, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<2KB>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | -5.125 -6.5625 -3.375 6.0625 2.75 2.3125 -0.375
        M#2: FP32 pe_mask=0100 | 6.0625
  - name: FP16 by FP16, 1 by 19 by 1, mask 1110
    given:
      tiles:
        U#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1110 valid=1x19 repeat | -0.75 3 2.5 0.5 -1.25 3.5 -1.5
        M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -0.75
        N#1: FP16 shape=8x24 layout=CUBE_N8 pe_mask=1110 valid=1x19 repeat | -2 -1.5 0.5 1.75 -0.75 -1.25 3
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 1; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<4KB>; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1110 valid=1x19 repeat | 0.75 4.125 2.125 -0.8125 -0.6875 4.4375 -3.75
        U#2: FP32 pe_mask=1110 | 4.4375
        M#2: FP32 pe_mask=1110 | 4.4375 2.125
  - name: FP16 by FP16, 1 by 11 by 2, mask 1111
    given:
      tiles:
        U#1: FP32 shape=32x11 layout=CUBE_M32 | 1.75 -3 -0.75 -1.25 0.5 -2 1.5 1.75 -3 -0.75 -1.25
        M#1: FP16 shape=32x2 layout=CUBE_M32 | 2.5 1.5
        N#1: FP16 shape=8x16 layout=CUBE_N8 valid=2x11 repeat
         | 0.5 -2 -3 0.75 -1.75 -1.5 -2.5
         | 0.5 -3.5 -3.5 3 -1.5 1.75 1.25
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x11 layout=CUBE_M32 | 3.75 -13.25 -13.5 5.125 -6.125 -3.125 -2.875 3.75 -13.25 -13.5 5.125, U#2: FP32 | 13.5, M#2: FP32 | 13.5 13.5}}
