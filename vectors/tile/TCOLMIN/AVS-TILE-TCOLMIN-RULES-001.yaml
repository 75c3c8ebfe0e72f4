id: AVS-TILE-TCOLMIN-RULES-001
summary: "TCOLMIN: the zero mask; what it leaves alone; numeric flags; lines of one element; large tiles; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: -32768
      rows: |
        23 43 -5
        51 -22 -56
run: |
  BSTART.SFU TCOLMIN, S16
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
            -20 -17 -55
            52 33 -37
    run: |
      BSTART.SFU TCOLMIN, S16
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
      BSTART.SFU TCOLMIN, S16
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
            -12 25 3
            -24 -44 37
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1110, rows: [-24 -44 3]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLMIN, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from 1 3 1+ulp 3
    given:
      flags: underflow
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            1
            3
            0x3f800001
            3
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1]}
  - name: no flag from nan -nan nan -nan
    given:
      flags: inexact
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            0x7fc00001
            0xffc00001
            0x7fc00001
            0xffc00001
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [nan]}
  - name: invalid from -inf snan max inf
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            -inf
            snan
            0x7f7fffff
            inf
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [-inf]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1.5 0xffc00001]}
    run: |
      BSTART.SFU TCOLMIN, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0 1.5 nan]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 34 30 55 8 41}
    run: |
      BSTART.SFU TCOLMIN, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [8 30 34 8 41]}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.5 2 3 2.5 1.75}
    run: |
      BSTART.SFU TCOLMIN, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 0010, rows: [0.5*33]}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            53 10 58 44
            34 53 10 58
            44 34 53 10
            58 44 34 53
    run: |
      BSTART.SFU TCOLMIN, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, pe_mask: 1100, rows: [34 10 10 10]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 6 30 59 32 41}
    run: |
      BSTART.SFU TCOLMIN, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [6 6 6]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: a line of 300 U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          rows: |
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            9
            3
            7
    run: |
      BSTART.SFU TCOLMIN, U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [3]}
  - name: a line of 300 FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            9
            0.5
            3
    run: |
      BSTART.SFU TCOLMIN, FP32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0.5]}
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [23 -22 -56], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [23 -22 -56], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLMIN, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [23 -22 -56], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLMIN, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [23 -22 -56]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5]}
    run: |
      BSTART.SFU TCOLMIN, FP16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-1.5], pad: 65504}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [34]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLMIN, S16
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
        T#1: {dtype: S16, rows: [34]}
    run: |
      BSTART.SFU TCOLMIN, S16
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
        T#1: {dtype: S16, rows: [-37 23 -16 -21]}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-37 23 -16 -21]}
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
            -41 11 14
            -3 -4 -22
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-4 59]}
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
            14 -25 -35
            49 -29 _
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
            -9 57 34
            3 -20 21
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
            9 45 15
            -52 -38 -48
            -52 -38 -48
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 45 15 15
            -52 -38 -48 -48
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [9 45 15], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            9 45 15
            -52 -38 -48
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            9 45 15
            65484 65498 65488
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 45 15
            -52 -38 -48
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 45 15
            -52 -38 -48
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 4], rows: [-52 -38 -48]}
- rule: The low bits of a HF32 number are zero
  breaks: source-encodings-valid
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3 2 1.25
            -1.5 -1.75 0x3f800001
    run: |
      BSTART.SFU TCOLMIN, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 128]
          rows: |
            -47 34 46
            2 -24 40
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
