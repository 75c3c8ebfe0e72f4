id: AVS-TILE-TGEMV-ACC-RULES-001
summary: "TGEMV_ACC: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; its one row; what each source must be; C's register and the result's; room for the result; no Shared input"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33]}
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
cases:
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [21 23 59 7 24 45 34 32 12]}
        M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [45 31 2 32 9 13 52 39 12]}
        N#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 2 1 1 1 2 1 2 1
            2 1 1 2 2 1 2 1 1
            2 1 2 2 1 2*4
            2*5 1 2 1 1
            1 1 1 2 1 2 2 1 1
            2 1 2 1 1 2 1 2 1
            2*5 1 1 2 1
            2*4 1 1 2 1 2
            1 2 1 2 2 2 1 1 1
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
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2
            10
            9
            14
            3
            5
            5
            4
            14
            11
            4
            13
            6
            7
            12
            8
            12
            10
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
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [500]}
  - name: defined padding, which is not read
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [25 2 15], pad: 65}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [42 26], pad: 65}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 65
          rows: |
            33 21 17
            57 4 35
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
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [32 4 5 26 24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [27]}
        N#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [22 57 13 43 16]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<32KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [626 1543 356 1187 456]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [47 3]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [13 24 20 56 52]}
        N#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 31 54 23 47 25}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [375344 274505]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0.75]}
        M#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [1.75 2 3 1.25 3.5]}
        N#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            -0.75
            -1.75
            0.5
            -1.5
            -1.25
    run: |
      BSTART.TGEMV.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc401bc00]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [44 41 13 50 2 44 41 13 50]}
        M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [44 59 33 25 34 44 59 33 25]}
        N#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            43 48 42 6 56 43 48 42 6
            56 43 48 42 6 56 43 48 42
            6 56 43 48 42 6 56 43 48
            42 6 56 43 48 42 6 56 43
            48 42 6 56 43 48 42 6 56
            43 48 42 6 56 43 48 42 6
            56 43 48 42 6 56 43 48 42
            6 56 43 48 42 6 56 43 48
            42 6 56 43 48 42 6 56 43
    run: |
      BSTART.TGEMV.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [14564 14763 15215 12756 12272 14564 14763 15215 12756]}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [48 44 46]}
        U#2: {dtype: U8, rows: [17]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [57 33]}
        M#2: {dtype: U8, rows: [33]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            12 35 38
            48 44 54
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [2316 3491 3994]}
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      U#2: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x55555555]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [6 41 53]}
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
      flags: inexact
      tiles:
        T#2: {dtype: S32, rows: [62]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [20 206.625 0x5255]}
        N#2: {dtype: S32, rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, rows: [-86]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [24 43 38]}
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
      flags: inexact
      tiles:
        T#2: {dtype: S32, rows: [-250]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-416 -1056 -333.25]}
        N#2: {dtype: S32, rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [45]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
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
    breaks: transposed-right-shared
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
    breaks: conversion-takes-accumulator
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [29]}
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
    given:
      tiles:
        U#1: none
        M#1: none
        N#1: none
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [4]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [36]}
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
        U#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [58 8 28 19 34]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [47 15 34]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 22 9 54 27
            45 29 13 44 55
            39 57 18 14 24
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
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [2153 3415 1258 3693 2944]}
  - name: two rows
    breaks: vector-product-one-row
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            41
            5
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            34
            7
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [51]}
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
  breaks: source-allocated
  cases:
  - name: C unallocated
    given:
      tiles:
        U#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: C partly undefined
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: C of FP32
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.9e-44]}
  - name: C a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            49
            49
  - name: C a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49 49]}
  - name: C in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U32, rows: [49]}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [49]}
  - name: A unallocated
    breaks: source-allocated
    given:
      tiles:
        M#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A partly undefined
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [4.5]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            33
            33
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33 33]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [33]}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
  - name: B unallocated
    breaks: source-allocated
    given:
      tiles:
        N#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: B partly undefined
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1.25]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            10
            10
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [10 10]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: U8, rows: [10]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
- rule: C is read, and the result is another register
  tags: [numeric-profile]
  cases:
  - name: the result in C's hand
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -2 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75 3.5 -0.75]}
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.375 -0.25 2.125]}
- rule: C is read, and the result is another register
  breaks: source-allocated
  cases:
  - name: C is the result to be
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75 3.5 -0.75]}
        U#1: none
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -2 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75 3.5 -0.75]}
        U#1: none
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
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.375 -0.25 2.125]}
- rule: C's register number may not equal the code of the result's hand
  tags: [absolute-tiles, version-specific]
  breaks: accumulator-not-result-hand
  cases:
  - name: T#1 to hand T
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -2 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75 3.5 -0.75]}
        U#1: none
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
  breaks: result-has-accumulator-capacity
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [2 35 27]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [23]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [29 21 34]}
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
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [2 35 27]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [23]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [29 21 34]}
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
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [669 518 809]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.25]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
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
  breaks: vector-product-local
  expect: {fault: TileLegality}
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [5 36]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25]}
        S1: {dtype: U8, rows: [35 19], initialized: 1111, published: true}
        N#1: none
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49 17]}
        S1: {dtype: U8, rows: [4], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [48 7], initialized: 1111, published: true}
        M#1: none
        N#1: none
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
