id: AVS-TILE-TINSERT-RULES-001
summary: "TINSERT: the zero mask; what it leaves alone; large tiles; layouts; its sources and its destination"
instruction: TINSERT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        33 52
        56 54
        17 39
    U#1: {dtype: S16, shape: [8, 8], rows: [5 31]}
run: |
  BSTART.SFU TINSERT, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 0, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            52 53
            55 46
            29 -16
        U#1: {dtype: S16, shape: [8, 8], rows: [-31 52]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  tags: [version-specific]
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
            58 55
            -25 -30
            -42 14
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, shape: [8, 8], rows: [27 -11]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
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
            58 55
            -25 -30
            27 -11
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 10 19 50 28 23}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 19 21 15 36 18}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 19 21 15 36 18}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2 0.5 1.75 0.75 -3}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 1.75 -2 2.5 0.5}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 1.75 -2 2.5 0.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            47 46 38 11
            -32 47 46 38
            11 -32 47 46
            38 11 -32 47
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            19 15 -22 32
            39 19 15 -22
            32 39 19 15
            -22 32 39 19
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            19 15 -22 32
            39 19 15 -22
            32 39 19 15
            -22 32 39 19
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity, version-specific]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 30 9 15 58 50}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 27 46 35 9 53}
    run: |
      BSTART.SFU TINSERT, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 27 46 35 9 53}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  tags: [version-specific]
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -53 52
            -15 -34
            -36 59
        U#1: {dtype: S16, shape: [16, 16], rows: [-34 27]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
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
            -53 52
            -15 -34
            -34 27
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            56 27
            -30 48
            3 -19
        U#1: {dtype: S16, shape: [16, 16], rows: [51 -16]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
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
            56 27
            -30 48
            51 -16
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -25 43
            20 33
            22 36
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-25 57]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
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
            -25 43
            20 33
            -25 57
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            31 22
            -35 2
            -37 38
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-45 56]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            31 22
            -35 2
            -45 56
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -6 42
            -17 -5
            16 -8
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-26 17]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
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
            -6 42
            -17 -5
            -26 17
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        layout: NZ
        rows: |
          23 -37
          25 -59
          44 2
      U#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [17 -28]}
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  tags: [version-specific]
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
  tags: [undefined-elements, version-specific]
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
            33 52
            56 54
            17 _
  - name: second source partly undefined
    given:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [5 _]}
- rule: The data has the bundle's type
  tags: [version-specific]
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
            33 52
            56 54
            17 39
  - name: second source of U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [5 31]}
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
        U#1: {dtype: U8, shape: [16, 8], rows: [6 26]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: No element is picked from outside a valid region
  tags: [version-specific]
  cases:
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            33 52
            56 54
            17 39
        U#1: {dtype: S16, shape: [8, 8], rows: [5 31], pad: 1}
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            33 52
            56 54
            5 31
- rule: The destination holds its valid region, in a power of two of columns
  tags: [version-specific]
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
            46 25
            55 47
            28 -9
        U#1: {dtype: S16, shape: [8, 128], rows: [23 -43]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB2
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            33 52
            56 54
            5 31
