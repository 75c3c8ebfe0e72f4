id: AVS-TILE-TDIV-RULES-001
summary: "TDIV: the zero mask; what it leaves alone; large tiles; a second type of code 0; missing and zero dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -13 -41 18
        -40 -20 -31
    U#1:
      dtype: S16
      rows: |
        5 -19 42
        -13 -2 20
run: |
  BSTART.SFU TDIV, S16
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
            -14 -17 25
            24 36 -37
        U#1:
          dtype: S16
          rows: |
            16 -33 27
            2 18 34
    run: |
      BSTART.SFU TDIV, S16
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
      BSTART.SFU TDIV, S16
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
            -12 -31 56
            -22 -21 -54
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -18 -5 32
            52 53 -3
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TDIV, S16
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
            0 6 1
            0 0 18
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 27 37 17 56}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 56 44 27 37 17}
    run: |
      BSTART.SFU TDIV, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 0 1 0 3}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 2 -2.5 0.5 -3}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 1.75 2 -2.5 0.5}
    run: |
      BSTART.SFU TDIV, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.5835 1.143 -1.25 -0.2 -6}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            58 54 29 22
            -2 58 54 29
            22 -2 58 54
            29 22 -2 58
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -2 58 54 29
            22 -2 58 54
            29 22 -2 58
            54 29 22 -2
    run: |
      BSTART.SFU TDIV, S64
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
            -29 0 0 0
            0 -29 0 0
            0 0 -29 0
            0 0 0 -29
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 42 56 14 52 47}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 47 42 56 14 52}
    run: |
      BSTART.SFU TDIV, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 0 1 0 3 0}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -2 -35 -24
            -40 -42 51
        U#1:
          dtype: S16
          rows: |
            -37 22 25
            44 -50 -10
    run: |
      BSTART.SFU TDIV, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [43]}
      U#1: {dtype: S16, rows: [-46]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TDIV, S16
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
        T#1: {dtype: S16, rows: [43]}
        U#1: {dtype: S16, rows: [-46]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  breaks: source-allocated
  run: |
    BSTART.SFU TDIV, FP16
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
          dtype: FP16
          rows: |
            -1.25 2 3
            -0.75 0.5 -2.5
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.5 0.5 -2.5
            -0.75 3 -2
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  run: |
    BSTART.SFU TDIV, FP16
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
          dtype: FP16
          rows: |
            -1.5 0.5 -2.5
            -0.75 3 _
        U#1:
          dtype: FP16
          rows: |
            -1.25 2 3
            -0.75 0.5 -2.5
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.5 0.5 -2.5
            -0.75 3 -2
        U#1:
          dtype: FP16
          rows: |
            -1.25 2 3
            -0.75 0.5 _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -40 55 -11
          30 46 51
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          9 43 -27
          57 -26 51
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            9 43 -27
            57 -26 51
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -40 55 -11
            30 46 51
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
            -13 -41 18
            -40 -20 -31
            -40 -20 -31
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            5 -19 42
            -13 -2 20
            -13 -2 20
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -13 -41 18 18
            -40 -20 -31 -31
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            5 -19 42 42
            -13 -2 20 20
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [5 -19 42], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -13 -41 18
            -40 -20 -31
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            5 -19 42
            -13 -2 20
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -13 -41 18
            -40 -20 -31
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            5 -19 42
            -13 -2 20
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65523 65495 18
            65496 65516 65505
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            5 65517 42
            65523 65534 20
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.SFU TDIV, U16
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
      BSTART.SFU TDIV, S16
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
            -16 6 26
            -2 17 -3
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            52 14 13
            -39 -28 45
    run: |
      BSTART.SFU TDIV, S16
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
            -32 35 -41
            15 55 17
        U#1:
          dtype: S16
          rows: |
            -16 -46 21
            54 -39 12
    run: |
      BSTART.SFU TDIV, S16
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
            57 56 -19
            -27 -23 -37
        U#1:
          dtype: S16
          rows: |
            50 -10 47
            -46 -16 54
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
