id: AVS-TILE-TGEMV-MX-BIAS-USUAL-TYPES-002
summary: "TGEMV_MX_BIAS: unscaled rules, unscaled shapes"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.25 -0.75 | 2.5 -2 1.75, N#1: FP32 | 2 -0.75 -1.5}}
run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks
    breaks: iot-masks-agree
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much
    breaks: vector-product-one-row
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer
    breaks: role-region
    given: {tiles: {N#1: FP32 shape=8x4 pad=1e-45 | 2 -0.75}}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: the third source unallocated
    breaks: source-allocated
    given: {tiles: {N#1: none}}
  - name: the third source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: FP32 | 2 -0.75 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75, M#1: FP16 | -0.5, N#1: FP32 | 1.75}}
    run: &run1 BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the third source by columns
    breaks: source-row-major
    given: {tiles: {N#1: FP32 layout=ColumnMajor | 2 -0.75 -1.5}}
  - name: the third source of another type
    breaks: role-type
    given: {tiles: {N#1: TF32 | 2 -0.75 -1.5}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5, N#1: FP32 | 1.75}}
    run: *run1
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5, N#1: FP32 | 1.75}}
    run: *run1
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5, N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75}}
    run: *run1
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2, N#1: FP32 | 0.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 _}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.25 -0.75 | 2.5 -2 _}}
  - name: the result in hand T
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -3.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 3.5 -2
        N#2: FP32 pe_mask=1110 | -1.5 1.25
        M#1: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1110; B.IOT N#2, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -13.75 8.25}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | 3.5 -2
        N#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -3.5
        N#2: FP32 pe_mask=0100 | -1.5 1.25
        U#1: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=0100; B.IOT N#2, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | -13.75 8.25}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: &tile2 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -3.5
        N#1: &tile3 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 3.5 -2
        N#2: FP32 pe_mask=0010 | -1.5 1.25
        M#1: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=0010; B.IOT N#2, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: &tile4 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -13.75 8.25}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: *tile2
        M#2: *tile3
        M#3: FP32 pe_mask=0010 | -1.5 1.25
        U#1: none
        N#1: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=0010; B.IOT M#3, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile4}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -2
        N#1: FP32 | -1.5 1.25
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -13.75 8.25}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | 1.5 3.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | -3 -1.25 -0.75 | 2.5 -2 1.75
        N#1: FP32 pad=7e-45 | 2 -0.75 -1.5
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 6.25 -9.625 3.5}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 11 by 19, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | -1.5 1.25 -1.75 -2 2.5 -3.5 -0.75
        M#1: FP16 shape=24x16 layout=CUBE_N8 pe_mask=1100 valid=19x11 repeat
         | -0.5 0.5 -2 1.25 2.5 3.5 1.75
         | -3.5 2.5 -1.5 -1.5 -0.75 3 2
         | -3 -0.75 0.5 -3.5 -1.75 -1.25 3.5
         | -3 -2.5 -2.5 0.5 -1.75 0.75 1.5
         | -1.75 1.25 -0.75 2 -3 1.25 2
        N#1: FP32 pe_mask=1100 | 3.5 1.25 0.75 2 -1.75 -2.5 -0.5 3.5 1.25 0.75 2
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 11, 19; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1100 | 26.5625 4.625 4.0625 22.5625 -1.25 -8.125 0xc21ac000 26.5625 4.625 4.0625 22.5625}}
  - name: FP16 by FP16, 1 by 16 by 16, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | 2 -1.25 0.5 -3.5 1.5 3 2.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=0100 valid=16x16 repeat
         | 3 2.5 3 -0.75 3.5 0.75 -1.5
         | 2.5 -1.75 -2.5 -1.25 2 0.5 -2
         | -1.5 2 -0.5 -3.5 -1.75 -0.5 1.25
         | -3 -2 -3.5 -0.75 -3 -1.25 2.5
         | -1.75 0.5 -0.75 -1.5 1.25 -1.75 -3.5
        N#1: FP32 pe_mask=0100 valid=1x16 repeat | -2.5 -3.5 -0.75 0.5 3 -2 -1.5
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -3.375 9.8125 -4.75 0xc1d58000 11.5 -7.375 -20.125}}
  - name: FP16 by FP16, 1 by 2 by 32, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | -1.75 0.5 -3.5 -1.5 0.75 -2 1.25
        M#1: FP16 shape=32x8 layout=CUBE_N8 pe_mask=0100 valid=32x2 repeat | -1.25 -2 | -1.75 0.75 | 1.5 2.5 | -3 1.75 | -3 -1.25
        N#1: FP32 pe_mask=0100 | -3.5 0.75
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 32; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 40 -7}}
  - name: FP16 by FP16, 1 by 16 by 4, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 -2 -0.75 -0.5
        M#1: FP16 shape=8x16 layout=CUBE_N8 valid=4x16 repeat
         | -0.5 1.25 -1.5 0.5 2.5 0.75 1.75
         | 2 1.75 -0.75 -2.5 3 1.25 -2
         | -2.5 1.75 -3 3.5 1.25 -3.5 3
         | -2 1.25 3.5 -2 -0.75 -0.5 1.5
        N#1: FP32 valid=1x16 repeat | 1.5 0.5 3 2.5 -1.25 1.75 -0.75
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 16, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -0.5 -2.75 2.375 6.75 -3.4375 3.4375 3.3125}}
  - name: FP16 by FP16, 1 by 2 by 19, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 1.5 1.25 -0.5 2.5 -3 -0.75 2
        M#1: FP16 shape=24x8 layout=CUBE_N8 valid=19x2 repeat | 3 -3 | -0.5 -2 | -0.75 1.75 | -3.5 -2.5 | 3.5 -2.5
        N#1: FP32 | 1.25 3
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -3.8125 -7.0625}}
  - name: FP16 by FP16, 1 by 3 by 11, mask 1100
    given:
      tiles:
        U#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1100 | -1.75 -2.5 -0.75 2 -0.5 1.5 1.25 -1.75 -2.5 -0.75 2
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=11x3 repeat
         | 1.75 0.75 -3
         | -2.5 1.5 3
         | -0.5 -1.5 -3.5
         | 1.75 -0.5 1.25
         | 3.5 -0.75 -2.5
        N#1: FP32 pe_mask=1100 | -0.75 -2 -1.25
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=1100 | 1.4375 2.375 1}}
  - name: FP16 by FP16, 1 by 2 by 16, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | 2.5 2 -1.75 1.5 -3 1.25 0.5
        M#1: FP16 shape=16x8 layout=CUBE_N8 valid=16x2 repeat | -3 -0.75 | 2 -0.5 | -2 -3.5 | 3.5 -0.5 | 2.5 3
        N#1: FP32 | 1.5 -0.75
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 16; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -16.875 0xc1ad8000}}
  - name: FP16 by FP16, 1 by 4 by 2, mask 1111
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 | -0.2805 -2.8125
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.2756 6.727 -1.233 0x4318 | 1.022 0.4785 5.145 -0.4426
        N#1: FP32 | 0x3f1716a7 0x40317d20 0xbfe8f7ef 0xbff3fb82
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 | 0xc0173827 0xbeeb4140 0xc17f16d1 0xbfd3fde2}}
  - name: FP16 by FP16, 1 by 3 by 8, mask 0100
    given:
      tiles:
        U#1: FP16 shape=32x8 layout=CUBE_M32 pe_mask=0100 | 2.088 0.3264 1.097 0.701 2.727 0xc190 1.197 2.088
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 valid=8x3 repeat
         | -0.5913 -1.182 -1.791
         | -3.525 -1.978 -0.9097
         | 0.847 2.867 3.04
         | 2.158 -2.201 -0.83
         | 0.4443 -2.105 0x448c
        N#1: FP32 pe_mask=0100 | 0x3e94c2a7 0xc0b2d6c5 0xc0315f8e
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 8; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pe_mask=0100 | 0x3f406994 0xc0bdf2c9 0x41949f34}}
  - name: FP16 by FP16, 1 by 4 by 5, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=1110 | 0.3362 3.72 0.2603 -2.12 -0.2915
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110
         | 4.965 3.03 0.4312 -7.543
         | -1.64 -7.914 0xc648 0.2632
         | 1.651 -3.17 7.617 -2.076
         | 1.174 -6.4375 -2.193 -5.07
         | -3.07 1.521 0.6226 -2.07
        N#1: FP32 pe_mask=1110 | 0xc01b2e43 0x3fbd2035 0xbf04a1e4 0xbfb694ce
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 4, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<512B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=1110 | 0xc1004dbc 0xc169393d 0xc18a5bdd 0x40fa656e}}
  - name: FP16 by FP16, 1 by 2 by 3, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -1.683 -6.566 0.478
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 5.934 1.33 | -1.6 -0.4734 | 3.943 3.6
        N#1: FP32 pe_mask=1000 | 0xc093e73f -6.8191
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc00de70a 0xc0874b45}}
  - name: FP16 by FP16, 1 by 2 by 2, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -0.9917 0xc488
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | -7.215 -3.15 | 0xc664 2.068
        N#1: FP32 pe_mask=1110 | 0x3e884409 0x3f1658ce
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x421183b4 0xc0b524a0}}
  - name: FP16 by FP16, 1 by 128 by 19, mask 0010
    given:
      tiles:
        U#1: FP16 shape=32x20 layout=CUBE_M32 pe_mask=0010 valid=1x19 repeat | -1.25 -2 0.5 3 0.75 2.5 1.5
        M#1: FP16 shape=24x128 layout=CUBE_N8 pe_mask=0010 valid=19x128 repeat
         | -3.5 -2.5 0.75 -1.5 -0.75 -1.75 -2.5
         | 2 -1.75 -3 -1.5 -0.5 -1.25 -3.5
         | -1.75 -3.5 3.5 -3 -1.25 1.5 -1.75
         | -0.5 -0.5 0.75 2 1.25 -1.5 -0.75
         | -2.5 -2 -2.5 -0.5 -3 2 3
        N#1: FP32 pe_mask=0010 valid=1x128 repeat | 2 3 1.75 2.5 0.75 -3.5 0.5
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group112, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 128, 19; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<16KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x128 layout=CUBE_M32 pe_mask=0010 valid=1x128 repeat | 0xc1650000 0xc1b18000 20.25 -9.75 -3.1875 -6.125 -18.5
        U#2: FP32 pe_mask=0010 | 22.1875
        M#2: FP32 pe_mask=0010 | 22.1875 22.1875
  - name: FP16 by FP16, 1 by 131 by 1, mask 1111
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 | 1.25
        M#1: FP16 shape=8x136 layout=CUBE_N8 valid=1x131 repeat | -3.5 0.5 -1.5 0.75 2.5 1.75 3
        N#1: FP32 valid=1x131 repeat | 1.5 -2 3 -0.5 -1.75 2.5 -3.5
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group80, GroupMax; C.B.DIMI 1, 131, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<32KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x131 layout=CUBE_M32 valid=1x131 repeat | -2.875 -1.375 1.125 0.4375 1.375 4.6875 0.25, U#2: FP32 | 4.6875 4.6875}}
  - name: FP16 by FP16, 1 by 128 by 11, mask 1110
    given:
      tiles:
        T#1: FP32 pe_mask=1110 | -2.5
        U#1: FP16 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 0.5 0.75 -1.75 -1.5 3 -2.5 3.5 0.5 0.75 -1.75 -1.5
        M#1: FP16 shape=16x128 layout=CUBE_N8 pe_mask=1110 valid=11x128 repeat
         | -0.75 1.75 2 1.25 0.5 2.5 -3
         | -3.5 0.5 0.75 -2 3 0.5 -2
         | -1.25 2.5 -2.5 1.5 -1.75 -0.75 1.75
         | -0.75 1.25 2.5 1.5 1.25 3 1.5
         | -1.75 -3.5 3.5 -3.5 -3 -0.5 -2
        N#1: FP32 pe_mask=1110 valid=1x128 repeat | 0.5 1.75 2.5 -3 -1.5 -3.5 2
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group96, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 128, 11; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<8KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=1x128 repeat | 0xc13d0000 0xc12b0000 4.3125 -23.25 7 0xc1410000 -1.8125
        M#2: FP32 pe_mask=1110 | 7
        N#2: FP32 pe_mask=1110 | 7 7
  - name: FP16 by FP16, 1 by 131 by 4, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -2.5 -0.5 -3.5 -3
        M#1: FP16 shape=8x136 layout=CUBE_N8 pe_mask=0001 valid=4x131 repeat
         | -3 -1.25 2 -0.5 1.75 1.5 1.25
         | 3.5 -3 3.5 -2.5 -3 -2.5 2
         | -1.25 -0.75 -2 -0.5 1.5 -2.5 0.5
         | -0.75 -2 3 1.75 0.75 -3.5 3.5
        N#1: FP32 pe_mask=0001 valid=1x131 repeat | -1.75 -1.25 0.5 -2.5 3 -2 0.75
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group128, GroupMax, MaxAbs; C.B.DIMI 1, 131, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<16KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 10.625 12 -8.25 -3.5 -7.375 14.75 -15.625
        U#2: FP32 pe_mask=0001 | 15.625 8.25
  - name: FP16 by FP16, 1 by 1 by 261, mask 1111
    given:
      tiles:
        T#1: FP32 | -1.75
        U#1: FP16 shape=16x264 layout=CUBE_M16 valid=1x261 repeat | -2.5 -3 -1.75 0.5 0.75 1.5 -2
        M#1: FP16 shape=264x8 layout=CUBE_N8 valid=261x1 repeat | 1.25 | 3 | -2.5 | 2 | 1.5
        N#1: FP32 | 3.5
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 1; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0xc381f000, M#2: FP32 | 259.875}}
  - name: FP16 by FP16, 1 by 3 by 131, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x132 layout=CUBE_M16 pe_mask=1100 valid=1x131 repeat | -2 2.5 1.5 -1.75 -0.5 -3 -0.75
        M#1: FP16 shape=136x8 layout=CUBE_N8 pe_mask=1100 valid=131x3 repeat
         | 3.5 1.25 1.5
         | -0.5 2.5 -0.75
         | -3.5 -2 -3
         | -1.75 -0.5 -2
         | -3 -2.5 -1.25
        N#1: FP32 pe_mask=1100 | -1.75 -2.5 3
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR RowMax; C.B.DIMI 1, 3, 131; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<256B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 66.75 26.875 73.625, U#2: FP32 pe_mask=1100 | 73.625}}
  - name: FP16 by FP16, 1 by 32 by 67, mask 1110
    given:
      tiles:
        T#1: FP32 pe_mask=1110 | -0.5
        U#1: FP16 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | 0.75 -3 1.75 -1.5 -1.25 2.5 2
        M#1: FP16 shape=72x32 layout=CUBE_N8 pe_mask=1110 valid=67x32 repeat
         | -1.25 -1.75 3 -1.25 -1.5 1.75 1.75
         | -0.75 -3.5 3.5 1.5 3.5 1.5 0.5
         | -0.5 -3.5 -1.25 0.75 -3 -1.25 2.5
         | 2.5 -2 -2 -2 0.5 -0.5 1.75
         | -0.75 2.5 -1.5 -3 -0.75 2.5 -3
        N#1: FP32 pe_mask=1110 valid=1x32 repeat | -1.25 3.5 2.5 1.75 -0.5 0.75 -2
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 32, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<2KB>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | -8.5 -21.5 13.3125 3.6875 -7.125 5.4375 11.5, M#2: FP32 pe_mask=1110 | 21.5}}
  - name: FP16 by FP16, 1 by 67 by 4, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 3 2 1.25 -2.5
        M#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=1000 valid=4x67 repeat
         | 1.5 -3.5 -0.75 -3.5 -2 -2.5 2.5
         | 1.25 3 -2.5 -1.25 1.5 3 -1.25
         | -2.5 1.5 1.75 -1.75 0.5 -0.75 0.5
         | -3 2 3.5 0.75 3.5 -2 1.75
        N#1: FP32 pe_mask=1000 valid=1x67 repeat | 1.25 -3 1.75 -0.75 -3.5 -0.5 2
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group64, GroupMax; C.B.DIMI 1, 67, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<8KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | 12.625 -10.625 0xc1410000 0xc18e8000 -14.625 2.0625 3.25
        U#2: FP32 pe_mask=1000 | 12.625 -10.625
  - name: FP16 by FP16, 1 by 64 by 5, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -0.5 0.75 1.25 1.5 2
        M#1: FP16 shape=8x64 layout=CUBE_N8 pe_mask=1000 valid=5x64 repeat
         | 2 -1.75 2.5 -2 -1.25 2.5 -3.5
         | -1.5 1.5 3 -1.25 0.75 -1.5 3.5
         | 0.5 -3.5 -1.75 -1.25 -2.5 -2 -0.75
         | -2 -2.5 0.5 0.5 0.5 0.75 3
         | 1.75 -1.25 3 -3 -3.5 1.75 -0.75
        N#1: FP32 pe_mask=1000 valid=1x64 repeat | -1.25 1.5 -3 -0.75 3.5 -0.5 -1.75
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group48, RowMax, GroupMax; C.B.DIMI 1, 64, 5; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<4KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1000 valid=1x64 repeat | -2.25 -7.125 2.5625 -7.5 -4.6875 -0.75 4.6875
        U#2: FP32 pe_mask=1000 | 4.6875
        M#2: FP32 pe_mask=1000 | 4.6875 4.6875
  - name: FP16 by FP16, 1 by 11 by 16, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1000 valid=1x16 repeat | -1.25 1.5 3 -2.5 -1.75 -2 0.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=1000 valid=16x11 repeat
         | -0.75 -1.5 -0.5 -1.25 1.75 0.75 -2.5
         | 0.75 1.25 -3.5 -1.5 1.75 2.5 1.75
         | 0.5 2 -3 2 -1.5 -3 -3
         | 1.5 -0.5 -2.5 0.5 -1.25 -2 -3
         | -1.75 -2 -2.5 -0.75 3.5 -3.5 3.5
        N#1: FP32 pe_mask=1000 | 3.5 -2 -1.5 0.75 -1.75 2.5 0.5 3.5 -2 -1.5 0.75
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 16; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<2KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1000 | 6 4.4375 1.75 4.9375 -7.75 1.6875 13.8125 6 4.4375 1.75 4.9375
        U#2: FP32 pe_mask=1000 | 13.8125
        M#2: FP32 pe_mask=1000 | 13.8125 4.9375
  - name: FP16 by FP16, 1 by 37 by 64, mask 0010
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | 1.5
        U#1: FP16 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | 2 -1.75 3 0.5 -1.25 1.5 -2.5
        M#1: FP16 shape=64x40 layout=CUBE_N8 pe_mask=0010 valid=64x37 repeat
         | -3.5 -1.25 -3 -1.25 -3 2.5 -1.5
         | 0.75 -3.5 -0.5 -2.5 3.5 -1.5 1.5
         | 3.5 -1.5 -0.75 -1.75 -1.75 -3 0.5
         | -1.25 -2.5 1.75 1.75 -0.75 2.5 3
         | 2 0.5 1.25 -0.75 -2 -2 -0.5
        N#1: FP32 pe_mask=0010 valid=1x37 repeat | -1.25 3.5 2 -0.5 -1.75 -1.5 -0.75
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 37, 64; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, ->U<4KB>; B.IOT mask=0010, ->M<128B>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0010 valid=1x37 repeat | 28.125 -11.75 9.25 -17 0xc1808000 -28.75 6
        M#2: FP32 pe_mask=0010 | 28.75
        N#2: FP32 pe_mask=0010 | 28.75 28.75
  - name: FP16 by FP16, 1 by 19 by 1, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 1.75
        M#1: FP16 shape=8x24 layout=CUBE_N8 pe_mask=1000 valid=1x19 repeat | 0.75 3 2 -1.25 -1.5 0.5 -3.5
        N#1: FP32 pe_mask=1000 valid=1x19 repeat | 2 0.5 0.75 1.75 3 3.5 -1.5
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 1; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<2KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | 3.3125 5.75 4.25 -0.4375 0.375 4.375 -7.625
        U#2: FP32 pe_mask=1000 | 7.625
        M#2: FP32 pe_mask=1000 | 7.625 4.25
  - name: FP16 by FP16, 1 by 19 by 2, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 2 -3
        M#1: FP16 shape=8x24 layout=CUBE_N8 pe_mask=0001 valid=2x19 repeat
         | -2.5 -3 -0.75 1.75 -0.5 -1.25 -3.5
         | 1.5 1.75 1.25 -2 -2 0.75 -3.5
        N#1: FP32 pe_mask=0001 valid=1x19 repeat | -3.5 1.5 2.5 0.75 -3 1.75 -2
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR RowMax; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<2KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0001 valid=1x19 repeat | -13 -9.75 -2.75 10.25 2 -3 1.5, U#2: FP32 pe_mask=0001 | 10.25}}
