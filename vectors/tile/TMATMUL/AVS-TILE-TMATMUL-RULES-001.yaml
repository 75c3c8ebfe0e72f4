id: AVS-TILE-TMATMUL-RULES-001
summary: "TMATMUL: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; what each source must be; room for the result"
instruction: TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [8]}
run: |
  BSTART.TMATMUL U8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [19 9 38 40 30 6 39 49 45]}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            1 2 1*4 2 1 1
            2 1 2 2 1 1 2 1 2
            2*8 1
            1 2 1*7
            2 1 2*4 1 1 2
            1 1 1 2 1 2 2 1 2
            1 2 2 2 1 2 2 1 1
            2 2 1 2 1 2 1 1 1
            1 2*7 1
    run: |
      BSTART.TMATMUL U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [401 505 436 491 388 482 431 358 320]}
  - name: four-bit elements in M16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [10 6 3 2 9 9 11 10 5 12 11 12 4 14 14 8 13 7]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2
            6
            8
            7
            12
            5
            3
            6
            9
            5
            14
            8
            10
            13
            2
            11
            11
            10
    run: |
      BSTART.TMATMUL U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1246]}
  - name: M32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            18
            27
            38
            54
            19
            16
            44
            35
            56
            31
            46
            43
            36
            4
            29
            5
            51
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [54]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            972
            1458
            2052
            2916
            1026
            864
            2376
            1890
            3024
            1674
            2484
            2322
            1944
            216
            1566
            270
            2754
  - name: defined padding, which is not read
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 65
          rows: |
            31 26
            15 49
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 65
          rows: |
            33 42 7
            9 17 21
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1257 1744 763
            936 1463 1134
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [28]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [48 40 27 39 45]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1344 1120 756 1092 1260]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [41 3 22 20 18]}
        M#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 50 34 54 57 53}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [277914 256411]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [1.25 -0.75 2 -2.5 0.5]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            2
            -1.25
            1.75
            -3.5
            0.5
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x4458e400]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 32 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: 44 45 14 11 26}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            16 9 36 46 4 16 9 36 46
            4 16 9 36 46 4 16 9 36
            46 4 16 9 36 46 4 16 9
            36 46 4 16 9 36 46 4 16
            9 36 46 4 16 9 36 46 4
            16 9 36 46 4 16 9 36 46
            4 16 9 36 46 4 16 9 36
            46 4 16 9 36 46 4 16 9
            36 46 4 16 9 36 46 4 16
    run: |
      BSTART.TMATMUL U16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 9]
          repeat: true
          rows: |
            4082 4292 5710 7996 6114
            6431 3920 4722 6862 7924
            7974 6026 3672 5172 6682
            6501 6480 4460 4136 4508
            4832 5322 6076 6354 3612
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
            14 57
            13 31
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16 39 54
            41 49 19
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            2561 3339 1839
            1479 2026 1291
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      T#1: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
        N#1: {dtype: S32, rows: [0x55555555]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16, ReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [12 70 0]}
        M#2: {dtype: S32, rows: [0x55555555]}
        N#2: {dtype: S32, rows: [21]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
        N#1: {dtype: S32, rows: [-86]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-448 -1200 -384]}
        M#2: {dtype: S32, rows: [-86]}
        N#2: {dtype: S32, rows: [-288]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [14]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TransB of a local input
    breaks: transposed-right-shared
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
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
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.875]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30 30]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U8, rows: [30]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30]}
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            8
            8
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [8 8]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [8]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [8]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [11]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30 10 52]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The result's capacity does not shape it
  cases:
  - name: larger than needed
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [11]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30 10 52]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [330 110 572]}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 1536
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.125]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1408
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
