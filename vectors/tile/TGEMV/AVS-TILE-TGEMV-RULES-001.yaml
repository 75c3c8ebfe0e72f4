id: AVS-TILE-TGEMV-RULES-001
summary: "TGEMV: large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result"
instruction: TGEMV
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [37]}
run: |
  BSTART.TGEMV U8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 273 by 1 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [31]}
        M#1: {dtype: U8, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [52 43 40 32 16]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1612 1333 1240 992 496]}
  - name: 1 by 2 by 273 of U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [47 54 4 28 39]}
        M#1: {dtype: U8, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 28 45 47 16 25}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [319206 293719]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [-1.25 1.5 0.75 3 1.75]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            0.5
            -3.5
            -3
            -1.25
            -1.5
    run: |
      BSTART.TGEMV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc445c800]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: 1 by 9 by 9 of U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [17 35 10 9 59 17 35 10 9]}
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            29 27 41 19 30 29 27 41 19
            30 29 27 41 19 30 29 27 41
            19 30 29 27 41 19 30 29 27
            41 19 30 29 27 41 19 30 29
            27 41 19 30 29 27 41 19 30
            29 27 41 19 30 29 27 41 19
            30 29 27 41 19 30 29 27 41
            19 30 29 27 41 19 30 29 27
            41 19 30 29 27 41 19 30 29
    run: |
      BSTART.TGEMV U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [5797 6309 5525 6348 5367 5797 6309 5525 6348]}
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [7 41]}
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            25 46 3
            21 34 18
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [1036 1716 759]}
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
      BSTART.TGEMV S8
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
      BSTART.TGEMV S8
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
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [21]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [23]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TransB of a local input
    breaks: transposed-right-shared
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [47]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        U#1: none
        M#1: none
    run: |
      BSTART.TGEMV U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [38]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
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
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.28125]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            49
            49
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [49 49]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U8, rows: [49]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [49]}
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
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [6.5]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            37
            37
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [37 37]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [37]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [37]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [48]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43 52 51]}
    run: |
      BSTART.TGEMV U8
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [48]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [43 52 51]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [2064 2496 2448]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 1536
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TGEMV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8.75]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1408
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TGEMV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
