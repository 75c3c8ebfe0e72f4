id: AVS-TILE-TPARTMIN-RULES-001
summary: "TPARTMIN: the zero mask; what it leaves alone; sources of different sizes; the shape of its result; its sources and header; large tiles; numeric flags"
instruction: TPARTMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -8 -24 -23
        -45 13 -31
    U#1:
      dtype: S16
      rows: |
        -33 -50 -26
        -25 30 -34
run: |
  BSTART.SFU TPARTMIN, S16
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
            -7 -46 32
            52 -48 -33
        U#1: {dtype: S16, shape: [16, 4], rows: [47 -20]}
    run: |
      BSTART.SFU TPARTMIN, S16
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
      BSTART.SFU TPARTMIN, S16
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
            -57 -31 -4
            19 33 13
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32 -52]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TPARTMIN, S16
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
            -57 -52 -4
            19 33 13
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            57 58 -12
            -27 -2 -15
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            23
            -55
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            23 58 -12
            -55 -2 -15
  - name: a shorter right
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -19 33
            -14 -9
            29 -35
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -42 24
            43 22
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -42 24
            -14 -9
            29 -35
  - name: a smaller left
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            14 -59
            -4 27
        U#1:
          dtype: S16
          pad: 7
          rows: |
            -43 -12 -16 -29
            -21 45 56 -2
            -28 -7 -41 -44
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -43 -59 -16 -29
            -21 27 56 -2
            -28 -7 -41 -44
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: S16, shape: [1, 512], valid: [1, 273], repeat: true, rows: [-3]}
    run: |
      BSTART.SFU TPARTMIN, S16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 512], valid: [1, 273], repeat: true, rows: [-3]}
- rule: A copied element keeps its bits, and raises no flag
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMIN, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [2 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            59 43 18
            -15 31 -45
        U#1: {dtype: S16, rows: [-30 -48]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [32, 8]
          rows: |
            -30 -48 18
            -15 31 -45
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-19]}
      U#1: {dtype: S16, shape: [16, 4], rows: [56]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-19]}
        U#1: {dtype: S16, shape: [16, 4], rows: [56]}
    run: |
      BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, rows: [-56 58 35 21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 42]}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-56 42 35 21]}
- rule: One source covers the result, and neither exceeds it
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          59 43 18
          -15 31 -45
      U#1: {dtype: S16, shape: [16, 4], rows: [-30 -48]}
  expect: {fault: TileLegality}
  cases:
  - name: an uncovered corner
    breaks: partial-source-covers
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -58 -22
            -2 57
        U#1: {dtype: S16, rows: [28 8 -33]}
  - name: an uncovered row
    breaks: partial-source-covers
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller left
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            17
            -56
            -54
        U#1:
          dtype: S16
          rows: |
            17 57 4
            55 28 -19
  - name: a taller right
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -40 46 20
            -19 42 51
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            39
            49
            57
  - name: a wider left
    breaks: partial-columns-fit
    given:
      tiles:
        T#1: {dtype: S16, rows: [46 35 -9 37]}
        U#1:
          dtype: S16
          rows: |
            35 -31 -21
            17 59 24
  - name: a wider right
    breaks: partial-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 -2 7
            -51 -47 -23
        U#1: {dtype: S16, rows: [-32 -56 58 10]}
  - name: too few physical columns
    breaks: columns-hold-region
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            59 43 18
            -15 31 -45
        U#1: {dtype: S16, shape: [16, 4], rows: [-30 -48]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The bundle has no B.DATR at all
  breaks: no-datr
  cases:
  - name: an empty B.DATR
    run: |
      BSTART.SFU TPARTMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
  - name: second source unallocated
    given:
      tiles:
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
            -8 -24 -23
            -45 13 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -33 -50 -26
            -25 30 _
- rule: The sources are row-major
  breaks: source-row-major
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -8 -24 -23
            -45 13 -31
  - name: second source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -33 -50 -26
            -25 30 -34
  - name: every source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -8 -24 -23
            -45 13 -31
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -33 -50 -26
            -25 30 -34
- rule: A source has elements, of the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65528 65512 65513
            65491 13 65505
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65503 65486 65510
            65511 30 65502
  - name: first source empty
    breaks: source-not-empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
  - name: second source empty
    breaks: source-not-empty
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 26 8 34 57 11}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 11 26 8 34 57}
    run: |
      BSTART.SFU TPARTMIN, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 11 8 8 34 11}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 0.75 -1.75 1.5 -2}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2 -3 0.75 -1.75 1.5}
    run: |
      BSTART.SFU TPARTMIN, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 -3 -1.75 -1.75 -2}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            37 50 55 21
            29 37 50 55
            21 29 37 50
            55 21 29 37
            50 55 21 29
            37 50 55 21
            29 37 50 55
            21 29 37 50
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            29 37 50 55
            21 29 37 50
            55 21 29 37
            50 55 21 29
            37 50 55 21
            29 37 50 55
            21 29 37 50
            55 21 29 37
    run: |
      BSTART.SFU TPARTMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            29 37 50 21
            21 29 37 50
            21 21 29 37
            50 21 21 29
            37 50 21 21
            29 37 50 21
            21 29 37 50
            21 21 29 37
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 47 3 18 37 21}
        U#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 21 47 3 18 37}
    run: |
      BSTART.SFU TPARTMIN, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 21 3 3 18 21}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1], pad: snan}
  run: |
    BSTART.SFU TPARTMIN, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: 1"
    given:
      flags: underflow
      tiles:
        U#1: {dtype: FP32, rows: [0x3f800001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1]}
  - name: "no flag from nan: 1"
    given:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1]}
  - name: "invalid from 0: snan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
        U#1: {dtype: FP32, rows: [0], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: "invalid from snan: nan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
