id: AVS-TILE-TROWEXPANDMUL-RULES-001
summary: "TROWEXPANDMUL: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 9 27, -45 18 -10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-20, 9]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TROWEXPANDMUL, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: inf"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [inf], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [inf]}
  - name: "no flag from -nan: 1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0xffc02000], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from inf: snan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [snan], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [nan]}
  - name: "inexact from 1.5: 1+ulp"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1.001], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [1.502]}
  - name: "overflow and inexact from 1.5: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0x7f7fe000], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [inf]}
  - name: "underflow and inexact from tiny: -0.25"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [-0.25], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1e-41], pad: snan}
    expect:
      core_state: 0x1a00000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [-0]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 55 20 -41 -46}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [-3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3, 37, -3]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -165 -60 123 138 -165 -60 123 138 -165 -60 123 138 -165 -60 123 138 -165 -60 123 138 -165 -60 123 138 -165 -60 123 138 -165 -60 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702 2035 740 -1517 -1702}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [25 -59 -50, -42 47 12], pad: 32767}
      U#1: {dtype: S16, shape: [64, 1], rows: [-56, -22], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1400 3304 2800, 924 -1034 -264], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1400 3304 2800, 924 -1034 -264], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1400 3304 2800, 924 -1034 -264], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1400 3304 2800, 924 -1034 -264]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [-0.75]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [0.5625], pad: 0x7fefffffffffffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 30 -20, -15 -8 46]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-44, -50]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [-25]}
      U#1: {dtype: S16, shape: [64, 1], rows: [33]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-25]}
        U#1: {dtype: S16, shape: [64, 1], rows: [33]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-31 -8 -15 -45]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-16]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [496 128 240 720]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-59 30 -24, 18 20 50]}
        U#1: {dtype: S16, shape: [64, 1], rows: [20, -33]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 -17]}
        U#1: {dtype: S16, shape: [64, 1], rows: [28]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDMUL, S16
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
        U#1: {dtype: S16, shape: [64, 1], rows: [8, -35]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 41 28, 10 -22 33]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [16 41 28, 10 -22 _]}
        U#1: {dtype: S16, shape: [64, 1], rows: [8, -35]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 41 28, 10 -22 33]}
        U#1: {dtype: S16, shape: [64, 1], rows: [8, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [49 -39 -17, -19 -32 52]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-26, 52]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [49 -39 -17, -19 -32 52]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-26, 52]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [49 -39 -17, -19 -32 52]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-26, 52]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46, -46]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10 -10, -13 -18 7 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [32, 2], rows: [22 22, -46 -46]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 2], rows: [22, -46]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65490 23 65526, 65523 65518 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: U16, shape: [64, 1], rows: [22, 65490]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22, -46]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 23 -10, -13 -18 7]}
        U#1: {dtype: S16, shape: [128, 1], rows: [22, -46]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1012 506 -220, 598 828 -322]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDMUL, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [0.75 -3 2.5, -1.5 1.25 0x3f800001]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [-1.5, -3.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0.75 -3 2.5, -1.5 1.25 -0.5]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [-1.5, 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [6 46 -17, 49 -9 -53]}
        U#1: {dtype: S16, shape: [64, 1], rows: [44, -45]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
