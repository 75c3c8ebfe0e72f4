id: AVS-TILE-TMATMUL-ACC-RULES-001
summary: "TMATMUL_ACC: operands of several cells, and both M layouts; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result; Shared inputs; what a Shared input must be"
instruction: TMATMUL_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [12 48 13 10 58 8 28 9 7]}
        M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [24 59 51 12 19 5 42 9 53]}
        N#1: {dtype: U16, shape: [16, 16], layout: CUBE_N8, rows: [2 1 2 1*6, 2*4 1 2 1 1 2, 1 2 1 2 1 2 2 1 2, 1 2 2 1 1 2 1 2 1, 2 2 1 1 1 2 1 2 2, 2 1 1 1 2 2 1 1 2, 2 1 1 2 2 1 1 1 2, 2 1 2 2 1 2 1 1 2, 1 1 1 2 1 2 1 1 2]}
    run: |
      BSTART.TMATMUL.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [444 463 391 498 379 490 353 314 519]}
  - name: four-bit elements in M16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [45]}
        M#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [13 6 9 7 5 12 3 4 3 2 8 7 11 9 6 10 4 8]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [10, 5, 3, 12, 7, 14, 13, 6, 10, 9, 11, 4, 2, 8, 13, 5, 11, 4]}
    run: |
      BSTART.TMATMUL.ACC U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1044]}
  - name: M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [42, 32, 40, 12, 43, 54, 6, 19, 55, 29, 2, 44, 28, 36, 14, 46, 25]}
        M#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, rows: [16, 37, 55, 47, 22, 45, 56, 48, 4, 35, 53, 44, 43, 50, 12, 28, 46]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [314, 661, 975, 811, 417, 819, 958, 835, 123, 624, 903, 792, 759, 886, 218, 522, 807]}
  - name: defined padding, which is not read
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [56 35 10, 43 58 23], pad: 65}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [34 40, 9 30], pad: 65}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [38 18 9, 4 58 3], pad: 65}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [1508 2967 436, 505 1960 194]}
- rule: B.FPATR's operands follow the operation's own
  tags: [absolute-tiles, numeric-profile]
  given:
    tiles:
      U#2: {dtype: U64, shape: [4, 4], rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 1], rows: [0x55555555]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3 46 42]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16, ReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<128B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#2: {dtype: S32, shape: [32, 1], rows: [67]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [16 223.25 36]}
        N#2: {dtype: S32, shape: [32, 1], rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 1], rows: [-86]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [20 49 42]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<128B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#2: {dtype: S32, shape: [32, 1], rows: [-246]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-421.25 -1036 -328]}
        N#2: {dtype: S32, shape: [32, 1], rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [26]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [49]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: TransB of a local input
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a conversion of other sums
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [15]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [50]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [19]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: M16 holds sixteen rows
  cases:
  - name: sixteen rows in M16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [34, 19, 40, 27, 57, 18, 31, 38, 59, 23, 45, 22, 51, 55, 24, 10]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24, 38, 52, 2, 25, 18, 58, 27, 5, 35, 57, 39, 42, 48, 22, 8]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [298, 437, 612, 49, 332, 216, 669, 335, 114, 408, 672, 451, 513, 583, 266, 98]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  cases:
  - name: C unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: C partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [_]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  run: |
    BSTART.TMATMUL.ACC U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: C of FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.9e-44]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  - name: C a row too high
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28, 28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  - name: C a column too wide
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28 28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  - name: C in RowMajor
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  - name: C in CUBE_M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  - name: A unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
  run: |
    BSTART.TMATMUL.ACC U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2.25]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: A a row too high
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17, 17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: A a column too wide
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17 17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: A in RowMajor
    given:
      tiles:
        M#1: {dtype: U8, shape: [128, 1], rows: [17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: A in CUBE_N8
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: B unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [17]}
  run: |
    BSTART.TMATMUL.ACC U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    given:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.125]}
  - name: B a row too high
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56, 56]}
  - name: B a column too wide
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56 56]}
  - name: B in RowMajor
    given:
      tiles:
        N#1: {dtype: U8, shape: [128, 1], rows: [56]}
  - name: B in CUBE_M16
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
- rule: An unconverted result has C's capacity
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [6 9 21]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [37]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [9 13 28]}
  expect: {fault: TileLegality}
  cases:
  - name: larger than C
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
  - name: smaller
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The result's capacity does not shape it
  cases:
  - name: larger than needed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [6 9 21]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [37]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [9 13 28]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [339 490 1057]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.375]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: B.IOS binds B, or A and B, each with its scales. Everything else stays local
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [39 17 31 20, 34 19 7 10]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [10 51, 59 6]}
        S1: {dtype: U8, shape: [32, 4], rows: [21 59 50 44, 17 54 7 57], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [1116 3361 888 3367, 1375 3824 2999 2948]}
  - name: A and B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [32 19, 34 28]}
        S194: {dtype: U8, shape: [32, 4], rows: [30 32 38 47, 56 7 46 40], initialized: 1111, published: true}
        S245: {dtype: U8, shape: [64, 2], rows: [40 53, 12 16, 13 34, 10 30], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S194, mask=1111
      B.IOS S245, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2580 4823, 3356 5872]}
  - name: both transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [32 39 51 47, 24 23 58 14]}
        S1: {dtype: U8, shape: [64, 2], rows: [25 31], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [128, 1], rows: [55, 23, 11, 46], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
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
        M#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [1407 614 326 1197, 1729 736 399 1440]}
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input unpublished
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: U8, shape: [64, 2], rows: [35 7, 5 24], initialized: 1111, published: false}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input of three PEs
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: U8, shape: [64, 2], pe_mask: 1110, rows: [35 7, 5 24], initialized: 1110, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input of another type
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: HiF8, shape: [64, 2], rows: [5.5 2e-5, 4e-6 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input with a smaller valid region
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: U8, shape: [64, 2], rows: [35, 5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input column-major
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: U8, shape: [64, 2], layout: ColumnMajor, rows: [35 7, 5 24], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: another mask in B.IOS
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 42]}
        S1: {dtype: U8, shape: [64, 2], rows: [35 7, 5 24], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: an N of three
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [56 53 39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [31]}
        S1: {dtype: U8, shape: [32, 4], rows: [6 57 55], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: an M of three
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49, 25, 3]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25, 32, 30]}
        S1: {dtype: U8, shape: [128, 1], rows: [46], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S1 of both sides with more columns
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S1: {dtype: U8, shape: [64, 2], rows: [20], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [128, 1], rows: [45], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 of both sides unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S2: {dtype: U8, shape: [128, 1], rows: [45], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 as a destination
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S1: {dtype: U8, shape: [128, 1], rows: [20], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [128, 1], rows: [45], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides with more columns
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S1: {dtype: U8, shape: [128, 1], rows: [20], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [64, 2], rows: [45], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S1: {dtype: U8, shape: [128, 1], rows: [20], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 as a destination
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        S1: {dtype: U8, shape: [128, 1], rows: [20], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [128, 1], rows: [45], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
