id: AVS-TILE-TMAX-RULES-001
summary: "TMAX: a large tile; a second type of code 0; operand shapes and types; the destination's size"
instruction: TMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -43 36 -6 -14}
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 19 59 -26}
    run: |
      BSTART.VEC TMAX, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 19 59 -6 19 59 36 19 59 -26 36 59 -14}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 -48 -20, -8 -54 -27]}
        U#1: {dtype: S16, shape: [16, 4], rows: [56 34 -5, 32 -15 -6]}
    run: |
      BSTART.VEC TMAX, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44, -27 -31 -44]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37 -37, 58 -7 4 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35 -35, -27 -31 -44 -44]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-58 -32 -35, -27 -31 -44]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [47 65531 65499, 58 65529 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65478 65504 65501, 65509 65505 65492]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
    run: |
      BSTART.VEC TMAX, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [47 -5 -37, 58 -7 4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -32 -35, -27 -31 -44]}
    run: |
      BSTART.VEC TMAX, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [-39 -8 -55, 44 23 57]}
        U#1: {dtype: S16, shape: [2, 64], rows: [38 -11 27, -23 -6 34]}
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-17 8 31, -33 40 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [47 -17 -10, 35 -26 27]}
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-28 8 -22, -10 -52 41]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-29 -54 30, -34 -32 52]}
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
