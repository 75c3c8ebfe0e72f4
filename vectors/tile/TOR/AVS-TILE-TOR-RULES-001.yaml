id: AVS-TILE-TOR-RULES-001
summary: "TOR: the zero mask; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 21 -35, 32 4 -26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-21 47 -54, -11 -3 16]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TOR, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 33 -14 32 36}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -30 47 -3}
    run: |
      BSTART.VEC TOR, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -29 -1 -3 -26 47 -1 -30 47 -3 -14 47 -3}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-30 -11 -22, -13 -2 8]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 -14 19, 56 -10 -15]}
    run: |
      BSTART.VEC TOR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [45 -28 41 6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-4 -37 -39 47]}
    run: BSTART.VEC TOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-3 -1 -7 47]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 22 14, 55 31 47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-50 25 40, 53 -16 15]}
    run: BSTART.VEC TOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-50 31 46, 55 -1 47]}
- rule: A source is allocated
  run: |
    BSTART.VEC TOR, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 39 41, -12 2 -33]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 9 15, -36 -2 28]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TOR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [20 9 15, -36 -2 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 39 41, -12 2 -33]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 9 15, -36 -2 28]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 39 41, -12 2 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TOR, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [32 -27 44, 10 53 19]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-33 -8 43, 39 23 -37]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32 -27 44, 10 53 19]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-33 -8 43, 39 23 -37]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [32 -27 44, 10 53 19]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-33 -8 43, 39 23 -37]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TOR, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24, 23 -52 -24]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46 -46, -39 -33 -40 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44 44, 23 -52 -24 -24]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-20 40 44, 23 -52 -24]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65500 51 65490, 65497 65503 65496]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65516 40 44, 23 65484 65512]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
    run: |
      BSTART.VEC TOR, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 51 -46, -39 -33 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 40 44, 23 -52 -24]}
    run: |
      BSTART.VEC TOR, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [34 -44 -40, -49 17 -9]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-12 10 -31, -46 37 54]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 -47 53, 10 34 14]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-28 -37 51, 24 -47 42]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-35 24 40, 4 41 -52]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-41 9 29, 54 -51 16]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
