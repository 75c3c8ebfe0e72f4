id: PTO-AVS-BLOCK-TMATMUL-BIAS-EXEC-001
summary: "BSTART.TMATMUL.BIAS: product header, product sizes"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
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
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            30 3
            46 53
            33 4
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            21 38 42 26
            32 17 15 30
        N#1: {dtype: S32, rows: [2 20 31 56]}
    run: |
      BSTART.TMATMUL.BIAS S16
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
            728 1211 1336 926
            2664 2669 2758 2842
            823 1342 1477 1034
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            54 59 45 30 20 12 17 54 59
            43 19 37 55 21 40 41 43 19
            28 51 38 46 29 57 10 28 51
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            54 6 32 15 47 34 5
            45 33 3 49 48 29 16
            40 9 28 12 53 17 30
            10 57 2 25 42 44 27
            55 36 37 59 52 4 43
        N#1: {dtype: S32, rows: [35 46 14 2 20 49 57 35 46]}
    run: |
      BSTART.TMATMUL.BIAS S16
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
            12969 9634 6044 9309 16795 10176 7836 12969 9634
            12312 8218 6015 8236 15241 9311 6733 12312 8218
            12575 9736 6032 9194 16023 10214 7304 12575 9736
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [14]}
        N#1: {dtype: U32, rows: [55]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            34
            44
            56
        M#1: {dtype: U32, rows: [35]}
        S1: {dtype: U8, rows: [41], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
        M#1: {dtype: U32, rows: [45 20 46]}
        S1: {dtype: U8, rows: [57 50 58], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [34 44 54]}
        M#1: {dtype: U32, rows: [58]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            27
            26
            57
    run: |
      BSTART.TMATMUL.BIAS U8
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
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            35
            54
            30
            17
            28
            35
            54
            30
            17
            28
            35
            54
            30
            17
            28
            35
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [49]}
        N#1: {dtype: U32, rows: [25]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            1740
            2671
            1495
            858
            1397
            1740
            2671
            1495
            858
            1397
            1740
            2671
            1495
            858
            1397
            1740
  - name: 32 rows of a Shared A
    given:
      tiles:
        U#1: {dtype: U32, rows: [36]}
        S1:
          dtype: U8
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            59
            49
            29
            39
            44
        S2: {dtype: U8, rows: [44], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            2632
            2192
            1312
            1752
            1972
  - name: 64 rows
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U32, rows: [43]}
        S1:
          dtype: U8
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            11
            26
            21
            44
            39
        S2: {dtype: U8, rows: [13], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
