id: AVS-TILE-TROWEXPANDADD-RULES-001
summary: "TROWEXPANDADD: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -55 46 -16
        -20 52 41
    U#1:
      dtype: S16
      rows: |
        12
        -59
run: |
  BSTART.SFU TROWEXPANDADD, S16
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
            57 -36 -30
            15 13 -43
        U#1:
          dtype: S16
          rows: |
            18
            -48
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
      BSTART.SFU TROWEXPANDADD, S16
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
            -33 42 19
            -53 26 21
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -28
            40
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -61 14 -9
            -13 66 61
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: BF16, rows: [-inf], pad: snan}
  run: |
    BSTART.SFU TROWEXPANDADD, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: -tiny"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [-9e-41], pad: snan}
        U#1: {dtype: BF16, rows: [9e-41], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: "no flag from -inf: nan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [inf], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
        U#1: {dtype: BF16, rows: [0xffc1], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [1.01], pad: snan}
        U#1: {dtype: BF16, rows: [0x3b80], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: BF16, rows: [0x3f82]}
  - name: "overflow and inexact from max: max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [3.39e38], pad: snan}
        U#1: {dtype: BF16, rows: [3.39e38], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: BF16, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [33 45 21 9 51]}
        U#1: {dtype: U8, pe_mask: 1000, rows: [51]}
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [84 96 72 60 102]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3.5 0.5 1.75 -1.25 0.75}
        U#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
            -3.5
            0.5
            0.75
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          rows: |
            -2.75 1.25 2.5 -0.5 1.5
            -4.75 -2.75 -7 -3 -1.75
            1 2.25 -0.75 1.25 -3
            1.5 -2.75 1.25 2.5 -0.5
            -1.75 -4.75 -2.75 -7 -3
            -3 1 2.25 -0.75 1.25
            -0.5 1.5 -2.75 1.25 2.5
            -3 -1.75 -4.75 -2.75 -7
            1.25 -3 1 2.25 -0.75
            2.5 -0.5 1.5 -2.75 1.25
            -7 -3 -1.75 -4.75 -2.75
            -0.75 1.25 -3 1 2.25
            1.25 2.5 -0.5 1.5 -2.75
            -2.75 -7 -3 -1.75 -4.75
            2.25 -0.75 1.25 -3 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -8 15 24 -33
            -23 -8 15 24
            -33 -23 -8 15
            24 -33 -23 -8
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -23
            -8
            15
            -23
    run: |
      BSTART.SFU TROWEXPANDADD, S64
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
            -31 -8 1 -56
            -31 -16 7 16
            -18 -8 7 30
            1 -56 -46 -31
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 29 12 18 5 55}
        U#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            55
            29
            12
    run: |
      BSTART.SFU TROWEXPANDADD, U64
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
            84 67 73
            34 84 58
            24 30 17
            110 84 67
            47 34 84
            41 24 30
            60 110 84
            41 47 34
            67 41 24
            73 60 110
            58 41 47
            17 67 41
            67 73 60
            84 58 41
            30 17 67
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          -54 -37 -35
          -14 33 18
      U#1:
        dtype: S16
        pad: 32767
        rows: |
          29
          -22
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -25 -8 -6
            -36 11 -4
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -25 -8 -6
            -36 11 -4
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -25 -8 -6
            -36 11 -4
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -25 -8 -6
            -36 11 -4
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.75]}
        U#1: {dtype: E5M2, rows: [1.25]}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0.5], pad: 57344}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          6 12 45
          55 38 -28
      U#1:
        dtype: S16
        rows: |
          33
          49
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR FP64
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: and the sources' size
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
      T#1: {dtype: S16, rows: [-39]}
      U#1: {dtype: S16, rows: [-21]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [-39]}
        U#1: {dtype: S16, rows: [-21]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [58 -49 -27 39]}
        U#1: {dtype: S16, rows: [-6]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [52 -55 -33 33]}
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
            56 58 41
            13 55 12
        U#1:
          dtype: S16
          rows: |
            -31
            -11
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [7 49]}
        U#1: {dtype: S16, rows: [45]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        U#1:
          dtype: S16
          rows: |
            -32
            -7
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            57 54 -18
            -32 40 -31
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
            57 54 -18
            -32 40 _
        U#1:
          dtype: S16
          rows: |
            -32
            -7
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            57 54 -18
            -32 40 -31
        U#1:
          dtype: S16
          rows: |
            -32
            _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          9 38 42
          14 19 -45
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          12
          18
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12
            18
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 38 42
            14 19 -45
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
            -55 46 -16
            -20 52 41
            -20 52 41
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12
            -59
            -59
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -55 46 -16 -16
            -20 52 41 41
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12 12
            -59 -59
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [12], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -55 46 -16
            -20 52 41
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            12
            -59
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65481 46 65520
            65516 52 41
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            12
            65477
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
      BSTART.SFU TROWEXPANDADD, U16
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
      BSTART.SFU TROWEXPANDADD, S16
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
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            12
            -59
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -43 58 -4
            -79 -7 -18
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TROWEXPANDADD, TF32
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
            2 -3 -0.75
            -3.5 -1.25 0x3f801000
        U#1:
          dtype: TF32
          rows: |
            -0.5
            2
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2 -3 -0.75
            -3.5 -1.25 -0.5
        U#1:
          dtype: TF32
          rows: |
            -0.5
            0x3f801000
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
            24 -48 -6
            -17 19 -23
        U#1:
          dtype: S16
          rows: |
            -26
            46
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
