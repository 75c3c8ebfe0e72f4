id: PTO-AVS-BLOCK-TMATMULMX-BIAS-EXEC-001
summary: "BSTART.TMATMULMX.BIAS: product header, product sizes, shared inputs"
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, rows: [-0.75]}
    S1: {dtype: E4M3, rows: [-2.5], initialized: 1111, published: true}
    S2: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
run: |
  BSTART.TMATMULMX.BIAS E4M3
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOS S1, mask=1111
  B.IOS S2, mask=1111
  B.IOS S3, mask=1111
  B.IOS S4, mask=1111
  B.IOT U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  cases:
  - name: sizes in GPRs
    given:
      a0: 2
      a1: 3
      a2: 1
      tiles:
        T#1: {dtype: FP32, rows: [1.75 3.5 1.25 -3]}
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 0.75
            -1.75 -2.5
            1.5 2
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 0.75 -2 1.25
            1.5 1.75 -3.5 2.5
        N#1: {dtype: E8M0, rows: [4 8 1 16]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR
      B.DIM a2, 1, ->LB2
      B.DIM a0, 1, ->LB0
      B.DIM a1, 1, ->LB1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            12.25 32 -7.375 87
            -16.75 -42 13.5 -138
            16.75 40.5 -8.75 107
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            0.5 -1.25 -2 0.75 2 1.25 0.75 0.5 -1.25
            0.75 -0.5 1.5 -2.5 -2 -1.75 1.5 0.75 -0.5
            -1.75 -1.25 -3 0.5 -3 3.5 3.5 -1.75 -1.25
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            -3 0.75 -1.5 3 2 -1.75 0.5
            2.5 1.75 1.25 3 -3 -0.5 -3.5
            -0.5 -1.25 0.75 -1.5 -0.75 1.75 1.25
            0.5 -3.5 -2.5 3.5 -1.5 2 -0.75
            -2.5 1.5 3.5 -2.5 -1.75 -1.25 2
        N#1: {dtype: FP32, rows: [0.75 -2 -1.75 -2.5 1.5 -3.5 3 0.75 -2]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -10.25 5.0625 2.125 -3.25 4.875 0xc1470000 8.125 -10.25 5.0625
            8.625 3.6875 3.1875 -11.375 2.8125 -1.8125 0.0625 8.625 3.6875
            10.625 7.3125 -13.75 21.5 8.1875 -13.75 -15.375 10.625 7.3125
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        U#2: {dtype: FP32, rows: [2.5]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.75
            3
            -1.25
        M#1:
          dtype: E8M0
          rows: |
            1
            2
            4
        N#1: {dtype: FP32, rows: [2.5]}
        S1: {dtype: E4M3, rows: [2.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1: {dtype: FP32, rows: [-1.5 -1.75 2]}
        S1: {dtype: E4M3, rows: [2.5 -1.25 -1.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [16 0.125 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 -2.5 0.75]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: FP32, rows: [1.75]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -1.5
            -3
            1.25
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  tags: [numeric-profile]
  cases:
  - name: 16 rows in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3
            -0.5
            -2
            3.5
            -0.75
            3
            -0.5
            -2
            3.5
            -0.75
            3
            -0.5
            -2
            3.5
            -0.75
            3
        U#2: {dtype: FP32, rows: [1.25]}
        M#1:
          dtype: E8M0
          rows: |
            16
            0.125
            0.5
            8
            1
            16
            0.125
            0.5
            8
            1
            16
            0.125
            0.5
            8
            1
            16
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.75]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            37.25
            0x3f9a0000
            0.5
            22.25
            0.6875
            37.25
            0x3f9a0000
            0.5
            22.25
            0.6875
            37.25
            0x3f9a0000
            0.5
            22.25
            0.6875
            37.25
  - name: 32 rows of a Shared A
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-1.25]}
        S1:
          dtype: E4M3
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75
            -1.75
            -3.5
            -1.25
            -2
        S2:
          dtype: E8M0
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5
            0.125
            2
            1
            4
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            0xbfac0000
            0xbf990000
            0.5
            -0.9375
            0.75
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  breaks: result-layout
  cases:
  - name: 64 rows
    given:
      tiles:
        S1:
          dtype: E4M3
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5
            2.5
            -3
            1.5
            1.75
        S2:
          dtype: E8M0
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            16
            4
            2
            0.125
            1
        S3: {dtype: E4M3, rows: [-1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  tags: [numeric-profile]
  cases:
  - name: any Shared registers
    given:
      tiles:
        U#1: {dtype: FP32, rows: [2.5 -0.75 1.75 -2]}
        S7:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2 0.75
            -1.75 0.5
        S219:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            4
        S226:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -3.5 2.5 0.75 -2
            3 0.5 -1.75 -1.25
        S254: {dtype: E8M0, rows: [4 0.5 0.25 2], initialized: 1111, published: true}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S7, mask=1111
      B.IOS S219, mask=1111
      B.IOS S226, mask=1111
      B.IOS S254, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            39.5 -3.0625 0x3f860000 4.125
            124.5 -9 -0.4375 21
  - name: more valid rows than are read
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8 2 0.25 0.5
            8 2 0.25 0.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -190.75 -13.5 6.375 -6.25
            67.25 15.5 3.6875 3.0625
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  cases:
  - name: three Shared inputs
    breaks: shared-input-count
    given:
      tiles:
        U#1: {dtype: FP32, rows: [2.5 -0.75 1.75 -2]}
        S0: {dtype: E8M0, rows: [8 2 0.25 0.5], initialized: 1111, published: true}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2 0.75
            -1.75 0.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            4
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S0, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, rows: [8 2 0.25 0.5], initialized: 1111, published: false}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, pe_mask: 1110, rows: [8 2 0.25 0.5], initialized: 1110, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: HiF8, rows: [-5e-7 nan 9e-5 3e-5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, shape: [32, 4], rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a Shared input by columns
    breaks: shared-source-layout
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, layout: ColumnMajor, rows: [8 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a narrower mask in B.IOS
    breaks: ios-masks-agree
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, rows: [8 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            4
            1
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, rows: [8 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            -1.5 -3
        M#1:
          dtype: E8M0
          rows: |
            4
            1
        N#1: {dtype: FP32, rows: [1.25 -2.5 3.5 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3.5 -2 -1.75
            -2.5 -1.25 0.75 -1.5
        S2: {dtype: E8M0, rows: [8 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S1 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S1: {dtype: E4M3, shape: [64, 2], rows: [-2.5], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
        S1: none
    expect: {fault: TileLegality}
  - name: S1 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S2 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S2: {dtype: E8M0, shape: [64, 2], rows: [1], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
        S2: none
    expect: {fault: TileLegality}
  - name: S2 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S3 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, shape: [64, 2], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S3 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S3 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS mask=1111, ->S3<128B>
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S4 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [64, 2], rows: [8], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S4 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S4 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS mask=1111, ->S4<128B>
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
