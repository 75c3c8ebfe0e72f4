id: AVS-TILE-TCOLEXPANDMUL-RULES-001
summary: "TCOLEXPANDMUL: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18 38 9, -39 -21 37]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-3 -16 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLEXPANDMUL, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0.5: -0"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-0], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-0.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [0]}
  - name: "no flag from -0.5: -nan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-0.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [snan], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "inexact from 1.5: 1+ulp"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [1.0005], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1800000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [1.501]}
  - name: "overflow and inexact from 1.5: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [inf]}
  - name: "underflow and inexact from -0.5: tiny+2ulp"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [2e-41], pad: snan}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-0.5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [-1e-41]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -15 7 -57 -11}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40 57 45 -40]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -855 315 2280 -627 -675 -280 -3249 -495 600 399 -2565 440}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [27 26 39, -42 41 30], pad: 32767}
      U#1: {dtype: S16, shape: [16, 4], rows: [-37 -18 -23], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-999 -468 -897, 1554 -738 -690], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-999 -468 -897, 1554 -738 -690], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-999 -468 -897, 1554 -738 -690], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-999 -468 -897, 1554 -738 -690]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [3.5]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [7], pad: 0xff7ff000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-44 -23 -10, 16 -12 26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 47 -13]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [22]}
      U#1: {dtype: S16, shape: [64, 1], rows: [22]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [22]}
        U#1: {dtype: S16, shape: [64, 1], rows: [22]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [7 -15 55 35]}
        U#1: {dtype: S16, shape: [16, 4], rows: [49 -52 32 13]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [343 780 1760 455]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 -33 40, -10 31 38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-40 50 52]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 47]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-6 21]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDMUL, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-57 32 -26]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 -10 -51, 14 47 -35]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [30 -10 -51, 14 47 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-57 32 -26]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 -10 -51, 14 47 -35]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-57 32 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-27 43 -56, -32 -58 54]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 -6 17]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-27 43 -56, -32 -58 54]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [58 -6 17]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-27 43 -56, -32 -58 54]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [58 -6 17]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29, -43 -42 29]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9 -9, 46 -24 -29 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29 29]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 8], rows: [-43 -42 29]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65522 65515 65527, 46 65512 65507]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65493 65494 29]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-43 -42 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-14 -21 -9, 46 -24 -29]}
        U#1: {dtype: S16, shape: [32, 4], rows: [-43 -42 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [602 882 -261, -1978 1008 -841]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDMUL, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-2 0.5 1.75, -3 0.75 0x3f801000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [2 3 -1.75]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-2 0.5 1.75, -3 0.75 1.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [2 3 0x3f801000]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-12 11 20, -38 -37 -46]}
        U#1: {dtype: S16, shape: [1, 64], rows: [47 25 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
