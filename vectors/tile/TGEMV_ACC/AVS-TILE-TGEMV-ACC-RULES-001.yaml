id: AVS-TILE-TGEMV-ACC-RULES-001
summary: "TGEMV_ACC: operands of several cells, and both M layouts; post-processing; the zero mask; the limits of its dimensions; its one row; what each source must be; C's register and the result's; room for the result; no Shared input"
instruction: TGEMV_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [21 23 59 7 24 45 34 32 12]}
        M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [45 31 2 32 9 13 52 39 12]}
        N#1: {dtype: U16, shape: [16, 16], layout: CUBE_N8, rows: [2 2 1 1 1 2 1 2 1, 2 1 1 2 2 1 2 1 1, 2 1 2 2 1 2*4, 2*5 1 2 1 1, 1 1 1 2 1 2 2 1 1, 2 1 2 1 1 2 1 2 1, 2*5 1 1 2 1, 2*4 1 1 2 1 2, 1 2 1 2 2 2 1 1 1]}
    run: |
      BSTART.TGEMV.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [470 438 432 419 386 361 382 379 288]}
  - name: four-bit elements in M16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [45]}
        M#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [9 2 7 13 12 3 11 4 6 7 13 8 12 5 14 8 9 4]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [2, 10, 9, 14, 3, 5, 5, 4, 14, 11, 4, 13, 6, 7, 12, 8, 12, 10]}
    run: |
      BSTART.TGEMV.ACC U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1254]}
  - name: M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [50]}
        M#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, rows: [45]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [10]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [500]}
  - name: defined padding, which is not read
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [25 2 15], pad: 65}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [42 26], pad: 65}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33 21 17, 57 4 35], pad: 65}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [2893 988 1639]}
- rule: B.FPATR's operands follow the operation's own
  tags: [absolute-tiles]
  cases:
  - name: maxima, conversion and ReLU
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 1], rows: [100000]}
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [32 4]}
        U#2: {dtype: U64, shape: [8, 2], rows: [0x000000003f000000 0x0000000040000000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [54 11]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#2: {dtype: S32, shape: [32, 1], rows: [1328]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [664 536]}
        N#2: {dtype: S32, shape: [32, 1], rows: [100000]}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [27]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [54]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [54]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [39]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: M is 1, and N and K are free
  cases:
  - name: one row
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [22 57 13 43 16]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [47 3 57]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [13 33 40 18 58, 22 31 59 24 20, 9 49 15 28 17]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [1212 4494 2925 2557 3771]}
  - name: two rows
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [52, 27]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [10, 55]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  cases:
  - name: C unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
    run: |
      BSTART.TGEMV.ACC U8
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
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
    run: |
      BSTART.TGEMV.ACC U8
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
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  run: |
    BSTART.TGEMV.ACC U8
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.2e-44]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  - name: C a row too high
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23, 23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  - name: C a column too wide
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23 23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  - name: C in RowMajor
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  - name: C in CUBE_M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  - name: A unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
    run: |
      BSTART.TGEMV.ACC U8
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
  run: |
    BSTART.TGEMV.ACC U8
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.40625]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  - name: A a row too high
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53, 53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  - name: A a column too wide
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53 53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  - name: A in RowMajor
    given:
      tiles:
        M#1: {dtype: U8, shape: [128, 1], rows: [53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  - name: A in CUBE_N8
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  - name: B unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    run: |
      BSTART.TGEMV.ACC U8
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [53]}
  run: |
    BSTART.TGEMV.ACC U8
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
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [4]}
  - name: B a row too high
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32, 32]}
  - name: B a column too wide
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32 32]}
  - name: B in RowMajor
    given:
      tiles:
        N#1: {dtype: U8, shape: [128, 1], rows: [32]}
  - name: B in CUBE_M16
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
- rule: C is read, and the result is another register
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: the result in C's hand
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 0.5 3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5 1.25 2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.125 2.0625 6.125]}
- rule: C is read, and the result is another register
  cases:
  - name: C is the result to be
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5 1.25 2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: C's register number may not equal the code of the result's hand
  tags: [numeric-profile]
  cases:
  - name: T#1 to hand U
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 0.5 3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5 1.25 2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.125 2.0625 6.125]}
- rule: C's register number may not equal the code of the result's hand
  tags: [version-specific]
  cases:
  - name: T#1 to hand T
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 0.5 3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5 1.25 2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: An unconverted result has C's capacity
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [9 59 31]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17 49 7]}
  expect: {fault: TileLegality}
  cases:
  - name: larger than C
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
  - name: smaller
    run: |
      BSTART.TGEMV.ACC U8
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
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [9 59 31]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17 49 7]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [179 549 101]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.875]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A matrix-vector product has local operands alone
  expect: {fault: TileLegality}
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23 58]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        S1: {dtype: U8, shape: [64, 2], rows: [33 58], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: AB Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [33 48]}
        S1: {dtype: U8, shape: [128, 1], rows: [38], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [64, 2], rows: [54 39], initialized: 1111, published: true}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
