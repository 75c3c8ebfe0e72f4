id: AVS-TILE-TROWEXPANDSUB-RULES-001
summary: "TROWEXPANDSUB: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -15 -50 -37
        23 -33 -39
    U#1:
      dtype: S16
      rows: |
        -53
        41
run: |
  BSTART.SFU TROWEXPANDSUB, S16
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
            -59 -45 48
            -41 58 14
        U#1:
          dtype: S16
          rows: |
            15
            20
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
      BSTART.SFU TROWEXPANDSUB, S16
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
            -34 46 -57
            -27 26 -24
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            24
            19
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -58 22 -81
            -46 7 -43
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP64, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TROWEXPANDSUB, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 0: -1.5"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [-1.5], pad: snan}
        U#1: {dtype: FP64, rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-1.5]}
  - name: "no flag from -inf: nan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [snan], pad: snan}
        U#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "inexact from eps: -(1+2ulp)"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0xbff0000000000002], pad: snan}
        U#1: {dtype: FP64, rows: [0xbca0000000000000], pad: snan}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [0xbff0000000000002]}
  - name: "overflow and inexact from max: max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7fefffffffffffff], pad: snan}
        U#1: {dtype: FP64, rows: [0xffefffffffffffff], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [inf]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [46 27 15 36 19]}
        U#1: {dtype: U8, pe_mask: 1000, rows: [19]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [27 8 252 17 0]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 -0.5 -1.5 0.75 -3}
        U#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
            2
            -0.5
            -3
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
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
            5 2.5 1.5 3.75 0
            -1.25 -5 0 -2.5 -3.5
            0 -1 1.25 -2.5 2.5
            0 5 2.5 1.5 3.75
            -3.5 -1.25 -5 0 -2.5
            2.5 0 -1 1.25 -2.5
            3.75 0 5 2.5 1.5
            -2.5 -3.5 -1.25 -5 0
            -2.5 2.5 0 -1 1.25
            1.5 3.75 0 5 2.5
            0 -2.5 -3.5 -1.25 -5
            1.25 -2.5 2.5 0 -1
            2.5 1.5 3.75 0 5
            -5 0 -2.5 -3.5 -1.25
            -1 1.25 -2.5 2.5 0
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -40 59 -57 -18
            -5 -40 59 -57
            -18 -5 -40 59
            -57 -18 -5 -40
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -5
            -40
            59
            -5
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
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
            -35 64 -52 -13
            35 0 99 -17
            -77 -64 -99 0
            -52 -13 0 -35
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 50 41 6 19 12}
        U#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            12
            50
            41
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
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
            38 29 0xfffffffffffffffa
            0xffffffffffffffe1 0xffffffffffffffda 0
            0 0xffffffffffffffdd 0xffffffffffffffea
            0 38 29
            0xffffffffffffffd4 0xffffffffffffffe1 0xffffffffffffffda
            9 0 0xffffffffffffffdd
            7 0 38
            0xfffffffffffffff7 0xffffffffffffffd4 0xffffffffffffffe1
            0xffffffffffffffe3 9 0
            0xfffffffffffffffa 7 0
            0 0xfffffffffffffff7 0xffffffffffffffd4
            0xffffffffffffffea 0xffffffffffffffe3 9
            29 0xfffffffffffffffa 7
            0xffffffffffffffda 0 0xfffffffffffffff7
            0xffffffffffffffdd 0xffffffffffffffea 0xffffffffffffffe3
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          -58 56 7
          -52 -42 -50
      U#1:
        dtype: S16
        pad: 32767
        rows: |
          16
          -12
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -74 40 -9
            -40 -30 -38
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -74 40 -9
            -40 -30 -38
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -74 40 -9
            -40 -30 -38
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -74 40 -9
            -40 -30 -38
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3]}
        U#1: {dtype: HF32, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [1.25], pad: 0xff7ff000}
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
            45 39 50
            -29 34 19
        U#1:
          dtype: S16
          rows: |
            12
            -39
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
      T#1: {dtype: S16, rows: [31]}
      U#1: {dtype: S16, rows: [44]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [31]}
        U#1: {dtype: S16, rows: [44]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [53 -55 -9 -4]}
        U#1: {dtype: S16, rows: [17]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [36 -72 -26 -21]}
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
            11 -49 -47
            -26 -31 24
        U#1:
          dtype: S16
          rows: |
            -32
            8
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 -29]}
        U#1: {dtype: S16, rows: [46]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -14
            50
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 28 -17
            -42 52 -19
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
            -49 28 -17
            -42 52 _
        U#1:
          dtype: S16
          rows: |
            -14
            50
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 28 -17
            -42 52 -19
        U#1:
          dtype: S16
          rows: |
            -14
            _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -57 40 8
          -34 21 -52
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          37
          -47
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            37
            -47
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 40 8
            -34 21 -52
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
            -15 -50 -37
            23 -33 -39
            23 -33 -39
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -53
            41
            41
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -15 -50 -37 -37
            23 -33 -39 -39
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -53 -53
            41 41
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-53], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -15 -50 -37
            23 -33 -39
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            -53
            41
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65521 65486 65499
            23 65503 65497
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65483
            41
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
      BSTART.SFU TROWEXPANDSUB, U16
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
      BSTART.SFU TROWEXPANDSUB, S16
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
            -53
            41
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 3 16
            -18 -74 -80
- rule: The low bits of a HF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TROWEXPANDSUB, HF32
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
            -1.25 3 0.75
            -1.5 0.5 0x3f800800
        U#1:
          dtype: HF32
          rows: |
            3
            -2.5
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.25 3 0.75
            -1.5 0.5 2.5
        U#1:
          dtype: HF32
          rows: |
            3
            0x3f800800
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
            2 33 57
            37 20 7
        U#1:
          dtype: S16
          rows: |
            -34
            -3
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
