id: AVS-TILE-TROWEXPANDSUB-RULES-001
summary: "TROWEXPANDSUB: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-59 -45 48, -41 58 14]}
        U#1: {dtype: S16, shape: [64, 1], rows: [15, 20]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TROWEXPANDSUB, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: inf"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [inf]}
  - name: "no flag from -nan: inf"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x7e01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x7e01], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "inexact from eps: 3"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [3], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x9000], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [3]}
  - name: "overflow and inexact from max: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-65504], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [inf]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 17 -14 10 15}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29, -40, 29]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 -19 -14 -12 -43 50 55 57 26 50 55 57 26 50 55 57 26 50 55 57 26 50 55 57 26 50 55 57 26 50 55 57 26 50 55}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-34 19 17, -12 -42 -21], pad: 32767}
      U#1: {dtype: S16, shape: [64, 1], rows: [-31, 23], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-3 50 48, -35 -65 -44], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-3 50 48, -35 -65 -44], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-3 50 48, -35 -65 -44], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-3 50 48, -35 -65 -44]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1.5]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [3.25], pad: 0x7f7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 -5 17, 25 48 -11]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-43, 4]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [32]}
      U#1: {dtype: S16, shape: [64, 1], rows: [19]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [32]}
        U#1: {dtype: S16, shape: [64, 1], rows: [19]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-50 -29 -20 3]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-42]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-8 13 22 45]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-19 44 -7, -45 -48 -35]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-40, -8]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-19 4]}
        U#1: {dtype: S16, shape: [64, 1], rows: [48]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDSUB, S16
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
        U#1: {dtype: S16, shape: [64, 1], rows: [-39, 30]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 30 -59, 47 -31 -28]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 30 -59, 47 -31 _]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-39, 30]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 30 -59, 47 -31 -28]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-39, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-56 -58 -16, 53 41 -51]}
        U#1: {dtype: S16, shape: [64, 1], rows: [30, -14]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 -58 -16, 53 41 -51]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [30, -14]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-56 -58 -16, 53 41 -51]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [30, -14]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27, -27]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3 -3, -7 20 6 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [32, 2], rows: [24 24, -27 -27]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 2], rows: [24, -27]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [16 65483 65533, 65529 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: U16, shape: [64, 1], rows: [24, 65509]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [64, 1], rows: [24, -27]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -53 -3, -7 20 6]}
        U#1: {dtype: S16, shape: [128, 1], rows: [24, -27]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-8 -77 -27, 20 47 33]}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDSUB, HF32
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
        T#1: {dtype: HF32, shape: [8, 4], rows: [0.75 3 3.5, 1.25 2.5 0x3f800001]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-3.5, 3]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0.75 3 3.5, 1.25 2.5 -2]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-3.5, 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [18 -22 -6, 37 -21 20]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-25, -53]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
