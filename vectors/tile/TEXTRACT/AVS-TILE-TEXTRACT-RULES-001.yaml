id: AVS-TILE-TEXTRACT-RULES-001
summary: "TEXTRACT: the zero mask; layouts; its sources and its destination"
instruction: TEXTRACT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-30 -42 -18, 59 35 34, -5 -54 48]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  tags: [version-specific]
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [16 -21 32, 28 -9 -36, 37 46 12]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [46 12], pad: 0}
  - name: ND2ZN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [16 8 -53, 33 28 39, -43 30 -59]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [30 -59], pad: 0}
  - name: DN2NZ
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [16 3 59, 14 -29 -57, 35 30 -39]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [30 -39], pad: 0}
  - name: ZN2ND
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-11 -48 -58, -21 -50 22, -57 23 59]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], rows: [23 59], pad: 0}
  - name: NZ2DN
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-51 -28 -54, 53 4 -50, 17 -3 -8]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-3 -8], pad: 0}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [48 58 -29, 8 9 -12, 45 42 -13]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [-40 36 -8, 59 6 7, 29 -50 38]}
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  tags: [version-specific]
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements, version-specific]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14 40 -39, -3 44 9, -23 56 _]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [65522 40 65497, 65533 44 9, 65513 56 65514]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a predicate for U8
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 1, 1 1 1, 1 1 1]}
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  tags: [version-specific]
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [-40 -39 12, -35 -2 28, -30 -14 46]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14 40 -39, -3 44 9, -23 56 -22]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14 40 -39, -3 44 9, -23 56 -22]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14 40 -39, -3 44 9, -23 56 -22]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [56 -22]}
