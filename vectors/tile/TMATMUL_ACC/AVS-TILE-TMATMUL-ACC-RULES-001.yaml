id: AVS-TILE-TMATMUL-ACC-RULES-001
summary: "TMATMUL_ACC: operands of several cells, and both M layouts; post-processing; the zero mask; the limits of its dimensions; what each source must be; room for the result; Shared inputs; what a Shared input must be"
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
  tags: [absolute-tiles]
  cases:
  - name: maxima, conversion and ReLU
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 1], rows: [100000]}
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [3 46]}
        U#2: {dtype: U64, shape: [8, 2], rows: [0x000000003f000000 0x0000000040000000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [45 20]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16, ReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<128B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: S32, shape: [32, 1], rows: [2208]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1104 2052]}
        N#2: {dtype: S32, shape: [32, 1], rows: [100000]}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [7]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [26]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [47]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [15]}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [45, 10, 50, 5, 44, 17, 38, 14, 30, 19, 31, 34, 57, 40, 27, 46]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [46, 40, 8, 16, 47, 19, 42, 50, 14, 15, 24, 38, 2, 25, 18, 48]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [55]}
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2575, 2210, 490, 885, 2629, 1062, 2348, 2764, 800, 844, 1351, 2124, 167, 1415, 1017, 2686]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  cases:
  - name: C unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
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
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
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
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.8e-44]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
  - name: C a row too high
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56, 56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
  - name: C a column too wide
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56 56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
  - name: C in RowMajor
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
  - name: C in CUBE_M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
  - name: A unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.28125]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: A a row too high
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49, 49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: A a column too wide
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49 49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: A in RowMajor
    given:
      tiles:
        M#1: {dtype: U8, shape: [128, 1], rows: [49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: A in CUBE_N8
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: B unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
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
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1.375]}
  - name: B a row too high
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11, 11]}
  - name: B a column too wide
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11 11]}
  - name: B in RowMajor
    given:
      tiles:
        N#1: {dtype: U8, shape: [128, 1], rows: [11]}
  - name: B in CUBE_M16
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [11]}
- rule: An unconverted result has C's capacity
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [11 10 33]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [6 9 21]}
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
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [11 10 33]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [6 9 21]}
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
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [347 514 1209]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.4375]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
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
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [50 14 40 10, 26 32 59 53]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [18 45, 35 21]}
        S1: {dtype: U8, shape: [32, 4], rows: [21 15 10 57, 51 6 7 31], initialized: 1111, published: true}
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
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [2723 554 535 2431, 1832 683 556 2699]}
  - name: A and B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [53 26, 52 24]}
        S88: {dtype: U8, shape: [32, 4], rows: [17 32 19 34, 28 58 15 30], initialized: 1111, published: true}
        S187: {dtype: U8, shape: [64, 2], rows: [53 10, 2 19, 47 46, 29 40], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S88, mask=1111
      B.IOS S187, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2897 3038, 3227 3296]}
  - name: both transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [7 3 11 49, 13 23 31 9]}
        S1: {dtype: U8, shape: [64, 2], rows: [15 33], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [128, 1], rows: [32, 33, 3, 43], initialized: 1111, published: true}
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
        M#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [487 498 56 694, 1069 1112 130 1428]}
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], rows: [2 6, 42 37], initialized: 1111, published: false}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], pe_mask: 1110, rows: [2 6, 42 37], initialized: 1110, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: HiF8, shape: [64, 2], rows: [5e-7 8e-6, 10 6.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input with more columns
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [32, 4], rows: [2 6, 42 37], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], rows: [2, 42], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], layout: ColumnMajor, rows: [2 6, 42 37], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], rows: [2 6, 42 37], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [35 7 5]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [29]}
        S1: {dtype: U8, shape: [32, 4], rows: [56 53 39], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [31, 16, 34]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [16, 29, 49]}
        S1: {dtype: U8, shape: [128, 1], rows: [9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.IOS as a destination
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 34]}
        S1: {dtype: U8, shape: [64, 2], rows: [2 6, 42 37], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
