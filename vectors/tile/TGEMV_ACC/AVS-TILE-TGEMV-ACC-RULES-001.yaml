id: AVS-TILE-TGEMV-ACC-RULES-001
summary: "TGEMV_ACC: operands of several cells, and both M layouts; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; its one row; what each source must be; C's register and the result's; room for the result; no Shared input"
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [32 4 5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#2: {dtype: S32, shape: [32, 1], rows: [41]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0x52d5 83.3125 0]}
        N#2: {dtype: S32, shape: [32, 1], rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 1], rows: [-86]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [11 53 12]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#2: {dtype: S32, shape: [32, 1], rows: [-276]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-433.25 -1023 -368]}
        N#2: {dtype: S32, shape: [32, 1], rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [58]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [35]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: TransB of a local input
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a conversion of other sums
    run: |
      BSTART.TGEMV.ACC U8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [43]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [57]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [16]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [51]}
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
        U#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [47 3 57 23 25]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [13 24 20]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [17 37 47 29 6, 31 23 57 25 48, 26 45 32 58 36]}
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
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [1532 1936 2676 2160 1975]}
  - name: two rows
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23, 46]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [36, 26]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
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
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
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
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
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
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3e-45]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
  - name: C a row too high
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2, 2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
  - name: C a column too wide
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2 2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
  - name: C in RowMajor
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
  - name: C in CUBE_M32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
  - name: A unallocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [3.25]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A a row too high
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21, 21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A a column too wide
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21 21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A in RowMajor
    given:
      tiles:
        M#1: {dtype: U8, shape: [128, 1], rows: [21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A in CUBE_N8
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: B unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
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
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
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
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
  - name: B a row too high
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18, 18]}
  - name: B a column too wide
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18 18]}
  - name: B in RowMajor
    given:
      tiles:
        N#1: {dtype: U8, shape: [128, 1], rows: [18]}
  - name: B in CUBE_M16
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [18]}
- rule: C is read, and the result is another register
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: the result in C's hand
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -0.5 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 0.5 -3.5]}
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2.1875 -1.125 3.625]}
- rule: C is read, and the result is another register
  cases:
  - name: C is the result to be
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 0.5 -3.5]}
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -0.5 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 0.5 -3.5]}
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
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2.1875 -1.125 3.625]}
- rule: C's register number may not equal the code of the result's hand
  tags: [version-specific]
  cases:
  - name: T#1 to hand T
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -0.5 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 0.5 -3.5]}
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
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [44 59 33]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21 56 41]}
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
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [44 59 33]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21 56 41]}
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
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [1073 2803 2042]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44 46]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33]}
        S1: {dtype: U8, shape: [64, 2], rows: [57 33], initialized: 1111, published: true}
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [12 35]}
        S1: {dtype: U8, shape: [128, 1], rows: [39], initialized: 1111, published: true}
        S2: {dtype: U8, shape: [64, 2], rows: [19 41], initialized: 1111, published: true}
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
