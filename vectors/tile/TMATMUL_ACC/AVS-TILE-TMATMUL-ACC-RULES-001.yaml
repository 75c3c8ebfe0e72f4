id: AVS-TILE-TMATMUL-ACC-RULES-001
summary: "TMATMUL_ACC: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result; Shared inputs; what a Shared input must be"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30]}
run: |
  BSTART.TMATMUL.ACC U8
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
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [12 48 13 10 58 8 28 9 7]}
        M#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [24 59 51 12 19 5 42 9 53]}
        N#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 1 2 1*6
            2*4 1 2 1 1 2
            1 2 1 2 1 2 2 1 2
            1 2 2 1 1 2 1 2 1
            2 2 1 1 1 2 1 2 2
            2 1 1 1 2 2 1 1 2
            2 1 1 2 2 1 1 1 2
            2 1 2 2 1 2 1 1 2
            1 1 1 2 1 2 1 1 2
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
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            10
            5
            3
            12
            7
            14
            13
            6
            10
            9
            11
            4
            2
            8
            13
            5
            11
            4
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
        U#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            42
            32
            40
            12
            43
            54
            6
            19
            55
            29
            2
            44
            28
            36
            14
            46
            25
        M#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            16
            37
            55
            47
            22
            45
            56
            48
            4
            35
            53
            44
            43
            50
            12
            28
            46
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
        T#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            314
            661
            975
            811
            417
            819
            958
            835
            123
            624
            903
            792
            759
            886
            218
            522
            807
  - name: defined padding, which is not read
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pad: 65
          rows: |
            56 35 10
            43 58 23
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 65
          rows: |
            34 40
            9 30
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 65
          rows: |
            38 18 9
            4 58 3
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
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1508 2967 436
            505 1960 194
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [3 46 42 18 17]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [50]}
        N#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [42 36 45 10 50]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<32KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [2103 1846 2292 518 2517]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [19 56]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [34 40 24 10 56]}
        N#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 39 15 57 42 21}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [361177 266270]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [1.5]}
        M#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [-2 0.75 1.5 3.5 -2.5]}
        N#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            -1.25
            2.5
            0.75
            3
            -0.5
    run: |
      BSTART.TMATMUL.ACC FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [938.5]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 32 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: 17 3 26 56 33}
        M#1: {dtype: U16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: 37 34 6 9 13}
        N#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            19 50 14 40 10 19 50 14 40
            10 19 50 14 40 10 19 50 14
            40 10 19 50 14 40 10 19 50
            14 40 10 19 50 14 40 10 19
            50 14 40 10 19 50 14 40 10
            19 50 14 40 10 19 50 14 40
            10 19 50 14 40 10 19 50 14
            40 10 19 50 14 40 10 19 50
            14 40 10 19 50 14 40 10 19
    run: |
      BSTART.TMATMUL.ACC U16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 9]
          repeat: true
          rows: |
            3485 6017 5390 5040 4808
            4605 4009 5839 5820 4999
            4870 4971 3895 6139 5796
            4210 4694 3695 3795 5553
            4349 5392 3690 4685 3432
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
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            39 17 31
            20 34 19
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            12 54
            21 15
        M#2: {dtype: U8, rows: [33]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            33 21 45
            52 28 58
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            3243 1781 3703
            1493 895 1834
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [24 42 8]}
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
      flags: inexact
      tiles:
        T#2: {dtype: S32, rows: [63]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [44 209.875 0]}
        N#2: {dtype: S32, rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, rows: [-86]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [17 32 19]}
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
      flags: inexact
      tiles:
        T#2: {dtype: S32, rows: [-269]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-425.25 -1093 -358.5]}
        N#2: {dtype: S32, rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [30]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [38]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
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
    breaks: transposed-right-shared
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
    breaks: conversion-takes-accumulator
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [7]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [28]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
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
    given:
      tiles:
        U#1: none
        M#1: none
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [46]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21]}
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
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            40
            59
            53
            12
            16
            13
            34
            10
            30
            47
            54
            5
            7
            3
            11
            49
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            37
            25
            31
            24
            9
            38
            23
            11
            46
            34
            41
            2
            48
            6
            42
            59
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [31]}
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
        T#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1187
            834
            1014
            756
            295
            1191
            747
            351
            1456
            1101
            1325
            67
            1495
            189
            1313
            1878
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: C unallocated
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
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
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: C of FP32
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8e-45]}
  - name: C a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            6
            6
  - name: C a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 6]}
  - name: C in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U32, rows: [6]}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [6]}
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
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.875]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            30
            30
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30 30]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [30]}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30]}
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
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [2]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16
            16
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16 16]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: U8, rows: [16]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [16]}
- rule: An unconverted result has C's capacity
  breaks: result-has-accumulator-capacity
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [25 3 17]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30 41 37]}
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
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [25 3 17]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30 41 37]}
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
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [775 1028 942]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.3125]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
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
  given:
    tiles:
      M#1: none
  cases:
  - name: B Shared
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            12 38 44 10
            18 19 39 23
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            24 59
            21 10
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            36 51 9 7
            12 4 56 57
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
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1584 1498 3564 3541
            894 1130 788 740
  - name: A and B Shared
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            55 49
            5 10
        S44:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            46 18
            28 33
            58 11
            42 17
        S213:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            12 9 55 15
            56 40 44 46
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S213, mask=1111
      B.IOS S44, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            4679 1422
            8185 3604
  - name: both transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            59 21 50 18
            6 20 15 53
        S1: {dtype: U8, rows: [3 56], initialized: 1111, published: true}
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            23
            17
            38
            5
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
        M#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            128 72 164 33
            1294 972 2143 333
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [11 58]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [20 12]}
      S1: {dtype: U8, rows: [39], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL.ACC U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOS S1, mask=1111
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S1: none
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: false
          rows: |
            14 37
            8 17
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        S1:
          dtype: U8
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            14 37
            8 17
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            1.75 6.5
            1 2.25
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        S1:
          dtype: U8
          shape: [64, 2]
          initialized: 1111
          published: true
          rows: |
            14
            8
  - name: a Shared input column-major
    breaks: shared-source-layout
    given:
      tiles:
        S1:
          dtype: U8
          layout: ColumnMajor
          initialized: 1111
          published: true
          rows: |
            14 37
            8 17
  - name: another mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            14 37
            8 17
    run: |
      BSTART.TMATMUL.ACC U8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [11 58]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [20 12]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            14 37
            8 17
    run: |
      BSTART.TMATMUL.ACC U8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25 36 55]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            36
            48
            14
    run: |
      BSTART.TMATMUL.ACC U8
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
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [2 51 40]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
        S1: {dtype: U8, rows: [10 50 19], initialized: 1111, published: true}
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
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            58
            56
            52
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            27
            59
            43
        S1: {dtype: U8, rows: [15], initialized: 1111, published: true}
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
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        S1: {dtype: U8, shape: [64, 2], rows: [39], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [5], initialized: 1111, published: true}
        M#1: none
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
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        S2: {dtype: U8, rows: [5], initialized: 1111, published: true}
        M#1: none
        S1: none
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
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        S2: {dtype: U8, rows: [5], initialized: 1111, published: true}
        M#1: none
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
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        S2: {dtype: U8, shape: [64, 2], rows: [5], initialized: 1111, published: true}
        M#1: none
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
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: none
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
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        S2: {dtype: U8, rows: [5], initialized: 1111, published: true}
        M#1: none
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
