id: AVS-TILE-TMUL-RULES-001
summary: "TMUL: the zero mask; a large tile; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-38 -41 12, 36 -14 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-7 -50 -30, 10 25 -41]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TMUL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 13 2 -38 -10}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 21 56 -9}
    run: |
      BSTART.VEC TMUL, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 273 112 342 -210 728 -18 -798 -560 -117 42 -2128 90}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 -18 50, -4 -38 -34]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-51 -42 26, -27 15 55]}
    run: |
      BSTART.VEC TMUL, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-57]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-35]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-57]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-35]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 33 21 31]}
        U#1: {dtype: S16, shape: [16, 4], rows: [6 -40 50 -38]}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [300 -1320 1050 -1178]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [58 44 45, -37 50 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [42 -12 -44, -28 -31 -3]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [31 -41]}
        U#1: {dtype: S16, shape: [16, 4], rows: [17 56]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.VEC TMUL, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [43 30 33, 41 38 58]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 -43 -26, -36 -44 -4]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 -43 -26, -36 -44 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 30 33, 41 38 58]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 -43 -26, -36 -44 -4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 30 33, 41 38 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-37 53 33, -43 28 31]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -46 3, -38 21 51]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 53 33, -43 28 31]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [24 -46 3, -38 21 51]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-37 53 33, -43 28 31]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [24 -46 3, -38 21 51]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5, 25 -14 -5]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37 -37, -36 -29 48 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47 47, 25 -14 -5 -5]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-2 31 47, 25 -14 -5]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [38 33 65499, 65500 65507 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65534 31 47, 25 65522 65531]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
    run: |
      BSTART.VEC TMUL, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [38 33 -37, -36 -29 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 31 47, 25 -14 -5]}
    run: |
      BSTART.VEC TMUL, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [54 13 -24, -2 20 -15]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-32 -53 -21, 44 42 15]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 -5 -45, -11 -31 -8]}
        U#1: {dtype: S16, shape: [16, 4], rows: [36 22 42, 23 20 21]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [52 42 -48, -5 49 55]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-51 -13 42, -56 -41 -49]}
    run: |
      BSTART.VEC TMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
