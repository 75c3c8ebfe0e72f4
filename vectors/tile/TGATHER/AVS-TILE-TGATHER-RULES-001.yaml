id: AVS-TILE-TGATHER-RULES-001
summary: "TGATHER: the zero mask; the shape of its indices; layouts; its sources and its destination"
instruction: TGATHER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-55 -25, -12 59, 27 41]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: There is one index for each element that moves
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [-45 -21, -30 46, 59 -53]}
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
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
        T#1: {dtype: S16, shape: [16, 16], rows: [-28 -22, -26 -42, -12 -8]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-12 -8, -28 -42]}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [9 -29, 49 -42, -25 -38]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-25 -38, 49 -42]}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [13 -4, -19 42, -43 -26]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-19 -26, 13 42]}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [54 24, 28 35, 57 -59]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], rows: [54 -59, 57 35]}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [54 -42, 39 23, -40 -10]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-40 -10, 39 23]}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [6 -53, 59 23, 36 52]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [44 27, 28 46, 24 -42]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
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
        T#1: {dtype: S16, shape: [8, 8], rows: [29 6, 10 -35, -59 41]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [29 6, 10 -35, -59 41]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 _]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  given:
    tiles:
      U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [29 6, 10 65501, 65477 41]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1, 1 1, 1 1]}
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 2, ->LB0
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
        T#1: {dtype: S16, shape: [8, 128], rows: [8 39, -16 54, 48 -53]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [29 6, 10 -35, -59 41]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [29 6, 10 -35, -59 41]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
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
        T#1: {dtype: S16, shape: [8, 8], rows: [29 6, 10 -35, -59 41]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-59 41, 29 -35]}
