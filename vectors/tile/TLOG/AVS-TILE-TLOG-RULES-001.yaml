id: AVS-TILE-TLOG-RULES-001
summary: "TLOG: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TLOG
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      pad: 65504
      rows: |
        2 1.5 0.75
        3 1.25 0.5
run: |
  BSTART.SFU TLOG, FP16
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
            2.5 3.5 3
            1.75 1.5 2
    run: |
      BSTART.SFU TLOG, FP16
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
      BSTART.SFU TLOG, FP16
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
            1.25 1.75 2
            3.5 0.75 0.5
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TLOG, FP16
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
          ulps: 1
          rows: |
            0.2231 0.5596 0.6934
            1.253 -0.2876 -0.6934
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TLOG, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from 1
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0], ulps: 1}
  - name: no flag from -nan
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [0xffc1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [nan], ulps: 1}
  - name: invalid from -tiny
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [-9e-41], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [nan], ulps: 1}
  - name: invalid from snan
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: BF16, rows: [nan], ulps: 1}
  - name: divide by zero from -0
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [-0], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: BF16, rows: [-inf], ulps: 1}
  - name: inexact from 10
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [10], pad: snan}
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0x4013], ulps: 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 1.5 2 0.5 3.5 1.25}
    run: |
      BSTART.SFU TLOG, E4M3
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.40625 0.6875 -0.6875 1.25 0.21875, ulps: 1}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.5 1.25 2 2.5 0.5}
    run: |
      BSTART.SFU TLOG, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.4055 0.2231 0.6934 0.9165 -0.6934, ulps: 1}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            3 1.5 2.5 0.5
            3.5 3 1.5 2.5
            0.5 3.5 3 1.5
            2.5 0.5 3.5 3
    run: |
      BSTART.SFU TLOG, FP64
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
          ulps: 1
          rows: |
            0x3ff193ea7aad030b 0x3fd9f323ecbf984c 0x3fed5240f0e0e078 0xbfe62e42fefa39ef
            0x3ff40b512eb53d60 0x3ff193ea7aad030b 0x3fd9f323ecbf984c 0x3fed5240f0e0e078
            0xbfe62e42fefa39ef 0x3ff40b512eb53d60 0x3ff193ea7aad030b 0x3fd9f323ecbf984c
            0x3fed5240f0e0e078 0xbfe62e42fefa39ef 0x3ff40b512eb53d60 0x3ff193ea7aad030b
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 1.5 1.75 2 0.75 3.5}
    run: |
      BSTART.SFU TLOG, FP32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 0x3ecf991f 0x3f0f42fb 0x3f317218 0xbe934b11 0x3fa05a89, ulps: 1}
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TLOG, FP16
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
          ulps: 1
          rows: |
            0.6934 0.4055 -0.2876
            1.099 0.2231 -0.6934
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TLOG, FP16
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
          ulps: 1
          rows: |
            0.6934 0.4055 -0.2876
            1.099 0.2231 -0.6934
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TLOG, FP16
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
          ulps: 1
          rows: |
            0.6934 0.4055 -0.2876
            1.099 0.2231 -0.6934
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TLOG, FP16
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
          ulps: 1
          rows: |
            0.6934 0.4055 -0.2876
            1.099 0.2231 -0.6934
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
    run: |
      BSTART.SFU TLOG, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x3f317218], pad: 0x7f7fffff, ulps: 1}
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
            2.5 1.75 1.5
            0.5 0.75 3.5
    run: |
      BSTART.SFU TLOG, FP16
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
        T#1: {dtype: FP16, rows: [2 1.5 3.5 3]}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [0.6934 0.4055 1.253 1.099], ulps: 1}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 0.75 1.25
            0.5 1.5 2
    run: BSTART.SFU TLOG, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            1.099 -0.2876 0.2231
            -0.6934 0.4055 0.6934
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
            1.5 2 3
            1.75 2.5 _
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
            2 3 0.75
            1.25 1.75 2.5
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
            1.5 0.5 3
            1.25 0.75 3.5
            1.25 0.75 3.5
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 0.5 3 3
            1.25 0.75 3.5 3.5
  - name: first source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.5 0.5 3], pad: 6e-8}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            1.5 0.5 3
            1.25 0.75 3.5
  - name: first source of BF16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0.125 3.05e-5 32
            0.03125 0.00049 128
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 0.5 3
            1.25 0.75 3.5
    run: |
      BSTART.SFU TLOG, FP16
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
            0.5 3 1.5
            0.75 2.5 0x3f800001
    run: |
      BSTART.SFU TLOG, TF32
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
            0.5 3.5 3
            0.75 2.5 1.25
    run: |
      BSTART.SFU TLOG, FP16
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
            0.5 1.25 1.75
            0.75 2.5 1.5
    run: |
      BSTART.SFU TLOG, FP16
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
            3 3.5 1.25
            1.5 2 1.75
    run: |
      BSTART.SFU TLOG, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
