id: AVS-TILE-TROWARGMAX-RULES-001
summary: "TROWARGMAX: the zero mask; what it leaves alone; numeric flags; lines of one element; every bit of its operands; large tiles; the type of its indices; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TROWARGMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      pad: 65535
      rows: |
        11 20 48
        34 24 26
run: |
  BSTART.SFU TROWARGMAX, U16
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
          dtype: U16
          rows: |
            40 43 18
            23 47 48
    run: |
      BSTART.SFU TROWARGMAX, U16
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
      BSTART.SFU TROWARGMAX, U16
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
          dtype: U16
          rows: |
            53 42 27
            46 58 16
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            0
            1
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TROWARGMAX, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from inf inf inf inf
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [inf*4], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: no flag from nan -nan nan -nan
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001 0xffc00001 0x7fc00001 0xffc00001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: invalid from -inf snan max inf
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [-inf snan 0x7f7fffff inf], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        U#1: {dtype: U32, rows: [3]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  cases:
  - name: lines of one
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0
            1.5
            0xffc00001
    run: |
      BSTART.SFU TROWARGMAX, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            0
            0
- rule: Every bit of every operand counts
  cases:
  - name: a difference in each bit
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          rows: |
            0 1
            0 2
            0 4
            0 8
            0 16
            0 32
            0 64
            0 128
            0 256
            0 512
            0 1024
            0 2048
            0 4096
            0 8192
            0 16384
            0 32768
            0 65536
            0 131072
            0 262144
            0 524288
            0 1048576
            0 2097152
            0 4194304
            0 8388608
            0 0x01000000
            0 0x02000000
            0 0x04000000
            0 0x08000000
            0 0x10000000
            0 0x20000000
            0 0x40000000
            0 0x80000000
    run: |
      BSTART.SFU TROWARGMAX, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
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
  - name: each bit of an index
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          rows: |
            5*85 9 5*170
            5*170 9 5*85
    run: |
      BSTART.SFU TROWARGMAX, U8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            85
            170
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 3 37 55 36}
    run: |
      BSTART.SFU TROWARGMAX, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            3
            0
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 3 -2.5 0.5 -1.25}
    run: |
      BSTART.SFU TROWARGMAX, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 0010
          rows: |
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            18 36 14 38
            2 18 36 14
            38 2 18 36
            14 38 2 18
            36 14 38 2
            18 36 14 38
            2 18 36 14
            38 2 18 36
    run: |
      BSTART.SFU TROWARGMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            3
            2
            0
            1
            2
            3
            2
            0
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 11 51 14 24 58}
    run: |
      BSTART.SFU TROWARGMAX, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            1
            1
            0
            0
            2
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  expect:
    tiles:
      U#1: {dtype: U32, rows: [297]}
  cases:
  - name: a line of 300 U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], rows: [5*297 9 3 7]}
    run: |
      BSTART.SFU TROWARGMAX, U8
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a line of 300 FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], rows: [1*297 9 0.5 3]}
    run: |
      BSTART.SFU TROWARGMAX, FP32
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The indices are U32, one for each line, whatever the source's type
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0
          0
  cases:
  - name: indices of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            57 17 34
            58 20 3
    run: |
      BSTART.SFU TROWARGMAX, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: indices of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 1.25 -3.5
            0.75 -1.75 0.5
    run: |
      BSTART.SFU TROWARGMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR cannot choose the indices' type
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          40 35 36
          54 11 42
  expect: {fault: TileLegality}
  cases:
  - name: indices asked for in S16
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: indices asked for in FP32
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0
          rows: |
            2
            0
  - name: U16 padded with Max
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0xffffffff
          rows: |
            2
            0
  - name: U16 padded with Min
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0
          rows: |
            2
            0
  - name: U16 padded with Null
    run: |
      BSTART.SFU TROWARGMAX, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            2
            0
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3.5]}
    run: |
      BSTART.SFU TROWARGMAX, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0], pad: 0}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: U16, rows: [22]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWARGMAX, U16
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
        T#1: {dtype: U16, rows: [22]}
    run: |
      BSTART.SFU TROWARGMAX, U16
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
        T#1: {dtype: U16, rows: [12 21 15 22]}
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [3]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            4 40 19
            21 9 48
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [29 32]}
    run: |
      BSTART.SFU TROWARGMAX, U16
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
          dtype: U16
          rows: |
            46 43 40
            4 22 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            48 15 25
            13 38 55
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            4 57 25
            22 34 40
            22 34 40
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            4 57 25 25
            22 34 40 40
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: U16, rows: [4 57 25], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            4 57 25
            22 34 40
  - name: first source of S16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 57 25
            22 34 40
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            4 57 25
            22 34 40
    run: |
      BSTART.SFU TROWARGMAX, U16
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
          dtype: U16
          rows: |
            4 57 25
            22 34 40
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            1
            2
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [64, 1]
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
    run: |
      BSTART.SFU TROWARGMAX, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
