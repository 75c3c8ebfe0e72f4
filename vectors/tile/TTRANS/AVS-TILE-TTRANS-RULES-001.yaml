id: AVS-TILE-TTRANS-RULES-001
summary: "TTRANS: the zero mask; layouts; its sources and its destination"
instruction: TTRANS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [30 13 46, -8 -57 12]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [37 -55 51, 3 50 25]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [37 3, -55 50, 51 25]}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [48 4 -23, 29 25 -59]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [48 29, 4 25, -23 -59]}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [59 -42 53, -14 41 30]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [59 -14, -42 41, 53 30]}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [30 21 28, 54 23 43]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], rows: [30 54, 21 23, 28 43]}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [3 36 -8, -7 -31 -59]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [3 -7, 36 -31, -8 -59]}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [5 -52 -53, -42 -33 -43]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [47 -38 -18, 48 -20 25]}
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-52 49 13, -7 44 _]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [65484 49 13, 65529 44 65506]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 1, 1 1 1]}
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [51 -44 28, 12 -41 -27]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-52 49 13, -7 44 -30]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-52 49 13, -7 44 -30]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-52 49 13, -7 44 -30]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-52 -7, 49 44, 13 -30]}
