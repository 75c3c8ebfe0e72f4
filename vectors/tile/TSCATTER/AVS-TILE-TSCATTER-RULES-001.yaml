id: AVS-TILE-TSCATTER-RULES-001
summary: "TSCATTER: the zero mask; what it leaves alone; large tiles; negative indices; the shape of its indices; layouts; its sources and its destination"
instruction: TSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        7 -55
        53 -2
    U#1:
      dtype: U16
      rows: |
        1 2
        0 1
run: |
  BSTART.SFU TSCATTER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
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
            -27 -54
            -11 21
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TSCATTER, S16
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
            -39 38
            32 -13
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 1110
          pad: 0
          rows: |
            -39 0
            32 -13
            0 38
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 58 7 51 11}
        U#1:
          dtype: U16
          shape: [2, 512]
          pe_mask: 1000
          valid: [2, 273]
          repeat: true
          rows: |
            1
            0
    run: |
      BSTART.SFU TSCATTER, U8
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
          pad: 0
          rows: |
            51 11 44 58 7
            44 58 7 51 11
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.5 1.25 0.75 2 3}
        U#1:
          dtype: U16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          rows: |
            36
            35
            34
            33
            32
            31
            30
            29
            28
            27
            26
            25
            24
            23
            22
            21
            20
            19
            18
            17
            16
            15
            14
            13
            12
            11
            10
            9
            8
            7
            6
            5
            4
            3
            2
            1
            0
    run: |
      BSTART.SFU TSCATTER, FP16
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
          pad: 0
          rows: |
            2 3 -1.5 1.25 0.75
            -1.5 1.25 0.75 2 3
            0.75 2 3 -1.5 1.25
            3 -1.5 1.25 0.75 2
            1.25 0.75 2 3 -1.5
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -18 -43 20 54
            -25 -18 -43 20
            54 -25 -18 -43
            20 54 -25 -18
        U#1:
          dtype: U16
          pe_mask: 1100
          rows: |
            3*4
            2*4
            1*4
            0*4
    run: |
      BSTART.SFU TSCATTER, S64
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
            20 54 -25 -18
            54 -25 -18 -43
            -25 -18 -43 20
            -18 -43 20 54
- rule: An index, at its full width, is one of the valid rows
  breaks: index-not-negative
  expect: {fault: TileLegality}
  cases:
  - name: "-1 in S16"
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -36 5
            -47 -50
        U#1:
          dtype: S16
          rows: |
            2 2
            0 -1
  - name: "-1 in S32"
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            30 6
            -20 -32
        U#1:
          dtype: S32
          rows: |
            0 2
            1 -1
  - name: "-1 in S64"
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            52 -43
            33 42
        U#1:
          dtype: S64
          rows: |
            1 2
            2 -1
  - name: the least S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            41 -10
            -47 -46
        U#1:
          dtype: S16
          rows: |
            0 2
            1 -32767
- rule: There is one index for each element that moves
  breaks: index-per-element
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          53 -56
          -45 54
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
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            46 47
            -21 22
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: 0
          rows: |
            0 0
            46 22
            -21 47
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            4 -12
            48 14
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          pad: 0
          rows: |
            0 0
            4 14
            48 -12
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            34 -35
            -38 39
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pad: 0
          rows: |
            -38 0
            34 39
            0 -35
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -16 36
            -24 30
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          pad: 0
          rows: |
            -24 0
            0 30
            -16 36
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -4 44
            21 -59
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: 0
          rows: |
            0 0
            21 -59
            -4 44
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
            -58 -44
            -19 -18
        U#1:
          dtype: U16
          rows: |
            0 2
            2 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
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
            -20 -15
            38 -3
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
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
            7 -55
            53 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            1 2
            0 _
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
            7 65481
            53 65534
  - name: a predicate for U8
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1
            1 1
        U#1:
          dtype: U16
          rows: |
            0 2
            2 1
    run: |
      BSTART.SFU TSCATTER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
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
            7 -55
            53 -2
        U#1:
          dtype: U16
          pad: 1
          rows: |
            1 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            53 0
            7 -2
            0 -55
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
            31 17
            56 10
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            53 0
            7 -2
            0 -55
