id: AVS-TILE-TGEMV-MX-USUAL-TYPES-002
summary: "TGEMV_MX: unscaled rules, unscaled shapes"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 0.75 0.5 | -3.5 -2.5 -1.25}}
run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: BSTART.TGEMVMX FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB0 of twice as much
    breaks: vector-product-one-row
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source with a valid column fewer
    breaks: role-region
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 pad=6e-8 | -3 0.75 | -3.5 -2.5}}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: the second source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: none}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 0.75 0.5 | -3.5 -2.5 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, M#1: FP16 | -2}}
    run: &run1 BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source of another type
    breaks: role-type
    given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | -32 0.00049 3.05e-5 | -128 -8 0xbd00}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2}}
    run: *run1
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -2}}
    run: *run1
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
    run: BSTART.TGEMVMX FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {U#1: none}}
  cases:
  - name: the first source unallocated
    breaks: source-allocated
  - name: the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 _}}
  - name: the result in hand T
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 3.5
        N#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5
        M#1: none
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.875 5.25}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 1.5
        N#2: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0100 | 1.25 3.5
        M#1: none
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 1.875 5.25}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1110 | 1.25 3.5
        M#1: none
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 1.875 5.25}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1.5
        M#2: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | 1.25 3.5
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 1.875 5.25}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 3.5}}
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->N<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.875 5.25}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | 0.75 2, M#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | -3 0.75 0.5 | -3.5 -2.5 -1.25}}
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -9.25 -4.4375 -2.125}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 16 by 11, mask 0010
    given:
      tiles:
        U#1: FP16 shape=16x12 layout=CUBE_M16 pe_mask=0010 | 2 -1.25 3.5 0.5 -2.5 -0.75 -3 2 -1.25 3.5 0.5
        M#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=0010 valid=11x16 repeat
         | 1.5 -0.75 3.5 -1.75 3 -1.75 -2.5
         | 3.5 0.75 -0.5 -0.5 2.5 -1.25 3
         | -1.5 0.75 0.75 3.5 1.75 -2 -1.25
         | -3.5 2 1.5 -2.5 0.5 -1.75 -2
         | -1.25 2.5 -1.25 -3 2 3 1.5
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 16, 11; B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -19.125 0.625 10 17.1875 5.875 -4.4375 -21}}
  - name: FP16 by FP16, 1 by 4 by 32, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | -0.75 -0.5 2.5 1.5 1.25 -2 -3.5
        M#1: FP16 shape=32x8 layout=CUBE_N8 valid=32x4 repeat
         | 1.25 2.5 -2 0.5
         | 3.5 -1.25 -3 -1.5
         | 1.5 -3.5 0.5 1.5
         | -2 -0.75 0.75 3.5
         | 3 1.75 -2.5 1.25
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 4, 32; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -6.25 10.875 1.5 1.625}}
  - name: FP16 by FP16, 1 by 3 by 32, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | 0.5 0.75 -3.5 -2 -1.5 1.25 2.5
        M#1: FP16 shape=32x8 layout=CUBE_N8 pe_mask=1110 valid=32x3 repeat
         | -0.5 -1.5 -0.75
         | 2 3.5 1.75
         | 2.5 -0.75 1.5
         | 2.5 -1.75 -2
         | -3 0.5 -1.25
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 32; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 1.125 -0.1875 9.375}}
  - name: FP16 by FP16, 1 by 5 by 19, mask 0001
    given:
      tiles:
        U#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=0001 valid=1x19 repeat | 3.5 -2.5 0.5 -1.25 -0.75 1.5 -3
        M#1: FP16 shape=24x8 layout=CUBE_N8 pe_mask=0001 valid=19x5 repeat
         | -3 -1.5 1.75 -0.75 -1.75
         | -1.25 -1.5 -3.5 0.75 3.5
         | -1.75 2 -1.25 -0.75 0.5
         | -3 -3.5 2 -0.5 -2.5
         | -2.5 -2 -1.5 2.5 0.5
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 5, 19; B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | 10.375 35 -2.875 3.4375 0.1875}}
  - name: FP16 by FP16, 1 by 1 by 16, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1000 valid=1x16 repeat | 1.75 -1.5 -0.75 -0.5 2 -3.5 -2.5
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=16x1 repeat | 2.5 | 2 | 1.75 | -0.5 | 1.5
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 1, 16; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | -11}}
  - name: FP16 by FP16, 1 by 5 by 11, mask 1000
    given:
      tiles:
        U#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1000 | 3.5 -1.75 0.5 3 -0.75 1.5 -1.25 3.5 -1.75 0.5 3
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1000 valid=11x5 repeat
         | -2 -0.5 -1.75 -3.5 3.5
         | 2 -1.5 -0.5 -2 3
         | -1.75 2.5 3 -0.75 2.5
         | 1.75 -1.25 -1.25 -3 -0.75
         | -1.25 -3.5 0.5 1.5 -2.5
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 5, 11; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=1000 | -26.5 9.8125 -2.1875 -29.125 28.6875}}
  - name: FP16 by FP16, 1 by 11 by 4, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 2 1.5 -3.5 -0.5
        M#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=1110 valid=4x11 repeat
         | -1.5 3.5 3 -1.25 -1.75 0.5 2.5
         | 2.5 -2 -1.5 -3.5 0.5 1.75 2
         | 2 0.75 -0.5 0.75 -0.75 -3 1.75
         | -3.5 0.75 3.5 1.75 2 -0.5 -3
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 11, 4; B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | -4.5 1 3.75 -11.25 -1.125 14.375 3.375 -4.5 1 3.75 -11.25}}
  - name: FP16 by FP16, 1 by 2 by 11, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x12 layout=CUBE_M32 pe_mask=1110 | -1.25 -2 0.75 2.5 -1.5 3 -0.5 -1.25 -2 0.75 2.5
        M#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=11x2 repeat | -1.25 -0.5 | -1.5 0.5 | -1.75 -2 | 1.25 1.5 | -1.75 3
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 2, 11; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=1110 | 1.25 -3.875}}
  - name: FP16 by FP16, 1 by 1 by 3, mask 1111
    given: {tiles: {U#1: FP16 shape=32x4 layout=CUBE_M32 | 3.408 0.28 -0.5815, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.252 | 1.8 | -1.561}}
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 | 0xc11abfab}}
  - name: FP16 by FP16, 1 by 3 by 4, mask 1111
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.4817 -1.808 -3.88 -3.334
        M#1: FP16 shape=8x8 layout=CUBE_N8
         | 2.775 -0.6104 0.8423
         | -5.52 6.05 -0.832
         | -0.768 1.907 0.2769
         | -3.543 -1.268 -4.535
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 0x41bb775e 0xc15d1afc 0x41724dbb}}
  - name: FP16 by FP16, 1 by 3 by 2, mask 1000
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -0.609 0.4084
        M#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | 0.43 0.3677 -0.681 | 7.05 0.34375 0.775
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 0x40278ed4 0xbdaaf1e0 0x3f3b334a}}
  - name: FP16 by FP16, 1 by 261 by 5, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 1.5 -3.5 -0.75 -1.75 -0.5
        M#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=1100 valid=5x261 repeat
         | 2 -3 -2 -1.25 -3 2.5 -3.5
         | 1.25 1.5 0.5 -0.75 -1.75 -1.75 -1.5
         | 2.5 1.25 0.5 -3 -0.5 -2.5 -3.5
         | 1.75 -0.75 3.5 0.5 1.5 -0.75 3.5
         | 1.25 -3 1.75 -2 -1.5 -2.5 0.75
    run: |
      BSTART.TGEMVMX FP16; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=1100, ->N<32KB>; B.IOT mask=1100, ->T<128B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=1100 | 14.3125
        U#2: FP32 pe_mask=1100 | 14.3125*4
        N#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | -6.9375 -7.875 -12.125 3.125 0.125 14.3125 -3.875
  - name: FP16 by FP16, 1 by 131 by 1, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 2.5
        M#1: FP16 shape=8x136 layout=CUBE_N8 pe_mask=0100 valid=1x131 repeat | -0.75 -2 -0.5 2.5 1.75 -3 1.25
        N#1: FP32 pe_mask=0100 | 3.5
    run: |
      BSTART.TGEMVMX FP16; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 131, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<16KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | -1.875 -5 -1.25 6.25 4.375 -7.5 3.125
        U#2: FP32 pe_mask=0100 | 7.5
        M#2: FP32 pe_mask=0100 | 7.5 7.5
  - name: FP16 by FP16, 1 by 128 by 1, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 1.75
        M#1: FP16 shape=8x128 layout=CUBE_N8 pe_mask=0100 valid=1x128 repeat | -1.5 2 3 1.25 -0.5 -3.5 0.75
    run: BSTART.TGEMVMX FP16; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 1, 128, 1; B.IOT U#1, M#1, mask=0100, ->N<8KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0100 | 6.125 6.125
        N#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=1x128 repeat | -2.625 3.5 5.25 2.1875 -0.875 -6.125 1.3125
  - name: FP16 by FP16, 1 by 3 by 261, mask 1100
    given:
      tiles:
        U#1: FP16 shape=16x264 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | -1.75 -2.5 -0.75 1.25 -3 0.5 -2
        M#1: FP16 shape=264x8 layout=CUBE_N8 pe_mask=1100 valid=261x3 repeat
         | 1.25 -3.5 -2
         | 1.75 -2.5 1.25
         | 1.5 -1.75 0.5
         | 2.5 -3 0.5
         | -0.75 -3.5 -0.75
    run: BSTART.TGEMVMX FP16; B.FPATR RowMax; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1100, ->N<256B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1100 | 0x445cbc00, N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0xc3c01800 0x445cbc00 26}}
  - name: FP16 by FP16, 1 by 67 by 5, mask 0001
    given:
      tiles:
        U#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=0001 | 1.25 2 1.5 2.5 -3.5
        M#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=0001 valid=5x67 repeat
         | -2 0.5 1.25 1.5 -1.25 -1.5 3
         | -2.5 1.75 -0.75 -3.5 -0.5 -1.25 -1.5
         | 2.5 -0.75 -0.75 -2.5 3.5 2 -3.5
         | -3 -3 3 -0.75 2 -0.5 -1.75
         | -3.5 1.5 -2 -0.5 -1.25 -2.5 1.75
    run: |
      BSTART.TGEMVMX FP16; B.FPATR Group64, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 67, 5; B.IOT U#1, M#1, mask=0001, ->N<16KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 | 15
        U#2: FP32 pe_mask=0001 | 15 13.4375
        N#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=0001 valid=1x67 repeat | 1 -9.75 13.4375 -9 12.0625 6.125 -15
  - name: FP16 by FP16, 1 by 19 by 131, mask 0100
    given:
      tiles:
        U#1: FP16 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | 1.5 2.5 1.25 -0.5 -3 -1.75 -2
        M#1: FP16 shape=136x24 layout=CUBE_N8 pe_mask=0100 valid=131x19 repeat
         | 0.75 -1.25 -0.75 -0.5 1.25 3.5 -2
         | 0.5 -1.25 -3.5 -3.5 3 -3 -1.75
         | -1.75 -1.75 1.75 -2.5 -3 2.5 3
         | -2.5 1.5 -2 1.5 -3.5 -1.5 -1.5
         | -2 -0.5 -0.5 -0.75 -2 -0.75 -1.25
    run: BSTART.TGEMVMX FP16; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=0100, ->N<2KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0100 | 41.8125
        N#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0100 valid=1x19 repeat | 31.8125 16.625 41.5625 27 24.3125 -4.625 41.8125
  - name: FP16 by FP16, 1 by 37 by 32, mask 0010
    given:
      tiles:
        U#1: FP16 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=1x32 repeat | 1.25 -1.5 2.5 -3.5 0.5 0.75 -1.75
        M#1: FP16 shape=32x40 layout=CUBE_N8 pe_mask=0010 valid=32x37 repeat
         | 3 0.75 -1.5 2 3.5 0.5 -1.5
         | 0.75 2 -1.25 -3.5 3 -0.5 1.25
         | -1.5 -3 1.75 2.5 1.25 0.75 -3
         | 1.75 2.5 -2.5 -1.5 -1.75 1.25 0.5
         | 2.5 -3.5 -0.75 2 2 -3.5 -0.5
    run: BSTART.TGEMVMX FP16; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 32; B.IOT U#1, M#1, mask=0010, ->N<8KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 | 7.125 5.9375
        N#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0010 valid=1x37 repeat | -7.5625 -4.3125 7.125 0.75 -9.8125 -4.8125 5.9375
  - name: FP16 by FP16, 1 by 64 by 37, mask 0010
    given:
      tiles:
        U#1: FP16 shape=16x40 layout=CUBE_M16 pe_mask=0010 valid=1x37 repeat | -2 0.75 1.75 1.5 -0.5 -3.5 2.5
        M#1: FP16 shape=40x64 layout=CUBE_N8 pe_mask=0010 valid=37x64 repeat
         | 0.75 2 1.75 -3 2.5 1.5 0.75
         | 2.5 1.25 0.5 2.5 2 -1.25 3.5
         | -1.5 -0.5 -1.75 2 2 -1.25 1.75
         | -1.75 0.75 3 1.5 -3.5 -1.5 -2.5
         | -3.5 3 1.25 3 -0.75 -0.5 -0.5
    run: |
      BSTART.TGEMVMX FP16; B.FPATR Group48, RowMax, GroupMax; C.B.DIMI 1, 64, 37; B.IOT U#1, M#1, mask=0010, ->N<4KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 | 10.875
        U#2: FP32 pe_mask=0010 | 10.875 10.875
        N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | -1.375 0.1875 -0.75 10.875 -2.375 -5.4375 2.625
  - name: FP16 by FP16, 1 by 19 by 67, mask 0001
    given:
      tiles:
        U#1: FP16 shape=32x68 layout=CUBE_M32 pe_mask=0001 valid=1x67 repeat | -1.5 0.5 -2.5 -3 0.75 -2 3.5
        M#1: FP16 shape=72x24 layout=CUBE_N8 pe_mask=0001 valid=67x19 repeat
         | -1.5 1.25 0.75 1.25 0.75 0.5 -0.75
         | -2 -2 1.25 1.5 -3.5 0.5 -2.5
         | 3.5 0.75 3 -0.5 -1.25 1.5 -1.75
         | -2.5 -1.75 2 2.5 3.5 -3.5 3
         | -3 -2.5 1.75 -0.5 -1.75 3 -1.5
    run: |
      BSTART.TGEMVMX FP16; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 67; B.IOT U#1, M#1, mask=0001, ->N<4KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 | 78.75
        U#2: FP32 pe_mask=0001 | 78.75 78.75
        N#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=0001 valid=1x19 repeat | 49.625 40.8125 -78.75 -29 33.1875 -35.625 42.3125
  - name: FP16 by FP16, 1 by 32 by 8, mask 1110
    given:
      tiles:
        U#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 0.75 -2 0.5 1.25 1.5 -3.5 3 0.75
        M#1: FP16 shape=8x32 layout=CUBE_N8 pe_mask=1110 valid=8x32 repeat
         | -2.5 1.5 3 -2 -2 0.5 -3.5
         | -2.5 3.5 -1.5 3 -3 -1.75 -1.25
         | -0.5 0.75 1.75 2 1.25 2 1.75
         | 0.75 -2.5 1.75 1.5 -3 -3.5 -0.5
         | -0.75 -1.25 2.5 -1.5 3.5 -0.75 -0.5
        N#1: FP32 pe_mask=1110 | 1.75
    run: |
      BSTART.TGEMVMX FP16; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 32, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<2KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | 3.5625 -4.6875 -1.625 10.625 5.5625 -6.125 9.1875
        U#2: FP32 pe_mask=1110 | 10.625
  - name: FP16 by FP16, 1 by 11 by 1, mask 1110
    given:
      tiles:
        U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1110 | -0.5
        M#1: FP16 shape=8x16 layout=CUBE_N8 pe_mask=1110 | 2 -1.75 -1.5 -0.5 -3.5 2.5 1.25 2 -1.75 -1.5 -0.5
    run: BSTART.TGEMVMX FP16; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 11, 1; B.IOT U#1, M#1, mask=1110, ->N<2KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1110 | 1.75 0.875, N#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1110 | -1 0.875 0.75 0.25 1.75 -1.25 -0.625 -1 0.875 0.75 0.25}}
