id: AVS-TILE-TGEMV-MX-ACC-USUAL-TYPES-002
summary: "TGEMV_MX_ACC: unscaled rules, unscaled shapes"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 -1.5 -2]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 1.25]}
    N#1:
      dtype: FP16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        2 -3.5 -1.75
        -1.25 3 -2.5
run: |
  BSTART.TGEMVMX.ACC FP16
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<256B>
  BSTOP
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks
    breaks: iot-masks-agree
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR ->a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR FP16, Zero, canonicalize
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much
    breaks: vector-product-one-row
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 6e-8
          rows: |
            2 -3.5
            -1.25 3
    expect: {fault: TileLegality}
  - name: the first source with more physical columns
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], capacity: 512, layout: CUBE_M16, rows: [3 -1.5 -2]}
    expect: {fault: TileLegality}
  - name: the third source unallocated
    breaks: source-allocated
    given:
      tiles:
        N#1: none
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the third source partly undefined
    given:
      tiles:
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2 -3.5 -1.75
            -1.25 3 _
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
  run: |
    BSTART.TGEMVMX.ACC FP16
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        N#1: {dtype: FP16, rows: [-2.5]}
    expect: {fault: TileLegality}
  - name: the third source of another type
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 -1.5 -2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 1.25]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2 -128 -0.5
            0xbd00 32 -8
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given:
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.5]}
    expect: {fault: TileLegality}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5]}
    expect: {fault: TileLegality}
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TGEMVMX.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TGEMVMX.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-selector-assigned
  cases:
  - name: ND2M16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR ND2M16, FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: IllegalInstruction}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated
    given:
      tiles:
        U#1: none
  - name: the second source unallocated
    given:
      tiles:
        M#1: none
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 -1.5 _]}
  - name: the second source partly undefined
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 _]}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [2 3]}
      N#1: none
  cases:
  - name: the result in hand T
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-3]}
        U#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0001, rows: [-1.25 -1.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [2 3]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, U#1, mask=0001
      B.IOT U#2, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [5.75 8.25]}
  - name: the result in hand U
    given:
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0001, rows: [-1.25 -1.75]}
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [2 3]}
        N#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-3]}
        U#1: none
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, N#2, mask=0001
      B.IOT M#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [5.75 8.25]}
  - name: the result in hand M
    given:
      tiles:
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-3]}
        N#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0100, rows: [-1.25 -1.75]}
        M#1: none
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=0100
      B.IOT N#2, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [5.75 8.25]}
  - name: the result in hand N
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-3]}
        M#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0100, rows: [-1.25 -1.75]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT M#2, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [5.75 8.25]}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 -1.75]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR
      B.IOT mask=1111, ->T<128B>
      B.IOT U#1, mask=1111
      B.IOT M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.75 8.25]}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 -1.5 -2], pad: 7e-45}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 1.25], pad: 3e-7}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 3e-7
          rows: |
            2 -3.5 -1.75
            -1.25 3 -2.5
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3.5625 11 -0.75]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 16 by 32, mask 1111
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-1.25 -3 -3.5 -1.75 -0.75 -2.5 -0.5 -1.25 -3 -3.5 -1.75 -0.75 -2.5 -0.5 -1.25 -3]}
        M#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [1.25 1.5 -2.5 0.5 -3.5 -0.75 2]}
        N#1:
          dtype: FP16
          shape: [32, 16]
          layout: CUBE_N8
          valid: [32, 16]
          repeat: true
          rows: |
            0.5 0.5 -1.5 -0.75 0.5 2 1.75
            -2.5 -1.5 -3 -1.25 1.5 -3.5 -1.5
            -2 -1.25 3.5 2.5 2.5 0.75 0.75
            -2 -3.5 2.5 1.25 0.5 -3 -1.25
            -2 -1.75 -1.75 -0.75 1.75 -3.5 -3
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [6.25 4.75 14.5 7.9375 -5.25 15.75 12.0625 6.25 4.75 14.5 7.9375 -5.25 15.75 12.0625 6.25 4.75]}
  - name: FP16 by FP16, 1 by 16 by 19, mask 0001
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [3 -2.5 -3.5 1.75 -0.75 0.5 -1.25 3 -2.5 -3.5 1.75 -0.75 0.5 -1.25 3 -2.5]}
        M#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0001, rows: [-0.75 2.5 -3 -3.5 -1.25 2 -1.75 -0.75 2.5 -3 -3.5 -1.25 2 -1.75 -0.75 2.5 -3 -3.5 -1.25]}
        N#1:
          dtype: FP16
          shape: [24, 16]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [19, 16]
          repeat: true
          rows: |
            -3 -2 2 1.75 0.5 -2.5 -3.5
            3.5 2.5 1.5 -1.5 0.75 0.5 -2
            -1.25 -3 -1.25 -2.5 -3 0.75 -1.25
            0.75 3.5 1.75 1.25 3.5 0.75 2
            -2.5 -1.5 3 -1.75 -0.5 0.5 -1.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [6.0625 -2.5 0xc1bd8000 24.3125 1 0xc1350000 12.1875 6.0625 -2.5 0xc1bd8000 24.3125 1 0xc1350000 12.1875 6.0625 -2.5]}
  - name: FP16 by FP16, 1 by 11 by 16, mask 1100
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [-3.5 -3 1.5 0.5 -2 -1.25 0.75 -3.5 -3 1.5 0.5]}
        M#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-2.5 -1.75 -3 -0.5 0.75 1.5 3.5 -2.5 -1.75 -3 -0.5 0.75 1.5 3.5 -2.5 -1.75]}
        N#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [16, 11]
          repeat: true
          rows: |
            -3 1.75 -2 -3 1.75 -0.75 1.75
            -1.75 2.5 -3 -1.25 1.5 0.75 -2.5
            2.5 -0.5 2 0.5 -1.5 0.5 -2
            -3.5 3.5 -0.5 -0.75 -3 -0.75 -1.25
            -2.5 1.5 1.25 1.5 3.5 3.5 1.25
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [-0.625 -3.1875 0xc1610000 -2.9375 0xc1928000 -16.5 0xc12b0000 -0.625 -3.1875 0xc1610000 -2.9375]}
  - name: FP16 by FP16, 1 by 3 by 19, mask 0100
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-1.5 3 0.5]}
        M#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0100, rows: [-1.25 -1.75 -0.5 -3.5 -0.75 -2.5 -1.5 -1.25 -1.75 -0.5 -3.5 -0.75 -2.5 -1.5 -1.25 -1.75 -0.5 -3.5 -0.75]}
        N#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          rows: |
            0.75 -1.25 0.75
            1.25 -2.5 -1.75
            -1.75 -2.5 3.5
            2 1.5 -2
            0.5 3 1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc1848000 26.125 -14.25]}
  - name: FP16 by FP16, 1 by 16 by 1, mask 0001
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [1.25 3.5 -2 -1.5 -2.5 -1.75 0.75 1.25 3.5 -2 -1.5 -2.5 -1.75 0.75 1.25 3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-1.5]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, pe_mask: 0001, rows: [-1.25 2.5 -3 -3.5 0.5 -0.75 -1.75 -1.25 2.5 -3 -3.5 0.5 -0.75 -1.75 -1.25 2.5]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [3.125 -0.25 2.5 3.75 -3.25 -0.625 3.375 3.125 -0.25 2.5 3.75 -3.25 -0.625 3.375 3.125 -0.25]}
  - name: FP16 by FP16, 1 by 4 by 11, mask 0010
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [-0.5 3.5 1.25 -1.75]}
        M#1: {dtype: FP16, shape: [32, 12], layout: CUBE_M32, pe_mask: 0010, rows: [-3 0.75 -2 1.75 1.25 -1.5 3.5 -3 0.75 -2 1.75]}
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [11, 4]
          repeat: true
          rows: |
            -3.5 -2.5 -0.5 2
            1.75 1.75 1.25 0.5
            -1.25 -1.5 -1.75 3.5
            -0.75 2 -1.5 3.5
            -0.5 2.5 -2.5 0.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [21.3125 28.4375 14.8125 0xc1670000]}
  - name: FP16 by FP16, 1 by 5 by 16, mask 1111
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [-0.75 -1.5 0.5 3.5 -1.75]}
        M#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, rows: [3 0.75 -0.5 3.5 -2 1.25 -1.5 3 0.75 -0.5 3.5 -2 1.25 -1.5 3 0.75]}
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 5]
          repeat: true
          rows: |
            1.5 -0.5 -3.5 1.25 0.5
            0.75 -1.5 3 3.5 2.5
            2 -3.5 3 -3 1.25
            2.5 -2.5 1.75 1.75 -0.75
            -0.5 1.5 0.75 1.75 -1.25
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [24.0625 -20.875 0xc1a88000 -1.0625 -2.375]}
  - name: FP16 by FP16, 1 by 8 by 3, mask 1110
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf5b99c3 0x40887e4c 0.74514 0xbfc4117b 3.39256 0x403a527e 0x40aa0a65 0xbf5b99c3]}
        M#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [6.113 1.877 0.3713]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.855 0.3083 -0.778 -0.5005 -3.77 2.629 -0.813 0.855
            -1.944 -2.545 -0.4 -0.313 -6.598 0.544 -5.73 -1.944
            -2.568 0.9546 -0.5415 0.2998 3.78 3.893 6.473 -2.568
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0xbe6fdb60 0x3fdd365b 0xc09ec5cb 0xc0a22954 0xc1f50dce 0x41ab9773 0xc10022f7 0xbe6fdb60]}
  - name: FP16 by FP16, 1 by 8 by 3, mask 1111
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x3e9c97d5 0x3fe6dba4 0xbe821422 0xbef35394 0x3f7f29b7 0x3f736fe6 0xbf2c1eb3 0x3e9c97d5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-6.996 4.324 -3.994]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.947 4.44 -1.399 0.9355 -0.901 -3.441 -3.525 2.947
            -6.6 7.074 -1.95 -7.387 -0.3635 -6.82 0.4915 -6.6
            -0.2693 -2.977 -1.681 -1.916 1.776 -1.148 0xc5e8 -0.2693
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0xc23f235c 0x41535da4 0x40fa1d92 0xc1fa7998 0xbfaf0f7c 0x3df97f00 0x4246d425 0xc23f235c]}
  - name: FP16 by FP16, 1 by 3 by 2, mask 0100
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x40292317 0x4040383d 0xc0863158]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-0.3176 -0.594]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.4338 3.367 -0.7676
            6.664 0.746 -0.6357
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xbfba3fd4 0x3fbecada 0xc0649aa0]}
  - name: FP16 by FP16, 1 by 128 by 11, mask 1000
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [-1.75 -1.5 0.5 -0.75 2 -3 1.25]}
        M#1: {dtype: FP16, shape: [32, 12], layout: CUBE_M32, pe_mask: 1000, rows: [-3.5 1.75 -2 3 -0.75 2.5 -1.5 -3.5 1.75 -2 3]}
        N#1:
          dtype: FP16
          shape: [16, 128]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [11, 128]
          repeat: true
          rows: |
            -1.5 3.5 3.5 -3 2 -1.75 1.75
            2 -3.5 0.5 2 3 0.75 -1.25
            -3 -2.5 -3.5 -0.5 0.5 -1.25 1.5
            1.75 -1.25 -1.25 0.75 -2 -1.5 1.5
            -2.5 1.75 -0.75 -2.5 -0.75 -2.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group112, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [27.4375 7.625 23 6.9375 -3.4375 0.3125 4.6875]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [27.4375 27.4375]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: FP16 by FP16, 1 by 261 by 11, mask 1100
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [2.5 3 0.5 -1.5 -1.75 0.75 1.25]}
        M#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [1.75 -1.5 2.5 -1.25 3.5 0.75 2 1.75 -1.5 2.5 -1.25]}
        N#1:
          dtype: FP16
          shape: [16, 264]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [11, 261]
          repeat: true
          rows: |
            -1.75 0.75 2 0.75 -0.5 3 3.5
            2 -1.5 -0.5 -0.5 1.25 -1.5 1.25
            3 3.5 3.5 -0.5 -2.5 2 -2.5
            -0.75 -1.5 1.25 -1.75 1.75 1.25 -1.75
            3 -2 3 1.5 -0.75 -2.5 -3.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group80, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<32KB>
      B.IOT mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [34.125 10.1875 32.1875 10.875 0xc1ad8000 -6.1875 0xc1a48000]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [34.125]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [34.125*4]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 131 by 1, mask 1111
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, valid: [1, 131], repeat: true, rows: [-1.5 3.5 -1.75 2.5 -0.75 2 1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5]}
        N#1: {dtype: FP16, shape: [8, 136], layout: CUBE_N8, valid: [1, 131], repeat: true, rows: [1.75 0.75 2.5 -1.5 3 3.5 0.5]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group96, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<16KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, valid: [1, 131], repeat: true, rows: [-5.875 1.625 -8 6.25 -8.25 -6.75 0]}
        U#2: {dtype: FP32, rows: [6.25 6.25]}
  - name: FP16 by FP16, 1 by 3 by 261, mask 1000
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-1.75 -2 1.5]}
        M#1: {dtype: FP16, shape: [16, 264], layout: CUBE_M16, pe_mask: 1000, valid: [1, 261], repeat: true, rows: [-2.5 3.5 2 0.75 -1.75 -0.5 1.5]}
        N#1:
          dtype: FP16
          shape: [264, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [261, 3]
          repeat: true
          rows: |
            3.5 -3 -1.75
            -2 -1.25 -1.5
            -2.5 1.25 3.5
            -0.75 -0.5 -2.5
            0.75 -0.5 1.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-28.375 0xc2c1a000 -37.875]}
  - name: FP16 by FP16, 1 by 4 by 131, mask 0100
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [3 2.5 0.5 2]}
        M#1: {dtype: FP16, shape: [16, 132], layout: CUBE_M16, pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.75 3 -0.5 1.5 0.75 -3.5 1.25]}
        N#1:
          dtype: FP16
          shape: [136, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [131, 4]
          repeat: true
          rows: |
            0.75 -2.5 1.5 -0.75
            2.5 -3.5 3 1.25
            -2 1.75 -3.5 2
            3 1.25 -1.75 3.5
            -1.25 -3 -0.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<256B>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [42.4375 -7.9375 3.4375 37.125]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [42.4375]}
  - name: FP16 by FP16, 1 by 37 by 67, mask 0100
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0.75]}
        U#1: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [1.25 -2.5 -0.5 -3.5 -1.75 2 -0.75]}
        M#1: {dtype: FP16, shape: [32, 68], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-1.25 1.5 2 0.75 -1.75 2.5 -3]}
        N#1:
          dtype: FP16
          shape: [72, 40]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [67, 37]
          repeat: true
          rows: |
            2 -0.75 3.5 -1.75 -3 -1.5 1.75
            -3.5 -2 -1.5 -2.5 0.5 1.25 -0.75
            1.5 -2 -3 -2 0.5 -2.5 -0.75
            -3 1.75 1.25 1.5 0.5 -2.5 -1.25
            -2.5 -3 -0.5 -1.75 1.25 3.5 -0.75
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<8KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [-4.375 -28.375 -10.75 -25.75 1.25 11.75 -3.8125]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [11.75]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [11.75 11.75]}
  - name: FP16 by FP16, 1 by 67 by 8, mask 0100
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [-1.25]}
        U#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-1.25 -2.5 -3.5 3 1.75 0.75 1.5]}
        M#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-3 -0.75 -1.25 1.75 2.5 0.5 -2 -3]}
        N#1:
          dtype: FP16
          shape: [8, 72]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [8, 67]
          repeat: true
          rows: |
            0.75 -1.25 -2.5 3 3 -3.5 -2
            -2 2.5 -1.5 1.5 1.5 -2.5 -0.5
            -2 0.5 -1.25 -3.5 1.5 0.5 1.75
            -1.75 1.25 -3.5 -1.75 0.75 0.75 -2
            0.75 3 -3 1.75 -2.5 0.5 -1.25
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group64, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<8KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [9.6875 1.3125 -1.4375 7.5625 0xc1a98000 16.8125 -6.1875]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [21.1875]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [21.1875 7.5625]}
  - name: FP16 by FP16, 1 by 64 by 4, mask 0010
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [-1.25 -3 3.5 -1.5 2.5 -1.75 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [3 -3.5 -2 -1.5]}
        N#1:
          dtype: FP16
          shape: [8, 64]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [4, 64]
          repeat: true
          rows: |
            1.5 3 -1.5 0.75 3.5 -1.25 -1.75
            -3.5 0.5 1.5 0.5 1.75 0.75 0.75
            2.5 -1.75 2.5 -1.75 1.25 -0.5 -2
            3.5 -1.25 2 0.75 1.5 -1.25 -2
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group48, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<4KB>
      B.IOT mask=0010, ->U<128B>
      B.IOT mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [5.25 9.625 -14.25 1.375 2.125 -5.25 -1.625]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [9.625]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [9.625 9.625]}
  - name: FP16 by FP16, 1 by 32 by 37, mask 1110
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [1.25 1.75 -0.75 1.5 2.5 3 3.5]}
        M#1: {dtype: FP16, shape: [32, 38], layout: CUBE_M32, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [3.5 -1.75 -0.75 -2 -3 2.5 1.5]}
        N#1:
          dtype: FP16
          shape: [40, 32]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [37, 32]
          repeat: true
          rows: |
            -3 2.5 -3 -3 2 -1.5 -2
            -2 0.5 -2 -1.75 1.5 3.5 1.75
            1.75 -0.5 1.25 0.75 3.5 1.5 2.5
            0.75 1.25 1.25 -0.5 -1.25 0.75 -3
            -0.75 2.5 3.5 -1.75 0.5 3.5 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<4KB>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-5.75 9.625 -7.75 -5.9375 6.875 -8.375 -6.5625]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [9.625]}
  - name: FP16 by FP16, 1 by 32 by 3, mask 0100
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [-1.5]}
        U#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-3 -1.25 -1.5 0.5 -2.5 2 0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-0.75 -1.5 0.5]}
        N#1:
          dtype: FP16
          shape: [8, 32]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [3, 32]
          repeat: true
          rows: |
            3.5 -0.75 -0.5 -0.75 -2.5 1.75 -3
            -0.5 3.5 1.25 -2.5 -1.25 -1.75 1.75
            -0.5 -1.25 -0.75 2.5 3 -2 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<2KB>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-5.125 -6.5625 -3.375 6.0625 2.75 2.3125 -0.375]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [6.0625]}
  - name: FP16 by FP16, 1 by 19 by 1, mask 1110
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1110, rows: [-0.75 3 2.5 0.5 -1.25 3.5 -1.5 -0.75 3 2.5 0.5 -1.25 3.5 -1.5 -0.75 3 2.5 0.5 -1.25]}
        M#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, pe_mask: 1110, rows: [-2 -1.5 0.5 1.75 -0.75 -1.25 3 -2 -1.5 0.5 1.75 -0.75 -1.25 3 -2 -1.5 0.5 1.75 -0.75]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<4KB>
      B.IOT mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1110, rows: [0.75 4.125 2.125 -0.8125 -0.6875 4.4375 -3.75 0.75 4.125 2.125 -0.8125 -0.6875 4.4375 -3.75 0.75 4.125 2.125 -0.8125 -0.6875]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [4.4375]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [4.4375 2.125]}
  - name: FP16 by FP16, 1 by 11 by 2, mask 1111
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 11], layout: CUBE_M32, rows: [1.75 -3 -0.75 -1.25 0.5 -2 1.5 1.75 -3 -0.75 -1.25]}
        M#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [2.5 1.5]}
        N#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          rows: |
            0.5 -2 -3 0.75 -1.75 -1.5 -2.5 0.5 -2 -3 0.75
            0.5 -3.5 -3.5 3 -1.5 1.75 1.25 0.5 -3.5 -3.5 3
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 11], layout: CUBE_M32, rows: [3.75 -13.25 -13.5 5.125 -6.125 -3.125 -2.875 3.75 -13.25 -13.5 5.125]}
        U#2: {dtype: FP32, rows: [13.5]}
        M#2: {dtype: FP32, rows: [13.5 13.5]}
