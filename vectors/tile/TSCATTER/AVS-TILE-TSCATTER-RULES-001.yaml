id: AVS-TILE-TSCATTER-RULES-001
summary: "TSCATTER: the zero mask; negative indices; the shape of its indices; layouts; its sources and its destination"
instruction: TSCATTER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-27 -54, -11 21]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: An index, at its full width, is one of the valid rows
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: "-1 in S16"
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-39 38, 32 -13]}
        U#1: {dtype: S16, shape: [32, 2], rows: [0 2, 1 -1]}
  - name: "-1 in S32"
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-44 -58, -7 51]}
        U#1: {dtype: S32, shape: [16, 2], rows: [0 2, 1 -1]}
  - name: "-1 in S64"
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-55 15, -47 -42]}
        U#1: {dtype: S64, shape: [8, 2], rows: [0 2, 1 -1]}
  - name: the least S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [51 -19, -27 -20]}
        U#1: {dtype: S16, shape: [32, 2], rows: [2 2, 0 -32767]}
- rule: There is one index for each element that moves
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [31 -29, -24 36]}
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a row of indices too many
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [0 1, 1 2, 2 0]}
  - name: a column of indices too many
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], rows: [0 1 2, 1 2 0]}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [30 6, -20 -32]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [30 0, -20 -32, 0 6], pad: 0}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [52 -43, 33 42]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [0 0, 52 42, 33 -43], pad: 0}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [41 -10, -47 -46]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [41 0, -47 -46, 0 -10], pad: 0}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [53 -56, -45 54]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], rows: [53 0, -45 54, 0 -56], pad: 0}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [46 47, -21 22]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [0 0, 46 22, -21 47], pad: 0}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4 -12, 48 14]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [34 -35, -38 39]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 30]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 _]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 _]}
- rule: The data has the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [65520 36, 65512 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1, 1 1]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [-58 -44, -19 -18]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 36, -24 30]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-24 0, 0 30, -16 36], pad: 0}
