id: AVS-TILE-TROWEXPANDMAX-RULES-001
summary: "TROWEXPANDMAX: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29 28 27, 51 52 14]}
        U#1: {dtype: S16, shape: [64, 1], rows: [58, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TROWEXPANDMAX, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -(1+ulp): -(1+ulp)"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-1.01], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [-1.01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [-1.01]}
  - name: "no flag from nan: nan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [0x7fc1], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0x7fc1], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [0xff81], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [-1.01], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [-1.01]}
  - name: "invalid from snan: -1"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-1], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [-1]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -6 27 -8 -18}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [-54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54, -21, -54]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -6 27 -8 -18}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-25 -27 22, -12 -48 -47], pad: 32767}
      U#1: {dtype: S16, shape: [64, 1], rows: [20, 29], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [20 20 22, 29 29 29], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [20 20 22, 29 29 29], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [20 20 22, 29 29 29], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [20 20 22, 29 29 29]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [-1.25]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMAX, FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [2], pad: 0x7fefffffffffffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-21 -26 -5, 19 16 -54]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-44, -7]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [10]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-5]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-5]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [31 -12 52 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-28]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [31 -12 52 7]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [48 13 26, -22 -12 -20]}
        U#1: {dtype: S16, shape: [64, 1], rows: [17, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -44]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDMAX, S16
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
        U#1: {dtype: S16, shape: [64, 1], rows: [-52, 36]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 50 7, -28 -44 -9]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 50 7, -28 -44 _]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-52, 36]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 50 7, -28 -44 -9]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-52, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 -31 -17, -5 10 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [2, 45]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 -31 -17, -5 10 -43]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [2, 45]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 -31 -17, -5 10 -43]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [2, 45]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47, 47]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43 -43, -42 -7 -33 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-56 -56, 47 47]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 2], rows: [-56, 47]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [50 52 65493, 65494 65529 65503]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: U16, shape: [64, 1], rows: [65480, 47]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, -42 -7 -33]}
        U#1: {dtype: S16, shape: [128, 1], rows: [-56, 47]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [50 52 -43, 47 47 47]}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDMAX, HF32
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
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -3 0.5, -2 -2.5 0x3f800001]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [3.5, -1.75]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -3 0.5, -2 -2.5 -1.5]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [3.5, 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-57 15 6, 38 12 32]}
        U#1: {dtype: S16, shape: [64, 1], rows: [44, -37]}
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
