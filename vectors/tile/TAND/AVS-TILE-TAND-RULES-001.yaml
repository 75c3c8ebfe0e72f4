id: AVS-TILE-TAND-RULES-001
summary: "TAND: the zero mask; what it leaves alone; every bit of its operands; large tiles; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TAND
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -10 -13 18
        -16 -41 39
    U#1:
      dtype: S16
      rows: |
        13 48 50
        -46 41 40
run: |
  BSTART.VEC TAND, S16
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
            -34 -44 -35
            43 -21 9
        U#1:
          dtype: S16
          rows: |
            -26 -13 -51
            22 10 -19
    run: |
      BSTART.VEC TAND, S16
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
      BSTART.VEC TAND, S16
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
            56 15 24
            -19 -50 -4
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -50 -22 57
            35 16 9
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            8 10 24
            33 0 8
- rule: Every bit of every operand counts
  cases:
  - name: alternate bits 1
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x7fffffffffffffff 0x8000000000000000 0xaaaaaaaaaaaaaaaa -1 0xaaaaaaaaaaaaaaaa
            -1 0x5555555555555555 0 0x7fffffffffffffff 0x5555555555555555 0
        U#1:
          dtype: S64
          rows: |
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x5555555555555555 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TAND, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x2aaaaaaaaaaaaaaa 0 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0 0x5555555555555555 0 0
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 3 5 40 25 52}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 52 3 5 40 25}
    run: |
      BSTART.VEC TAND, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 1 0 8 16}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 26 2 46 59}
        U#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 59 3 26 2 46}
    run: |
      BSTART.VEC TAND, U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 2 2 2 42}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            46 -13 51 -59
            -50 46 -13 51
            -59 -50 46 -13
            51 -59 -50 46
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -50 46 -13 51
            -59 -50 46 -13
            51 -59 -50 46
            -13 51 -59 -50
    run: |
      BSTART.VEC TAND, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            14 34 51 1
            -60 14 34 51
            1 -60 14 34
            51 1 -60 14
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 39 52 31 38 26}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 26 39 52 31 38}
    run: |
      BSTART.VEC TAND, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 2 36 20 6 2}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -43 -6 45
            52 17 30
        U#1:
          dtype: S16
          rows: |
            30 -35 -32
            -57 22 44
    run: |
      BSTART.VEC TAND, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [9 35 13 -18]}
        U#1: {dtype: S16, rows: [39 13 -33 45]}
    run: BSTART.VEC TAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1 1 13 44]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 -31 51
            -28 -53 -7
        U#1:
          dtype: S16
          rows: |
            4 37 -55
            -47 -45 -14
    run: BSTART.VEC TAND, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            4 33 1
            -64 -61 -16
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -20 23 -47
            19 -35 48
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 51 -29
            52 16 41
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 51 -29
            52 16 _
        U#1:
          dtype: S16
          rows: |
            -20 23 -47
            19 -35 48
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 51 -29
            52 16 41
        U#1:
          dtype: S16
          rows: |
            -20 23 -47
            19 -35 _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          12 34 -29
          -48 26 41
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -46 22 2
          45 -23 -55
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -46 22 2
            45 -23 -55
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 34 -29
            -48 26 41
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -10 -13 18
            -16 -41 39
            -16 -41 39
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            13 48 50
            -46 41 40
            -46 41 40
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -10 -13 18 18
            -16 -41 39 39
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            13 48 50 50
            -46 41 40 40
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [13 48 50], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -10 -13 18
            -16 -41 39
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            13 48 50
            -46 41 40
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -10 -13 18
            -16 -41 39
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            13 48 50
            -46 41 40
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65526 65523 18
            65520 65495 39
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            13 48 50
            65490 41 40
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TAND, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.VEC TAND, S16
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
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            59 24 52
            -2 -17 6
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            36 -3 50
            -31 23 18
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            43 2 -18
            -33 22 -40
        U#1:
          dtype: S16
          rows: |
            53 -19 -23
            -24 2 -56
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 55 7
            -17 -54 -28
        U#1:
          dtype: S16
          rows: |
            4 55 36
            48 33 -49
    run: |
      BSTART.VEC TAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
