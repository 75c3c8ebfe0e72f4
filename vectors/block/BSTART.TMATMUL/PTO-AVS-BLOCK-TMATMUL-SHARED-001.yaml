id: PTO-AVS-BLOCK-TMATMUL-SHARED-001
summary: "BSTART.TMATMUL: Shared inputs; their shapes and the result's layout; what a Shared input must be"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    S1: {dtype: U8, rows: [2], initialized: 1111, published: true}
run: |
  BSTART.TMATMUL U8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOS S1, mask=1111
  B.IOT U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: B.IOS binds B, or A and B, each with its scales. Everything else stays local
  cases:
  - name: B Shared
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            39 24
            22 31
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            52 26 45 9
            44 53 57 7
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            3084 2286 3123 519
            2508 2215 2757 415
  - name: A and B Shared
    given:
      tiles:
        S82:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            8 12 55 46
            18 37 31 20
        S226:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            30 19
            31 5
            34 47
            52 11
        S1: none
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S82, mask=1111
      B.IOS S226, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            4874 3303
            3781 2204
  - name: both transposed
    given:
      tiles:
        S1: {dtype: U8, rows: [43 34], initialized: 1111, published: true}
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            11
            32
            30
            26
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            473 1376 1290 1118
            374 1088 1020 884
- rule: Only the first rows are read
  cases:
  - name: more valid rows than K
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [2 30]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            54 3
            10 18
            54 3
            10 18
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [408 546]}
- rule: Each PE reads the whole of a Shared input
  cases:
  - name: B in all four quarters
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 32], layout: CUBE_M16, pe_mask: 0010, rows: [1*32]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            43 43 11 34
            30 11 14 26
            2 38 51 30
            46 49 27 56
            38 41 46 44
            19 31 57 15
            55 33 17 50
            22 25 42 18
            24 40 3 13
            57 10 58 34
            35 34 8 40
            54 49 14 49
            5 15 53 37
            57 36 44 45
            22 3 4 53
            35 51 23 52
            47 17 51 24
            40 30 12 35
            32 54 27 9
            46 25 16 36
            52 50 45 18
            26 29 42 9
            59 16 20 26
            19 13 20 42
            38 6 31 48
            52 10 39 6
            55 45 28 24
            28 41 31 21
            2 39 47 43
            20 7 3 5
            48 16 4 15
            23 12 14 29
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.FPATR
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1131 919 902 986]}
- rule: With no local A or C, the result is in M16 if that holds it, else in M32
  cases:
  - name: 16 rows
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
        S2: {dtype: U8, rows: [26], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
            78
  - name: 32 rows
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
        S2: {dtype: U8, rows: [58], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
            174
  - name: 64 rows
    breaks: result-layout
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
            3
        S2: {dtype: U8, rows: [56], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The result is as A
  cases:
  - name: a local A in M32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            4
            52
        S1: {dtype: U8, rows: [11], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            44
            572
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1: none
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: U8
          initialized: 1111
          published: false
          rows: |
            10 14
            48 7
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: U8
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            10 14
            48 7
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            1.25 1.75
            0.25 2e-5
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: U8
          shape: [64, 2]
          initialized: 1111
          published: true
          rows: |
            10
            48
  - name: a Shared input column-major
    breaks: shared-source-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: U8
          layout: ColumnMajor
          initialized: 1111
          published: true
          rows: |
            10 14
            48 7
  - name: another mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 3]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            10 14
            48 7
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [33 3]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            10 14
            48 7
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
  - name: a K of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [36 54 34]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            36
            52
            17
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an N of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [58]}
        S1: {dtype: U8, rows: [33 35 36], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: an M of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            44
            16
            19
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S1: {dtype: U8, shape: [64, 2], rows: [2], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S1 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S2: {dtype: U8, rows: [9], initialized: 1111, published: true}
        S1: none
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S1 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S2: {dtype: U8, rows: [9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S2 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S2: {dtype: U8, shape: [64, 2], rows: [9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S2 of both sides unallocated
    breaks: shared-input-allocated
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S2 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S2: {dtype: U8, rows: [9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
