id: AVS-TILE-TROWPROD-RULES-001
summary: "TROWPROD: the zero mask; numeric flags; lines of one element; a large tile; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWPROD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [28 36 -42, -17 56 -51]}
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWPROD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TROWPROD, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -0 2 -3 -1
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [-0 2 -3 -1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-0]}
  - name: no flag from 2 3 -nan 1
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [2 3 0xff 1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: invalid from 0 1 inf 2
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0 1 inf 2], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: invalid from 1 1 1 snan
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1 1 1 snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: inexact from 1+ulp 1.5 1+3ulp -1.5
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1.25 1.5 1.75 -1.5], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-5]}
  - name: overflow and inexact from max 2 0.5 0.5
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [57344 2 0.5 0.5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
  - name: underflow and inexact from tiny 0.5 4 2
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [2e-5 0.5 4 2], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-0, 1.5, 0xffc00001]}
    run: |
      BSTART.SFU TROWPROD, FP32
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
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 21 -47 29 -37 55 -15 43}
    run: |
      BSTART.SFU TROWPROD, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [0x09c0d4e5, 0x7cfc6e0f, 0x54686107, 0xc60e37c7, 0x0d78016d, 0x8bf066cd, 0xe03efcbb, 0x09c0d4e5, 0x7cfc6e0f, 0x54686107, 0xc60e37c7, 0x0d78016d, 0x8bf066cd, 0xe03efcbb, 0x09c0d4e5, 0x7cfc6e0f, 0x54686107, 0xc60e37c7, 0x0d78016d, 0x8bf066cd, 0xe03efcbb, 0x09c0d4e5, 0x7cfc6e0f, 0x54686107, 0xc60e37c7, 0x0d78016d, 0x8bf066cd, 0xe03efcbb, 0x09c0d4e5, 0x7cfc6e0f, 0x54686107]}
  - name: a line of 300
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], rows: [5*297 9 3 7]}
    run: |
      BSTART.SFU TROWPROD, U8
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [128, 1], rows: [17]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-29 -11 22, 48 33 13], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWPROD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [7018, 20592], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWPROD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [7018, 20592], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWPROD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [7018, 20592], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWPROD, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [7018, 20592]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1.5]}
    run: |
      BSTART.SFU TROWPROD, TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.5], pad: 0xff7fe000}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-16]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-16]}
    run: |
      BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [22 23 -19 -44]}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 1], rows: [29800]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [14 10 -5, 56 -57 -2]}
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-43 17]}
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [53 46 -48, -54 32 _]}
    run: |
      BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [15 35 42, 43 -14 -40]}
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -33 -50, -9 44 -35, -9 44 -35]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -33 -50 -50, -9 44 -35 -35]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-40 -33 -50, -9 44 -35]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65496 65503 65486, 65527 44 65501]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -33 -50, -9 44 -35]}
    run: |
      BSTART.SFU TROWPROD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -33 -50, -9 44 -35]}
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 1], rows: [-464, 13860]}
- rule: The low bits of a TF32 number are zero
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [3 0.5 -1.5, 0.75 -2 0x3f800001]}
    run: |
      BSTART.SFU TROWPROD, TF32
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
      BSTART.SFU TROWPROD, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
