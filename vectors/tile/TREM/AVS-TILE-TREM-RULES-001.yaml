id: AVS-TILE-TREM-RULES-001
summary: "TREM: the zero mask; a large tile; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TREM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [7 10 46, -31 21 25]}
        U#1: {dtype: S16, shape: [16, 4], rows: [13 28 -18, -26 11 -19]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TREM, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 8 46 -15 3}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 55 28 11}
    run: |
      BSTART.SFU TREM, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 8 18 7 3 8 2 40 3 8 46 13 3}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-9 -59 27, -57 -39 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 -35 -46, 28 -10 -7]}
    run: |
      BSTART.SFU TREM, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [17]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-17]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TREM, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [17]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-17]}
    run: |
      BSTART.SFU TREM, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-31 -57 -12 44]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-27 2 -23 44]}
    run: BSTART.SFU TREM, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-4 1 -12 0]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [12 -21 -11, 36 34 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 51 28, -56 46 -53]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [44 -9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [34 8]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TREM, FP16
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
        U#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 -0.75 -0.5, -1.75 1.25 -3]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2.5 3.5 1.5, 1.25 1.75 0.75]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TREM, FP16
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
        T#1: {dtype: FP16, shape: [16, 4], rows: [2.5 3.5 1.5, 1.25 1.75 _]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 -0.75 -0.5, -1.75 1.25 -3]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2.5 3.5 1.5, 1.25 1.75 0.75]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 -0.75 -0.5, -1.75 1.25 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TREM, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [40 58 50, 41 -51 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-34 14 57, 29 -36 21]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [40 58 50, 41 -51 -33]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-34 14 57, 29 -36 21]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [40 58 50, 41 -51 -33]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-34 14 57, 29 -36 21]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TREM, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33, 15 -56 33]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41 -41, 32 15 3 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45 45, 15 -56 33 33]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-8 16 45, 15 -56 33]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-8 16 45, 15 -56 33]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65487 36 65495, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65528 16 45, 15 65480 33]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
    run: |
      BSTART.SFU TREM, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 36 -41, 32 15 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 16 45, 15 -56 33]}
    run: |
      BSTART.SFU TREM, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [15 49 46, -10 48 34]}
        U#1: {dtype: S16, shape: [2, 64], rows: [54 -49 -30, 55 -7 -38]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [56 7 -15, 31 5 40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [55 -46 6, -11 -50 -24]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [34 52 18, -2 -22 11]}
        U#1: {dtype: S16, shape: [16, 4], rows: [25 13 38, 35 57 -27]}
    run: |
      BSTART.SFU TREM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
