id: PTO-AVS-BLOCK-TGEMVMX-ACC-EXEC-001
summary: "BSTART.TGEMVMX.ACC: product header, product sizes, local operands"
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3]}
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  tags: [numeric-profile]
  cases:
  - name: sizes in GPRs
    given:
      a1: 3
      a2: 1
      tiles:
        T#1: {dtype: E8M0, rows: [4 16 1 2]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3.5 -1.75 2 -1.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -0.75]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 2 0.75 -1.25
            1.75 3 0.5 -1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-19.25 -77.75 0.6875 3.875]}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-2.5 -2 3.5 0.5 -1.75 1.5 -0.75 -2.5 -2]}
        M#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [2.5 0.5 -2 3 1.5 -1.75 3.5 2.5 0.5]}
        N#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            -3.5 -1.75 -0.5 1.25 0.5 1.25 -0.5
            1.25 -3.5 2.5 -0.75 -2 0.75 1.5
            -2.5 0.75 -1.5 3 -1.75 -2.5 1.75
            -3 -3.5 -0.75 3 0.5 3.5 -3
            -2 -1.5 1.25 1.75 -1.5 2 2.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-14.875 0xc1fb8000 11.625 13.0625 -10.75 19.4375 -1 -14.875 0xc1fb8000]}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  breaks: dimensions-nonzero
  cases:
  - name: a K of zero
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5]}
        U#2: {dtype: E8M0, rows: [0.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  tags: [numeric-profile]
  cases:
  - name: one row
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 1.25 2.5 1.75 -2
            -0.5 3.5 3.5 -3 2.5
            -1.75 1.5 1.25 0.75 -1.5
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [-1.5 0.5 3.5 -2.5 2]}
        U#2: {dtype: E8M0, rows: [4 8 2 0.25 16]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 1.75 3]}
        N#1: {dtype: E8M0, rows: [16]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [-201.5 1600.5 439.5 -4 -798]}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  breaks: vector-product-one-row
  cases:
  - name: two rows
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3]}
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1.75
            0.5
        U#2: {dtype: E8M0, rows: [16]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.75
            -0.5
        N#1:
          dtype: E8M0
          rows: |
            1
            0.25
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  given:
    tiles:
      S1: {dtype: E4M3, rows: [-1.25], initialized: 1111, published: true}
  expect: {fault: TileLegality}
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [1]}
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: AB Shared
    given:
      tiles:
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-3.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TGEMVMX.ACC E4M3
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
