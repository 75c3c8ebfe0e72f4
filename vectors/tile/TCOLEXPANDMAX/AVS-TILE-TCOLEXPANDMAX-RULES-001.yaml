id: AVS-TILE-TCOLEXPANDMAX-RULES-001
summary: "TCOLEXPANDMAX: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -46 37 26
        -12 6 -7
    U#1: {dtype: S16, rows: [-4 39 15]}
run: |
  BSTART.SFU TCOLEXPANDMAX, S16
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
            47 40 -38
            10 7 37
        U#1: {dtype: S16, rows: [3 18 -39]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
      BSTART.SFU TCOLEXPANDMAX, S16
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
            -6 59 -15
            51 48 -18
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [4 45 37]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
            4 59 37
            51 48 37
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLEXPANDMAX, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: -tiny"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [-2e-5], pad: snan}
        U#1: {dtype: E5M2, rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0]}
  - name: "no flag from 1+ulp: -nan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [0xff], pad: snan}
        U#1: {dtype: E5M2, rows: [1.25], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [1.25]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0xfd], pad: snan}
        U#1: {dtype: E5M2, rows: [-1.25], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-1.25]}
  - name: "invalid from snan: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
        U#1: {dtype: E5M2, rows: [snan], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: E5M2, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 14 56 27 17 7}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [7 14 56]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 14 56 56 17 14 56 56 27 56 7 14 56 27 17 56}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3.5 -0.5 3 -2.5 -2}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [-2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5 -2 3.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3.5 3.5 3 -2 3.5 3.5 -0.5 3.5 -0.5 -2 3.5 -0.5 3 3.5 -0.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            23 31 17 -43
            -25 23 31 17
            -43 -25 23 31
            17 -43 -25 23
        U#1: {dtype: S64, pe_mask: 1100, rows: [-25 23 31 -25]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S64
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
            23 31 31 -25
            -25 23 31 17
            -25 23 31 31
            17 23 31 23
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 20 52 46 37 38}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [38 20 52]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          rows: |
            38 52 52
            38 38 52
            52 46 52
            38 20 52
            46 37 52
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          -33 -56 -30
          -53 38 47
      U#1: {dtype: S16, rows: [-29 6 -24], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -29 6 -24
            -29 38 47
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            -29 6 -24
            -29 38 47
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            -29 6 -24
            -29 38 47
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -29 6 -24
            -29 38 47
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2]}
        U#1: {dtype: TF32, rows: [-1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [2], pad: 0xff7fe000}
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
            8 17 29
            -28 20 -13
        U#1: {dtype: S16, rows: [9 2 -24]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
      T#1: {dtype: S16, rows: [55]}
      U#1: {dtype: S16, rows: [34]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, rows: [55]}
        U#1: {dtype: S16, rows: [34]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, rows: [-4 -13 -6 17]}
        U#1: {dtype: S16, rows: [46 -20 -13 52]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [46 -13 -6 52]}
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
            -45 29 55
            -46 -56 -20
        U#1: {dtype: S16, rows: [24 59 -44]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 25]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 10]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [-5 -14 -53]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            39 -59 -13
            -15 17 -25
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
            39 -59 -13
            -15 17 _
        U#1: {dtype: S16, rows: [-5 -14 -53]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            39 -59 -13
            -15 17 -25
        U#1: {dtype: S16, rows: [-5 -14 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          9 32 39
          30 -21 -26
      U#1: {dtype: S16, layout: ColumnMajor, rows: [23 50 -25]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [23 50 -25]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 32 39
            30 -21 -26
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
            -46 37 26
            -12 6 -7
            -12 6 -7
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -4 39 15
            -4 39 15
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 37 26 26
            -12 6 -7 -7
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-4 39 15 15]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-4 39], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -46 37 26
            -12 6 -7
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-4 39 15]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65490 37 26
            65524 6 65529
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [65532 39 15]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
      BSTART.SFU TCOLEXPANDMAX, U16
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
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: second source larger
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 4], rows: [-4 39 15]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -4 39 26
            -4 39 15
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDMAX, TF32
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
            1.5 2.5 1.25
            2 -1.75 0x3f800001
        U#1: {dtype: TF32, rows: [-0.75 1.25 0.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 2.5 1.25
            2 -1.75 -3.5
        U#1: {dtype: TF32, rows: [-0.75 1.25 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -9 40 5
            -27 -58 -6
        U#1: {dtype: S16, shape: [1, 64], rows: [17 -49 -54]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
