id: AVS-TILE-TCMP-RULES-001
summary: "TCMP: the zero mask; predicates and data kept apart; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings"
instruction: TCMP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 13 49, 5 45 44]}
        U#1: {dtype: S16, shape: [16, 4], rows: [44 -45 -59, -27 -31 49]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A mask is a packed predicate, and data is not
  run: |
    BSTART.VEC TCMP, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of the other kind
    given:
      tiles:
        T#1: {dtype: PRED, shape: [32, 4], rows: [1 1 0, 0 0 1]}
        U#1: {dtype: U8, shape: [32, 4], rows: [12 30 57, 22 34 47]}
  - name: second source of the other kind
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [21 51 18, 12 54 35]}
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1, 0 0 1]}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [51]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-27]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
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
        T#1: {dtype: S16, shape: [64, 1], rows: [51]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-27]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 58 -28 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [57 20 -17 -8]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 0], pad: 0}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [17 30 -57, -12 -49 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-2 -52 13, 34 58 -11]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [15 -9]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.VEC TCMP, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [57 -28 -33, -8 27 -30]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 -20 33, 35 26 6]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.VEC TCMP, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 -20 33, 35 26 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [57 -28 -33, -8 27 -30]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 -20 33, 35 26 6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [57 -28 -33, -8 27 _]}
- rule: The sources are row-major
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-58 -49 45, -27 -34 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [36 -41 -25, -9 59 -47]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-58 -49 45, -27 -34 -13]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [36 -41 -25, -9 59 -47]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-58 -49 45, -27 -34 -13]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [36 -41 -25, -9 59 -47]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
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
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23, 54 -47 23]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58 58, -54 36 -30 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11 11, 54 -47 23 23]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 8], rows: [24 -5 11, 54 -47 23]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [32, 4], rows: [24 -5 11, 54 -47 23]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [47 21 58, 65482 36 65506]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: U16, shape: [16, 4], rows: [24 65531 11, 54 65489 23]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 21 58, -54 36 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 -5 11, 54 -47 23]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], capacity: 256, rows: [0 0 0, 1 0 1], pad: 0}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.VEC TCMP, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [3 -1.75 -1.25, 2.5 2 0x3f801000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [2.5 2 1.75, -3 0.5 1.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [3 -1.75 -1.25, 2.5 2 0.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [2.5 2 1.75, -3 0.5 0x3f801000]}
