id: AVS-TILE-TSHR-RULES-001
summary: "TSHR: the zero mask; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSHR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 2 -6, -3 -41 -39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-29 47 -32, -40 50 -52]}
    run: |
      BSTART.VEC TSHR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSHR, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -36 23 -16 30}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -40 -2 -32}
    run: |
      BSTART.VEC TSHR, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -1 0 -16 0 -1 23 -1 0 -36 0 -1 30}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -57 21, -7 26 37]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-6 23 -30, -33 -8 -4]}
    run: |
      BSTART.VEC TSHR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-16 35 2 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 45 57]}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16 0 0 -1]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-42 40 16, -12 36 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-33 -12 37, 43 14 56]}
    run: BSTART.VEC TSHR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1 2 0, -1 0 -1]}
- rule: A source is allocated
  run: |
    BSTART.VEC TSHR, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [23 33 54, 44 12 -37]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 27 4, 37 29 17]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TSHR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 27 4, 37 29 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 33 54, 44 12 -37]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 27 4, 37 29 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 33 54, 44 12 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TSHR, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-33 4 44, 17 -55 45]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-6 -48 -33, 31 22 -35]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-33 4 44, 17 -55 45]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-6 -48 -33, 31 22 -35]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-33 4 44, 17 -55 45]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-6 -48 -33, 31 22 -35]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TSHR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55, 57 44 -55]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17 -17, -36 11 -18 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8 8, 57 44 -55 -55]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-46 52 8, 57 44 -55]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-46 52 8, 57 44 -55]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [59 12 65519, 65500 11 65518]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65490 52 8, 57 44 65481]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
    run: |
      BSTART.VEC TSHR, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [59 12 -17, -36 11 -18]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 52 8, 57 44 -55]}
    run: |
      BSTART.VEC TSHR, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [57 -19 8, 21 11 17]}
        U#1: {dtype: S16, shape: [2, 64], rows: [30 9 36, -35 -14 -11]}
    run: |
      BSTART.VEC TSHR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 37 58, -39 7 26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [50 -5 -7, -44 -59 -37]}
    run: |
      BSTART.VEC TSHR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -54 15, -31 -4 56]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 27 3, -47 24 39]}
    run: |
      BSTART.VEC TSHR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
