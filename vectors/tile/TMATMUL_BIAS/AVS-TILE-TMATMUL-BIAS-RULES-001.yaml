id: AVS-TILE-TMATMUL-BIAS-RULES-001
summary: "TMATMUL_BIAS: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [44]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [3]}
    N#1: {dtype: U32, rows: [35]}
run: |
  BSTART.TMATMUL.BIAS U8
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
        U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [45 53 11 44 58 26 43 37 12]}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 2 1*5 2 2
            2 2 2 1 2 1 1 2 2
            1 2 2 1*4 2 2
            1 1 1 2 1 1 2 1 2
            2 1 2 1 2 2 1 2 2
            1 1 1 2 1 2 1 1 2
            2 2 1 1 2 2 2 1 2
            1*6 2 1 1
            2 2 1 2*4 1 2
        N#1: {dtype: U32, rows: [41 17 35 30 50 28 4 52 36]}
    run: |
      BSTART.TMATMUL.BIAS U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [581 510 486 441 545 496 469 548 657]}
  - name: four-bit elements in M16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [3 11 9 13 14 14 12 12 10 13 5 10 2 7 4 3 4 8]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            12
            12
            8
            14
            2
            3
            4
            6
            7
            10
            13
            9
            11
            8
            13
            6
            9
            4
        N#1: {dtype: U32, rows: [17]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1200]}
  - name: M32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            14
            39
            33
            38
            2
            17
            24
            55
            54
            48
            36
            19
            27
            13
            50
            5
            26
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43]}
        N#1: {dtype: U32, rows: [26]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            628
            1703
            1445
            1660
            112
            757
            1058
            2391
            2348
            2090
            1574
            843
            1187
            585
            2176
            241
            1144
  - name: defined padding, which is not read
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 65
          rows: |
            24 12
            35 20
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 65
          rows: |
            22 41 18
            46 57 15
        N#1: {dtype: U32, rows: [47 13 25], pad: 65}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            1127 1681 637
            1737 2588 955
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [41]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [4 23 29 6 25]}
        N#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [3 13 7 19 58]}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<32KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [167 956 1196 265 1083]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [28 39 54 9 50]}
        M#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 24 56 40 43 34}
        N#1: {dtype: U32, pe_mask: 0010, rows: [45 44]}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [367101 361039]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [-0.5 2.5 3.5 1.25 0.75]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            0.75
            -1.75
            2.5
            1.25
            -1.5
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-1.5]}
    run: |
      BSTART.TMATMUL.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [242.125]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 32 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: 32 6 48 8 47}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            56 46 3 48 44 56 46 3 48
            44 56 46 3 48 44 56 46 3
            48 44 56 46 3 48 44 56 46
            3 48 44 56 46 3 48 44 56
            46 3 48 44 56 46 3 48 44
            56 46 3 48 44 56 46 3 48
            44 56 46 3 48 44 56 46 3
            48 44 56 46 3 48 44 56 46
            3 48 44 56 46 3 48 44 56
        N#1: {dtype: U32, pe_mask: 1100, rows: [9 39 55 8 57 9 39 55 8]}
    run: |
      BSTART.TMATMUL.BIAS U16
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
            10939 8788 9135 10496 7105
            9321 13107 8561 10992 12165
            10357 9575 10843 6786 8705
            11069 12577 9447 12836 8611
            7427 11279 11075 8280 11357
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
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            10 53
            26 24
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            18 21 32
            27 10 25
        M#2: {dtype: U8, rows: [33]}
        N#1: {dtype: U32, rows: [48 57 22]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            1659 797 1667
            1164 843 1454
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
        N#1: {dtype: S32, rows: [53 16 20]}
    run: |
      BSTART.TMATMUL.BIAS S8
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
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [82.625 0x57b5 6.664]}
        N#2: {dtype: S32, rows: [0x55555555]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: S32, rows: [-86]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
        N#1: {dtype: S32, rows: [42 12 56]}
    run: |
      BSTART.TMATMUL.BIAS S8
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
        T#2: {dtype: S32, rows: [-232]}
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-392 -1160 -309.25]}
        N#2: {dtype: S32, rows: [-86]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [29]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25]}
      N#1: {dtype: U32, rows: [38]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TMATMUL.BIAS U8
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
      BSTART.TMATMUL.BIAS U8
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
      BSTART.TMATMUL.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [31]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [57]}
        N#1: {dtype: U32, rows: [11]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
      BSTART.TMATMUL.BIAS U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [38]}
      N#1: {dtype: U32, rows: [49]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TMATMUL.BIAS U8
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
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            14
            8
            40
            12
            38
            45
            34
            51
            43
            36
            28
            29
            39
            59
            58
            30
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [34]}
        N#1: {dtype: U32, rows: [18]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
            494
            290
            1378
            426
            1310
            1548
            1174
            1752
            1480
            1242
            970
            1004
            1344
            2024
            1990
            1038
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
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [12]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            44
            44
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [44 44]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U8, rows: [44]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [44]}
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1e-6]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3
            3
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [3 3]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [3]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [7 24 31]}
        N#1: {dtype: U32, rows: [48 31 33]}
    run: |
      BSTART.TMATMUL.BIAS U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [7 24 31]}
        N#1: {dtype: U32, rows: [48 31 33]}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [314 943 1211]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: FP32, rows: [-1.75]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.75]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: FP32, rows: [-1.75]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
