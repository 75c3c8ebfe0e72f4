id: AVS-TILE-TTRANS-RULES-001
summary: "TTRANS: the zero mask; what it leaves alone; large tiles; layouts; its sources and its destination"
instruction: TTRANS
origin: avs fill, with the model's results
run: |
  BSTART.SFU TTRANS, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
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
            30 13 46
            -8 -57 12
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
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
            37 -55 51
            3 50 25
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 1110
          rows: |
            37 3
            -55 50
            51 25
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 48 4 58 23 29}
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [512, 2], pe_mask: 1000, valid: [273, 2], cycle: 48 23 4 29 58}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2.5 1.5 -1.75 -3 2}
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 37, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [33, 37], cycle: -2.5 -3 1.5 2 -1.75}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            36 30 21 28
            54 36 30 21
            28 54 36 30
            21 28 54 36
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            36 54 28 21
            30 36 54 28
            21 30 36 54
            28 21 30 36
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 18 59 28 44 3}
    run: |
      BSTART.SFU TTRANS, U64
      B.DIM zero, 0x10b, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [4, 512], pe_mask: 0001, valid: [3, 267], cycle: 18 44 59 3 28}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -32 -39 10
            36 -43 -5
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -32 36
            -39 -43
            10 -5
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -50 -27 46
            48 -28 47
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -50 48
            -27 -28
            46 47
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -19 -44 -36
            -29 20 52
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -19 -29
            -44 20
            -36 52
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -53 59 25
            54 -51 -2
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -53 54
            59 -51
            25 -2
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -14 36 38
            -48 2 -27
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -14 -48
            36 2
            38 -27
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
            -2 48 28
            -11 55 -53
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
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
            -45 22 -19
            17 -31 -3
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -13 7 29
            55 21 _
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
            65523 7 29
            55 21 65498
  - name: a predicate for U8
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 1
            1 1 1
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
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
            -13 7 29
            55 21 -38
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -13 55
            7 21
            29 -38
- rule: The destination holds its valid region, in a power of two of columns
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -13 7 29
          55 21 -38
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
            -16 2 -47
            46 -6 -32
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -13 7 29
            55 21 -38
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -13 55
            7 21
            29 -38
