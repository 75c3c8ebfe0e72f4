id: AVS-TILE-TSUB-RULES-001
summary: "TSUB: the zero mask; what it leaves alone; large tiles; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        12 34 -25
        -54 44 -48
    U#1:
      dtype: S16
      rows: |
        53 -28 -44
        54 -38 35
run: |
  BSTART.VEC TSUB, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 41 -22
            40 21 44
        U#1:
          dtype: S16
          rows: |
            -43 -31 -50
            -30 57 -20
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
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
        T#1:
          dtype: S16
          rows: |
            -29 -25 42
            -5 15 48
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            45 39 -21
            20 -14 -56
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -74 -64 63
            -25 29 104
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 59 9 4 54}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 54 37 59 9 4}
    run: |
      BSTART.VEC TSUB, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 239 22 206 251 50}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.5 -3.5 -1.5 -1.25 0.75}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 0.5 -3.5 -1.5 -1.25}
    run: |
      BSTART.VEC TSUB, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.25 -4 2 0.25 2}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            20 -42 43 35
            -47 20 -42 43
            35 -47 20 -42
            43 35 -47 20
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -47 20 -42 43
            35 -47 20 -42
            43 35 -47 20
            -42 43 35 -47
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            67 -62 85 -8
            -82 67 -62 85
            -8 -82 67 -62
            85 -8 -82 67
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 12 4 36 20 30}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 30 12 4 36 20}
    run: |
      BSTART.VEC TSUB, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 0xffffffffffffffee 0xfffffffffffffff8 32 0xfffffffffffffff0 10}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            8 13 -34
            6 -59 -18
        U#1:
          dtype: S16
          rows: |
            -39 33 -7
            -18 37 -57
    run: |
      BSTART.VEC TSUB, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-26]}
      U#1: {dtype: S16, rows: [48]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, rows: [-26]}
        U#1: {dtype: S16, rows: [48]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-46 5 36 -31]}
        U#1: {dtype: S16, rows: [53 -17 -55 -32]}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-99 22 91 1]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 15 -40
            28 50 5
        U#1:
          dtype: S16
          rows: |
            9 -53 27
            -35 5 24
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [26 -36]}
        U#1: {dtype: S16, shape: [16, 4], rows: [56 -50]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            5 -9 39
            33 -48 56
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 14 38
            -45 18 59
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 14 38
            -45 18 _
        U#1:
          dtype: S16
          rows: |
            5 -9 39
            33 -48 56
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 14 38
            -45 18 59
        U#1:
          dtype: S16
          rows: |
            5 -9 39
            33 -48 _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          21 -43 -4
          -3 -46 -35
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -45 -16 42
          19 29 47
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -45 -16 42
            19 29 47
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            21 -43 -4
            -3 -46 -35
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 34 -25
            -54 44 -48
            -54 44 -48
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            53 -28 -44
            54 -38 35
            54 -38 35
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 34 -25 -25
            -54 44 -48 -48
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            53 -28 -44 -44
            54 -38 35 35
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [53 -28 -44], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            12 34 -25
            -54 44 -48
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            53 -28 -44
            54 -38 35
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            12 34 -25
            -54 44 -48
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            53 -28 -44
            54 -38 35
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            12 34 65511
            65482 44 65488
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            53 65508 65492
            54 65498 35
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -11 -45 13
            -34 -35 51
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            58 -53 -4
            -30 -33 43
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 -52 34
            43 42 -3
        U#1:
          dtype: S16
          rows: |
            -35 39 -17
            42 4 15
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            13 -39 -50
            -48 -55 27
        U#1:
          dtype: S16
          rows: |
            -42 -44 15
            -56 2 46
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
