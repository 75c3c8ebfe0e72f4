id: AVS-TILE-TCONCAT-RULES-001
summary: "TCONCAT: the zero mask; layouts; its sources and its destination"
instruction: TCONCAT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-2, -25]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-40 -16, -2 28]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [17, -27]}
        U#1: {dtype: S16, shape: [16, 16], rows: [-56 -59, 52 -48]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [17 -56 -59, -27 52 -48]}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [-8, 57]}
        U#1: {dtype: S16, shape: [16, 16], rows: [-16 -44, 45 -39]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-8 -16 -44, 57 45 -39]}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-27, 44]}
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [7 -20, 6 -35]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-27 7 -20, 44 6 -35]}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-18, -51]}
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [53 -46, -54 -20]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], rows: [-18 53 -46, -51 -54 -20]}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [47, -57]}
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [24 -38, -39 6]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [47 24 -38, -57 -39 6]}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-7, -51]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-31 -15, 26 29]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [-36, -38]}
        U#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [15 -49, 25 -39]}
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, _]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 _]}
- rule: The data has the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [4, 65514]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
        U#1: {dtype: U16, shape: [8, 8], rows: [48 51, 65519 65511]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1, 1]}
        U#1: {dtype: U8, shape: [16, 8], rows: [34 57, 51 26]}
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [-42, -5]}
        U#1: {dtype: S16, shape: [8, 128], rows: [-53 3, 15 -43]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4, -22]}
        U#1: {dtype: S16, shape: [8, 8], rows: [48 51, -17 -25]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [4 48 51, -22 -17 -25]}
