id: AVS-TILE-TMATMUL-MX-ACC-USUAL-TYPES-002
summary: "TMATMUL_MX_ACC: unscaled rules, unscaled shapes"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: &tile1 FP32 shape=16x4 layout=CUBE_M16 | 3.5 -1.5 -1.25}}
run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 1.5, N#1: &tile2 FP16 shape=8x8 layout=CUBE_N8 | -0.5 0.75 1.25 | -3.5 -1.75 -2}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks
    breaks: iot-masks-agree
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: BSTART.TMATMULMX.ACC FP16; B.DATR FP16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer
    breaks: role-region
    given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 pad=6e-8 | -0.5 0.75 | -3.5 -1.75}}
  - name: the first source with more physical columns
    breaks: result-has-accumulator-capacity
    given: {tiles: {U#1: FP32 shape=16x4 capacity=512 layout=CUBE_M16 | 3.5 -1.5 -1.25}}
  - name: the third source unallocated
    breaks: source-allocated
    given: {tiles: {N#1: none}}
  - name: the third source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 0.75 1.25 | -3.5 -1.75 _}}
  - name: B in RowMajor
    breaks: cube-source-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3, M#1: FP16 shape=16x4 layout=CUBE_M16 | 3, N#1: FP16 | 2}}
    run: &run3 BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the third source of another type
    breaks: role-type
    given: {tiles: {N#1: BF16 shape=8x8 layout=CUBE_N8 | 0xb800 0.00049 0.03125 | -128 -0.5 -2}}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3, N#1: FP16 shape=8x8 layout=CUBE_N8 | 2}}
    run: *run3
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3, M#1: FP16 shape=16x4 layout=CUBE_M16 | 3, N#1: FP16 shape=16x4 layout=CUBE_M16 | 2}}
    run: *run3
  - name: no B.FPATR
    breaks: fpatr-given
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75}}
    run: BSTART.TMATMULMX.ACC FP16; B.DATR ND2M16, FP16, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given: {tiles: {N#1: *tile2, U#1: none}}
  cases:
  - name: the first source unallocated
    breaks: source-allocated
    given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 1.5}}
  - name: the second source unallocated
    breaks: source-allocated
    given: {tiles: {U#1: *tile1}}
  - name: the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -1.5 _, M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 1.5}}
  - name: the second source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: *tile1, M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 _}}
  - name: the result in hand T
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | 1.25
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 1.75 -0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1000 | -1.5 -0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -0.125 -1.375}}
  - name: the result in hand U
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: &tile4 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 1.75 -0.75
        M#2: &tile5 FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010 | -1.5 -0.5
        N#1: &tile6 FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1.25
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=0010; B.IOT M#2, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile7 FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -0.125 -1.375}}
  - name: the result in hand M
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 1.75 -0.75
        N#2: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 1.25
        N#3: FP16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | -1.5 -0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=1100; B.IOT N#3, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -0.125 -1.375}}
  - name: the result in hand N
    tags: [numeric-profile]
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: *tile4
        M#2: *tile6
        M#3: *tile5
        N#1: none
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=0010; B.IOT M#3, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile7}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 -0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 -0.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -0.125 -1.375}}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45 | 3.5 -1.5 -1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 pad=3e-7 | 0.5 1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pad=3e-7 | -0.5 0.75 1.25 | -3.5 -1.75 -2
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2 -3.75 -3.625}}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 9 by 16 by 16, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=9x16 repeat
         | 3.5 2.5 0.5 -3.5 -1.5 0.75 -1.75
         | -1.25 -2 -2 -0.5 0.75 -1.75 2
         | -3 1.25 1.5 2.5 -2.5 -0.5 -0.75
         | -3 -3 1.75 1.5 2 1.25 2.5
         | -1.5 -1.25 -3 3.5 -1.75 0.5 -3.5
        M#1: FP16 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=9x16 repeat
         | 3 1.5 -1.25 2.5 -3 -0.5 -1.25
         | -0.5 -3.5 -1.25 2 3.5 -2 1.5
         | 3 -1.5 -1.75 -0.75 -1.75 2.5 -2.5
         | -2 -2.5 3.5 3 -0.75 -0.5 1.75
         | 1.75 0.75 -0.75 -3.5 0.5 1.25 2
        N#1: FP16 shape=16x16 layout=CUBE_N8 pe_mask=0001 valid=16x16 repeat
         | -3.5 1.5 2.5 -2.5 1.25 1.5 2
         | -0.5 -3.5 1.5 -2 -0.5 -0.75 2.5
         | 2 1.25 -3 0.75 1.5 2 3
         | 1.75 -1.75 0.5 1.25 0.75 -0.75 -3
         | -1.75 -1.75 2.5 -3.5 0.5 1.25 3
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 9, 16, 16; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=9x16 repeat
         | -8.375 20.8125 7.125 -5.5 11.3125 11.4375 -3.875
         | 1.4375 -21 5.875 -2.4375 -9.75 0xc1630000 -8.25
         | 0xc1370000 40.125 -13.875 4.5 6.25 19.125 15.375
         | 9.375 -4.75 -5.5 10.4375 3.8125 0.625 -6.75
         | -3.4375 -10.75 -0.875 -8.125 0.5 5.375 18.625
  - name: FP16 by FP16, 16 by 8 by 16, AB Shared, AB transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 valid=16x8 repeat
         | -0.5 3 3.5 -1.75 3 -1.5 3.5
         | 0.75 3.5 -1.5 1.75 -1.25 -0.75 -3
         | -2 -1.5 3.5 1.25 1.25 2.5 0.5
         | 0.75 0.5 0.75 3 -2 -1.5 2.5
         | 2.5 -0.5 2.5 2 1.75 -1.75 -1.25
        S1: FP16 valid=16x16 repeat
         | 3.5 1.25 1.5 0.5 2.5
         | -1.25 -2.5 0.75 2.5 1.5
         | 1.75 -0.5 1.75 3 -1.25
         | 3.5 3 -2 -2.5 -0.75
         | -1.75 -3.5 2 -1.5 -0.75
         | 2 3.5 0.5 -1.5 1.75
         | 2 -1.25 0.5 -3 3
        S2: FP16 valid=8x16 repeat
         | -1.25 -0.5 3.5 -1.75 2
         | -2.5 -0.75 -0.75 -1.5 -2.5
         | 0.5 -1.25 -1.5 -2 3.5
         | -1.75 2.5 0.5 3.5 -3
         | -2 -3 -1.25 2 -3
         | -1.75 -0.75 1.25 1.75 3.5
         | 1.5 -2.5 0.75 -0.5 3
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA, TransB; C.B.DIMI 16, 8, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 valid=16x8 repeat
         | 15.25 0xc210c000 1.5 -9.8125 0xc1a48000 14.4375 31.4375
         | 8.5 0.625 -4.3125 0xc18e8000 11.4375 -10.125 18.3125
         | 20.375 -20.625 14.0625 -8.4375 0xc1ff8000 20.5 12.4375
         | 19.25 2.5 12.75 -15.75 -8.5 6 15
         | -0.6875 0xc1c78000 -9.9375 15.75 -17.25 -1.25 -1.25
  - name: FP16 by FP16, 8 by 16 by 8, AB Shared, AB transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 valid=8x16 repeat
         | 0.75 1.5 3 -0.5 -1.75 -2.5 3.5
         | 1.5 1.75 1.25 -3 3 -0.5 -3.5
         | -1.25 -1.75 -2 -2.5 0.75 2 -3.5
         | 3.5 -1.5 2.5 -2 -1.75 1.25 -3
         | 0.5 -1.5 -0.5 2 -0.75 1.25 -2.5
        S1: FP16 valid=8x8 repeat
         | -3.5 -1.75 -2 -3.5 3
         | -0.5 -1.5 -1.25 1.75 -1.25
         | -3 -1.25 3 1.5 -2.5
         | 0.75 -0.5 1.5 1.75 -1.5
         | -2.5 -0.75 0.75 0.5 3
         | 0.75 -1.25 2.5 -3.5 -0.5
         | -2 -2 3.5 2 -2.5
        S2: FP16 valid=16x8 repeat
         | 1.75 -1.25 0.5 -2.5 -1.75
         | 2 -2 0.75 -2.5 -1.5
         | 0.5 3.5 3 3 1.5
         | 2 2 -0.75 0.5 -3.5
         | -1.25 3.5 3.5 2.5 -1.75
         | 2.5 -1.25 -3 -3 -1.25
         | 1.5 -0.5 1.75 -0.75 -1.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA, TransB; C.B.DIMI 8, 16, 8; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 valid=8x16 repeat
         | -1.6875 -2 -28.125 3 0xc1bc8000 14.125 -7.5625
         | 1.6875 2.875 -24.125 -11.375 0xc17f0000 7.8125 -10
         | -7.75 -9.375 14.75 0.375 13.9375 -8 -4.375
         | 0xc19d8000 -29.625 12.125 -7.875 16.625 0xc1a68000 0xc1a78000
         | 8.3125 10.625 -10.875 -12.125 -24.25 11.4375 0.625
  - name: FP16 by FP16, 8 by 4 by 32, AB Shared, A transposed, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 valid=8x4 repeat
         | -3 -1.75 -0.75 2.5
         | 0.5 -3.5 1.5 -1.25
         | 1.5 -2 -3.5 -0.75
         | 3.5 -2 -2.5 -3
         | -0.5 0.75 -0.5 2.5
        S1: FP16 valid=32x8 repeat
         | 0.5 -1.75 3 -2.5 2.5
         | 1.5 1.75 2 1.75 3
         | -2 -0.75 1.5 3 3
         | -3.5 -0.75 0.5 2.5 -0.75
         | -3.5 2 2.5 0.5 3.5
         | 1.5 -1.5 -0.75 -1.25 1.25
         | -0.5 -1.25 -1.75 -2 1.25
        S2: FP16 valid=32x4 repeat
         | -3 3 -1.75 1.25
         | 2 -1.5 -2.5 1.25
         | -3.5 0.75 0.5 -2
         | 2.5 1.5 -3 -3.5
         | 0.5 -0.75 1.75 -2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA; C.B.DIMI 8, 4, 32; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 valid=8x4 repeat
         | -9.75 -19.75 36.375 29.75
         | 15.25 0xc1270000 9.4375 6.25
         | 2.5 16.9375 0xc21bc000 -36.875
         | 6.375 4 -13 -20.375
         | -12.625 38.4375 0xc28ae000 -52.375
  - name: FP16 by FP16, 16 by 4 by 32, AB Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 valid=16x4 repeat
         | -3 1.75 -2 -3.5
         | 1.25 3 -2.5 -0.5
         | -0.5 -1.25 1.5 1.75
         | -3.5 0.75 3.5 -0.75
         | -1.75 -2 -1.5 -3
        S1: FP16 valid=16x32 repeat
         | 1.5 -3.5 -1.75 -0.75 3 2.5 0.5
         | 1.25 3 3.5 1.5 -2.5 0.75 3
         | 2 2 2.5 2 -1.75 -2.5 -0.5
         | -0.5 -0.75 -3.5 -3 -1.5 1.5 0.5
         | -1.75 1.75 -1.25 -2 -3.5 -1.25 1.25
        S2: FP16 valid=4x32 repeat
         | 0.5 1.75 2 0.5 1.5
         | 0.75 3 2 -3.5 -3.5
         | -0.5 0.75 -1.25 1.5 2.5
         | 1.25 -1.25 -3 -0.75 -2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 16, 4, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 valid=16x4 repeat
         | -1.625 4.375 1.25 -0.25
         | 67 8 17.25 0xc2774000
         | 28.4375 0xc14f0000 15.5625 0xc1df8000
         | 0xc23d4000 19.8125 -23.625 38.5625
         | 0xc218c000 13.4375 -27.375 26.875
  - name: FP16 by FP16, 9 by 4 by 11, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=9x4 repeat
         | -0.75 1.75 2.5 3
         | 1.25 0.75 -2.5 0.5
         | -1.5 -3.5 1.25 1.25
         | 3 -3.5 2 0.5
         | 2.5 -1.75 -0.5 1.75
        M#1: FP16 shape=16x12 layout=CUBE_M16 pe_mask=1100 valid=9x11 repeat
         | -2 -0.5 -3 -1.75 1.5 -1.75 -1.25
         | 2 -0.75 -1.25 0.5 -2 1.5 -3.5
         | 3 3 3.5 -0.75 2 2.5 1.5
         | 1.25 2.5 0.5 -1.5 -1.25 -0.75 3.5
         | 2.5 -1.75 3 0.75 -2.5 -1.75 -0.5
        N#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1100 valid=11x4 repeat
         | 2.5 3 -1.5 1.25
         | -3 -2 1.25 -1.75
         | -0.5 1.5 0.5 3
         | 2 0.75 3.5 0.75
         | -2.5 1.75 3.5 -1.25
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 9, 4, 11; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=9x4 repeat
         | -7.5 0xc1b88000 -7.0625 -15.625
         | 31.25 16.5 0xc1cd8000 19.0625
         | -15.625 22.8125 30.125 13.625
         | -14.5 0xc1838000 12.75 -4.3125
         | 7 15.625 -4.5625 22.6875
  - name: FP16 by FP16, 1 by 8 by 16, mask 1110
    given:
      tiles:
        U#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 0.5 -2 -3.5 -1.75 3 1.5 1.25 0.5
        M#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1110 valid=1x16 repeat | 1.25 -2 0.75 -3.5 -0.5 -2.5 -1.75
        N#1: FP16 shape=16x8 layout=CUBE_N8 pe_mask=1110 valid=16x8 repeat
         | -2 0.75 -0.5 -1.5 0.5 3.5 -1.75
         | 1.75 -3 1.5 -3.5 -3.5 2.5 -3
         | 1.75 1.25 -1.25 0.75 -3 -2 2.5
         | -0.75 -2 1.25 1.25 -1.5 1.5 2
         | 2.5 -0.5 -3.5 3 1.75 -2.5 -0.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 8, 16; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x8 layout=CUBE_M32 pe_mask=1110 | 14.875 18.8125 0xc1a18000 18.3125 29.5 -46.375 8.9375 14.875}}
  - name: FP16 by FP16, 2 by 16 by 16, AB Shared, A transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=2x16 repeat
         | 3.5 -0.75 0.5 -2.5 -2 -2 2.5
         | -1.25 -1.5 0.75 1.5 3 1.25 -1.75
        S1: FP16 valid=16x2 repeat
         | -0.75 3.5
         | -0.5 3
         | -3.5 2.5
         | -0.75 -3
         | 1.75 1.25
         | -1.25 -1.5
         | 1.5 -2
        S2: FP16 valid=16x16 repeat
         | -1.25 3 -0.5 -0.75 -1.25 3.5 -1.75
         | -2 -0.75 -0.5 1.75 -0.5 2.5 -1.75
         | 1.75 0.75 2.5 1.5 3.5 -2 -1.25
         | -3 -0.75 1.5 1.5 0.5 3.5 3
         | 2.5 3 3.5 1.5 2 1.25 2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA; C.B.DIMI 2, 16, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=2x16 repeat
         | 0xc1690000 -24.375 -21.375 -6.875 0xc1bb8000 2.25 6
         | 23.75 29.4375 32.25 18.5625 28.625 6.9375 -6.3125
  - name: FP16 by FP16, 1 by 8 by 16, AB Shared, A transposed, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -1.5 2.5 -3.5 1.25 -3 1.75 0.5 -1.5
        S1: FP16 valid=16x1 repeat | 0.75 | -1.75 | 1.25 | 1.5 | 2 | 0.5 | 2.5
        S2: FP16 valid=16x8 repeat
         | -1.5 -1.25 -2.5 2 -0.5 0.5 -1.75
         | 1.75 0.75 3 -1.75 0.5 -1.75 -1.5
         | 3 -1.5 -2.5 -1.25 0.5 -1.25 1.5
         | 2 0.75 2 0.75 -2 1.25 -2.5
         | 2.5 3 -3.5 -3.5 3.5 0.75 3
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA; C.B.DIMI 1, 8, 16; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 23.8125 13.25 -13.5 -17 8.625 0.125 4.75 23.8125}}
  - name: FP16 by FP16, 16 by 4 by 4, B Shared, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=16x4 repeat
         | -1.75 -1.25 3 -0.75
         | -3 -1.5 1.5 -3
         | -3.5 1.25 0.5 2
         | -2 -3.5 -2.5 -0.75
         | 1.75 -0.75 2 3.5
        M#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=16x4 repeat
         | -2.5 -2 -2 -3.5
         | -2 -0.75 -2.5 0.75
         | 0.75 1.75 -3 1.5
         | -3.5 1.25 3.5 -1.75
         | 3 0.5 -1.75 0.5
        S1: FP16
         | -1.75 2.5 -3 -2.5
         | 0.75 3.5 -0.75 1.5
         | 3 -2 -3.5 1.25
         | 0.5 1.5 1.25 -2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 16, 4, 4; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=16x4 repeat
         | -6.625 -15.75 14.625 7
         | -7.1875 -3 17.75 -3.75
         | -11.75 17.5 9.3125 -4
         | 14.6875 -17.5 -7.375 17.75
         | -8.125 12.75 -0.625 -6.4375
  - name: FP16 by FP16, 2 by 1 by 32, AB Shared, AB transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -3 | 3.5
        S1: FP16 valid=32x2 repeat
         | -3.5 2.5
         | -3 -0.5
         | 2.5 1.75
         | -1.25 3.5
         | 1.25 0.75
         | -1.75 3
         | 0.75 -1.5
        S2: FP16 valid=1x32 repeat | 1.75 2.5 -0.75 -1.5 0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 32; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 0xc18c8000 | 33.0625}}
  - name: FP16 by FP16, 32 by 2 by 2, B Shared, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 valid=32x2 repeat | 0.75 3 | -1.75 -0.5 | -3.5 -2 | 2 -2.5 | -3.5 0.75
        M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0010 valid=32x2 repeat | 0.5 -3.5 | -1.25 1.5 | -0.75 -0.75 | -1.5 -1.75 | -3 2
        S1: FP16 | 3.5 -2 | -2.5 -0.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 32, 2, 2; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0010 valid=32x2 repeat
         | 11.25 4.625
         | -9.875 0.875
         | -4.25 0.0625
         | 1.125 1.8125
         | -19 5.25
  - name: FP16 by FP16, 1 by 16 by 19, mask 0100
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | 0.75 3.5 -1.5 1.25 -1.75 3 2.5
        M#1: FP16 shape=16x20 layout=CUBE_M16 pe_mask=0100 valid=1x19 repeat | -1.75 -3.5 -1.25 -0.75 -2 -2.5 -0.5
        N#1: FP16 shape=24x16 layout=CUBE_N8 pe_mask=0100 valid=19x16 repeat
         | 2.5 1.25 -1.25 0.5 -0.75 3.5 1.5
         | 1.5 -1.5 -0.75 0.5 -2 3 0.75
         | -0.5 3 2.5 2 1.75 3.5 1.25
         | 3.5 1.25 1.75 3.5 0.5 2 -3
         | -1.75 1.5 -1.75 2.5 -2.5 -0.75 -3
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 16, 19; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | -43.125 0xc1f78000 -4.125 -55.25 17.3125 -80.125 11.75}}
  - name: FP16 by FP16, 32 by 1 by 2, AB Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=32x1 repeat | -1.75 | 1.25 | 2.5 | 3 | -2
        S1: FP16 valid=32x2 repeat | -0.75 -2.5 | -1.5 -1.25 | 2 -3.5 | 3.5 -0.5 | -0.5 1.75
        S2: FP16 | 3.5 0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 32, 1, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=32x1 repeat | -5.625 | -4.625 | 7.75 | 15 | -2.875}}
  - name: FP16 by FP16, 1 by 16 by 16, AB Shared, B transposed, mask 1000
    given:
      tiles:
        U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=1x16 repeat | -3.5 3 1.25 0.75 1.75 -2 1.5
        S1: FP16 valid=1x16 repeat | 1.5 3.5 0.5 -1.75 -2.5 -3 0.75
        S2: FP16 valid=16x16 repeat
         | 1.75 -2 2 1.25 2.5
         | 0.5 2.5 0.75 -1.75 3
         | 3.5 0.75 -2.5 0.5 -1.5
         | 3.5 2.5 -3 1.75 1.5
         | -2 -1.75 -3 -0.5 1.25
         | -0.75 -1.5 -0.5 1.25 -1.25
         | 3.5 -2 -1.5 -3 -0.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 1, 16, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=1x16 repeat | -6.6875 0.875 7.9375 12.625 -0.6875 -0.5625 -6.75}}
  - name: FP16 by FP16, 8 by 4 by 8, B Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=8x4 repeat
         | -0.75 -3 3 3.5
         | -2.5 2.5 -3.5 1.5
         | -1.25 -1.5 -1.25 -0.5
         | -2.5 -2 -2 -0.5
         | 1.25 3 -1.75 -1.75
        M#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=1100 valid=8x8 repeat
         | 0.5 1.25 -0.5 3 -0.75 -2.5 -3
         | -3 -1.75 3.5 1.25 -2 2.5 -2.5
         | -1.5 2 2 1.75 -2 1.75 -0.5
         | 3 3.5 1.5 -3.5 -3.5 -1.25 1.5
         | 0.5 0.75 -0.75 -2.5 -1.75 0.75 1.25
        S1: FP16 valid=4x8 repeat
         | 1.5 2.5 -1.75 2 -3.5
         | 0.5 2.5 -3.5 -3.5 -0.5
         | 2 -1.75 -0.75 -1.25 1.75
         | 1.5 -0.75 1.25 -0.5 -0.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 valid=8x4 repeat
         | 0.5 -18.5 -3 0.875
         | -5.25 -13.5 -2.5 5.4375
         | 12.5 -4.5 -9.4375 0
         | 10 9.625 -12.375 8.375
         | 9.6875 19.125 -2.5 0.875
  - name: FP16 by FP16, 1 by 4 by 16, B Shared, B transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 -2.5 -3 0.5
        M#1: FP16 shape=16x16 layout=CUBE_M16 valid=1x16 repeat | -2 3 2.5 0.5 1.5 1.25 -3.5
        S1: FP16 valid=4x16 repeat
         | -0.75 3.5 -0.75 1.5 -0.5
         | -1.25 -1.5 -1.75 2 -2.5
         | 2.5 3 -3 -1.75 2.5
         | 3.5 1.75 -1.25 2 -1.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransB; C.B.DIMI 1, 4, 16; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -4.375 -15.5 6.625 6.6875}}
  - name: FP16 by FP16, 5 by 5 by 4, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010
         | 1.75 1.5 0.75 -2 1.25
         | 2.5 -3 -2.5 -1.25 2
         | -3.5 -3.5 2.5 0.5 0.5
         | 0.75 -3 0.75 -0.5 -2
         | -1.5 1.5 -1.75 -3.5 1.25
        M#1: FP16 shape=32x4 layout=CUBE_M32 pe_mask=0010
         | -2.5 2 -1.25 0.5
         | -0.5 1.75 2 1.75
         | 3.5 -1.75 3.5 -0.75
         | -2.5 -1.5 1.25 0.75
         | 3 0.5 -2.5 1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0010
         | 1.75 2 0.5 -1.75 0.5
         | 3 1.5 1.75 -3.5 -2.5
         | -0.75 3.5 1.25 1.25 0.75
         | 1.5 -2.5 2 -3 -0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 5, 5, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010
         | 5.0625 -6.125 2.4375 -7.6875 -6.1875
         | 8 1.25 6.3125 -9.25 -2
         | -6.375 15 4.0625 7.125 9.625
         | -7.9375 -7.75 -0.0625 8.4375 1.0625
         | 9.375 -4.25 0.5 -18.125 -1.125
  - name: FP16 by FP16, 16 by 2 by 1, AB Shared, A transposed, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat | -0.5 1.75 | -1.25 -3 | -3.5 -0.75 | 1.25 3.5 | -1.75 -2.5
        S1: FP16 valid=1x16 repeat | 2 3 1.25 -0.5 -3.5
        S2: FP16 | -1.25 2.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA; C.B.DIMI 16, 2, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x2 repeat
         | -3 6.75
         | -5 4.5
         | -5.0625 2.375
         | 1.875 2.25
         | 2.625 -11.25
  - name: FP16 by FP16, 9 by 3 by 2, mask 1111
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 valid=9x3 repeat
         | 1.5 3.5 -1.75
         | 0.5 -1.75 -2
         | -0.75 -3 2
         | -2.5 -3.5 1.25
         | -2.5 1.25 0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 valid=9x2 repeat | -1.25 0.75 | -1.75 3 | 3.5 -1.75 | -2 -1.5 | -1.25 3
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -0.75 2 | 2.5 1.5 -0.5
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 9, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 valid=9x3 repeat
         | 5.5625 5.5625 -4.625
         | 11.0625 4.0625 -7
         | -11.25 -8.25 9.875
         | -2.75 -4.25 -2
         | 7.1875 6.6875 -3.5
  - name: FP16 by FP16, 3 by 3 by 5, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -2 -3 -2.5 | 3.5 -0.75 -1.5 | 0.5 -1.75 1.25
        M#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | -1.75 1.75 -1.5 0.5 3
         | 2.5 -0.75 -0.75 1.25 2
         | 3 -1.25 0.5 -2.5 -3.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 pe_mask=0001
         | -0.75 3 -1.5
         | 1.5 2.5 -3.5
         | -0.5 -1.25 -1.75
         | 1.25 -0.75 2
         | -2.5 -2 1.75
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 3, 3, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001
         | -4.1875 -8.375 2.875
         | -2.5625 0.875 4.6875
         | 1.75 12.375 -10.875
  - name: FP16 by FP16, 1 by 8 by 2, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 0x3f31f64b 0x40bc4c4b 0x3fbb91ef 0xc071a16d 0xc0889a9b 0x3f1ea7af 0x408ba19c 0x3f31f64b
        S1: FP16 | 6.45 | -0.5337
        S2: FP16
         | 0.4812 -2.879
         | 1.096 -7.27
         | -6.38 2.596
         | -6.85 0.4976
         | 0.314 -0.686
         | 0.402 0.5923
         | 3.863 0.4246
         | 0.4812 -2.879
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR TransA, TransB; C.B.DIMI 1, 8, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 0x40aab830 0x4186a4b8 0xc2243c4a 0xc240e9b9 0xbff05f7a 0x4039666f 0x41e86a94 0x40aab830
  - name: FP16 by FP16, 2 by 2 by 2, AB Shared, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x40b37351 0xc0bf21df | 0xc0e926e2 0xbf47dc73
        S1: FP16 | -0.681 -3.928 | 0x479c -0.4387
        S2: FP16 | -2.162 -1.114 | -3.865 -3.494
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x41b218eb 0x41082994 | 0xc1b0571e 0xc0f73ffd}}
  - name: FP16 by FP16, 3 by 261 by 5, mask 0010
    tags: [tile-capacity]
    given:
      tiles:
        U#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=3x261 repeat
         | -1.75 -3 -3.5 -1.5 1.5 -2 -1.25
         | -2.5 -1.25 -2.5 -0.5 -2 -0.5 -0.75
         | -3.5 -3.5 3 0.75 -0.5 2 -2.5
        M#1: FP16 shape=32x6 layout=CUBE_M32 pe_mask=0010
         | 1.75 -1.25 3 -0.5 -2.5
         | -1.5 3.5 -1.5 1.75 -1.25
         | 0.75 -2 0.75 -2 -3.5
        N#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=0010 valid=5x261 repeat
         | -0.75 3 -1.25 -2.5 -0.5 -3 2
         | 3 -3.5 -2.5 -2 1.75 0.75 3.5
         | -3 1.75 1.25 2 2.5 0.5 0.5
         | 2 3.5 0.75 1.5 -0.5 1.5 -1.5
         | 1.75 1.25 -1.25 -1.5 -2.5 1.75 -3.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 3, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<64KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=3x261 repeat
         | 0xc1a98000 7 3.9375 5.625 12.4375 0xc13d0000 8.875
         | 14.9375 0xc1808000 -8.375 -2.25 3.375 6.3125 9.5
         | 0xc1b38000 -4.3125 10.875 6.625 7.25 -10.5 7.625
        U#2: FP32 pe_mask=0010 | 21.1875 | 16.0625 | 22.4375
        M#2: FP32 pe_mask=0010 valid=3x4 repeat | 21.1875 | 16.0625 | 22.4375
  - name: FP16 by FP16, 2 by 1 by 512, B Shared, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 3.5 | 3
        M#1: FP16 shape=16x512 layout=CUBE_M16 pe_mask=1100 valid=2x512 repeat
         | 3 -0.75 1.25 -3 2.5 -2.5 3.5
         | -0.75 0.5 2 3.5 1.5 1.25 1.5
        S1: FP16 valid=512x1 repeat | -3 | -3.5 | 1.75 | 1.5 | -0.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR RowMax; C.B.DIMI 2, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1100 | 0xc3717000 | 0xc3ffb000, N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0xc3717000 | 0xc3ffb000}}
  - name: FP16 by FP16, 5 by 131 by 5, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=5x131 repeat
         | -1.25 -1.25 -1.25 -3.5 -2 -0.75 -3.5
         | -3 -1.75 0.5 0.5 2.5 -0.75 -3.5
         | -2.5 1.75 -1.5 1.5 0.75 2.5 1.25
         | 1.75 -3 0.5 -0.5 -3 1.5 3.5
         | 1.75 -2 -2 -2.5 -1.5 -2 -0.75
        M#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=0001
         | -3.5 -0.75 2 -1.75 1.5
         | -0.75 -0.5 -0.5 -3.5 1.75
         | -3 -2 1.5 -1.25 1.75
         | 2.5 -1.25 -0.5 -3 -3.5
         | -0.75 -1.5 -1.25 3 2.5
        N#1: FP16 shape=8x136 layout=CUBE_N8 pe_mask=0001 valid=5x131 repeat
         | -0.5 -0.5 -3 1.5 0.75 -2.5 -0.75
         | 0.5 -1.75 2 -3.5 -3.5 2.5 1.75
         | 1.75 3 1.25 -2.5 0.75 -1.75 3
         | -0.75 -3.5 2 -1.25 3 1.25 -1.5
         | 2.5 -3.5 -1.5 -1.25 -2 2 0.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group80, GroupMax; C.B.DIMI 5, 131, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<16KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=5x131 repeat
         | 8.6875 8.6875 4.5 0xc12d0000 -8.75 3.4375 7.1875
         | 3.25 4.125 -8.5 4.5625 0xc12b0000 -0.125 0.8125
         | 5.9375 9.5 0.25 -0.375 -0.625 4.3125 7.25
         | -7.5 19.1875 -10.875 17 0.875 -17.75 0.6875
         | 3.1875 -22 -2.0625 -2.125 6.25 7.0625 -9.8125
        U#2: FP32 pe_mask=0001
         | 8.6875 8.6875
         | 4.5625 4.5625
         | 9.5 9.5
         | 19.1875 19.1875
         | 7.0625 7.0625
  - name: FP16 by FP16, 1 by 128 by 8, AB Shared, B transposed, mask 0001
    given:
      tiles:
        U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 0.5 -1.25 0.75 1.5 1.75 3 -3.5
        M#1: FP32 pe_mask=0001 | 1.75
        S1: FP16 | -1.5 2.5 -3.5 -3 1.75 1.25 0.75 -1.5
        S2: FP16 valid=128x8 repeat
         | -2 3.5 1.75 1.5 0.5
         | -3 -1.5 1.25 3 1.75
         | 0.5 0.5 2 -0.75 3.5
         | 1.75 -1.25 2.5 -2.5 0.75
         | -1.25 1.75 3.5 -3 -2
         | 1.5 -2.5 -1.5 -0.75 0.75
         | 2.5 3 -0.5 -2 3.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group112, RowMax, GroupMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 128, 8; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, M#1, mask=0001, ->N<8KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0001 | 20.25
        U#2: FP32 pe_mask=0001 | 20.25 20.25
        N#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 0 0xc18c8000 0.625 -6.6875 -4.25 5.5625 20.25
  - name: FP16 by FP16, 1 by 128 by 2, AB Shared, B transposed, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | 2.5 0.5 2 -1.75 -1.25 -3 -0.75
        S1: FP16 | -0.5 -2.5
        S2: FP16 valid=128x2 repeat
         | 3.5 -0.5
         | 1.25 -1.75
         | -0.75 1.75
         | 1.5 3
         | 2.5 2.5
         | -2 -0.75
         | -0.5 -2
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group96, GroupMax, TransB; C.B.DIMI 1, 128, 2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<8KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | 2 4.25 -2 -10 -8.75 -0.125 4.5, N#1: FP32 pe_mask=1100 | 4.5 4.5}}
  - name: FP16 by FP16, 2 by 32 by 32, B Shared, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=2x32 repeat
         | -1.75 -0.75 -0.5 -1.25 1.5 2.5 -3.5
         | 3 2 -2 3.5 -2.5 -0.75 -1.5
        M#1: FP16 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=2x32 repeat
         | -1.5 -2 -2.5 -0.5 -3.5 -3.5 0.75
         | 1.25 1.75 2.5 1.5 1.25 3 1.75
        N#1: FP32 pe_mask=0010 | 0.5 | -2.5
        S1: FP16 valid=32x32 repeat
         | 0.75 1.25 2.5 2.5 -1.75 -1.5 1.5
         | 3.5 0.75 2 -3.5 -2.5 1.75 1.25
         | 1.5 -3 -0.5 -0.5 1.75 -1.25 -3
         | -2 3.5 -3 1.75 0.5 0.75 3
         | -0.5 3.5 -0.75 1.5 -1.25 -2.5 2
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 32, 32; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<4KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=2x32 repeat
         | 0xc2324000 -78.125 -15.375 0xc1a28000 51.75 37.6875 0xc2832000
         | 50.25 67.125 12.1875 19 -46.25 0xc2034000 51.5
        U#2: FP32 pe_mask=0010 | 51.75 | 67.125
  - name: FP16 by FP16, 1 by 5 by 131, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 3.5 1.25 1.5 0.5 -2.5
        M#1: FP16 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=1x131 repeat | -2 1.75 0.5 0.75 -1.5 -2.5 3
        N#1: FP16 shape=136x8 layout=CUBE_N8 pe_mask=0010 valid=131x5 repeat
         | 3 -1.25 -3.5 1.75 -1.75
         | 2 -0.5 2.5 -0.75 -1.25
         | -2.5 1.5 -2.5 3.5 -1.25
         | -1.5 2 -3 3 -2
         | -1.5 3.5 -1.75 -0.5 0.75
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR RowMax; C.B.DIMI 1, 5, 131; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<512B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0010 | 9.625 -8.875 6.1875 8.9375 -14.5, U#2: FP32 pe_mask=0010 | 9.625}}
  - name: FP16 by FP16, 8 by 64 by 1, B Shared, B transposed, mask 0010
    given:
      tiles:
        U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=8x64 repeat
         | 1.25 0.5 -0.5 -1.5 3 -0.5 2.5
         | -2.5 -2 3 -1.25 -1.75 -2 -0.75
         | 3 2.5 -2.5 -1.5 -2 -1.75 -0.5
         | -2 0.75 -3 0.75 1.5 -3.5 -1.75
         | -3.5 0.75 -1.5 -3.5 -1.75 -1.25 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -2 | 3 | -0.5 | 0.75 | 1.5 | -2 | 3 | -0.5
        S1: FP16 valid=64x1 repeat | 1.75 | -0.5 | -3 | -1.5 | -3.5 | -2.5 | -2
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group48, GroupMax, TransB; C.B.DIMI 8, 64, 1; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, ->N<4KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 valid=8x2 repeat | 10 | 2.75 | 2.75 | 0.375 | 0.5
        N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=8x64 repeat
         | -2.25 1.5 5.5 1.5 10 4.5 6.5
         | 2.75 -3.5 -6 -5.75 -12.25 -9.5 -6.75
         | 2.125 2.75 -1 -0.75 -0.25 -0.5 0.5
         | -0.6875 0.375 -5.25 -0.375 -1.125 -5.375 -3.25
         | -0.875 0 -6 -5.75 -7 -5 0.5
  - name: FP16 by FP16, 9 by 37 by 1, mask 1000
    given:
      tiles:
        U#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=1000 valid=9x37 repeat
         | -1.5 0.75 1.75 -2.5 0.5 -2 1.75
         | 3.5 1.25 -0.5 -2 -1.75 3 1.25
         | 3.5 -3.5 -2 -1.75 1.5 -2 1.5
         | -2.5 -2.5 0.75 3 -1.25 0.75 -0.5
         | 3 1.25 -3 -0.5 0.75 -2.5 1.5
        M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1000 | -1.5 | 2 | 3 | 0.75 | -2.5 | -1.5 | 2 | 3 | 0.75
        N#1: FP16 shape=8x40 layout=CUBE_N8 pe_mask=1000 valid=1x37 repeat | -1.75 -0.5 -2.5 -2 3 -3.5 0.75
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR Group32, RowMax, GroupMax; C.B.DIMI 9, 37, 1; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<8KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=1000 valid=9x37 repeat
         | 1.125 1.5 5.5 0.5 -4 3.25 0.625
         | 0 0.25 -5.5 -6 4.25 -4 2.75
         | -1.75 -5 -9.5 -7.75 10.5 -12.5 3.75
         | -3.8125 -2.875 -1.125 1.5 1 -1.875 0.0625
         | 7.375 2.5 3.25 4.5 -6.75 6.25 -0.375
        U#2: FP32 pe_mask=1000 | 5.5 | 4.25 | 10.5 | 1.5 | 7.375 | 5.5 | 4.25 | 10.5 | 1.5
        M#2: FP32 pe_mask=1000 valid=9x2 repeat | 5.5 3.25 | 4.25 4.25 | 10.5 10.5 | 1.5 1 | 7.375 7.375
  - name: FP16 by FP16, 1 by 11 by 67, mask 0010
    given:
      tiles:
        U#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=0010 | -1.75 2.5 0.75 3 0.5 -1.25 -1.5 -1.75 2.5 0.75 3
        M#1: FP16 shape=32x68 layout=CUBE_M32 pe_mask=0010 valid=1x67 repeat | -2.5 -1.75 -3 -0.75 0.5 3.5 1.25
        N#1: FP16 shape=72x16 layout=CUBE_N8 pe_mask=0010 valid=67x11 repeat
         | -2 3 0.5 3 -0.75 2 -1.75
         | 1.25 -1.25 2.5 -1.5 1.75 -1.25 -3.5
         | 0.5 -0.75 -2 1.5 -1.25 1.5 -2.5
         | 0.5 -3.5 -2 -3 -3.5 3 -1.5
         | -2.5 1.75 0.75 0.75 2.5 1.75 -3.5
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR RowMax; C.B.DIMI 1, 11, 67; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<2KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=0010 | 11.75 17.0625 9.1875 7.6875 17.125 0xc254c000 79.5 11.75 17.0625 9.1875 7.6875
        U#2: FP32 pe_mask=0010 | 79.5
  - name: FP16 by FP16, 3 by 32 by 1, mask 1100
    given:
      tiles:
        U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=3x32 repeat
         | -1.25 -2 -2.5 -0.75 -1.75 -2.5 1.75
         | -1.25 2 -1.75 -2 0.75 1.5 -0.5
         | 0.75 0.5 -1.5 3 -1.5 -3 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -3 | -2.5 | -1.75
        N#1: FP16 shape=8x32 layout=CUBE_N8 pe_mask=1100 valid=1x32 repeat | 1.25 -0.5 2.5 -3.5 -1.75 -2 3
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR RowMax; C.B.DIMI 3, 32, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<2KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=3x32 repeat
         | -5 -0.5 -10 9.75 3.5 3.5 -7.25
         | -4.375 3.25 -8 6.75 5.125 6.5 -8
         | -1.4375 1.375 -5.875 9.125 1.5625 0.5 -1.75
        U#2: FP32 pe_mask=1100 | 9.75 | 6.75 | 9.125
  - name: FP16 by FP16, 1 by 1 by 37, mask 1000
    given:
      tiles:
        U#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | -3.5
        M#1: FP16 shape=32x38 layout=CUBE_M32 pe_mask=1000 valid=1x37 repeat | -3.5 1.75 1.25 -1.5 0.5 -0.75 2
        N#1: FP16 shape=40x8 layout=CUBE_N8 pe_mask=1000 valid=37x1 repeat | 3 | 1.25 | -3.5 | -1.75 | 2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 1, 37; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1000 | 0xc1410000}}
