id: AVS-TILE-TCONCAT-RULES-001
summary: "TCONCAT: the zero mask; what it leaves alone; large tiles; layouts; its sources and its destination"
instruction: TCONCAT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -44
        -10
    U#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -55 -41
        44 43
run: |
  BSTART.SFU TCONCAT, S16
  C.B.DIMI 3, ->LB0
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
            -2
            -25
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -40 -16
            -2 28
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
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
      BSTART.SFU TCONCAT, S16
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
            17
            -27
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -56 -59
            52 -48
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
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
            17 -56 -59
            -27 52 -48
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, rows: [8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8]}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, rows: [57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43 7 22 8 57 43]}
    run: |
      BSTART.SFU TCONCAT, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [8 57 43 7 22]}
  - name: many rows and columns
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 11]
          repeat: true
          rows: |
            3 2.5 -2 1.75 0.75
            1.75 0.75 3 2.5 -2
            2.5 -2 1.75 0.75 3
            0.75 3 2.5 -2 1.75
            -2 1.75 0.75 3 2.5
        U#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 22]
          repeat: true
          rows: |
            2.5 -2 1.75 0.75 3
            0.75 3 2.5 -2 1.75
            -2 1.75 0.75 3 2.5
            3 2.5 -2 1.75 0.75
            1.75 0.75 3 2.5 -2
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 2.5 -2 1.75 0.75}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          pe_mask: 1100
          rows: |
            -6
            51
            -18
            -39
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -52 -39 -18
            -6 -52 -39
            51 -6 -52
            -18 51 -6
    run: |
      BSTART.SFU TCONCAT, S64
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
            -6 -52 -39 -18
            51 -6 -52 -39
            -18 51 -6 -52
            -39 -18 51 -6
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            6
            22
            47
            41
            57
        U#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 2]
          repeat: true
          rows: |
            47 57
            41 6
            57 22
            6 47
            22 41
    run: |
      BSTART.SFU TCONCAT, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 6 47 57 22 41}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            6
            4
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -18 -31
            11 7
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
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
            6 -18 -31
            4 11 7
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -15
            -29
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -14 -19
            -10 -37
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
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
            -15 -14 -19
            -29 -10 -37
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            15
            49
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -43 11
            27 -9
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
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
            15 -43 11
            49 27 -9
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            48
            51
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -16 -32
            39 -15
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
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
            48 -16 -32
            51 39 -15
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -34
            57
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            43 -49
            -8 -38
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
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
            -34 43 -49
            57 -8 -38
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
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
            53
            -3
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -2 -54
            4 -40
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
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
            36
            -11
        U#1:
          dtype: S16
          shape: [8, 8]
          layout: NZ
          rows: |
            4 34
            -13 -16
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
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
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -44
            _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -55 -41
            44 _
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
            65492
            65526
  - name: second source of U16
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            65481 65495
            44 43
  - name: a predicate for U8
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1
            1
        U#1:
          dtype: U8
          shape: [16, 8]
          rows: |
            22 9
            48 40
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 3, ->LB0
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
            -44
            -10
        U#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            -55 -41
            44 43
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -44 -55 -41
            -10 44 43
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
            -26
            52
        U#1:
          dtype: S16
          shape: [8, 128]
          rows: |
            -11 -22
            -4 59
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -44 -55 -41
            -10 44 43
