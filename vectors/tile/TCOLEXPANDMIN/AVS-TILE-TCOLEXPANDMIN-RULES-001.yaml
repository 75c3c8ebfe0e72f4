id: AVS-TILE-TCOLEXPANDMIN-RULES-001
summary: "TCOLEXPANDMIN: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-3 -53 -18, 15 52 34]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-18 37 49]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLEXPANDMIN, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 0: -0"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [-0], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [-0]}
  - name: "no flag from 1+ulp: -nan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0xffc02000], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [1.001]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0xff802000], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [-1.001], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [-1.001]}
  - name: "invalid from snan: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0x7f7fe000], pad: snan}
        U#1: {dtype: TF32, shape: [32, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [0x7f7fe000]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 28 -33 -22 -24}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [-18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36 -18 -42 -36]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -18 -42 -36 -24 -42 -36 -22 -42 -36 -33 -42 -36}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [14 15 -30, -8 -36 -18], pad: -32768}
      U#1: {dtype: S16, shape: [16, 4], rows: [-19 -58 54], pad: -32768}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-19 -58 -30, -19 -58 -18], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-19 -58 -30, -19 -58 -18], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-19 -58 -30, -19 -58 -18], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-19 -58 -30, -19 -58 -18]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0.5]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [-1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [32, 1], rows: [-1.75], pad: 0xff7fe000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 -37 3, 11 19 8]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-26 -17 -55]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [40]}
      U#1: {dtype: S16, shape: [64, 1], rows: [45]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [40]}
        U#1: {dtype: S16, shape: [64, 1], rows: [45]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-27 31 35 30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [56 -48 -3 23]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-27 -48 -3 23]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [59 -54 8, 32 50 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [39 -47 27]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [54 -55]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-52 -12 34]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 -48 55, 35 15 -56]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 -48 55, 35 15 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-52 -12 34]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 -48 55, 35 15 -56]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-52 -12 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-10 49 2, 40 -38 -58]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 -33 -39]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-10 49 2, 40 -38 -58]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -33 -39]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-10 49 2, 40 -38 -58]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 -33 -39]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2, -25 28 2]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23 -23, -46 -29 -10 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2 2]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-25 28 2]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [6 65492 65513, 65490 65507 65526]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65511 28 2]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 28 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [6 -44 -23, -46 -29 -10]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-25 28 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25 -44 -23, -46 -29 -10]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDMIN, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.75 3 -0.75, -3.5 -1.5 0x3f800001]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.25 -2.5 -0.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.75 3 -0.75, -3.5 -1.5 0.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.25 -2.5 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [32 -41 -44, 35 28 34]}
        U#1: {dtype: S16, shape: [1, 64], rows: [-45 -16 -22]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
