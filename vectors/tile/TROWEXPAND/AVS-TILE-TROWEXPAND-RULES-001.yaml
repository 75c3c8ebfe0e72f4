id: AVS-TILE-TROWEXPAND-RULES-001
summary: "TROWEXPAND: the zero mask; what it leaves alone; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPAND
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        36
        3
run: |
  BSTART.SFU TROWEXPAND, S16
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
          dtype: S16
          rows: |
            52
            -5
    run: |
      BSTART.SFU TROWEXPAND, S16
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
      BSTART.SFU TROWEXPAND, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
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
            -57
            13
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -57 -57 -57
            13 13 13
- rule: Every bit of every operand counts
  cases:
  - name: alternate bits 1
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x5555555555555555
            0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.SFU TROWEXPAND, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x5555555555555555*6
            0xaaaaaaaaaaaaaaaa*6
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 1000, rows: [51]}
    run: |
      BSTART.SFU TROWEXPAND, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [51]}
  - name: many rows and columns
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
            -2.5
            -1.5
            1.25
    run: |
      BSTART.SFU TROWEXPAND, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          rows: |
            1.25
            -2.5
            -1.5
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            32
            36
            -57
            32
    run: |
      BSTART.SFU TROWEXPAND, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            32*4
            36*4
            -57*4
            32*4
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            58
            42
            52
    run: |
      BSTART.SFU TROWEXPAND, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          rows: |
            58
            42
            52
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPAND, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            36 36 36
            3 3 3
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPAND, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            36 36 36
            3 3 3
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPAND, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            36 36 36
            3 3 3
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPAND, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            36 36 36
            3 3 3
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
    run: |
      BSTART.SFU TROWEXPAND, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [2], pad: 0xff7fffff}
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
            -49
            45
    run: |
      BSTART.SFU TROWEXPAND, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [32]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, rows: [32]}
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [6]}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [6*4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  breaks: source-region
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            48
            -51
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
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
          dtype: S16
          rows: |
            17
            _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -5
            -57
    expect: {fault: TileLegality}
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
            54
            -7
            -7
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            54 54
            -7 -7
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [54], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            54
            -7
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            54
            65529
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            54
            -7
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            54 54 54
            -7 -7 -7
  - name: first source larger
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            54
            -7
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            54 54 54
            -7 -7 -7
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.25
            0x3f800001
    run: |
      BSTART.SFU TROWEXPAND, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            36
            -58
    run: |
      BSTART.SFU TROWEXPAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
