id: AVS-TILE-TMIN-RULES-001
summary: "TMIN: a large tile; a second type of code 0; operand shapes and types; the destination's size"
instruction: TMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -33 -52 -50 -3}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 48 46 15}
    run: |
      BSTART.VEC TMIN, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -33 -52 -50 -3}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 15 26, 25 -49 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-21 11 -13, 54 18 -53]}
    run: |
      BSTART.VEC TMIN, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31, 47 41 -31]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7 7, 43 11 12 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21 21, 47 41 -31 -31]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 8], rows: [23 -10 21, 47 41 -31]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [32, 4], rows: [23 -10 21, 47 41 -31]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65518 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: U16, shape: [16, 4], rows: [23 65526 21, 47 41 65505]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
    run: |
      BSTART.VEC TMIN, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-18 37 7, 43 11 12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -10 21, 47 41 -31]}
    run: |
      BSTART.VEC TMIN, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [-34 -21 18, -44 16 25]}
        U#1: {dtype: S16, shape: [2, 64], rows: [51 -10 -50, 49 8 -38]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 -16 35, -48 -29 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [34 21 33, 6 -3 -4]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-28 -17 10, -51 -32 24]}
        U#1: {dtype: S16, shape: [16, 4], rows: [40 23 -5, -6 -44 -16]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
