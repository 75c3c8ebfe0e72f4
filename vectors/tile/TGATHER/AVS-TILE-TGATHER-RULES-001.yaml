id: AVS-TILE-TGATHER-RULES-001
summary: "TGATHER: the zero mask; what it leaves alone; large tiles; the shape of its indices; layouts; its sources and its destination"
instruction: TGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        29 24
        4 10
        -50 -3
    U#1:
      dtype: U16
      rows: |
        0 2
        2 1
run: |
  BSTART.SFU TGATHER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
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
          shape: [8, 8]
          rows: |
            -55 -25
            -12 59
            27 41
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TGATHER, S16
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
          shape: [8, 8]
          rows: |
            -45 -21
            -30 46
            59 -53
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 1110
          rows: |
            -45 -53
            59 46
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 28 22 26 42 12}
        U#1: {dtype: U16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 1 0 0 0 1}
    run: |
      BSTART.SFU TGATHER, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 512]
          pe_mask: 1000
          valid: [2, 273]
          repeat: true
          rows: |
            42 22 26 42 26
            28 12 28 42 12
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3.5 -0.75 -0.5 -1.5 1.25}
        U#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 36 0 18 35 1}
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          rows: |
            -1.5 -0.75 -0.75 -1.5 -0.5
            -3.5 1.25 -3.5 -1.5 -1.5
            -3.5 -3.5 -0.5 -0.75 -0.5
            -1.5 1.25 -0.5 -0.5 1.25
            1.25 -0.75 -3.5 -0.75 1.25
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -48 55 46 -56
            -49 -48 55 46
            -56 -49 -48 55
            46 -56 -49 -48
        U#1:
          dtype: U16
          pe_mask: 1100
          rows: |
            3 0 1 2
            1 3 0 1
            2 1 3 0
            1 2 1 3
    run: |
      BSTART.SFU TGATHER, S64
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
            46 55 55 55
            -49 -56 46 46
            -56 -48 -49 -56
            -49 -49 55 -48
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 28 13 47 38 40}
        U#1: {dtype: U16, shape: [512, 4], pe_mask: 0001, valid: [267, 3], cycle: 266 0 133 265 1}
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          rows: |
            38 13 13
            28 40 28
            28 28 47
            38 40 47
            40 13 28
- rule: There is one index for each element that moves
  breaks: index-per-element
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -2 54
          -24 28
          -35 -56
  expect: {fault: TileLegality}
  cases:
  - name: a row of indices too many
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0 1
            1 2
            2 0
  - name: a column of indices too many
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0 1 2
            1 2 0
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  given:
    tiles:
      U#1:
        dtype: U16
        rows: |
          2 2
          0 1
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            48 34
            -10 54
            42 39
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            48 39
            -10 54
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            6 -53
            59 23
            36 52
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            36 52
            59 23
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            44 27
            28 46
            24 -42
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            28 -42
            24 46
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            29 6
            10 -35
            -59 41
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -59 41
            29 -35
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -45 -54
            -38 29
            2 -20
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            2 -20
            -45 29
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  given:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 2
          1 1
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            8 39
            -16 54
            48 -53
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          layout: NZ
          rows: |
            -15 40
            30 19
            54 32
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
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
  cases:
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0 2
            2 _
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  breaks: destination-keeps-type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            29 24
            4 10
            65486 65533
  - name: a predicate for U8
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1
            1 1
            1 1
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: No element is picked from outside a valid region
  cases:
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            29 24
            4 10
            -50 -3
        U#1:
          dtype: U16
          pad: 1
          rows: |
            0 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            29 -3
            -50 10
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 128]
          rows: |
            55 2
            35 59
            -29 -12
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            29 -3
            -50 10
