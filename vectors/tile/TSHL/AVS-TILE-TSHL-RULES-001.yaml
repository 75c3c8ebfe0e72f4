id: AVS-TILE-TSHL-RULES-001
summary: "TSHL: the zero mask; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSHL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 36 -22, 23 21 -51]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 4 19, 37 35 -46]}
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSHL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 8 43 11 -12}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -58 15 56}
    run: |
      BSTART.VEC TSHL, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 512 1409024 0x0b000000 -768 262144 0x2b000000 704 -393216 0x08000000 2752 360448 0xf4000000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [44 -29 6, -17 -56 5]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 14 -43, -24 32 4]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [13 50 9 7]}
        U#1: {dtype: S16, shape: [16, 4], rows: [49 31 14 54]}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [26 0 16384 448]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [14 -41 46, 50 55 -28]}
        U#1: {dtype: S16, shape: [16, 4], rows: [59 45 -21, 24 56 57]}
    run: BSTART.VEC TSHL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [28672 -8192 28672, 12800 14080 -14336]}
- rule: A source is allocated
  run: |
    BSTART.VEC TSHL, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 -41 10, 33 5 22]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -48 -4, -55 43 -33]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TSHL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -48 -4, -55 43 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 -41 10, 33 5 22]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -48 -4, -55 43 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-35 -41 10, 33 5 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TSHL, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [28 -46 10, 33 -39 -12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 23 -47, -49 -45 38]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [28 -46 10, 33 -39 -12]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [43 23 -47, -49 -45 38]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [28 -46 10, 33 -39 -12]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [43 23 -47, -49 -45 38]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TSHL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57, -21 16 57]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12 -12, -32 10 48 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33 33, -21 16 57 57]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-39 44 33, -21 16 57]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-39 44 33, -21 16 57]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65523 65486 65524, 65504 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65497 44 33, 65515 16 57]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
    run: |
      BSTART.VEC TSHL, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -50 -12, -32 10 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 44 33, -21 16 57]}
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
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-37 -34 28, -51 18 -23]}
        U#1: {dtype: S16, shape: [2, 64], rows: [48 27 -7, 5 -37 6]}
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [28 -42 -30, -57 48 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32 -40 -47, -54 -34 15]}
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 -59 30, -55 52 53]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 37 -56, 49 15 -29]}
    run: |
      BSTART.VEC TSHL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
