id: AVS-TILE-TGEMV-RULES-001
summary: "TGEMV: post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result"
instruction: TGEMV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: B.FPATR's operands follow the operation's own
  tags: [absolute-tiles, numeric-profile]
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
        N#1: {dtype: S32, shape: [32, 1], rows: [0x55555555]}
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
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [12 70 0]}
        M#2: {dtype: S32, shape: [32, 1], rows: [0x55555555]}
        N#2: {dtype: S32, shape: [32, 1], rows: [21]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
        N#1: {dtype: S32, shape: [32, 1], rows: [-86]}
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
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-448 -1200 -384]}
        M#2: {dtype: S32, shape: [32, 1], rows: [-86]}
        N#2: {dtype: S32, shape: [32, 1], rows: [-288]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [31]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TransB of a local input
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a conversion of other sums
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMV U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
- rule: A dimension that is given is not zero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [46]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [52]}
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
  cases:
  - name: A unallocated
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A a row too high
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32, 32]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A a column too wide
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32 32]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A in RowMajor
    given:
      tiles:
        U#1: {dtype: U8, shape: [128, 1], rows: [32]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: A in CUBE_N8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
  - name: B unallocated
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
  - name: B a row too high
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18, 18]}
  - name: B a column too wide
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18 18]}
  - name: B in RowMajor
    given:
      tiles:
        M#1: {dtype: U8, shape: [128, 1], rows: [18]}
  - name: B in CUBE_M16
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [18]}
- rule: The result's capacity holds its cells
  cases:
  - name: too small
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25 54 28]}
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
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25 54 28]}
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
        N#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [1400 3024 1568]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 1536
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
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
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1408
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
    run: |
      BSTART.TGEMV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
