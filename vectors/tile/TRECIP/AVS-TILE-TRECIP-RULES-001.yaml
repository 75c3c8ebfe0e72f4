id: AVS-TILE-TRECIP-RULES-001
summary: "TRECIP: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TRECIP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      pad: 65504
      rows: |
        2 0.75 3.5
        1.75 2.5 -1.5
run: |
  BSTART.SFU TRECIP, FP16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 0.5 1.75
            -3.5 1.5 -2.5
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  tags: [numeric-profile]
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
          dtype: FP16
          rows: |
            -0.5 3 3.5
            2.5 -2 -1.25
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1110
          rows: |
            -2 0.3333 0.2856
            0.4 -0.5 -0.8
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TRECIP, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from inf
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0]}
  - name: no flag from -nan
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [0xff], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: invalid from snan
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: divide by zero from -0
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [-0], pad: snan}
    expect:
      flags: divide-by-zero overflow
      tiles:
        U#1: {dtype: E5M2, rows: [-inf]}
  - name: inexact from 1+ulp
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [1.25], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0.75]}
  - name: overflow and inexact from -tiny
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [-2e-5], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-inf]}
  - name: underflow and inexact from max
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [57344], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [2e-5]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.5 -1.25 -2.5 1.5 1.75}
    run: |
      BSTART.SFU TRECIP, E4M3
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 2 -0.8125 0xad 0.6875 0.5625}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 -2 -2.5 0.5 1.25}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.3333 -0.5 -0.4 2 0.8}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            2 0.5 -1.75 -3
            -1.25 2 0.5 -1.75
            -3 -1.25 2 0.5
            -1.75 -3 -1.25 2
    run: |
      BSTART.SFU TRECIP, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            0.5 2 0xbfe2492492492492 0xbfd5555555555555
            -0.8 0.5 2 0xbfe2492492492492
            0xbfd5555555555555 -0.8 0.5 2
            0xbfe2492492492492 0xbfd5555555555555 -0.8 0.5
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 0.75 -2 -1.25 -1.5 0.5}
    run: |
      BSTART.SFU TRECIP, FP32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 0x3faaaaab -0.5 -0.8 0xbf2aaaab 2}
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: 0
          rows: |
            0.5 1.333 0.2856
            0.5713 0.4 -0.6665
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: 65504
          rows: |
            0.5 1.333 0.2856
            0.5713 0.4 -0.6665
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: -65504
          rows: |
            0.5 1.333 0.2856
            0.5713 0.4 -0.6665
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0.5 1.333 0.2856
            0.5713 0.4 -0.6665
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5]}
    run: |
      BSTART.SFU TRECIP, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [0.668], pad: 0xff7f}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 2 3
            -0.5 -2.5 -1.25
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3.5 2 -0.75 -1.75]}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0.2856 0.5 -1.333 -0.5713]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 -3 2
            1.75 1.25 -3.5
    run: BSTART.SFU TRECIP, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            2 -0.3333 0.5
            0.5713 0.8 -0.2856
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 -3 1.5
            2.5 -0.5 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: FP16
          layout: ColumnMajor
          rows: |
            1.75 3 -2
            1.25 -0.75 -0.5
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 -0.75 3.5
            -2.5 -3 -1.75
            -2.5 -3 -1.75
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 -0.75 3.5 3.5
            -2.5 -3 -1.75 -1.75
  - name: first source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.5 -0.75 3.5], pad: 6e-8}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            1.5 -0.75 3.5
            -2.5 -3 -1.75
  - name: first source of BF16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0.125 0xba00 128
            -8 -32 -0.5
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 -0.75 3.5
            -2.5 -3 -1.75
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.5 2 1.25
            3 0.5 0x3f800001
    run: |
      BSTART.SFU TRECIP, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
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
          dtype: FP16
          shape: [2, 64]
          rows: |
            1.25 -2.5 -3
            -0.5 1.5 -3.5
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 -3 2.5
            -2 -1.5 1.75
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2.5 -3 -1.25
            -0.5 -1.5 1.75
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
