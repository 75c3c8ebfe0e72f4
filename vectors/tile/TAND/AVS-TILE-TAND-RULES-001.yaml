id: AVS-TILE-TAND-RULES-001
summary: "TAND: the zero mask; every bit of its operands; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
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
- rule: Every bit of every operand counts
  cases:
  - name: alternate bits 1
    given:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [-1 0x7fffffffffffffff 0x8000000000000000 0x5555555555555555 -1 0x7fffffffffffffff, 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0 0]}
        U#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555*4 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa, 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa]}
    run: |
      BSTART.VEC TAND, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0x5555555555555555 0 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa, 0 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0 0]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 57 35 -16 -9}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 44 -2 -18}
    run: |
      BSTART.VEC TAND, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 40 34 -32 36 56 34 32 -10 40 32 -16 -26}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 11 -46, 3 55 16]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 23 56, 2 -36 31]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-39 -52 20 -58]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-7 -13 -48 -50]}
    run: BSTART.VEC TAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-39 -64 16 -58]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 -42 4, 13 24 49]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 55 8, 53 14 -33]}
    run: BSTART.VEC TAND, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [16 22 0, 5 8 17]}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-37 53 9, 24 52 -42]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [21 -47 34, 28 16 17]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [21 -47 34, 28 16 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-37 53 9, 24 52 -42]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [21 -47 34, 28 16 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-37 53 9, 24 52 _]}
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [40 9 -20, 22 54 -49]}
        U#1: {dtype: S16, shape: [16, 4], rows: [38 -52 -47, 42 44 10]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [40 9 -20, 22 54 -49]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [38 -52 -47, 42 44 10]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [40 9 -20, 22 54 -49]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [38 -52 -47, 42 44 10]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14, -8 -36 14]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5 5, -4 -30 -24 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43 43, -8 -36 14 14]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 8], rows: [19 39 43, -8 -36 14]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [32, 4], rows: [19 39 43, -8 -36 14]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65507 65503 5, 65532 65506 65512]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: U16, shape: [16, 4], rows: [19 39 43, 65528 65500 14]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 -33 5, -4 -30 -24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 39 43, -8 -36 14]}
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
        T#1: {dtype: S16, shape: [2, 64], rows: [25 45 32, -44 -50 35]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-57 -49 -20, -33 36 38]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -57 30, -41 59 21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [56 15 -2, 37 23 -16]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [15 -12 -24, 27 31 9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37 28 42, 23 22 -41]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
