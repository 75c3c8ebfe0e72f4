id: AVS-TILE-TOR-RULES-001
summary: "TOR: the zero mask; every bit of its operands; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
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
- rule: Every bit of every operand counts
  cases:
  - name: alternate bits 1
    given:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa -1 0x7fffffffffffffff 0 0x5555555555555555 0x8000000000000000, -1 0x5555555555555555 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff]}
        U#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555*4]}
    run: |
      BSTART.VEC TOR, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa -1 -1 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa, -1 -1 0x5555555555555555 0xd555555555555555 -1 0x7fffffffffffffff]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -32 30 -43 -24}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 30 -15 29}
    run: |
      BSTART.VEC TOR, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -2 -1 -35 -2 -15 31 -33 -7 -3 30 -11 -3}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 9 -43, 55 -53 -45]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-37 39 47, 40 -52 -25]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [15 32 11 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-40 53 16 15]}
    run: BSTART.VEC TOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-33 53 27 -33]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-42 7 23, -20 -9 -15]}
        U#1: {dtype: S16, shape: [16, 4], rows: [51 16 21, 8 39 -41]}
    run: BSTART.VEC TOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-9 23 23, -20 -9 -9]}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 -13 -30, 33 -8 -43]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [24 54 19, -32 27 -44]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [24 54 19, -32 27 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 -13 -30, 33 -8 -43]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [24 54 19, -32 27 -44]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 -13 -30, 33 -8 _]}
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-3 36 51, -46 39 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18 20 -40, -44 23 -52]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-3 36 51, -46 39 -33]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [18 20 -40, -44 23 -52]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-3 36 51, -46 39 -33]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [18 20 -40, -44 23 -52]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37, 31 46 -37]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44 44, -40 49 17 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10 -10, 31 46 -37 -37]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-49 12 -10, 31 46 -37]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [53 65502 44, 65496 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65487 12 65526, 31 46 65499]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -34 44, -40 49 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 12 -10, 31 46 -37]}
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
        T#1: {dtype: S16, shape: [2, 64], rows: [31 -23 -47, -53 -10 34]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-22 -28 37, -51 -24 47]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-26 -35 -24, 40 -4 -41]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-17 -41 9, 29 54 -51]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [20 -57 46, 40 7 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-55 25 -57, -53 -42 45]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
