id: AVS-TILE-TINSERT-RULES-001
summary: "TINSERT: the zero mask; layouts; its sources and its destination"
instruction: TINSERT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [52 53, 55 46, 29 -16]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-31 52]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  tags: [version-specific]
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [58 55, -25 -30, -42 14]}
        U#1: {dtype: S16, shape: [16, 16], rows: [27 -11]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [58 55, -25 -30, 27 -11]}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-10 19, -50 -28, -23 53]}
        U#1: {dtype: S16, shape: [16, 16], rows: [-36 18]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-10 19, -50 -28, -36 18]}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-57 -2, -29 -30, 32 52]}
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [2 -41]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-57 -2, -29 -30, 2 -41]}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [32 -16, -58 48, 51 -7]}
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [11 -5]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], rows: [32 -16, -58 48, 11 -5]}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-38 -11, 32 24, 4 18]}
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [39 15]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-38 -11, 32 24, 39 15]}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [-58 26, -41 -34, -51 -19]}
      U#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [-13 -3]}
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  tags: [version-specific]
  run: |
    BSTART.SFU TINSERT, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 0, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements, version-specific]
  run: |
    BSTART.SFU TINSERT, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 0, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 _]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 _]}
- rule: The data has the bundle's type
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [65479 26, 65533 51, 65502 65509]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
        U#1: {dtype: U16, shape: [8, 8], rows: [58 65533]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1, 1 1, 1 1]}
        U#1: {dtype: U8, shape: [16, 8], rows: [20 33]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  tags: [version-specific]
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [57 -24, -29 -11, -42 8]}
        U#1: {dtype: S16, shape: [8, 128], rows: [22 -35]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, -34 -27]}
        U#1: {dtype: S16, shape: [8, 8], rows: [58 -3]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-57 26, -3 51, 58 -3]}
