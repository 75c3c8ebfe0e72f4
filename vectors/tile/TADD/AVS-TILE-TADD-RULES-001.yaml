id: AVS-TILE-TADD-RULES-001
summary: "TADD: the zero mask; what it leaves alone; large tiles; a second type of code 0; operand shapes and types; the destination's size"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [-54 -28 10, 55 42 -22]}
    U#1: {dtype: S16, rows: [45 2 36, 39 -4 -55]}
run: |
  BSTART.VEC TADD, S16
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
        T#1: {dtype: S16, rows: [-40 -8 19, 34 -33 4]}
        U#1: {dtype: S16, rows: [43 -33 34, 41 37 40]}
    run: |
      BSTART.VEC TADD, S16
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
      BSTART.VEC TADD, S16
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
      core_state: 0x1f00000002
      memory: {0x3f0: a55a}
      tiles:
        T#1: {dtype: S16, rows: [-48 -4 32, 9 7 51]}
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [42 -7 -56, 12 48 50]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1110, rows: [-6 -11 -24, 21 55 101]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 11 21 37 46 33}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 33 11 21 37 46}
    run: |
      BSTART.VEC TADD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 32 58 83 79}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3.5 1.25 -2.5 -0.75 1.75}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 -3.5 1.25 -2.5 -0.75}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.75 -2.25 -1.25 -3.25 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1: {dtype: S64, pe_mask: 1100, rows: [46 -16 3 8, -40 46 -16 3, 8 -40 46 -16, 3 8 -40 46]}
        U#1: {dtype: S64, pe_mask: 1100, rows: [-40 46 -16 3, 8 -40 46 -16, 3 8 -40 46, -16 3 8 -40]}
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, pe_mask: 1100, rows: [6 30 -13 11, -32 6 30 -13, 11 -32 6 30, -13 11 -32 6]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 39 38 13 25 57}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 57 39 38 13 25}
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 96 77 51 38 82}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  given:
    tiles:
      T#1: {dtype: S16, rows: [32 -59 45, -58 42 -47]}
      U#1: {dtype: S16, rows: [35 54 13, -6 40 11]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR FP64
    run: |
      BSTART.VEC TADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: and the sources' size
    run: |
      BSTART.VEC TADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [-54 -28 10, 55 42 -22, 55 42 -22]}
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [45 2 36, 39 -4 -55, 39 -4 -55]}
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [-54 -28 10 10, 55 42 -22 -22]}
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [45 2 36 36, 39 -4 -55 -55]}
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [45 2 36], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-54 -28 10, 55 42 -22]}
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [45 2 36, 39 -4 -55]}
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-54 -28 10, 55 42 -22]}
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 4], rows: [45 2 36, 39 -4 -55]}
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: {dtype: U16, rows: [65482 65508 10, 55 42 65514]}
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [45 2 36, 39 65532 65481]}
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TADD, U16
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
      BSTART.VEC TADD, S16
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
        T#1: {dtype: S16, shape: [2, 64], rows: [9 44 53, 29 -8 30]}
        U#1: {dtype: S16, shape: [2, 64], rows: [42 -32 27, 38 9 41]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1: {dtype: S16, rows: [15 34 41, -22 -38 14]}
        U#1: {dtype: S16, rows: [42 -17 -54, -20 4 8]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [3 -19 11, 41 -9 -18]}
        U#1: {dtype: S16, rows: [28 -56 17, 44 -52 -2]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
