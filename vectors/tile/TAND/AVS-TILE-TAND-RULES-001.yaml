id: AVS-TILE-TAND-RULES-001
summary: "TAND: the zero mask; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TAND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 -44 -35, 43 -21 9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-26 -13 -51, 22 10 -19]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TAND, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 56 -15 24 19}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -6 -45 52}
    run: |
      BSTART.VEC TAND, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 56 -47 16 18 16 48 24 19 48 -16 16 16}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 -47 19, -35 -48 -42]}
        U#1: {dtype: S16, shape: [16, 4], rows: [34 29 48, 26 -41 11]}
    run: |
      BSTART.VEC TAND, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -2 45 23]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -44 4 -10]}
    run: BSTART.VEC TAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [10 -44 4 22]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 -58 56, 5 -36 -39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-13 58 27, -49 -23 48]}
    run: BSTART.VEC TAND, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [16 2 24, 5 -56 16]}
- rule: A source is allocated
  run: |
    BSTART.VEC TAND, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -18 22, 29 -45 34]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 26 12, 31 25 33]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TAND, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 26 12, 31 25 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -18 22, 29 -45 34]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 26 12, 31 25 33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -18 22, 29 -45 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TAND, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-22 -40 7, -4 -10 8]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-24 -2 59, 10 -7 -45]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -40 7, -4 -10 8]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-24 -2 59, 10 -7 -45]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-22 -40 7, -4 -10 8]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-24 -2 59, 10 -7 -45]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TAND, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43, 49 -29 -43]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28 -28, -45 2 -9 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33 33, 49 -29 -43 -43]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 8], rows: [48 57 33, 49 -29 -43]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [32, 4], rows: [48 57 33, 49 -29 -43]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65519 65482 65508, 65491 2 65527]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: U16, shape: [16, 4], rows: [48 57 33, 49 65507 65493]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
    run: |
      BSTART.VEC TAND, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 -54 -28, -45 2 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [48 57 33, 49 -29 -43]}
    run: |
      BSTART.VEC TAND, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [11 -52 -31, -36 6 44]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-48 -8 -27, -35 2 17]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [7 -8 50, -5 -40 -46]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37 4 46, 34 3 -24]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [15 -7 39, -32 8 -5]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 -49 -45, 7 47 26]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
