id: AVS-TILE-TCOLEXPANDMIN-RULES-001
summary: "TCOLEXPANDMIN: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        34 49 -9
        -53 6 55
    U#1: {dtype: S16, rows: [-14 -32 -42]}
run: |
  BSTART.SFU TCOLEXPANDMIN, S16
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
            -3 -53 -18
            15 52 34
        U#1: {dtype: S16, rows: [-18 37 49]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
      BSTART.SFU TCOLEXPANDMIN, S16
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
            -23 -18 36
            -51 -57 -53
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [54 -56 27]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
            -23 -56 27
            -51 -57 -53
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLEXPANDMIN, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: -max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [-65504], pad: snan}
        U#1: {dtype: FP16, rows: [6e-8], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-65504]}
  - name: "no flag from nan: -inf"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [-inf], pad: snan}
        U#1: {dtype: FP16, rows: [0x7e01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-inf]}
  - name: "invalid from 0: snan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [snan], pad: snan}
        U#1: {dtype: FP16, rows: [0], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: "invalid from snan: inf"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [inf], pad: snan}
        U#1: {dtype: FP16, rows: [snan], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 51 58 5 20 42}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [42 51 58]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 42 51 5 20 42 51 42 5 20 42 51 58 5 20 42}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 3.5 -2 1.75 2.5}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5 2.5 0.75 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 0.75 -2 1.75 0.75 0.75 2.5 -2 1.75 2.5 0.75 3.5 -2 0.75 2.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -22 21 -44 40
            -59 -22 21 -44
            40 -59 -22 21
            -44 40 -59 -22
        U#1: {dtype: S64, pe_mask: 1100, rows: [-59 -22 21 -59]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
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
            -59 -22 -44 -59
            -59 -22 21 -59
            -59 -59 -22 -59
            -59 -22 -59 -59
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 29 4 22 10 18}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [18 29 4]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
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
            18 4 4
            10 18 4
            4 22 4
            18 29 4
            18 10 4
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: -32768
        rows: |
          53 45 49
          42 28 -36
      U#1: {dtype: S16, rows: [36 -18 46], pad: -32768}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
            36 -18 46
            36 -18 -36
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
            36 -18 46
            36 -18 -36
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
            36 -18 46
            36 -18 -36
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
            36 -18 46
            36 -18 -36
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.5]}
        U#1: {dtype: FP64, rows: [2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.5], pad: 0xffefffffffffffff}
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
            30 8 36
            18 -16 -58
        U#1: {dtype: S16, rows: [59 27 33]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
      T#1: {dtype: S16, rows: [-23]}
      U#1: {dtype: S16, rows: [-37]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, rows: [-23]}
        U#1: {dtype: S16, rows: [-37]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, rows: [-37 3 -11 19]}
        U#1: {dtype: S16, rows: [8 -56 22 -11]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-37 -56 -11 -11]}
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
            49 46 -21
            -40 26 45
        U#1: {dtype: S16, rows: [-11 -5 56]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 5]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-59 54]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        U#1: {dtype: S16, rows: [-45 -44 -5]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 33 -30
            -43 -20 21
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
            58 33 -30
            -43 -20 _
        U#1: {dtype: S16, rows: [-45 -44 -5]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 33 -30
            -43 -20 21
        U#1: {dtype: S16, rows: [-45 -44 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -52 -19 -15
          -24 -9 2
      U#1: {dtype: S16, layout: ColumnMajor, rows: [2 -45 24]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [2 -45 24]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 -19 -15
            -24 -9 2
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
            34 49 -9
            -53 6 55
            -53 6 55
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -14 -32 -42
            -14 -32 -42
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 49 -9 -9
            -53 6 55 55
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-14 -32 -42 -42]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-14 -32], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            34 49 -9
            -53 6 55
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-14 -32 -42]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            34 49 65527
            65483 6 55
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [65522 65504 65494]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
      BSTART.SFU TCOLEXPANDMIN, U16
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
      BSTART.SFU TCOLEXPANDMIN, S16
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
        U#1: {dtype: S16, shape: [32, 4], rows: [-14 -32 -42]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -14 -32 -42
            -53 -32 -42
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDMIN, TF32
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
            -2 -2.5 0.75
            0.5 -1.25 0x3f800001
        U#1: {dtype: TF32, rows: [1.75 -0.5 1.25]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -2 -2.5 0.75
            0.5 -1.25 1.75
        U#1: {dtype: TF32, rows: [1.75 -0.5 0x3f800001]}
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
            -33 44 56
            -2 48 4
        U#1: {dtype: S16, shape: [1, 64], rows: [-40 -50 16]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
