id: AVS-TILE-TGEMV-MX-USUAL-TYPES-002
summary: "TGEMV_MX: unscaled rules, unscaled shapes"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 2]}
    M#1:
      dtype: FP16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -3 0.75 0.5
        -3.5 -2.5 -1.25
run: |
  BSTART.TGEMVMX FP16
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
  BSTOP
cases:
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  cases:
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a7
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR ->a7
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: B.DATR with canonical NaNs
    breaks: attributes-apply
    run: |
      BSTART.TGEMVMX FP16
      B.DATR FP16, Zero, canonicalize
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero
    breaks: dimensions-nonzero
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much
    breaks: vector-product-one-row
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 6e-8
          rows: |
            -3 0.75
            -3.5 -2.5
    expect: {fault: TileLegality}
  - name: the first destination of half the size
    breaks: destination-whole-rows
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the second source unallocated
    breaks: source-allocated
    given:
      tiles:
        M#1: none
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the second source partly undefined
    given:
      tiles:
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 0.75 0.5
            -3.5 -2.5 _
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
  run: |
    BSTART.TGEMVMX FP16
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  cases:
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: FP16, rows: [-2]}
    expect: {fault: TileLegality}
  - name: the second source of another type
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 2]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -32 0.00049 3.05e-5
            -128 -8 0xbd00
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    expect: {fault: TileLegality}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
    expect: {fault: TileLegality}
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TGEMVMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TGEMVMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-selector-assigned
  cases:
  - name: ND2M16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR ND2M16, FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: IllegalInstruction}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  breaks: source-allocated
  cases:
  - name: the first source unallocated
    given:
      tiles:
        U#1: none
    expect: {fault: TileLegality}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 _]}
    expect: {fault: TileLegality}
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
        U#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25 3.5]}
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.875 5.25]}
  - name: the result in hand U
    given:
      tiles:
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [1.5]}
        N#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0100, rows: [1.25 3.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, N#2, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [1.875 5.25]}
  - name: the result in hand M
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [1.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 1110, rows: [1.25 3.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [1.875 5.25]}
  - name: the result in hand N
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1.5]}
        M#2: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0010, rows: [1.25 3.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, M#2, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [1.875 5.25]}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25 3.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR
      B.IOT mask=1111, ->N<128B>
      B.IOT U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.875 5.25]}
