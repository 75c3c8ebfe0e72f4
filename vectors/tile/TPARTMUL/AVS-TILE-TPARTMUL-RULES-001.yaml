id: AVS-TILE-TPARTMUL-RULES-001
summary: "TPARTMUL: the zero mask; what it leaves alone; sources of different sizes; the shape of its result; its sources and header; large tiles; numeric flags"
instruction: TPARTMUL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -48 40 -52
        -25 56 47
    U#1:
      dtype: S16
      rows: |
        -25 -36 28
        49 33 54
run: |
  BSTART.SFU TPARTMUL, S16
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
            -56 15 52
            -30 -42 -59
        U#1: {dtype: S16, shape: [16, 4], rows: [45 9]}
    run: |
      BSTART.SFU TPARTMUL, S16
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
      BSTART.SFU TPARTMUL, S16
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
            -10 49 -8
            40 -54 48
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32 40]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TPARTMUL, S16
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
            320 1960 -8
            40 -54 48
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            13 -49 8
            -37 -6 -31
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -17
            -58
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -221 -49 8
            2146 -6 -31
  - name: a shorter right
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            57 18
            -4 -41
            24 -14
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -41 -14
            -6 2
    run: |
      BSTART.SFU TPARTMUL, S16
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
            -2337 -252
            24 -82
            24 -14
  - name: a smaller left
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          pad: 7
          rows: |
            -58 52
            29 50
        U#1:
          dtype: S16
          pad: 7
          rows: |
            34 36 -24 -55
            54 51 -27 3
            -41 26 -15 33
    run: |
      BSTART.SFU TPARTMUL, S16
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
            -1972 1872 -24 -55
            1566 2550 -27 3
            -41 26 -15 33
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: S16, shape: [1, 512], valid: [1, 273], repeat: true, rows: [-3]}
    run: |
      BSTART.SFU TPARTMUL, S16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 512], rows: [-21*270 -3 -3 -3]}
- rule: A copied element keeps its bits, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [8 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 -18 -38
            -32 -43 -23
        U#1: {dtype: S16, rows: [2 12]}
    run: |
      BSTART.SFU TPARTMUL, S16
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
            -62 -216 -38
            -32 -43 -23
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-30]}
      U#1: {dtype: S16, shape: [16, 4], rows: [29]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [29]}
    run: |
      BSTART.SFU TPARTMUL, S16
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
        T#1: {dtype: S16, rows: [53 -49 59 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [20 25]}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1060 -1225 59 2]}
- rule: One source covers the result, and neither exceeds it
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -31 -18 -38
          -32 -43 -23
      U#1: {dtype: S16, shape: [16, 4], rows: [2 12]}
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
            -10 22
            -38 12
        U#1: {dtype: S16, rows: [-8 45 -51]}
  - name: an uncovered row
    breaks: partial-source-covers
    run: |
      BSTART.SFU TPARTMUL, S16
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
            -9
            23
            18
        U#1:
          dtype: S16
          rows: |
            45 -43 -11
            53 -26 27
  - name: a taller right
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            50 -32 20
            -26 -59 2
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -43
            44
            -20
  - name: a wider left
    breaks: partial-columns-fit
    given:
      tiles:
        T#1: {dtype: S16, rows: [-19 23 57 -35]}
        U#1:
          dtype: S16
          rows: |
            -38 22 -3
            14 -27 -33
  - name: a wider right
    breaks: partial-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 -16 22
            -51 18 -39
        U#1: {dtype: S16, rows: [16 -12 -58 20]}
  - name: too few physical columns
    breaks: columns-hold-region
    run: |
      BSTART.SFU TPARTMUL, S16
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
            -31 -18 -38
            -32 -43 -23
        U#1: {dtype: S16, shape: [16, 4], rows: [2 12]}
    run: |
      BSTART.SFU TPARTMUL, S16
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
      BSTART.SFU TPARTMUL, S16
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
            -48 40 -52
            -25 56 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -25 -36 28
            49 33 _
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
            -48 40 -52
            -25 56 47
  - name: second source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -25 -36 28
            49 33 54
  - name: every source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -48 40 -52
            -25 56 47
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -25 -36 28
            49 33 54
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
            65488 40 65484
            65511 56 47
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65511 65500 28
            49 33 54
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
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 15 7 38 6 25}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 25 15 7 38 6}
    run: |
      BSTART.SFU TPARTMUL, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 119 105 10 228 150}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.25 0.75 -3 0.5 1.75}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 1.25 0.75 -3 0.5}
    run: |
      BSTART.SFU TPARTMUL, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2.1875 0.9375 -2.25 -1.5 0.875}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            32 22 56 33
            14 32 22 56
            33 14 32 22
            56 33 14 32
            22 56 33 14
            32 22 56 33
            14 32 22 56
            33 14 32 22
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            14 32 22 56
            33 14 32 22
            56 33 14 32
            22 56 33 14
            32 22 56 33
            14 32 22 56
            33 14 32 22
            56 33 14 32
    run: |
      BSTART.SFU TPARTMUL, U32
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
            448 704 1232 1848
            462 448 704 1232
            1848 462 448 704
            1232 1848 462 448
            704 1232 1848 462
            448 704 1232 1848
            462 448 704 1232
            1848 462 448 704
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 24 21 11 56 20}
        U#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 20 24 21 11 56}
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 480 504 231 616 1120}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TPARTMUL, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from inf: -inf"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [-inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-inf]}
  - name: "no flag from -nan: inf"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [inf], pad: snan}
        U#1: {dtype: FP16, rows: [0xfe01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [snan], pad: snan}
        U#1: {dtype: FP16, rows: [0xfe01], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "inexact from 1+ulp: 1+ulp"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [1.001], pad: snan}
        U#1: {dtype: FP16, rows: [1.001], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: FP16, rows: [1.002]}
  - name: "overflow and inexact from 1.5: max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [65504], pad: snan}
        U#1: {dtype: FP16, rows: [1.5], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: "underflow and inexact from tiny: -0.25"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [-0.25], pad: snan}
        U#1: {dtype: FP16, rows: [6e-8], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [-0]}
