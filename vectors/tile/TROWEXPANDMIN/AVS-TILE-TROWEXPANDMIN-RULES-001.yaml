id: AVS-TILE-TROWEXPANDMIN-RULES-001
summary: "TROWEXPANDMIN: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-4 19 16, 18 29 -21]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-8, 35]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TROWEXPANDMIN, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: 1"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0x3f800001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [1]}
  - name: "no flag from nan: -inf"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-inf], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [-inf]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [0xff800001], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0xbf800001], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [0xbf800001]}
  - name: "invalid from snan: -1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-1], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [-1]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 34 -40 -35 -16}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [-39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39, 50, -39]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -39 -39 -39 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16 34 -40 -35 -16}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-25 -53 -10, 56 -14 -17], pad: -32768}
      U#1: {dtype: S16, shape: [64, 1], rows: [43, 22], pad: -32768}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25 -53 -10, 22 -14 -17], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25 -53 -10, 22 -14 -17], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25 -53 -10, 22 -14 -17], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-25 -53 -10, 22 -14 -17]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [-1.75], pad: 0x7f7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 23 48, -18 22 -4]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-30, -34]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [18]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-55]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [18]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-55]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-42 -48 21 -7]}
        U#1: {dtype: S16, shape: [64, 1], rows: [37]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-42 -48 21 -7]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 49 -34, 22 40 -19]}
        U#1: {dtype: S16, shape: [64, 1], rows: [3, 42]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 31]}
        U#1: {dtype: S16, shape: [64, 1], rows: [35]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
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
        U#1: {dtype: S16, shape: [64, 1], rows: [31, -59]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [29 -48 -26, 33 34 -52]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [29 -48 -26, 33 34 _]}
        U#1: {dtype: S16, shape: [64, 1], rows: [31, -59]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [29 -48 -26, 33 34 -52]}
        U#1: {dtype: S16, shape: [64, 1], rows: [31, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-46 -11 -13, -5 -21 36]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-54, -31]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 -11 -13, -5 -21 36]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-54, -31]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-46 -11 -13, -5 -21 36]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-54, -31]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38, -38]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14 14, 46 -36 -24 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-4 -4, -38 -38]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 2], rows: [-4, -38]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [25 65533 14, 46 65500 65512]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: U16, shape: [64, 1], rows: [65532, 65498]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-4, -38]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -3 14, 46 -36 -24]}
        U#1: {dtype: S16, shape: [128, 1], rows: [-4, -38]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-4 -4 -4, -38 -38 -38]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDMIN, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [2 -2.5 -1.25, 0.75 -1.75 0x3f800001]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [3.5, -1.25]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [2 -2.5 -1.25, 0.75 -1.75 -3.5]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [3.5, 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-54 4 30, -34 33 -38]}
        U#1: {dtype: S16, shape: [64, 1], rows: [43, 29]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
