id: PTO-AVS-BLOCK-TGEMV-ACC-EXEC-001
summary: "BSTART.TGEMV.ACC: product header, product sizes, local operands"
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given:
      a1: 3
      a2: 1
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [28 37 11 22]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [57 28]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            57 18 12 13
            6 53 15 9
    run: |
      BSTART.TGEMV.ACC S16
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
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3445 2547 1115 1015]}
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [59 51 43 21 10 52 9 59 51]}
        M#1: {dtype: S16, shape: [16, 12], layout: CUBE_M16, rows: [18 45 17 12 39 23 56 18 45]}
        N#1:
          dtype: S16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            31 55 35 6 50 3 18
            10 52 36 14 59 4 33
            25 13 7 17 5 49 42
            38 12 24 11 15 53 27
            22 37 43 41 39 44 21
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [6239 10140 8404 4502 10570 7031 7908 6239 10140]}
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [14]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [15]}
    run: |
      BSTART.TGEMV.ACC U8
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
        U#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [42 58 26 20 36]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [50 33 57]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            27 51 35 28 52
            36 45 10 21 31
            8 20 3 40 54
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [3036 5233 2277 4393 6737]}
  - name: two rows
    breaks: vector-product-one-row
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            35
            55
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            45
            8
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [54]}
    run: |
      BSTART.TGEMV.ACC U8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        S1: {dtype: U8, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.ACC U8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [9]}
        S1: {dtype: U8, rows: [42], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [39], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
