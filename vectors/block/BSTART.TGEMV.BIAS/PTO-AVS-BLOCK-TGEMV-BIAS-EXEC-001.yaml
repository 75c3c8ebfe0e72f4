id: PTO-AVS-BLOCK-TGEMV-BIAS-EXEC-001
summary: "BSTART.TGEMV.BIAS: product header, product sizes, local operands"
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given:
      a1: 3
      a2: 1
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [26 23]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            39 50 43 49
            57 24 45 47
        N#1: {dtype: S32, rows: [6 43 33 41]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.DATR S8, Zero
      B.FPATR
      B.DIM a2, 1, ->LB2
      B.DIM a0, 1, ->LB0
      B.DIM a1, 1, ->LB1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [2331 1895 2186 2396]}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 12], layout: CUBE_M16, rows: [35 36 22 15 2 9 50 35 36]}
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            14 18 34 47 11 28 51
            31 3 29 25 33 42 27
            5 20 43 16 6 55 30
            15 56 49 12 2 24 48
            9 22 8 35 36 19 7
        N#1: {dtype: S32, rows: [59 23 13 55 7 24 38 59 23]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [4409 5113 8969 5867 3845 9265 8776 4409 5113]}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
        N#1: {dtype: U32, rows: [38]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: one row
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [3 38 24]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 50 16 51 45
            54 20 33 17 4
            9 15 8 24 55
        N#1: {dtype: U32, rows: [5 51 37 34 49]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [2279 1321 1531 1409 1656]}
  - name: two rows
    breaks: vector-product-one-row
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            6
            11
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [41]}
        N#1: {dtype: U32, rows: [44]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  expect: {fault: TileLegality}
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
        M#1: {dtype: U32, rows: [43]}
        S1: {dtype: U8, rows: [17], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: AB Shared
    given:
      tiles:
        U#1: {dtype: U32, rows: [38]}
        S1: {dtype: U8, rows: [42], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [26], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
