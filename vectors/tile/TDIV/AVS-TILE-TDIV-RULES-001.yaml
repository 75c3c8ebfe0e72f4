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
    BSTART.SFU TDIV, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [58 21 -54, -39 -12 51]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -41 15, 55 17 39]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -41 15, 55 17 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 21 -54, -39 -12 51]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  cases:
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -41 15, 55 17 39]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 21 -54, -39 -12 _]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-56 19 -27, -23 37 13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [50 -10 47, -46 -16 54]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 19 -27, -23 37 13]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [50 -10 47, -46 -16 54]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-56 19 -27, -23 37 13]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [50 -10 47, -46 -16 54]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45, -11 22 -45]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33 -33, 22 3 -13 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26 -26, -11 22 -45 -45]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 8], rows: [14 27 -26, -11 22 -45]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [32, 4], rows: [14 27 -26, -11 22 -45]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [27 21 65503, 22 3 65523]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: U16, shape: [16, 4], rows: [14 27 65510, 65525 22 65491]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [27 21 -33, 22 3 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 27 -26, -11 22 -45]}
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
        T#1: {dtype: S16, shape: [2, 64], rows: [-20 -42 16, 43 -8 -21]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-33 -12 -56, -2 -5 42]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [34 -23 42, 46 -11 -40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -24 -53, 42 -33 -57]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [5 2 38, -15 36 -47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 -24 53, -56 -36 49]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
