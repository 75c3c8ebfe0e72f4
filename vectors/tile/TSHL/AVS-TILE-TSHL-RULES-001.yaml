id: AVS-TILE-TSHL-RULES-001
summary: "TSHL: the zero mask; what it leaves alone; large tiles; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSHL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        57 9 33
        38 -58 50
    U#1:
      dtype: S16
      rows: |
        56 49 31
        -14 -54 -33
run: |
  BSTART.VEC TSHL, S16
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
            33 36 -22
            23 21 -51
        U#1:
          dtype: S16
          rows: |
            58 4 19
            37 35 -46
    run: |
      BSTART.VEC TSHL, S16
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
      BSTART.VEC TSHL, S16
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
            8 43 11
            -12 27 23
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -19 -2 -34
            -32 -10 42
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TSHL, S16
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
            0 -16384 -16384
            -12 1728 23552
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 2 29 43 14}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 14 37 2 29 43}
    run: |
      BSTART.VEC TSHL, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 64 64 116 96 112}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 17 31 37 53 28}
        U#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 28 17 31 37 53}
    run: |
      BSTART.VEC TSHL, U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 4096 62 32768 1696 896}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -51 22 -42 -57
            -25 -51 22 -42
            -57 -25 -51 22
            -42 -57 -25 -51
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -25 -51 22 -42
            -57 -25 -51 22
            -42 -57 -25 -51
            22 -42 -57 -25
    run: |
      BSTART.VEC TSHL, S64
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
            0xffffe68000000000 180224 0xfffffffff5800000 0xfffffffff1c00000
            -3200 0xffffe68000000000 180224 0xfffffffff5800000
            0xfffffffff1c00000 -3200 0xffffe68000000000 180224
            0xfffffffff5800000 0xfffffffff1c00000 -3200 0xffffe68000000000
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 41 22 59 36 39}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 39 41 22 59 36}
    run: |
      BSTART.VEC TSHL, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 0x0000148000000000 0x00002c0000000000 0x000000000ec00000 0x2000000000000000 0x0000027000000000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 38 -2
            -12 -8 22
        U#1:
          dtype: S16
          rows: |
            58 15 -56
            -44 -2 20
    run: |
      BSTART.VEC TSHL, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-47 -53 -9 30]}
        U#1: {dtype: S16, rows: [40 46 -18 -50]}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-12032 -16384 -16384 -32768]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -27 51 -16
            25 39 -46
        U#1:
          dtype: S16
          rows: |
            -40 -41 -55
            43 30 36
    run: BSTART.VEC TSHL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -6912 6528 -8192
            -14336 -16384 -736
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
            -32 18 43
            30 -4 46
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -33 35
            -4 49 59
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
            -14 -33 35
            -4 49 _
        U#1:
          dtype: S16
          rows: |
            -32 18 43
            30 -4 46
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -33 35
            -4 49 59
        U#1:
          dtype: S16
          rows: |
            -32 18 43
            30 -4 _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          25 20 21
          36 -44 -55
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          24 -36 26
          38 25 18
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            24 -36 26
            38 25 18
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            25 20 21
            36 -44 -55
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
            57 9 33
            38 -58 50
            38 -58 50
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            56 49 31
            -14 -54 -33
            -14 -54 -33
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            57 9 33 33
            38 -58 50 50
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            56 49 31 31
            -14 -54 -33 -33
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [56 49 31], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            57 9 33
            38 -58 50
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            56 49 31
            -14 -54 -33
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            57 9 33
            38 -58 50
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            56 49 31
            -14 -54 -33
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            57 9 33
            38 65478 50
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            56 49 31
            65522 65482 65503
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TSHL, U16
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
      BSTART.VEC TSHL, S16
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
            55 28 22
            -36 -51 8
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -24 21 58
            12 -25 17
    run: |
      BSTART.VEC TSHL, S16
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
            43 33 -24
            -41 -31 59
        U#1:
          dtype: S16
          rows: |
            5 22 47
            52 45 43
    run: |
      BSTART.VEC TSHL, S16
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
            39 12 -30
            -46 -49 -7
        U#1:
          dtype: S16
          rows: |
            -45 -38 -26
            43 10 24
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
