id: AVS-TILE-TCOLEXPANDSUB-RULES-001
summary: "TCOLEXPANDSUB: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -14 -37 25
        24 -32 -53
    U#1: {dtype: S16, rows: [-11 -48 -26]}
run: |
  BSTART.SFU TCOLEXPANDSUB, S16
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
            55 22 31
            5 44 -46
        U#1: {dtype: S16, rows: [-11 -51 57]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
      BSTART.SFU TCOLEXPANDSUB, S16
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
            33 -27 53
            -50 -48 19
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [-13 24 -5]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            46 -51 58
            -37 -72 24
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: E5M2, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TCOLEXPANDSUB, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: 1.5"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [1.5]}
  - name: "no flag from -inf: nan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0x7f], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
        U#1: {dtype: E5M2, rows: [0x7f], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: "inexact from eps: -(1+2ulp)"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [-1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [-0.125], pad: snan}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-1.5]}
  - name: "overflow and inexact from max: max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [57344], pad: snan}
        U#1: {dtype: E5M2, rows: [-57344], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 14 44 11 46 35}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [35 14 44]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 235 30 223 11 21 226 9 253 2 0 0 0 232 32 247}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 -2.5 -0.75 1.5 2}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5 2 3 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1 -5.5 1.75 -0.5 -1 5.5 -4.5 -3.75 4 0 0 0 -2.75 -1.5 4.5}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -5 59 -12 16
            -41 -5 59 -12
            16 -41 -5 59
            -12 16 -41 -5
        U#1: {dtype: S64, pe_mask: 1100, rows: [-41 -5 59 -41]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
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
            36 64 -71 57
            0 0 0 29
            57 -36 -64 100
            29 21 -100 36
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 24 38 15 45 29}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [29 24 38]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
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
            0xfffffffffffffffb 14 0xffffffffffffffe9
            16 5 0xfffffffffffffff2
            9 0xfffffffffffffff7 7
            0 0 0
            0xfffffffffffffff2 21 0xfffffffffffffff7
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          -17 16 54
          58 13 3
      U#1: {dtype: S16, rows: [14 -17 -15], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -31 33 69
            44 30 18
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -31 33 69
            44 30 18
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -31 33 69
            44 30 18
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -31 33 69
            44 30 18
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3.5]}
        U#1: {dtype: E4M3, rows: [-0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [4], pad: 448}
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
            40 -47 38
            -57 50 -56
        U#1: {dtype: S16, rows: [-28 -45 -37]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
      T#1: {dtype: S16, rows: [-29]}
      U#1: {dtype: S16, rows: [19]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [-29]}
        U#1: {dtype: S16, rows: [19]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [58 -34 29 -17]}
        U#1: {dtype: S16, rows: [-8 45 -25 51]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [66 -79 54 -68]}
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
            -21 41 -7
            44 5 -31
        U#1: {dtype: S16, rows: [-9 43 30]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-58 32]}
        U#1: {dtype: S16, shape: [16, 4], rows: [24 50]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        U#1: {dtype: S16, rows: [-30 17 -39]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -19 -46 38
            3 30 39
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
            -19 -46 38
            3 30 _
        U#1: {dtype: S16, rows: [-30 17 -39]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -19 -46 38
            3 30 39
        U#1: {dtype: S16, rows: [-30 17 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -33 -31 54
          34 -47 -7
      U#1: {dtype: S16, layout: ColumnMajor, rows: [34 -58 -55]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [34 -58 -55]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 -31 54
            34 -47 -7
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
            -14 -37 25
            24 -32 -53
            24 -32 -53
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -11 -48 -26
            -11 -48 -26
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -37 25 25
            24 -32 -53 -53
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-11 -48 -26 -26]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 -48], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -14 -37 25
            24 -32 -53
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-11 -48 -26]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65522 65499 25
            24 65504 65483
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [65525 65488 65510]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
      BSTART.SFU TCOLEXPANDSUB, U16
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
      BSTART.SFU TCOLEXPANDSUB, S16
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
        U#1: {dtype: S16, shape: [32, 4], rows: [-11 -48 -26]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -3 11 51
            35 16 -27
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDSUB, TF32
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
            3 1.75 -1.5
            -1.25 -2.5 0x3f800001
        U#1: {dtype: TF32, rows: [3.5 -1.75 -2]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3 1.75 -1.5
            -1.25 -2.5 -0.75
        U#1: {dtype: TF32, rows: [3.5 -1.75 0x3f800001]}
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
            15 -29 49
            52 -46 -24
        U#1: {dtype: S16, shape: [1, 64], rows: [23 28 49]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