- rule: Inputs of FP16 have no scales, and are otherwise held to the same rules
  tags: [numeric-profile]
  cases:
  - name: padded sources
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 2], pad: 3e-7}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 3e-7
          rows: |
            -3 0.75 0.5
            -3.5 -2.5 -1.25
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-9.25 -4.4375 -2.125]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 16 by 11, mask 0010
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, pe_mask: 0010, rows: [2 -1.25 3.5 0.5 -2.5 -0.75 -3 2 -1.25 3.5 0.5]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [11, 16]
          repeat: true
          rows: |
            1.5 -0.75 3.5 -1.75 3 -1.75 -2.5
            3.5 0.75 -0.5 -0.5 2.5 -1.25 3
            -1.5 0.75 0.75 3.5 1.75 -2 -1.25
            -3.5 2 1.5 -2.5 0.5 -1.75 -2
            -1.25 2.5 -1.25 -3 2 3 1.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-19.125 0.625 10 17.1875 5.875 -4.4375 -21 -19.125 0.625 10 17.1875 5.875 -4.4375 -21 -19.125 0.625]}
  - name: FP16 by FP16, 1 by 4 by 32, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-0.75 -0.5 2.5 1.5 1.25 -2 -3.5]}
        M#1:
          dtype: FP16
          shape: [32, 8]
          layout: CUBE_N8
          valid: [32, 4]
          repeat: true
          rows: |
            1.25 2.5 -2 0.5
            3.5 -1.25 -3 -1.5
            1.5 -3.5 0.5 1.5
            -2 -0.75 0.75 3.5
            3 1.75 -2.5 1.25
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-6.25 10.875 1.5 1.625]}
  - name: FP16 by FP16, 1 by 3 by 32, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [0.5 0.75 -3.5 -2 -1.5 1.25 2.5]}
        M#1:
          dtype: FP16
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 3]
          repeat: true
          rows: |
            -0.5 -1.5 -0.75
            2 3.5 1.75
            2.5 -0.75 1.5
            2.5 -1.75 -2
            -3 0.5 -1.25
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [1.125 -0.1875 9.375]}
  - name: FP16 by FP16, 1 by 5 by 19, mask 0001
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0001, rows: [3.5 -2.5 0.5 -1.25 -0.75 1.5 -3 3.5 -2.5 0.5 -1.25 -0.75 1.5 -3 3.5 -2.5 0.5 -1.25 -0.75]}
        M#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [19, 5]
          repeat: true
          rows: |
            -3 -1.5 1.75 -0.75 -1.75
            -1.25 -1.5 -3.5 0.75 3.5
            -1.75 2 -1.25 -0.75 0.5
            -3 -3.5 2 -0.5 -2.5
            -2.5 -2 -1.5 2.5 0.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0001, rows: [10.375 35 -2.875 3.4375 0.1875]}
  - name: FP16 by FP16, 1 by 1 by 16, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [1.75 -1.5 -0.75 -0.5 2 -3.5 -2.5 1.75 -1.5 -0.75 -0.5 2 -3.5 -2.5 1.75 -1.5]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            2.5
            2
            1.75
            -0.5
            1.5
            2.5
            2
            1.75
            -0.5
            1.5
            2.5
            2
            1.75
            -0.5
            1.5
            2.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [-11]}
  - name: FP16 by FP16, 1 by 5 by 11, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 12], layout: CUBE_M32, pe_mask: 1000, rows: [3.5 -1.75 0.5 3 -0.75 1.5 -1.25 3.5 -1.75 0.5 3]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [11, 5]
          repeat: true
          rows: |
            -2 -0.5 -1.75 -3.5 3.5
            2 -1.5 -0.5 -2 3
            -1.75 2.5 3 -0.75 2.5
            1.75 -1.25 -1.25 -3 -0.75
            -1.25 -3.5 0.5 1.5 -2.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [-26.5 9.8125 -2.1875 -29.125 28.6875]}
  - name: FP16 by FP16, 1 by 11 by 4, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [2 1.5 -3.5 -0.5]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1.5 3.5 3 -1.25 -1.75 0.5 2.5 -1.5 3.5 3 -1.25
            2.5 -2 -1.5 -3.5 0.5 1.75 2 2.5 -2 -1.5 -3.5
            2 0.75 -0.5 0.75 -0.75 -3 1.75 2 0.75 -0.5 0.75
            -3.5 0.75 3.5 1.75 2 -0.5 -3 -3.5 0.75 3.5 1.75
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 12], layout: CUBE_M16, pe_mask: 1110, rows: [-4.5 1 3.75 -11.25 -1.125 14.375 3.375 -4.5 1 3.75 -11.25]}
  - name: FP16 by FP16, 1 by 2 by 11, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 12], layout: CUBE_M32, pe_mask: 1110, rows: [-1.25 -2 0.75 2.5 -1.5 3 -0.5 -1.25 -2 0.75 2.5]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1.25 -0.5
            -1.5 0.5
            -1.75 -2
            1.25 1.5
            -1.75 3
            -1.25 -0.5
            -1.5 0.5
            -1.75 -2
            1.25 1.5
            -1.75 3
            -1.25 -0.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 11, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [1.25 -3.875]}
  - name: FP16 by FP16, 1 by 1 by 3, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, rows: [3.408 0.28 -0.5815]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.252
            1.8
            -1.561
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xc11abfab]}
  - name: FP16 by FP16, 1 by 3 by 4, mask 1111
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.4817 -1.808 -3.88 -3.334]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.775 -0.6104 0.8423
            -5.52 6.05 -0.832
            -0.768 1.907 0.2769
            -3.543 -1.268 -4.535
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x41bb775e 0xc15d1afc 0x41724dbb]}
  - name: FP16 by FP16, 1 by 3 by 2, mask 1000
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-0.609 0.4084]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0.43 0.3677 -0.681
            7.05 0.34375 0.775
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x40278ed4 0xbdaaf1e0 0x3f3b334a]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: FP16 by FP16, 1 by 261 by 5, mask 1100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [1.5 -3.5 -0.75 -1.75 -0.5]}
        M#1:
          dtype: FP16
          shape: [8, 264]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [5, 261]
          repeat: true
          rows: |
            2 -3 -2 -1.25 -3 2.5 -3.5
            1.25 1.5 0.5 -0.75 -1.75 -1.75 -1.5
            2.5 1.25 0.5 -3 -0.5 -2.5 -3.5
            1.75 -0.75 3.5 0.5 1.5 -0.75 3.5
            1.25 -3 1.75 -2 -1.5 -2.5 0.75
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group80, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, ->N<32KB>
      B.IOT mask=1100, ->T<128B>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [14.3125]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [14.3125*4]}
        N#1: {dtype: FP32, shape: [16, 262], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [-6.9375 -7.875 -12.125 3.125 0.125 14.3125 -3.875]}
