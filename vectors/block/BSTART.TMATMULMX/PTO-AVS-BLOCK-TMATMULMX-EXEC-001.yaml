id: PTO-AVS-BLOCK-TMATMULMX-EXEC-001
summary: "BSTART.TMATMULMX: product header, product sizes, shared inputs"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
given:
  tiles:
    S1: {dtype: E4M3, rows: [-1.5], initialized: 1111, published: true}
    S2: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
run: |
  BSTART.TMATMULMX E4M3
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOS S1, mask=1111
  B.IOS S2, mask=1111
  B.IOS S3, mask=1111
  B.IOS S4, mask=1111
  B.IOT mask=1111, <last>, ->U<128B>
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
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 2
            2.5 -3
            3.5 1.75
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 -2 0.75 1.75
            2.5 3 0.5 1.25
        N#1: {dtype: E8M0, rows: [0.25 0.125 16 4]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      B.FPATR
      B.DIM a2, 1, ->LB2
      B.DIM a0, 1, ->LB0
      B.DIM a1, 1, ->LB1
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
            1.4375 0.625 22 13.5
            -0.9375 -1.75 6 2.5
            2.40625 0xbe600000 56 33.25
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            2 -2 -0.75 1.25 3.5 1.75 -1.75 2 -2
            1.25 2.5 -0.5 3 -3.5 -0.75 -3.5 1.25 2.5
            -2.5 -1.5 -1.5 0.75 -2 1.75 0.5 -2.5 -1.5
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            3 3 1.75 1.25 -1.5 -3.5 -2.5
            -1.5 -2.5 0.5 -1.5 -3.5 -0.75 -1.75
            1.75 -0.5 -1.75 -0.75 3.5 -0.5 3
            -2 -1.25 -3.5 0.75 1.25 2 1.25
            -0.75 2.5 3 -2 2.5 2 0.5
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX FP16
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            17.9375 29.6875 15.625 1.8125 19.6875 -5.4375 1.75 17.9375 29.6875
            -4.0625 -12 0xc1f58000 12.6875 3.5 2.625 7.875 -4.0625 -12
            -4.75 -1.8125 1.8125 7 0xc1750000 -0.125 0xc1250000 -4.75 -1.8125
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.25]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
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
            -2.5
            2
            -1.75
        M#1:
          dtype: E8M0
          rows: |
            0.25
            1
            8
        S1: {dtype: E4M3, rows: [-0.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E8M0, rows: [1]}
        S1: {dtype: E4M3, rows: [3 3.5 0.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5 4 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 -0.75 2.5]}
        M#1: {dtype: E8M0, rows: [4]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2
            1.5
            1.75
        S2: {dtype: E8M0, rows: [4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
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
            1.25
            -2.5
            -2
            -1.75
            0.5
            1.25
            -2.5
            -2
            -1.75
            0.5
            1.25
            -2.5
            -2
            -1.75
            0.5
            1.25
        M#1:
          dtype: E8M0
          rows: |
            0.25
            8
            16
            0.125
            1
            0.25
            8
            16
            0.125
            1
            0.25
            8
            16
            0.125
            1
            0.25
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5]}
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xbe200000
            10
            16
            0x3de00000
            -0.25
            0xbe200000
            10
            16
            0x3de00000
            -0.25
            0xbe200000
            10
            16
            0x3de00000
            -0.25
            0xbe200000
  - name: 32 rows of a Shared A
    given:
      tiles:
        S1:
          dtype: E4M3
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75
            0.5
            -2
            -3.5
            -2.5
        S2:
          dtype: E8M0
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4
            0.5
            8
            0.25
            16
        S3: {dtype: E4M3, rows: [3.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            12.25
            0.4375
            -28
            0xbfc40000
            -70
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
            0.75
            1.5
            1.25
            -2.5
            -1.75
        S2:
          dtype: E8M0
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4
            0.5
            16
            2
            1
        S3: {dtype: E4M3, rows: [0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  tags: [numeric-profile]
  cases:
  - name: any Shared registers
    given:
      tiles:
        S102: {dtype: E8M0, rows: [0.5 8 2 0.25], initialized: 1111, published: true}
        S122:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 -1.75 1.5 3.5
            2.5 -0.75 -1.25 -3
        S192:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.75 2.5
            0.75 2
        S240:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5
            1
        S1: none
        S2: none
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S192, mask=1111
      B.IOS S240, mask=1111
      B.IOS S122, mask=1111
      B.IOS S102, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.34375 -19.75 -0.5 0xbe300000
            2.3125 -22.5 -2.75 0xbf580000
  - name: more valid rows than are read
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5 0.25 4 2
            0.5 0.25 4 2
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -7.375 1.375 56 -18.5
            0xbf080000 0x3f640000 1.75 -7.25
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  cases:
  - name: three Shared inputs
    breaks: shared-input-count
    given:
      tiles:
        S0: {dtype: E8M0, rows: [0.5 0.25 4 2], initialized: 1111, published: true}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.75 2.5
            0.75 2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5
            1
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S0, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, rows: [0.5 0.25 4 2], initialized: 1111, published: false}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, pe_mask: 1110, rows: [0.5 0.25 4 2], initialized: 1110, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: HiF8, rows: [3e-5 9e-5 -2e-7 nan], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, shape: [32, 4], rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, layout: ColumnMajor, rows: [0.5 0.25 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, rows: [0.5 0.25 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, rows: [0.5 0.25 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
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
            1.75 2
            3.5 -3
        M#1:
          dtype: E8M0
          rows: |
            2
            0.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3 2 -3.5
            -1.5 -1.25 1.75 0.75
        S2: {dtype: E8M0, rows: [0.5 0.25 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S1 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S1: {dtype: E4M3, shape: [64, 2], rows: [-1.5], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
        S1: none
    expect: {fault: TileLegality}
  - name: S1 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S2 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S2: {dtype: E8M0, shape: [64, 2], rows: [2], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
        S2: none
    expect: {fault: TileLegality}
  - name: S2 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S3 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, shape: [64, 2], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S3 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: S3 is a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS mask=1111, ->S3<128B>
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S4 is wider
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [64, 2], rows: [0.5], initialized: 1111, published: true}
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
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS mask=1111, ->S4<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
