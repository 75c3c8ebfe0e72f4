id: AVS-TILE-TSUB-RULES-001
summary: "TSUB: the zero mask; a large tile; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-52 41 -22, 40 21 44]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -31 -50, -30 57 -20]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 29 -25 42 5}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -37 7 34}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 66 -32 8 42 22 -59 79 -2 -5 12 35 -29}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-35 -15 9, -55 -43 -4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-24 -52 35, -39 -56 22]}
    run: |
      BSTART.VEC TSUB, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [11]}
      U#1: {dtype: S16, shape: [64, 1], rows: [46]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [11]}
        U#1: {dtype: S16, shape: [64, 1], rows: [46]}
    run: |
      BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-12 34 25 -54]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 14 -53 -50]}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-7 20 78 -4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [5 -54 -29, 42 45 -28]}
        U#1: {dtype: S16, shape: [16, 4], rows: [5 -41 -3, -23 -27 -14]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -54]}
        U#1: {dtype: S16, shape: [16, 4], rows: [54 -3]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.VEC TSUB, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 39 -17, 42 4 15]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-59 -52 34, 43 42 -3]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-59 -52 34, 43 42 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 39 -17, 42 4 15]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-59 -52 34, 43 42 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 39 -17, 42 4 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [13 -39 -50, -48 -55 27]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 -44 15, -56 2 46]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -39 -50, -48 -55 27]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -44 15, -56 2 46]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [13 -39 -50, -48 -55 27]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -44 15, -56 2 46]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46, -32 23 46]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21 -21, -51 27 39 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47 -47, -32 23 46 46]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 8], rows: [3 50 -47, -32 23 46]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [32, 4], rows: [3 50 -47, -32 23 46]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65491 65520 65515, 65485 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: U16, shape: [16, 4], rows: [3 50 65489, 65504 23 46]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
    run: |
      BSTART.VEC TSUB, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 -21, -51 27 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 50 -47, -32 23 46]}
    run: |
      BSTART.VEC TSUB, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [29 26 18, 15 -55 45]}
        U#1: {dtype: S16, shape: [2, 64], rows: [33 -47 4, -16 11 -45]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 -28 42, 26 19 24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 -44 18, 35 -30 -4]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -9 -55, 18 -26 -45]}
        U#1: {dtype: S16, shape: [16, 4], rows: [7 -43 37, 16 25 8]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
