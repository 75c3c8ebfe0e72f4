id: AVS-TILE-TXOR-RULES-001
summary: "TXOR: the zero mask; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TXOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [12 11 -56, 23 -13 -46]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 10 -14, 9 -48 53]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -38 41 44 32}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -21 41 -10}
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 49 0 -38 -53 -13 -33 -57 9 44 -62 5 -42}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 2 -30, -27 45 -14]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -18 31, 15 11 6]}
    run: |
      BSTART.VEC TXOR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 28 3 -5]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 25 7 -51]}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [41 5 4 54]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 -48 -11, 20 19 -52]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 10 58, 34 -38 14]}
    run: BSTART.VEC TXOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [53 -38 -49, 54 -55 -62]}
- rule: A source is allocated
  run: |
    BSTART.VEC TXOR, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 -24 21, -17 31 -4]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 -30 -24, -20 -48 40]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TXOR, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 -30 -24, -20 -48 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 -24 21, -17 31 -4]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 -30 -24, -20 -48 40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 -24 21, -17 31 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TXOR, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-9 39 -10, 17 -46 23]}
        U#1: {dtype: S16, shape: [16, 4], rows: [55 -51 -35, 57 -5 -48]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-9 39 -10, 17 -46 23]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [55 -51 -35, 57 -5 -48]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-9 39 -10, 17 -46 23]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [55 -51 -35, 57 -5 -48]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TXOR, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56, 51 48 56]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25 -25, 11 41 -47 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35 35, 51 48 56 56]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-39 11 35, 51 48 56]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-39 11 35, 51 48 56]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [35 65481 65511, 11 41 65489]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65497 11 35, 51 48 56]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -55 -25, 11 41 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 11 35, 51 48 56]}
    run: |
      BSTART.VEC TXOR, S16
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
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [51 59 -31, 17 -34 -50]}
        U#1: {dtype: S16, shape: [2, 64], rows: [43 56 21, 50 5 32]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -40 -14, 37 6 -46]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18 -53 -21, -42 57 3]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [56 16 -28, 42 18 -12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -43 -21, -25 55 -19]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
