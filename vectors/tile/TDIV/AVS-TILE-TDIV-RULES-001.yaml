id: AVS-TILE-TDIV-RULES-001
summary: "TDIV: the zero mask; a large tile; a second type of code 0; missing and zero dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -17 25, 24 36 -37]}
        U#1: {dtype: S16, shape: [16, 4], rows: [16 -33 27, 2 18 34]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 12 31 56 -22}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 45 52 -57}
    run: |
      BSTART.SFU TDIV, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0*6 1 0 0 0 1 0}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [22 15 36, -16 -6 26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [33 31 44, 53 13 52]}
    run: |
      BSTART.SFU TDIV, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [-47]}
      U#1: {dtype: S16, shape: [64, 1], rows: [32]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TDIV, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-47]}
        U#1: {dtype: S16, shape: [64, 1], rows: [32]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  run: |
    BSTART.SFU TDIV, FP16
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
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1.75 -1.25 -2.5, 0.75 -1.5 0.5]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 1.5 -2.5, -0.75 -1.75 -0.5]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TDIV, FP16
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
        T#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 1.5 -2.5, -0.75 -1.75 _]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1.75 -1.25 -2.5, 0.75 -1.5 0.5]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 1.5 -2.5, -0.75 -1.75 -0.5]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1.75 -1.25 -2.5, 0.75 -1.5 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-37 -13 -40, -11 24 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 -10 49, 35 44 19]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 -13 -40, -11 24 -43]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 -10 49, 35 44 19]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-37 -13 -40, -11 24 -43]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 -10 49, 35 44 19]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54, -34 51 54]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49 49, 22 11 38 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29 -29, -34 51 54 54]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-45 8 -29, -34 51 54]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-45 8 -29, -34 51 54]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65523 65528 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65491 8 65507, 65502 51 54]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
    run: |
      BSTART.SFU TDIV, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -8 49, 22 11 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 8 -29, -34 51 54]}
    run: |
      BSTART.SFU TDIV, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [-21 56 31, 37 43 20]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-5 -42 -34, 10 -35 -56]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 40 -10, -51 -56 6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 33 -53, -28 43 -8]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 -47 2, -37 30 -14]}
        U#1: {dtype: S16, shape: [16, 4], rows: [36 -49 -56, 38 -59 -40]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
