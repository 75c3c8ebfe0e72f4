id: PTO-AVS-BLOCK-TMATMUL-ACC-EXEC-001
summary: "BSTART.TMATMUL.ACC: product header, product sizes, shared inputs"
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        2 49 59 32
        10 34 16 5
run: |
  BSTART.TMATMUL.ACC U8
  B.FPATR
  C.B.DIMI 2, ->LB0
  C.B.DIMI 4, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOS S1, mask=1111
  B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
  BSTOP
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given:
      a0: 2
      a1: 3
      a2: 1
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            20 35 56 31
            55 18 51 23
            21 43 41 32
        M#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 41
            58 47
            52 20
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            39 26 51 29
            38 50 27 17
    run: |
      BSTART.TMATMUL.ACC S16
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
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1695 2163 1316 815
            4103 3876 4278 2504
            2809 2395 3233 1880
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            19 39 17 30 3 24 50 19 39
            12 47 32 25 41 56 44 12 47
            42 45 5 59 22 34 27 42 45
        M#1:
          dtype: S16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            44 21 11 25 2 8 13 44 21
            4 7 34 54 27 28 47 4 7
            22 49 41 12 56 51 46 22 49
        N#1:
          dtype: S16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            29 45 56 26 50 8 44
            23 22 4 48 35 25 32
            7 2 13 15 11 20 27
            12 21 28 17 40 54 5
            10 43 42 46 14 47 55
    run: |
      BSTART.TMATMUL.ACC S16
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
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            3266 4289 5152 4713 6266 4968 5251 3266 4289
            3450 5193 5376 6298 6767 6985 5996 3450 5193
            6077 9235 9352 11075 10914 10179 11365 6077 9235
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [34]}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: M of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            20
            29
            52
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            54
            37
            42
        S1: {dtype: U8, rows: [44], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: N of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [42 12 9]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [16]}
        S1: {dtype: U8, rows: [21 59 51], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: K of three, with B Shared
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [27 6 51]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            14
            11
            29
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: 16 rows in M16
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            44
            36
            38
            15
            29
            44
            36
            38
            15
            29
            44
            36
            38
            15
            29
            44
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            32
            56
            44
            18
            51
            32
            56
            44
            18
            51
            32
            56
            44
            18
            51
            32
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [47]}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1548
            2668
            2106
            861
            2426
            1548
            2668
            2106
            861
            2426
            1548
            2668
            2106
            861
            2426
            1548
  - name: 32 rows of a Shared A
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            37
            47
            43
            23
            28
        S1:
          dtype: U8
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            34
            28
            55
            53
            42
        S2: {dtype: U8, rows: [22], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            785
            663
            1253
            1189
            952
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  given:
    tiles:
      S1: {dtype: U8, rows: [57], initialized: 1111, published: true}
  cases:
  - name: any Shared registers
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            48 13 42 41
            43 27 8 26
        S66:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            52 12 27 30
            9 44 41 20
        S116:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            34 17
            36 28
        S1: none
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S116, mask=1111
      B.IOS S66, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1969 1169 1657 1401
            2167 1691 2128 1666
  - name: more valid rows than are read
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
            20 26 33 3
            48 27 53 17
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3026 2281 3791 956
            2866 1906 3366 943
  - name: three Shared inputs
    breaks: shared-input-count
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            48 13 42 41
            43 27 8 26
        S0:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            34 17
            36 28
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            52 12 27 30
            9 44 41 20
    run: |
      BSTART.TMATMUL.ACC U8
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
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          initialized: 1111
          published: false
          rows: |
            20 26 33 3
            48 27 53 17
    expect: {fault: TileLegality}
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
    expect: {fault: TileLegality}
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            3 0.625 4.5 1e-6
            0.25 0.6875 0.40625 2.25
    expect: {fault: TileLegality}
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1: {dtype: U8, shape: [32, 4], rows: [20], initialized: 1111, published: true}
    expect: {fault: TileLegality}
  - name: a Shared input by columns
    breaks: shared-source-layout
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          layout: ColumnMajor
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
    expect: {fault: TileLegality}
  - name: a narrower mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            2 49 59 32
            10 34 16 5
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            36 48
            18 52
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            20 26 33 3
            48 27 53 17
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S1 is wider
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        S1: {dtype: U8, shape: [64, 2], rows: [57], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [32], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S1 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        S2: {dtype: U8, rows: [32], initialized: 1111, published: true}
        S1: none
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S1 is a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        S2: {dtype: U8, rows: [32], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S2 is wider
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        S2: {dtype: U8, shape: [64, 2], rows: [32], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S2 is unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S2 is a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44]}
        S2: {dtype: U8, rows: [32], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
