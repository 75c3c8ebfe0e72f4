id: AVS-TILE-TADD-RULES-001
summary: "TADD: the zero mask; a large tile; a second type of code 0; operand shapes and types; the destination's size"
instruction: TADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -8 19, 34 -33 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 -33 34, 41 37 40]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 48 4 32 -9}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -35 -54 -13}
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 13 -50 19 -44 -6 -9 -3 -63 35 -31 -22 -22}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-33 44 -12, 16 27 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32 24 49, -5 -28 17]}
    run: |
      BSTART.VEC TADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47, 19 15 47]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39 39, -48 -49 2 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10 10, 19 15 47 47]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-43 -39 10, 19 15 47]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-43 -39 10, 19 15 47]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65514 65480 39, 65488 65487 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65493 65497 10, 19 15 47]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
    run: |
      BSTART.VEC TADD, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -56 39, -48 -49 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -39 10, 19 15 47]}
    run: |
      BSTART.VEC TADD, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [-14 42 10, 49 -22 -53]}
        U#1: {dtype: S16, shape: [2, 64], rows: [59 -37 25, -43 -45 -32]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 52 12, -56 43 6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-33 -6 -17, -4 -29 -37]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 18 40, -36 -35 17]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 45 26, 55 -12 -14]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
