id: AVS-TILE-TROWEXPANDMUL-RULES-001
summary: "TROWEXPANDMUL: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDMUL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        16 41 28
        10 -22 33
    U#1:
      dtype: S16
      rows: |
        8
        -35
run: |
  BSTART.SFU TROWEXPANDMUL, S16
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
            3 9 27
            -45 18 -10
        U#1:
          dtype: S16
          rows: |
            -20
            9
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
      BSTART.SFU TROWEXPANDMUL, S16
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
            -24 -25 -32
            53 -27 29
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -48
            -19
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            1152 1200 1536
            -1007 513 -551
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TROWEXPANDMUL, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 0.5: -max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [-65504], pad: snan}
        U#1: {dtype: FP16, rows: [0.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-32752]}
  - name: "no flag from -nan: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [inf], pad: snan}
        U#1: {dtype: FP16, rows: [0xfe01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "invalid from inf: snan"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: "inexact from 1+ulp: 1.5+ulp"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [1.501], pad: snan}
        U#1: {dtype: FP16, rows: [1.001], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: FP16, rows: [1.503]}
  - name: "overflow and inexact from 1.5: max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [65504], pad: snan}
        U#1: {dtype: FP16, rows: [1.5], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: "underflow and inexact from -0.5: tiny+2ulp"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [2e-7], pad: snan}
        U#1: {dtype: FP16, rows: [-0.5], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [-1e-7]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [44 46 40 7 57]}
        U#1: {dtype: U8, pe_mask: 1000, rows: [57]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [204 62 232 143 177]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.5 1.25 -0.75 -3.5 -1.75}
        U#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
            0.5
            1.25
            -1.75
    run: |
      BSTART.SFU TROWEXPANDMUL, FP16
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
            -0.875 -2.1875 1.3125 6.125 3.0625
            -1.75 -0.875 0.25 0.625 -0.375
            1.5625 -0.9375 -4.375 -2.1875 0.625
            3.0625 -0.875 -2.1875 1.3125 6.125
            -0.375 -1.75 -0.875 0.25 0.625
            0.625 1.5625 -0.9375 -4.375 -2.1875
            6.125 3.0625 -0.875 -2.1875 1.3125
            0.625 -0.375 -1.75 -0.875 0.25
            -2.1875 0.625 1.5625 -0.9375 -4.375
            1.3125 6.125 3.0625 -0.875 -2.1875
            0.25 0.625 -0.375 -1.75 -0.875
            -4.375 -2.1875 0.625 1.5625 -0.9375
            -2.1875 1.3125 6.125 3.0625 -0.875
            -0.875 0.25 0.625 -0.375 -1.75
            -0.9375 -4.375 -2.1875 0.625 1.5625
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            7 -26 -12 -19
            -34 7 -26 -12
            -19 -34 7 -26
            -12 -19 -34 7
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -34
            7
            -26
            -34
    run: |
      BSTART.SFU TROWEXPANDMUL, S64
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
            -238 884 408 646
            -238 49 -182 -84
            494 884 -182 676
            408 646 1156 -238
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 11 9 36 7 30}
        U#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            30
            11
            9
    run: |
      BSTART.SFU TROWEXPANDMUL, U64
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
            330 270 1080
            77 330 121
            81 324 63
            900 330 270
            396 77 330
            99 81 324
            210 900 330
            99 396 77
            270 99 81
            1080 210 900
            121 99 396
            63 270 99
            270 1080 210
            330 121 99
            324 63 270
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          20 10 47
          -41 54 21
      U#1:
        dtype: S16
        pad: 32767
        rows: |
          -37
          -46
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            -740 -370 -1739
            1886 -2484 -966
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            -740 -370 -1739
            1886 -2484 -966
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            -740 -370 -1739
            1886 -2484 -966
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            -740 -370 -1739
            1886 -2484 -966
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.5]}
        U#1: {dtype: FP16, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-1.5], pad: 65504}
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
            23 57 -31
            -30 14 -12
        U#1:
          dtype: S16
          rows: |
            47
            -12
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
      T#1: {dtype: S16, rows: [-56]}
      U#1: {dtype: S16, rows: [29]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, rows: [-56]}
        U#1: {dtype: S16, rows: [29]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, rows: [-29 -15 56 22]}
        U#1: {dtype: S16, rows: [-40]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1160 600 -2240 -880]}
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
            38 8 42
            33 -56 -30
        U#1:
          dtype: S16
          rows: |
            43
            -29
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 -59]}
        U#1: {dtype: S16, rows: [33]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            30
            -24
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 -8 -15
            -45 47 59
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
            -31 -8 -15
            -45 47 _
        U#1:
          dtype: S16
          rows: |
            30
            -24
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 -8 -15
            -45 47 59
        U#1:
          dtype: S16
          rows: |
            30
            _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -35 -11 44
          14 -17 18
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          53
          48
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            53
            48
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -35 -11 44
            14 -17 18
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
            16 41 28
            10 -22 33
            10 -22 33
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            8
            -35
            -35
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 41 28 28
            10 -22 33 33
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            8 8
            -35 -35
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [8], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            16 41 28
            10 -22 33
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            8
            -35
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            16 41 28
            10 65514 33
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            8
            65501
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
      BSTART.SFU TROWEXPANDMUL, U16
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
      BSTART.SFU TROWEXPANDMUL, S16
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
            8
            -35
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            128 328 224
            -350 770 -1155
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TROWEXPANDMUL, TF32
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
            -1.75 -3 -2.5
            0.5 0.75 0x3f801000
        U#1:
          dtype: TF32
          rows: |
            -2
            3
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.75 -3 -2.5
            0.5 0.75 -3.5
        U#1:
          dtype: TF32
          rows: |
            -2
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
            7 43 49
            -12 -53 58
        U#1:
          dtype: S16
          rows: |
            -56
            23
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
