id: AVS-TILE-TGEMV-BIAS-RULES-001
summary: "TGEMV_BIAS: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; its one row; what each source must be; what a bias must be; room for the result; no Shared input"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43]}
    N#1: {dtype: U32, rows: [20]}
run: |
  BSTART.TGEMV.BIAS U8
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
        U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [5 14 50 34 19 26 54 38 3]}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 1 2 1 2 1 1 1 2
            1 2 2 1 2 2 2 1 2
            1 1 1 2 1 1 1 2 1
            1 2 1 2 1 1 1 2 2
            2 2 1 1 1 2 2 2 1
            2 1 2 1 1 2 1 2 1
            1 2 1 2 1 1 2 1 2
            2 2 2 1 2 1 2 2 2
            1 2 2 1 2 2 1 1 1
        N#1: {dtype: U32, rows: [33 41 40 24 17 38 26 25 37]}
    run: |
      BSTART.TGEMV.BIAS U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [364 446 369 405 320 343 394 435 425]}
  - name: four-bit elements in M16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [9 7 5 11 4 4 6 3 2 6 2 13 14 7 8 14 9 11]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            7
            11
            2
            3
            12
            9
            14
            4
            8
            6
            11
            5
            3
            7
            2
            5
            13
            8
        N#1: {dtype: U32, rows: [13]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [897]}
  - name: M32
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, rows: [51]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
        N#1: {dtype: U32, rows: [53]}
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [1736]}
  - name: defined padding, which is not read
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [4 6], pad: 65}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 65
          rows: |
            49 9 39
            58 27 38
        N#1: {dtype: U32, rows: [16 41 15], pad: 65}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [560 239 399]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [44]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [58 40 14 12 15]}
        N#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [17 49 44 6 27]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<32KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [2569 1809 660 534 687]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [21 45 3 10 42]}
        M#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 37 15 59 48 40}
        N#1: {dtype: U32, pe_mask: 0010, rows: [9 11]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [312333 264821]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [-2.5 -3 -2 0.75 -1.75]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            3.5
            -2.5
            3
            -1.75
            0.5
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-2.5]}
    run: |
      BSTART.TGEMV.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc401d800]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [40 16 32 17 21 40 16 32 17]}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            57 28 43 48 55 57 28 43 48
            55 57 28 43 48 55 57 28 43
            48 55 57 28 43 48 55 57 28
            43 48 55 57 28 43 48 55 57
            28 43 48 55 57 28 43 48 55
            57 28 43 48 55 57 28 43 48
            55 57 28 43 48 55 57 28 43
            48 55 57 28 43 48 55 57 28
            43 48 55 57 28 43 48 55 57
        N#1: {dtype: U32, pe_mask: 1100, rows: [52 31 39 59 34 52 31 39 59]}
    run: |
      BSTART.TGEMV.BIAS U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [11494 10150 10901 10160 10871 11494 10150 10901 10160]}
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [15 10]}
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            43 39 13
            38 57 25
        M#2: {dtype: U8, rows: [33]}
        N#1: {dtype: U32, rows: [45 23 40]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [1070 1178 485]}
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      U#2: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x55555555]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
        N#1: {dtype: S32, rows: [26 34 55]}
    run: |
      BSTART.TGEMV.BIAS S8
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
        T#2: {dtype: S32, rows: [55]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0x51d5 183.25 53.3125]}
        N#2: {dtype: S32, rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, rows: [-86]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
        N#1: {dtype: S32, rows: [33 48 14]}
    run: |
      BSTART.TGEMV.BIAS S8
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
        T#2: {dtype: S32, rows: [-274]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-404 -1040 -365.25]}
        N#2: {dtype: S32, rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [34]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [29]}
      N#1: {dtype: U32, rows: [41]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMV.BIAS U8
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
      BSTART.TGEMV.BIAS U8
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
      BSTART.TGEMV.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [9]}
        N#1: {dtype: U32, rows: [57]}
    run: |
      BSTART.TGEMV.BIAS U8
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
      BSTART.TGEMV.BIAS U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [33]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [10]}
      N#1: {dtype: U32, rows: [58]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TGEMV.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [58 19 22]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            29 24 40 55 36
            52 4 54 12 25
            13 47 15 31 18
        N#1: {dtype: U32, rows: [34 14 25 30 42]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [2990 2516 3701 4130 3001]}
  - name: two rows
    breaks: vector-product-one-row
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            33
            16
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30]}
        N#1: {dtype: U32, rows: [21]}
    run: |
      BSTART.TGEMV.BIAS U8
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
  - name: A unallocated
    given:
      tiles:
        U#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.125]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            56
            56
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56 56]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U8, rows: [56]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  - name: B unallocated
    breaks: source-allocated
    given:
      tiles:
        M#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: B partly undefined
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [11]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            43
            43
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43 43]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [43]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43]}
  - name: the bias unallocated
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [41]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [44]}
        N#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the bias partly undefined
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [41]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [44]}
        N#1: {dtype: U32, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [41]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [44]}
  expect: {fault: TileLegality}
  cases:
  - name: the bias of FP32
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: FP32, rows: [6.9e-44]}
  - name: the bias a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: U32
          rows: |
            49
            49
  - name: the bias a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U32, rows: [49 49]}
  - name: the bias in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        N#1: {dtype: U32, layout: ColumnMajor, rows: [49]}
- rule: A bias is one row-major row of N elements
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30 27]}
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          33 40 24
          21 44 34
  run: |
    BSTART.TGEMV.BIAS U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: one element for all
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U32, rows: [9]}
  - name: a row in M16
    breaks: source-indexable
    given:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [9 28 36]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [40]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [14 23 47]}
        N#1: {dtype: U32, rows: [22 38 35]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The result's capacity does not shape it
  cases:
  - name: larger than needed
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [40]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [14 23 47]}
        N#1: {dtype: U32, rows: [22 38 35]}
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [582 958 1915]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
        N#1: {dtype: FP32, rows: [-3.5]}
    run: |
      BSTART.TGEMV.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.875]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
        N#1: {dtype: FP32, rows: [-3.5]}
    run: |
      BSTART.TGEMV.BIAS FP16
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        M#1: {dtype: U32, rows: [54 49]}
        S1: {dtype: U8, rows: [32 52], initialized: 1111, published: true}
        N#1: none
    run: |
      BSTART.TGEMV.BIAS U8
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
        U#1: {dtype: U32, rows: [55 40]}
        S1: {dtype: U8, rows: [17], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [36 57], initialized: 1111, published: true}
        M#1: none
        N#1: none
    run: |
      BSTART.TGEMV.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
