id: AVS-TILE-TCOLEXPANDADD-RULES-001
summary: "TCOLEXPANDADD: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        43 16 -42
        -2 36 28
    U#1: {dtype: S16, rows: [-7 -4 27]}
run: |
  BSTART.SFU TCOLEXPANDADD, S16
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
            -45 33 -39
            -49 12 -13
        U#1: {dtype: S16, rows: [23 -18 -40]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
      BSTART.SFU TCOLEXPANDADD, S16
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
            -26 -33 -17
            -12 -28 44
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [18 -13 -32]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            -8 -46 -49
            6 -41 12
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: TF32, rows: [0x7f7fe000], pad: snan}
  run: |
    BSTART.SFU TCOLEXPANDADD, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: tiny"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: TF32, rows: [1e-41], pad: snan}
        U#1: {dtype: TF32, rows: [1e-41], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [2e-41]}
  - name: "no flag from -nan: 1"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [1], pad: snan}
        U#1: {dtype: TF32, rows: [0xffc02000], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: TF32, rows: [inf], pad: snan}
        U#1: {dtype: TF32, rows: [-inf], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: "invalid from max: snan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: TF32, rows: [snan], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: "inexact from eps: -(1+2ulp)"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [-1.002], pad: snan}
        U#1: {dtype: TF32, rows: [0x3a000000], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: TF32, rows: [-1.002]}
  - name: "overflow and inexact from max: max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x7f7fe000], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: TF32, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 25 11 41 17}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [17 45 25]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 62 70 36 58 62 70 42 56 66 34 90 50 28 86 42}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 -1.25 2 -0.5 3.5}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25 3.5 -3 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.5 -4.25 0.75 3 0.5 -4.25 2.25 -1 -1.75 7 -6 -2.5 5.5 -3.5 2.25}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -30 58 2 53
            -28 -30 58 2
            53 -28 -30 58
            2 53 -28 -30
        U#1: {dtype: S64, pe_mask: 1100, rows: [-28 -30 58 -28]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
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
            -58 28 60 25
            -56 -60 116 -26
            25 -58 28 30
            -26 23 30 -58
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 56 11 4 46 15}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [15 56 11]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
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
            71 67 15
            61 71 67
            26 60 57
            30 112 22
            19 102 26
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          35 49 31
          -21 17 -8
      U#1: {dtype: S16, rows: [-18 -46 -37], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            17 3 -6
            -39 -29 -45
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            17 3 -6
            -39 -29 -45
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            17 3 -6
            -39 -29 -45
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            17 3 -6
            -39 -29 -45
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5]}
        U#1: {dtype: BF16, rows: [-1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2], pad: 3.39e38}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -47 -29 -59
          -36 31 -26
      U#1: {dtype: S16, rows: [-18 -14 -36]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR FP64
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: and the sources' size
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-47]}
      U#1: {dtype: S16, rows: [2]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [-47]}
        U#1: {dtype: S16, rows: [2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [-37 -41 -55 57]}
        U#1: {dtype: S16, rows: [-37 -34 -22 20]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-74 -75 -77 77]}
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
            -13 40 39
            -5 24 26
        U#1: {dtype: S16, rows: [58 -24 -10]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 9]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-47 55]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        U#1: {dtype: S16, rows: [-51 -31 -12]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 45 56
            27 -58 -24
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
            -52 45 56
            27 -58 _
        U#1: {dtype: S16, rows: [-51 -31 -12]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 45 56
            27 -58 -24
        U#1: {dtype: S16, rows: [-51 -31 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -11 54 -52
          38 59 3
      U#1: {dtype: S16, layout: ColumnMajor, rows: [-19 36 -47]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [-19 36 -47]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 54 -52
            38 59 3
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
            43 16 -42
            -2 36 28
            -2 36 28
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -7 -4 27
            -7 -4 27
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            43 16 -42 -42
            -2 36 28 28
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-7 -4 27 27]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-7 -4], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            43 16 -42
            -2 36 28
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-7 -4 27]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            43 16 65494
            65534 36 28
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [65529 65532 27]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
      BSTART.SFU TCOLEXPANDADD, U16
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
      BSTART.SFU TCOLEXPANDADD, S16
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
        U#1: {dtype: S16, shape: [32, 4], rows: [-7 -4 27]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            36 12 -15
            -9 32 55
- rule: The low bits of a HF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDADD, HF32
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
          dtype: HF32
          rows: |
            -1.75 -1.25 -2
            1.5 2.5 0x3f800800
        U#1: {dtype: HF32, rows: [-2 1.25 -2.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.75 -1.25 -2
            1.5 2.5 -0.75
        U#1: {dtype: HF32, rows: [-2 1.25 0x3f800800]}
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
            28 -45 -20
            8 47 27
        U#1: {dtype: S16, shape: [1, 64], rows: [-21 56 12]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
