id: AVS-TILE-TEXP-RULES-001
summary: "TEXP: the zero mask; what it leaves alone; numeric flags; large tiles; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TEXP
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXP, FP16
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
            1.5 0.5 -2
            -1.25 1.75 3
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TEXP, FP16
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
            0.75 -1.25 3.5
            -3 -2 1.75
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TEXP, FP16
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
            2.117 0.2866 33.125
            0.04977 0.1354 5.754
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TEXP, HF32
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
        T#1: {dtype: HF32, rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [inf], ulps: 1}
  - name: no flag from -nan
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [0xffc01000], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan], ulps: 1}
  - name: invalid from snan
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [nan], ulps: 1}
  - name: inexact from 5.5
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [5.5], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: HF32, rows: [0x4374b000], ulps: 1}
  - name: overflow and inexact from max
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [inf], ulps: 1}
  - name: underflow and inexact from -90
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [-90], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [8.2e-40], ulps: 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: -2.5 -1.75 0.5 -3 1.25}
    run: |
      BSTART.SFU TEXP, E4M3
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0x1b 0x23 1.625 0x15 3.5, ulps: 1}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.5 1.75 -1.5 -0.75 3.5}
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.6064 5.754 0.2231 0.4724 33.125, ulps: 1}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            0.75 3 -2 -0.5
            -1.25 0.75 3 -2
            -0.5 -1.25 0.75 3
            -2 -0.5 -1.25 0.75
    run: |
      BSTART.SFU TEXP, FP64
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
            0x4000ef9db467dcf8 0x403415e5bf6fb106 0x3fc152aaa3bf81cc 0x3fe368b2fc6f960a
            0x3fd25618372a584f 0x4000ef9db467dcf8 0x403415e5bf6fb106 0x3fc152aaa3bf81cc
            0x3fe368b2fc6f960a 0x3fd25618372a584f 0x4000ef9db467dcf8 0x403415e5bf6fb106
            0x3fc152aaa3bf81cc 0x3fe368b2fc6f960a 0x3fd25618372a584f 0x4000ef9db467dcf8
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 1.75 -0.75 -3.5 1.5 3}
    run: |
      BSTART.SFU TEXP, FP32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 0x40b825b5 0x3ef1da07 0x3cf76081 0x408f69ff 0x41a0af2e, ulps: 1}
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
            3.5 3 -1.25
            1.75 2.5 2
    run: |
      BSTART.SFU TEXP, FP16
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
        T#1: {dtype: FP16, rows: [1.75 -3.5 -0.5 1.5]}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [5.754 0.0302 0.6064 4.48], ulps: 1}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 -0.75 -2
            3 -1.75 -0.5
    run: BSTART.SFU TEXP, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            33.125 0.4724 0.1354
            20.08 0.1738 0.6064
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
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
            2.5 1.25 3.5
            -3 -1.75 _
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
            -3 2.5 0.5
            -2 -0.75 1.5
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
            2.5 1.5 -3.5
            3 -0.5 1.75
            3 -0.5 1.75
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 1.5 -3.5 -3.5
            3 -0.5 1.75 1.75
  - name: first source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2.5 1.5 -3.5], pad: 6e-8}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            2.5 1.5 -3.5
            3 -0.5 1.75
  - name: first source of BF16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            8 0.125 -128
            32 0xb800 0.5
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 1.5 -3.5
            3 -0.5 1.75
    run: |
      BSTART.SFU TEXP, FP16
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
            -1.25 -0.5 -0.75
            2 -1.75 0x3f800001
    run: |
      BSTART.SFU TEXP, TF32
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
            0.5 -0.75 1.5
            1.75 -1.25 2.5
    run: |
      BSTART.SFU TEXP, FP16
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
            -3.5 2 1.75
            0.75 0.5 2.5
    run: |
      BSTART.SFU TEXP, FP16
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
            -1.25 1.75 -2.5
            -0.5 -0.75 -3.5
    run: |
      BSTART.SFU TEXP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
