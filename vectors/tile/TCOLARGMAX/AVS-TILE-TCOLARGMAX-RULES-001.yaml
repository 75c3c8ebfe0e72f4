id: AVS-TILE-TCOLARGMAX-RULES-001
summary: "TCOLARGMAX: the zero mask; numeric flags; lines of one element; every bit of its operands; a large tile; the type of its indices; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TCOLARGMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [18 37 39, 35 36 48]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLARGMAX, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -inf -inf -inf -inf
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-inf, -inf, -inf, -inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0]}
  - name: no flag from nan -nan nan -nan
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [0x7fc1, 0xffc1, 0x7fc1, 0xffc1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0]}
  - name: invalid from -inf snan max inf
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-inf, snan, 3.39e38, inf], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [3]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-0 1.5 0xffc00001]}
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0 0 0]}
- rule: Every bit of every operand counts
  cases:
  - name: a difference in each bit
    given:
      tiles:
        T#1: {dtype: U32, shape: [2, 32], rows: [0*32, 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x80000000]}
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 32], rows: [1*32]}
  - name: each bit of an index
    given:
      tiles:
        T#1: {dtype: U8, shape: [256, 2], valid: [256, 2], cycle: 5*170 9}
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [85 170]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: U32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 54 51 32 18 35 20 37}
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 32], pe_mask: 0100, rows: [0 3 6 2 5 1 4 0 3 6 2 5 1 4 0 3 6 2 5 1 4 0 3 6 2 5 1 4 0 3]}
  - name: a line of 300
    given:
      tiles:
        T#1: {dtype: U8, shape: [512, 1], rows: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 9, 3, 7]}
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [297]}
- rule: The indices are U32, one for each line, whatever the source's type
  cases:
  - name: indices of U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [57 50 11, 49 46 36]}
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0 0 1]}
  - name: indices of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1.25 1.75 2.5, -0.75 3.5 1.5]}
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0 1 0]}
- rule: B.DATR cannot choose the indices' type
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [41 49 14, 52 31 40]}
  expect: {fault: TileLegality}
  cases:
  - name: indices asked for in S16
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: indices asked for in FP32
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [26 16 34, 57 33 30], pad: 65535}
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [1 1 0], pad: 0}
  - name: U16 padded with Max
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [1 1 0], pad: 0xffffffff}
  - name: U16 padded with Min
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [1 1 0], pad: 0}
  - name: U16 padded with Null
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [1 1 0]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2.5]}
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0], pad: 0}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: U16, shape: [64, 1], rows: [31]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: U16, shape: [64, 1], rows: [31]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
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
        T#1: {dtype: U16, shape: [16, 4], rows: [16 23 49 17]}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0*4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [37 23 43, 4 13 28]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [31 38]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [35 51 20, 48 54 _]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], layout: ColumnMajor, rows: [30 54 37, 24 2 6]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLARGMAX, U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [44 37 47, 23 5 21, 23 5 21]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [44 37 47 47, 23 5 21 21]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 8], rows: [44 37 47, 23 5 21]}
  - name: first source of S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [44 37 47, 23 5 21]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [44 37 47, 23 5 21]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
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
        T#1: {dtype: U16, shape: [16, 4], rows: [44 37 47, 23 5 21]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], rows: [0 0 0]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: U16, shape: [2, 128], rows: [11 41 5, 21 27 31]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
