id: AVS-TILE-TGEMV-MX-BIAS-USUAL-TYPES-002
summary: "TGEMV_MX_BIAS: unscaled rules, unscaled shapes"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 3.5]}
    M#1:
      dtype: FP16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -3 -1.25 -0.75
        2.5 -2 1.75
    N#1: {dtype: FP32, rows: [2 -0.75 -1.5]}
run: |
  BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
        N#1: {dtype: FP32, shape: [8, 4], rows: [2 -0.75], pad: 1e-45}
    expect: {fault: TileLegality}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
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
        N#1: {dtype: FP32, rows: [2 -0.75 _]}
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2]}
      N#1: {dtype: FP32, rows: [0.75]}
  run: |
    BSTART.TGEMVMX.BIAS FP16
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, rows: [-0.5]}
        N#1: {dtype: FP32, rows: [1.75]}
    expect: {fault: TileLegality}
  - name: the third source by columns
    breaks: source-row-major
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 3.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 -1.25 -0.75
            2.5 -2 1.75
        N#1: {dtype: FP32, layout: ColumnMajor, rows: [2 -0.75 -1.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source of another type
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 3.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 -1.25 -0.75
            2.5 -2 1.75
        N#1: {dtype: TF32, rows: [2 -0.75 -1.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: FP32, rows: [1.75]}
    expect: {fault: TileLegality}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
        N#1: {dtype: FP32, rows: [1.75]}
    expect: {fault: TileLegality}
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
    expect: {fault: TileLegality}
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
      BSTART.TGEMVMX.BIAS FP16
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: FP32, rows: [0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 _]}
  - name: the second source partly undefined
    given:
      tiles:
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 -1.25 -0.75
            2.5 -2 _
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      U#1: none
      M#1: none
  cases:
  - name: the result in hand T
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-3.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 1110, rows: [3.5 -2]}
        N#2: {dtype: FP32, pe_mask: 1110, rows: [-1.5 1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=1110
      B.IOT N#2, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [-13.75 8.25]}
  - name: the result in hand U
    given:
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0100, rows: [3.5 -2]}
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-3.5]}
        N#2: {dtype: FP32, pe_mask: 0100, rows: [-1.5 1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, M#1, mask=0100
      B.IOT N#2, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [-13.75 8.25]}
  - name: the result in hand M
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-3.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0010, rows: [3.5 -2]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [-1.5 1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=0010
      B.IOT N#2, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [-13.75 8.25]}
  - name: the result in hand N
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-3.5]}
        M#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0010, rows: [3.5 -2]}
        M#3: {dtype: FP32, pe_mask: 0010, rows: [-1.5 1.25]}
        N#1: none
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, M#2, mask=0010
      B.IOT M#3, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [-13.75 8.25]}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5 -2]}
        N#1: {dtype: FP32, rows: [-1.5 1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-13.75 8.25]}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 3.5], pad: 3e-7}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 3e-7
          rows: |
            -3 -1.25 -0.75
            2.5 -2 1.75
        N#1: {dtype: FP32, rows: [2 -0.75 -1.5], pad: 7e-45}
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [6.25 -9.625 3.5]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 11 by 19, mask 1100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [-1.5 1.25 -1.75 -2 2.5 -3.5 -0.75 -1.5 1.25 -1.75 -2 2.5 -3.5 -0.75 -1.5 1.25 -1.75 -2 2.5]}
        M#1:
          dtype: FP16
          shape: [24, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [19, 11]
          repeat: true
          rows: |
            -0.5 0.5 -2 1.25 2.5 3.5 1.75
            -3.5 2.5 -1.5 -1.5 -0.75 3 2
            -3 -0.75 0.5 -3.5 -1.75 -1.25 3.5
            -3 -2.5 -2.5 0.5 -1.75 0.75 1.5
            -1.75 1.25 -0.75 2 -3 1.25 2
        N#1: {dtype: FP32, pe_mask: 1100, rows: [3.5 1.25 0.75 2 -1.75 -2.5 -0.5 3.5 1.25 0.75 2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [26.5625 4.625 4.0625 22.5625 -1.25 -8.125 0xc21ac000 26.5625 4.625 4.0625 22.5625]}
  - name: FP16 by FP16, 1 by 16 by 16, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [2 -1.25 0.5 -3.5 1.5 3 2.5 2 -1.25 0.5 -3.5 1.5 3 2.5 2 -1.25]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [16, 16]
          repeat: true
          rows: |
            3 2.5 3 -0.75 3.5 0.75 -1.5
            2.5 -1.75 -2.5 -1.25 2 0.5 -2
            -1.5 2 -0.5 -3.5 -1.75 -0.5 1.25
            -3 -2 -3.5 -0.75 -3 -1.25 2.5
            -1.75 0.5 -0.75 -1.5 1.25 -1.75 -3.5
        N#1: {dtype: FP32, pe_mask: 0100, rows: [-2.5 -3.5 -0.75 0.5 3 -2 -1.5 -2.5 -3.5 -0.75 0.5 3 -2 -1.5 -2.5 -3.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-3.375 9.8125 -4.75 0xc1d58000 11.5 -7.375 -20.125 -3.375 9.8125 -4.75 0xc1d58000 11.5 -7.375 -20.125 -3.375 9.8125]}
  - name: FP16 by FP16, 1 by 2 by 32, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-1.75 0.5 -3.5 -1.5 0.75 -2 1.25]}
        M#1:
          dtype: FP16
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [32, 2]
          repeat: true
          rows: |
            -1.25 -2
            -1.75 0.75
            1.5 2.5
            -3 1.75
            -3 -1.25
        N#1: {dtype: FP32, pe_mask: 0100, rows: [-3.5 0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [40 -7]}
  - name: FP16 by FP16, 1 by 16 by 4, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -2 -0.75 -0.5]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          valid: [4, 16]
          repeat: true
          rows: |
            -0.5 1.25 -1.5 0.5 2.5 0.75 1.75
            2 1.75 -0.75 -2.5 3 1.25 -2
            -2.5 1.75 -3 3.5 1.25 -3.5 3
            -2 1.25 3.5 -2 -0.75 -0.5 1.5
        N#1: {dtype: FP32, rows: [1.5 0.5 3 2.5 -1.25 1.75 -0.75 1.5 0.5 3 2.5 -1.25 1.75 -0.75 1.5 0.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -2.75 2.375 6.75 -3.4375 3.4375 3.3125 -0.5 -2.75 2.375 6.75 -3.4375 3.4375 3.3125 -0.5 -2.75]}
  - name: FP16 by FP16, 1 by 2 by 19, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [1.5 1.25 -0.5 2.5 -3 -0.75 2 1.5 1.25 -0.5 2.5 -3 -0.75 2 1.5 1.25 -0.5 2.5 -3]}
        M#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          valid: [19, 2]
          repeat: true
          rows: |
            3 -3
            -0.5 -2
            -0.75 1.75
            -3.5 -2.5
            3.5 -2.5
        N#1: {dtype: FP32, rows: [1.25 3]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.8125 -7.0625]}
  - name: FP16 by FP16, 1 by 3 by 11, mask 1100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 12], layout: CUBE_M32, pe_mask: 1100, rows: [-1.75 -2.5 -0.75 2 -0.5 1.5 1.25 -1.75 -2.5 -0.75 2]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [11, 3]
          repeat: true
          rows: |
            1.75 0.75 -3
            -2.5 1.5 3
            -0.5 -1.5 -3.5
            1.75 -0.5 1.25
            3.5 -0.75 -2.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-0.75 -2 -1.25]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [1.4375 2.375 1]}
  - name: FP16 by FP16, 1 by 2 by 16, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [2.5 2 -1.75 1.5 -3 1.25 0.5 2.5 2 -1.75 1.5 -3 1.25 0.5 2.5 2]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 2]
          repeat: true
          rows: |
            -3 -0.75
            2 -0.5
            -2 -3.5
            3.5 -0.5
            2.5 3
        N#1: {dtype: FP32, rows: [1.5 -0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-16.875 0xc1ad8000]}
  - name: FP16 by FP16, 1 by 4 by 2, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [-0.2805 -2.8125]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.2756 6.727 -1.233 0x4318
            1.022 0.4785 5.145 -0.4426
        N#1: {dtype: FP32, rows: [0x3f1716a7 0x40317d20 0xbfe8f7ef 0xbff3fb82]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0xc0173827 0xbeeb4140 0xc17f16d1 0xbfd3fde2]}
  - name: FP16 by FP16, 1 by 3 by 8, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [2.088 0.3264 1.097 0.701 2.727 0xc190 1.197 2.088]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.5913 -1.182 -1.791
            -3.525 -1.978 -0.9097
            0.847 2.867 3.04
            2.158 -2.201 -0.83
            0.4443 -2.105 0x448c
            -0.5913 -1.182 -1.791
            -3.525 -1.978 -0.9097
            0.847 2.867 3.04
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3e94c2a7 0xc0b2d6c5 0xc0315f8e]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0x3f406994 0xc0bdf2c9 0x41949f34]}
  - name: FP16 by FP16, 1 by 4 by 5, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 6], layout: CUBE_M32, pe_mask: 1110, rows: [0.3362 3.72 0.2603 -2.12 -0.2915]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            4.965 3.03 0.4312 -7.543
            -1.64 -7.914 0xc648 0.2632
            1.651 -3.17 7.617 -2.076
            1.174 -6.4375 -2.193 -5.07
            -3.07 1.521 0.6226 -2.07
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc01b2e43 0x3fbd2035 0xbf04a1e4 0xbfb694ce]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [0xc1004dbc 0xc169393d 0xc18a5bdd 0x40fa656e]}
  - name: FP16 by FP16, 1 by 2 by 3, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-1.683 -6.566 0.478]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            5.934 1.33
            -1.6 -0.4734
            3.943 3.6
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0xc093e73f -6.8191]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc00de70a 0xc0874b45]}
  - name: FP16 by FP16, 1 by 2 by 2, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-0.9917 0xc488]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -7.215 -3.15
            0xc664 2.068
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3e884409 0x3f1658ce]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x421183b4 0xc0b524a0]}
  - name: FP16 by FP16, 1 by 128 by 19, mask 0010
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 20], layout: CUBE_M32, pe_mask: 0010, rows: [-1.25 -2 0.5 3 0.75 2.5 1.5 -1.25 -2 0.5 3 0.75 2.5 1.5 -1.25 -2 0.5 3 0.75]}
        M#1:
          dtype: FP16
          shape: [24, 128]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [19, 128]
          repeat: true
          rows: |
            -3.5 -2.5 0.75 -1.5 -0.75 -1.75 -2.5
            2 -1.75 -3 -1.5 -0.5 -1.25 -3.5
            -1.75 -3.5 3.5 -3 -1.25 1.5 -1.75
            -0.5 -0.5 0.75 2 1.25 -1.5 -0.75
            -2.5 -2 -2.5 -0.5 -3 2 3
        N#1: {dtype: FP32, shape: [1, 128], pe_mask: 0010, valid: [1, 128], repeat: true, rows: [2 3 1.75 2.5 0.75 -3.5 0.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group112, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<16KB>
      B.IOT mask=0010, ->U<128B>
      B.IOT mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 0010, valid: [1, 128], repeat: true, rows: [0xc1650000 0xc1b18000 20.25 -9.75 -3.1875 -6.125 -18.5]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [22.1875]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [22.1875 22.1875]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: FP16 by FP16, 1 by 131 by 1, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [1.25]}
        M#1: {dtype: FP16, shape: [8, 136], layout: CUBE_N8, valid: [1, 131], repeat: true, rows: [-3.5 0.5 -1.5 0.75 2.5 1.75 3]}
        N#1: {dtype: FP32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1.5 -2 3 -0.5 -1.75 2.5 -3.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group80, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<32KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 131], layout: CUBE_M32, valid: [1, 131], repeat: true, rows: [-2.875 -1.375 1.125 0.4375 1.375 4.6875 0.25]}
        U#2: {dtype: FP32, rows: [4.6875 4.6875]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 128 by 11, mask 1110
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-2.5]}
        U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1110, rows: [0.5 0.75 -1.75 -1.5 3 -2.5 3.5 0.5 0.75 -1.75 -1.5]}
        M#1:
          dtype: FP16
          shape: [16, 128]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [11, 128]
          repeat: true
          rows: |
            -0.75 1.75 2 1.25 0.5 2.5 -3
            -3.5 0.5 0.75 -2 3 0.5 -2
            -1.25 2.5 -2.5 1.5 -1.75 -0.75 1.75
            -0.75 1.25 2.5 1.5 1.25 3 1.5
            -1.75 -3.5 3.5 -3.5 -3 -0.5 -2
        N#1: {dtype: FP32, shape: [1, 128], pe_mask: 1110, valid: [1, 128], repeat: true, rows: [0.5 1.75 2.5 -3 -1.5 -3.5 2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group96, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<8KB>
      B.IOT mask=1110, ->M<128B>
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1110, valid: [1, 128], repeat: true, rows: [0xc13d0000 0xc12b0000 4.3125 -23.25 7 0xc1410000 -1.8125]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [7]}
        N#2: {dtype: FP32, pe_mask: 1110, rows: [7 7]}
  - name: FP16 by FP16, 1 by 131 by 4, mask 0001
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-2.5 -0.5 -3.5 -3]}
        M#1:
          dtype: FP16
          shape: [8, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [4, 131]
          repeat: true
          rows: |
            -3 -1.25 2 -0.5 1.75 1.5 1.25
            3.5 -3 3.5 -2.5 -3 -2.5 2
            -1.25 -0.75 -2 -0.5 1.5 -2.5 0.5
            -0.75 -2 3 1.75 0.75 -3.5 3.5
        N#1: {dtype: FP32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-1.75 -1.25 0.5 -2.5 3 -2 0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group128, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<16KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [10.625 12 -8.25 -3.5 -7.375 14.75 -15.625]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [15.625 8.25]}
  - name: FP16 by FP16, 1 by 1 by 261, mask 1111
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.75]}
        U#1: {dtype: FP16, shape: [16, 264], layout: CUBE_M16, valid: [1, 261], repeat: true, rows: [-2.5 -3 -1.75 0.5 0.75 1.5 -2]}
        M#1:
          dtype: FP16
          shape: [264, 8]
          layout: CUBE_N8
          valid: [261, 1]
          repeat: true
          rows: |
            1.25
            3
            -2.5
            2
            1.5
        N#1: {dtype: FP32, rows: [3.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc381f000]}
        M#2: {dtype: FP32, rows: [259.875]}
  - name: FP16 by FP16, 1 by 3 by 131, mask 1100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 132], layout: CUBE_M16, pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-2 2.5 1.5 -1.75 -0.5 -3 -0.75]}
        M#1:
          dtype: FP16
          shape: [136, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [131, 3]
          repeat: true
          rows: |
            3.5 1.25 1.5
            -0.5 2.5 -0.75
            -3.5 -2 -3
            -1.75 -0.5 -2
            -3 -2.5 -1.25
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75 -2.5 3]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<256B>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [66.75 26.875 73.625]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [73.625]}
  - name: FP16 by FP16, 1 by 32 by 67, mask 1110
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-0.5]}
        U#1: {dtype: FP16, shape: [16, 68], layout: CUBE_M16, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0.75 -3 1.75 -1.5 -1.25 2.5 2]}
        M#1:
          dtype: FP16
          shape: [72, 32]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [67, 32]
          repeat: true
          rows: |
            -1.25 -1.75 3 -1.25 -1.5 1.75 1.75
            -0.75 -3.5 3.5 1.5 3.5 1.5 0.5
            -0.5 -3.5 -1.25 0.75 -3 -1.25 2.5
            2.5 -2 -2 -2 0.5 -0.5 1.75
            -0.75 2.5 -1.5 -3 -0.75 2.5 -3
        N#1: {dtype: FP32, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-1.25 3.5 2.5 1.75 -0.5 0.75 -2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<2KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-8.5 -21.5 13.3125 3.6875 -7.125 5.4375 11.5]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [21.5]}
  - name: FP16 by FP16, 1 by 67 by 4, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [3 2 1.25 -2.5]}
        M#1:
          dtype: FP16
          shape: [8, 72]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [4, 67]
          repeat: true
          rows: |
            1.5 -3.5 -0.75 -3.5 -2 -2.5 2.5
            1.25 3 -2.5 -1.25 1.5 3 -1.25
            -2.5 1.5 1.75 -1.75 0.5 -0.75 0.5
            -3 2 3.5 0.75 3.5 -2 1.75
        N#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1.25 -3 1.75 -0.75 -3.5 -0.5 2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<8KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [12.625 -10.625 0xc1410000 0xc18e8000 -14.625 2.0625 3.25]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [12.625 -10.625]}
  - name: FP16 by FP16, 1 by 64 by 5, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-0.5 0.75 1.25 1.5 2]}
        M#1:
          dtype: FP16
          shape: [8, 64]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [5, 64]
          repeat: true
          rows: |
            2 -1.75 2.5 -2 -1.25 2.5 -3.5
            -1.5 1.5 3 -1.25 0.75 -1.5 3.5
            0.5 -3.5 -1.75 -1.25 -2.5 -2 -0.75
            -2 -2.5 0.5 0.5 0.5 0.75 3
            1.75 -1.25 3 -3 -3.5 1.75 -0.75
        N#1: {dtype: FP32, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [-1.25 1.5 -3 -0.75 3.5 -0.5 -1.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group48, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<4KB>
      B.IOT mask=1000, ->U<128B>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [-2.25 -7.125 2.5625 -7.5 -4.6875 -0.75 4.6875]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [4.6875]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [4.6875 4.6875]}
  - name: FP16 by FP16, 1 by 11 by 16, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-1.25 1.5 3 -2.5 -1.75 -2 0.5 -1.25 1.5 3 -2.5 -1.75 -2 0.5 -1.25 1.5]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [16, 11]
          repeat: true
          rows: |
            -0.75 -1.5 -0.5 -1.25 1.75 0.75 -2.5
            0.75 1.25 -3.5 -1.5 1.75 2.5 1.75
            0.5 2 -3 2 -1.5 -3 -3
            1.5 -0.5 -2.5 0.5 -1.25 -2 -3
            -1.75 -2 -2.5 -0.75 3.5 -3.5 3.5
        N#1: {dtype: FP32, pe_mask: 1000, rows: [3.5 -2 -1.5 0.75 -1.75 2.5 0.5 3.5 -2 -1.5 0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<2KB>
      B.IOT mask=1000, ->U<128B>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 11], layout: CUBE_M32, pe_mask: 1000, rows: [6 4.4375 1.75 4.9375 -7.75 1.6875 13.8125 6 4.4375 1.75 4.9375]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [13.8125]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [13.8125 4.9375]}
  - name: FP16 by FP16, 1 by 37 by 64, mask 0010
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [1.5]}
        U#1: {dtype: FP16, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [2 -1.75 3 0.5 -1.25 1.5 -2.5]}
        M#1:
          dtype: FP16
          shape: [64, 40]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [64, 37]
          repeat: true
          rows: |
            -3.5 -1.25 -3 -1.25 -3 2.5 -1.5
            0.75 -3.5 -0.5 -2.5 3.5 -1.5 1.5
            3.5 -1.5 -0.75 -1.75 -1.75 -3 0.5
            -1.25 -2.5 1.75 1.75 -0.75 2.5 3
            2 0.5 1.25 -0.75 -2 -2 -0.5
        N#1: {dtype: FP32, shape: [1, 64], pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-1.25 3.5 2 -0.5 -1.75 -1.5 -0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, ->U<4KB>
      B.IOT mask=0010, ->M<128B>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [28.125 -11.75 9.25 -17 0xc1808000 -28.75 6]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [28.75]}
        N#2: {dtype: FP32, pe_mask: 0010, rows: [28.75 28.75]}
  - name: FP16 by FP16, 1 by 19 by 1, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [1.75]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, pe_mask: 1000, rows: [0.75 3 2 -1.25 -1.5 0.5 -3.5 0.75 3 2 -1.25 -1.5 0.5 -3.5 0.75 3 2 -1.25 -1.5]}
        N#1: {dtype: FP32, pe_mask: 1000, rows: [2 0.5 0.75 1.75 3 3.5 -1.5 2 0.5 0.75 1.75 3 3.5 -1.5 2 0.5 0.75 1.75 3]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<2KB>
      B.IOT mask=1000, ->U<128B>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1000, rows: [3.3125 5.75 4.25 -0.4375 0.375 4.375 -7.625 3.3125 5.75 4.25 -0.4375 0.375 4.375 -7.625 3.3125 5.75 4.25 -0.4375 0.375]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [7.625]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [7.625 4.25]}
  - name: FP16 by FP16, 1 by 19 by 2, mask 0001
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [2 -3]}
        M#1:
          dtype: FP16
          shape: [8, 24]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -2.5 -3 -0.75 1.75 -0.5 -1.25 -3.5
            1.5 1.75 1.25 -2 -2 0.75 -3.5
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 1.5 2.5 0.75 -3 1.75 -2 -3.5 1.5 2.5 0.75 -3 1.75 -2 -3.5 1.5 2.5 0.75 -3]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<2KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0001, rows: [-13 -9.75 -2.75 10.25 2 -3 1.5 -13 -9.75 -2.75 10.25 2 -3 1.5 -13 -9.75 -2.75 10.25 2]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [10.25]}
