id: AVS-TILE-TCMP-RULES-001
summary: "TCMP: the zero mask; what it leaves alone; predicates and data kept apart; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        31 -46 36
        -56 4 -59
    U#1:
      dtype: S16
      rows: |
        35 -32 -21
        2 12 -24
run: |
  BSTART.VEC TCMP, S16
  B.DATR Zero, LT
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -53 13 49
            5 45 44
        U#1:
          dtype: S16
          rows: |
            44 -45 -59
            -27 -31 49
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21 51 18
            12 -54 35
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            12 30 57
            -22 34 -47
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            1 0 1
            0 1 0
- rule: A mask is a packed predicate, and data is not
  breaks: source-type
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
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 1
            1 0 1
        U#1:
          dtype: U8
          rows: |
            57 20 17
            8 5 14
  - name: second source of the other kind
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            51 4 13
            27 38 45
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 1
            0 1 0
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [59]}
      U#1: {dtype: S16, rows: [56]}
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
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, rows: [59]}
        U#1: {dtype: S16, rows: [56]}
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
        T#1: {dtype: S16, rows: [-42 53 -22 -36]}
        U#1: {dtype: S16, rows: [-11 51 -53 -48]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0 0], pad: 0}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            43 -49 40
            -48 30 16
        U#1:
          dtype: S16
          rows: |
            -35 26 -6
            57 2 43
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [8 -27]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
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
        U#1:
          dtype: S16
          rows: |
            -55 -36 -41
            -25 9 58
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -16 -49
            59 27 34
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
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
        T#1:
          dtype: S16
          rows: |
            45 -16 -49
            59 27 _
        U#1:
          dtype: S16
          rows: |
            -55 -36 -41
            -25 9 58
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -16 -49
            59 27 34
        U#1:
          dtype: S16
          rows: |
            -55 -36 -41
            -25 9 _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          41 -47 -21
          -57 -54 -36
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          4 -24 -5
          -11 -54 47
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            4 -24 -5
            -11 -54 47
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            41 -47 -21
            -57 -54 -36
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 -46 36
            -56 4 -59
            -56 4 -59
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            35 -32 -21
            2 12 -24
            2 12 -24
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 -46 36 36
            -56 4 -59 -59
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            35 -32 -21 -21
            2 12 -24 -24
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [35 -32 -21], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            31 -46 36
            -56 4 -59
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            35 -32 -21
            2 12 -24
  - name: first source with more physical rows
    breaks: source-rows-agree
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            31 -46 36
            -56 4 -59
  - name: second source with more physical rows
    breaks: source-rows-agree
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            35 -32 -21
            2 12 -24
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            31 65490 36
            65480 4 65477
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            35 65504 65515
            2 12 65512
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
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
  breaks: source-type
  cases:
  - name: BSTART of U16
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
        M#1:
          dtype: PRED
          shape: [16, 4]
          capacity: 256
          pad: 0
          rows: |
            1 1 0
            1 1 1
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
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
        T#1:
          dtype: TF32
          rows: |
            2.5 3.5 -1.25
            3 2 0x3f801000
        U#1:
          dtype: TF32
          rows: |
            -1.75 2 -3.5
            0.75 -2.5 1.5
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2.5 3.5 -1.25
            3 2 -0.75
        U#1:
          dtype: TF32
          rows: |
            -1.75 2 -3.5
            0.75 -2.5 0x3f801000
