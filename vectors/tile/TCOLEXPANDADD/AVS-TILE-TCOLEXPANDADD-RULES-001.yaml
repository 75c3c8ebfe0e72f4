id: AVS-TILE-TCOLEXPANDADD-RULES-001
summary: "TCOLEXPANDADD: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-45 33 -39, -49 12 -13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -18 -40]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLEXPANDADD, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: -min"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0x80800000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [0x807ff000]}
  - name: "no flag from tiny: -nan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [inf], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-inf], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from max: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [snan], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "inexact from eps: -(1+2ulp)"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-1.001], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0x39800000], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [-1.001]}
  - name: "overflow and inexact from max: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [inf]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -19 -52 -10 32}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12 37 -43 12]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 18 -95 2 69 -62 -40 27 -11 -7 -15 -53 44}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-36 31 -26, 13 -48 -25], pad: 32767}
      U#1: {dtype: S16, shape: [16, 4], rows: [-6 45 -47], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 76 -73, 7 -3 -72], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 76 -73, 7 -3 -72], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 76 -73, 7 -3 -72], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 76 -73, 7 -3 -72]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [-3.5]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-6], pad: -57344}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [57 12 -34, 42 -20 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 49 -47]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [-24]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-33]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-33]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [26 -59 -19 -32]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-31 -13 -37 52]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-5 -72 -56 20]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [4 18 -36, 24 54 -16]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-10 -18 11]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [54 25]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-7 -25]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDADD, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 54 59]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 -47 -50, 14 31 -49]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 -47 -50, 14 31 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 54 59]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 -47 -50, 14 31 -49]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 54 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [7 -4 27, 46 -14 53]}
        U#1: {dtype: S16, shape: [16, 4], rows: [51 -17 36]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [7 -4 27, 46 -14 53]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [51 -17 36]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [7 -4 27, 46 -14 53]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [51 -17 36]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27, 8 -47 -27]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17 17, 59 37 -10 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27 -27]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 8], rows: [8 -47 -27]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65511 27 17, 59 37 65526]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: U16, shape: [16, 4], rows: [8 65489 65509]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -47 -27]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-25 27 17, 59 37 -10]}
        U#1: {dtype: S16, shape: [32, 4], rows: [8 -47 -27]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-17 -20 -10, 67 -10 -37]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDADD, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-2 -1.25 0.75, 3 -1.75 0x3f800001]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3 2 3.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-2 -1.25 0.75, 3 -1.75 -3.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3 2 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [9 -51 -11, 39 2 18]}
        U#1: {dtype: S16, shape: [1, 64], rows: [36 35 -6]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
