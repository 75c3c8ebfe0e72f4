id: AVS-TILE-TROWMIN-RULES-001
summary: "TROWMIN: the zero mask; numeric flags; lines of one element; a large tile; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [17 55 10, -13 38 -8]}
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWMIN, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TROWMIN, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from 1 3 1+ulp 3
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [1 3 0x3ff0000000000001 3], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [1]}
  - name: no flag from nan -nan nan -nan
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0x7ff8000000000001 0xfff8000000000001 0x7ff8000000000001 0xfff8000000000001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [nan]}
  - name: invalid from -inf snan max inf
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-inf snan 0x7fefffffffffffff inf], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [-inf]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-0, 1.5, 0xffc00001]}
    run: |
      BSTART.SFU TROWMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-0, 1.5, nan]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -8 -33 36 -21 -58 56 -27}
    run: |
      BSTART.SFU TROWMIN, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [-58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58, -58]}
  - name: a line of 300
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], rows: [5*297 9 3 7]}
    run: |
      BSTART.SFU TROWMIN, U8
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [128, 1], rows: [3]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-24 -4 52, 47 33 -7], pad: -32768}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-24, -7], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-24, -7], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWMIN, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-24, -7], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWMIN, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-24, -7]}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-15]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWMIN, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-15]}
    run: |
      BSTART.SFU TROWMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 -25 -3 -59]}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [-59]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [8 -21 -23, 48 -41 37]}
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 -40]}
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TROWMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [12 35 42, -51 -13 _]}
    run: |
      BSTART.SFU TROWMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-59 -58 11, 18 57 -55]}
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 7 46, -43 -19 8, -43 -19 8]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 7 46 46, -43 -19 8 8]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-13 7 46, -43 -19 8]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65523 7 46, 65493 65517 8]}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 7 46, -43 -19 8]}
    run: |
      BSTART.SFU TROWMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 1], rows: [-13, -43]}
- rule: The low bits of a TF32 number are zero
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.75 3.5 3, -0.75 -2 0x3f801000]}
    run: |
      BSTART.SFU TROWMIN, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S32, shape: [64, 1], rows: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    run: |
      BSTART.SFU TROWMIN, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
