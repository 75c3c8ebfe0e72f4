id: AVS-TILE-TPARTMAX-RULES-001
summary: "TPARTMAX: the zero mask; what it leaves alone; sources of different sizes; the shape of its result; its sources and header; large tiles; numeric flags"
instruction: TPARTMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -44 -46 -13
        -35 -55 18
    U#1:
      dtype: S16
      rows: |
        41 -57 40
        33 -35 -32
run: |
  BSTART.SFU TPARTMAX, S16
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
            -13 37 -23
            15 58 56
        U#1: {dtype: S16, shape: [16, 4], rows: [4 18]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
      BSTART.SFU TPARTMAX, S16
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
            -5 -43 54
            40 46 30
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 -53]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
            48 -43 54
            40 46 30
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            39 -38 -54
            -50 26 44
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -9
            49
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            39 -38 -54
            49 26 44
  - name: a shorter right
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            14 3
            32 10
            -58 24
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -51 -5
            58 -49
    run: |
      BSTART.SFU TPARTMAX, S16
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
            14 3
            58 10
            -58 24
  - name: a smaller left
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -26 53
            25 -43
        U#1:
          dtype: S16
          pad: 7
          rows: |
            49 -10 38 -2
            -41 -15 54 51
            42 46 29 -44
    run: |
      BSTART.SFU TPARTMAX, S16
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
            49 53 38 -2
            25 -15 54 51
            42 46 29 -44
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: S16, shape: [1, 512], valid: [1, 273], repeat: true, rows: [-3]}
    run: |
      BSTART.SFU TPARTMAX, S16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 512], rows: [7*270 -3 -3 -3]}
- rule: A copied element keeps its bits, and raises no flag
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 39 -23
            -32 -7 -56
        U#1: {dtype: S16, rows: [-37 56]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
            -29 56 -23
            -32 -7 -56
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [43]}
      U#1: {dtype: S16, shape: [16, 4], rows: [34]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [34]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, rows: [-32 -7 -16 43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-14 -47]}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-14 -7 -16 43]}
- rule: One source covers the result, and neither exceeds it
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -29 39 -23
          -32 -7 -56
      U#1: {dtype: S16, shape: [16, 4], rows: [-37 56]}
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
            7 -51
            -32 14
        U#1: {dtype: S16, rows: [-20 -42 -19]}
  - name: an uncovered row
    breaks: partial-source-covers
    run: |
      BSTART.SFU TPARTMAX, S16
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
            -41
            -53
            42
        U#1:
          dtype: S16
          rows: |
            24 -52 -7
            22 11 44
  - name: a taller right
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 58 10
            -57 -30 -13
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            49
            54
            -20
  - name: a wider left
    breaks: partial-columns-fit
    given:
      tiles:
        T#1: {dtype: S16, rows: [-54 -8 9 11]}
        U#1:
          dtype: S16
          rows: |
            58 -31 -12
            -14 55 33
  - name: a wider right
    breaks: partial-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 -27 57
            -46 -50 -9
        U#1: {dtype: S16, rows: [-55 59 14 53]}
  - name: too few physical columns
    breaks: columns-hold-region
    run: |
      BSTART.SFU TPARTMAX, S16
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
            -29 39 -23
            -32 -7 -56
        U#1: {dtype: S16, shape: [16, 4], rows: [-37 56]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
      BSTART.SFU TPARTMAX, S16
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
            -44 -46 -13
            -35 -55 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            41 -57 40
            33 -35 _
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
            -44 -46 -13
            -35 -55 18
  - name: second source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            41 -57 40
            33 -35 -32
  - name: every source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -44 -46 -13
            -35 -55 18
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            41 -57 40
            33 -35 -32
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
            65492 65490 65523
            65501 65481 18
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            41 65479 40
            33 65501 65504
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
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 35 10 59 33 23}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 23 35 10 59 33}
    run: |
      BSTART.SFU TPARTMAX, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 35 35 59 59 33}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2.5 0.5 -0.75 3.5 -1.75}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.75 -2.5 0.5 -0.75 3.5}
    run: |
      BSTART.SFU TPARTMAX, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.75 0.5 0.5 3.5 3.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            38 49 23 8
            13 38 49 23
            8 13 38 49
            23 8 13 38
            49 23 8 13
            38 49 23 8
            13 38 49 23
            8 13 38 49
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            13 38 49 23
            8 13 38 49
            23 8 13 38
            49 23 8 13
            38 49 23 8
            13 38 49 23
            8 13 38 49
            23 8 13 38
    run: |
      BSTART.SFU TPARTMAX, U32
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
            38 49 49 23
            13 38 49 49
            23 13 38 49
            49 23 13 38
            49 49 23 13
            38 49 49 23
            13 38 49 49
            23 13 38 49
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 29 38 53 46 22}
        U#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 22 29 38 53 46}
    run: |
      BSTART.SFU TPARTMAX, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 29 38 53 53 46}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TPARTMAX, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: 1"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1], pad: snan}
        U#1: {dtype: FP32, rows: [1e-45], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1]}
  - name: "no flag from nan: nan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [0xff800001], pad: snan}
        U#1: {dtype: FP32, rows: [0xbf800001], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP32, rows: [0xbf800001]}
  - name: "invalid from snan: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
        U#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
