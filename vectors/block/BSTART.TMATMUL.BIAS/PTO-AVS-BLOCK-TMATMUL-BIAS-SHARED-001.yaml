id: PTO-AVS-BLOCK-TMATMUL-BIAS-SHARED-001
summary: "BSTART.TMATMUL.BIAS: Shared inputs; what a Shared input must be"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25 13]}
run: |
  BSTART.TMATMUL.BIAS U8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 2, ->LB2
  B.FPATR
  B.IOS S1, mask=1111
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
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
            13 19
            46 18
        M#1: {dtype: U32, pe_mask: 1100, rows: [54 43 27 25]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            47 23 7 27
            8 4 56 14
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            817 418 1182 642
            2360 1173 1357 1519
  - name: A and B Shared
    given:
      tiles:
        U#1: {dtype: U32, rows: [20 12]}
        S95:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            27 22 2 9
            47 41 13 37
        S253:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            49 3
            16 29
            20 5
            52 54
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S95, mask=1111
      B.IOS S253, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2203 1227
            5163 3405
  - name: both transposed
    given:
      tiles:
        U#1: {dtype: U32, rows: [21 8 56 24]}
        S1: {dtype: U8, rows: [6 42], initialized: 1111, published: true}
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            21
            27
            24
            10
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            147 170 200 84
            903 1142 1064 444
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  given:
    tiles:
      S1: {dtype: U8, rows: [3], initialized: 1111, published: true}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1: none
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: U8
          initialized: 1111
          published: false
          rows: |
            46 15
            49 54
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: U8
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            46 15
            49 54
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            14 1.875
            0.28125 0.4375
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: U8
          shape: [64, 2]
          initialized: 1111
          published: true
          rows: |
            46
            49
  - name: a Shared input column-major
    breaks: shared-source-layout
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: U8
          layout: ColumnMajor
          initialized: 1111
          published: true
          rows: |
            46 15
            49 54
  - name: another mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        M#1: {dtype: U32, rows: [23 41]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            46 15
            49 54
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [25 13]}
        M#1: {dtype: U32, pe_mask: 1100, rows: [23 41]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            46 15
            49 54
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
  - name: a K of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [19 29 26]}
        M#1: {dtype: U32, rows: [54]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            33
            19
            14
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: an N of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: U32, rows: [29 52 51]}
        S1: {dtype: U8, rows: [38 21 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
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
            11
            36
            24
        M#1: {dtype: U32, rows: [40]}
        S1: {dtype: U8, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S1 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
        S1: {dtype: U8, shape: [64, 2], rows: [3], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [48], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
        S2: {dtype: U8, rows: [48], initialized: 1111, published: true}
        S1: none
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 as a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
        S2: {dtype: U8, rows: [48], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
        S2: {dtype: U8, shape: [64, 2], rows: [48], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 as a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, rows: [9]}
        S2: {dtype: U8, rows: [48], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