- rule: Inputs of FP16 have no scales, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 131 by 1, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [2.5]}
        M#1: {dtype: FP16, shape: [8, 136], layout: CUBE_N8, pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-0.75 -2 -0.5 2.5 1.75 -3 1.25]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [3.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<16KB>
      B.IOT mask=0100, ->U<128B>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.875 -5 -1.25 6.25 4.375 -7.5 3.125]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [7.5]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [7.5 7.5]}
  - name: FP16 by FP16, 1 by 128 by 1, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [1.75]}
        M#1: {dtype: FP16, shape: [8, 128], layout: CUBE_N8, pe_mask: 0100, valid: [1, 128], repeat: true, rows: [-1.5 2 3 1.25 -0.5 -3.5 0.75]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group112, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100, ->N<8KB>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [6.125 6.125]}
        N#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0100, valid: [1, 128], repeat: true, rows: [-2.625 3.5 5.25 2.1875 -0.875 -6.125 1.3125]}
  - name: FP16 by FP16, 1 by 3 by 261, mask 1100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 264], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [-1.75 -2.5 -0.75 1.25 -3 0.5 -2]}
        M#1:
          dtype: FP16
          shape: [264, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [261, 3]
          repeat: true
          rows: |
            1.25 -3.5 -2
            1.75 -2.5 1.25
            1.5 -1.75 0.5
            2.5 -3 0.5
            -0.75 -3.5 -0.75
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1100, ->N<256B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [0x445cbc00]}
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc3c01800 0x445cbc00 26]}
  - name: FP16 by FP16, 1 by 67 by 5, mask 0001
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 6], layout: CUBE_M32, pe_mask: 0001, rows: [1.25 2 1.5 2.5 -3.5]}
        M#1:
          dtype: FP16
          shape: [8, 72]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [5, 67]
          repeat: true
          rows: |
            -2 0.5 1.25 1.5 -1.25 -1.5 3
            -2.5 1.75 -0.75 -3.5 -0.5 -1.25 -1.5
            2.5 -0.75 -0.75 -2.5 3.5 2 -3.5
            -3 -3 3 -0.75 2 -0.5 -1.75
            -3.5 1.5 -2 -0.5 -1.25 -2.5 1.75
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group64, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001, ->N<16KB>
      B.IOT mask=0001, ->T<128B>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [15]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [15 13.4375]}
        N#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [1 -9.75 13.4375 -9 12.0625 6.125 -15]}
  - name: FP16 by FP16, 1 by 19 by 131, mask 0100
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 132], layout: CUBE_M16, pe_mask: 0100, valid: [1, 131], repeat: true, rows: [1.5 2.5 1.25 -0.5 -3 -1.75 -2]}
        M#1:
          dtype: FP16
          shape: [136, 24]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [131, 19]
          repeat: true
          rows: |
            0.75 -1.25 -0.75 -0.5 1.25 3.5 -2
            0.5 -1.25 -3.5 -3.5 3 -3 -1.75
            -1.75 -1.75 1.75 -2.5 -3 2.5 3
            -2.5 1.5 -2 1.5 -3.5 -1.5 -1.5
            -2 -0.5 -0.5 -0.75 -2 -0.75 -1.25
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=0100, ->N<2KB>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [41.8125]}
        N#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0100, rows: [31.8125 16.625 41.5625 27 24.3125 -4.625 41.8125 31.8125 16.625 41.5625 27 24.3125 -4.625 41.8125 31.8125 16.625 41.5625 27 24.3125]}
  - name: FP16 by FP16, 1 by 37 by 32, mask 0010
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 32], layout: CUBE_M32, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [1.25 -1.5 2.5 -3.5 0.5 0.75 -1.75]}
        M#1:
          dtype: FP16
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [32, 37]
          repeat: true
          rows: |
            3 0.75 -1.5 2 3.5 0.5 -1.5
            0.75 2 -1.25 -3.5 3 -0.5 1.25
            -1.5 -3 1.75 2.5 1.25 0.75 -3
            1.75 2.5 -2.5 -1.5 -1.75 1.25 0.5
            2.5 -3.5 -0.75 2 2 -3.5 -0.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group32, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0010, ->N<8KB>
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [7.125 5.9375]}
        N#1: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-7.5625 -4.3125 7.125 0.75 -9.8125 -4.8125 5.9375]}
  - name: FP16 by FP16, 1 by 64 by 37, mask 0010
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 40], layout: CUBE_M16, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-2 0.75 1.75 1.5 -0.5 -3.5 2.5]}
        M#1:
          dtype: FP16
          shape: [40, 64]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [37, 64]
          repeat: true
          rows: |
            0.75 2 1.75 -3 2.5 1.5 0.75
            2.5 1.25 0.5 2.5 2 -1.25 3.5
            -1.5 -0.5 -1.75 2 2 -1.25 1.75
            -1.75 0.75 3 1.5 -3.5 -1.5 -2.5
            -3.5 3 1.25 3 -0.75 -0.5 -0.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group48, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0010, ->N<4KB>
      B.IOT mask=0010, ->T<128B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [10.875]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [10.875 10.875]}
        N#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [-1.375 0.1875 -0.75 10.875 -2.375 -5.4375 2.625]}
  - name: FP16 by FP16, 1 by 19 by 67, mask 0001
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 68], layout: CUBE_M32, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-1.5 0.5 -2.5 -3 0.75 -2 3.5]}
        M#1:
          dtype: FP16
          shape: [72, 24]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          rows: |
            -1.5 1.25 0.75 1.25 0.75 0.5 -0.75
            -2 -2 1.25 1.5 -3.5 0.5 -2.5
            3.5 0.75 3 -0.5 -1.25 1.5 -1.75
            -2.5 -1.75 2 2.5 3.5 -3.5 3
            -3 -2.5 1.75 -0.5 -1.75 3 -1.5
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0001, ->N<4KB>
      B.IOT mask=0001, ->T<128B>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [78.75]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [78.75 78.75]}
        N#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 0001, rows: [49.625 40.8125 -78.75 -29 33.1875 -35.625 42.3125 49.625 40.8125 -78.75 -29 33.1875 -35.625 42.3125 49.625 40.8125 -78.75 -29 33.1875]}
  - name: FP16 by FP16, 1 by 32 by 8, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [0.75 -2 0.5 1.25 1.5 -3.5 3 0.75]}
        M#1:
          dtype: FP16
          shape: [8, 32]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [8, 32]
          repeat: true
          rows: |
            -2.5 1.5 3 -2 -2 0.5 -3.5
            -2.5 3.5 -1.5 3 -3 -1.75 -1.25
            -0.5 0.75 1.75 2 1.25 2 1.75
            0.75 -2.5 1.75 1.5 -3 -3.5 -0.5
            -0.75 -1.25 2.5 -1.5 3.5 -0.75 -0.5
        N#1: {dtype: FP32, pe_mask: 1110, rows: [1.75]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<2KB>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [3.5625 -4.6875 -1.625 10.625 5.5625 -6.125 9.1875]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [10.625]}
  - name: FP16 by FP16, 1 by 11 by 1, mask 1110
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, pe_mask: 1110, rows: [2 -1.75 -1.5 -0.5 -3.5 2.5 1.25 2 -1.75 -1.5 -0.5]}
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110, ->N<2KB>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [1.75 0.875]}
        N#1: {dtype: FP32, shape: [32, 11], layout: CUBE_M32, pe_mask: 1110, rows: [-1 0.875 0.75 0.25 1.75 -1.25 -0.625 -1 0.875 0.75 0.25]}
