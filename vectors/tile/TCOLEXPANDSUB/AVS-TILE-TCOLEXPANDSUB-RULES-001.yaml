id: AVS-TILE-TCOLEXPANDSUB-RULES-001
summary: "TCOLEXPANDSUB: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [55 22 31, 5 44 -46]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 -51 57]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLEXPANDSUB, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: -0"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-0], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [-0]}
  - name: "no flag from tiny: -nan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-6e-42], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [inf], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from max: snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [snan], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0xff7ff000], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [1.0005], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0xb9800000], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [1.001]}
  - name: "overflow and inexact from max: max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0xff7ff000], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [inf]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 45 -16 -14 11}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6 50 -28 -6]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -5 12 -8 -39 73 -10 -64 39 51 -66 14 17}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [13 -16 -28, -53 -24 -11], pad: 32767}
      U#1: {dtype: S16, shape: [16, 4], rows: [29 -42 -19], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16 26 -9, -82 18 8], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16 26 -9, -82 18 8], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16 26 -9, -82 18 8], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16 26 -9, -82 18 8]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-2]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [-1.25], pad: 0x7f7ff000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [51 24 30, -56 53 45]}
        U#1: {dtype: S16, shape: [16, 4], rows: [42 57 -16]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-9]}
      U#1: {dtype: S16, shape: [64, 1], rows: [22]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-9]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 37 58 32]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-11 38 -19 46]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [5 -1 77 -14]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [40 -8 20, -11 51 -7]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-33 -31 -54]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 -20]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDSUB, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-59 55 37]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 8 -41, -45 59 14]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDSUB, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 8 -41, -45 59 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-59 55 37]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 8 -41, -45 59 14]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-59 55 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDSUB, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [7 -46 34, 12 -32 19]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 -4 -54]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [7 -46 34, 12 -32 19]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -4 -54]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [7 -46 34, 12 -32 19]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -4 -54]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDSUB, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24, 52 -46 24]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38 -38, 46 37 -21 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24 24]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 8], rows: [52 -46 24]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65485 65492 65498, 46 37 65515]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: U16, shape: [16, 4], rows: [52 65490 24]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [52 -46 24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-51 -44 -38, 46 37 -21]}
        U#1: {dtype: S16, shape: [32, 4], rows: [52 -46 24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-103 2 -62, -6 83 -45]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDSUB, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 -2.5 1.25, 1.5 -3.5 0x3f801000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.75 3 -1.25]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 -2.5 1.25, 1.5 -3.5 -0.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.75 3 0x3f801000]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [58 28 46, -44 -5 -36]}
        U#1: {dtype: S16, shape: [1, 64], rows: [35 39 -25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
