id: AVS-TILE-TCOLEXPANDMAX-RULES-001
summary: "TCOLEXPANDMAX: the zero mask; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 40 -38, 10 7 37]}
        U#1: {dtype: S16, shape: [16, 4], rows: [3 18 -39]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TCOLEXPANDMAX, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: tiny"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324], pad: snan}
        U#1: {dtype: FP64, shape: [16, 1], rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
  - name: "no flag from nan: 1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [1], pad: snan}
        U#1: {dtype: FP64, shape: [16, 1], rows: [0x7ff8000000000001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [1]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0xfff0000000000001], pad: snan}
        U#1: {dtype: FP64, shape: [16, 1], rows: [0xbff0000000000001], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [0xbff0000000000001]}
  - name: "invalid from snan: nan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0x7ff8000000000001], pad: snan}
        U#1: {dtype: FP64, shape: [16, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP64, shape: [16, 1], rows: [nan]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 47 12 -34 40}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8 43 55 -8]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 47 55 -8 43 55 12 43 55 47 43 55 40}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [56 49 -43, -9 2 24], pad: 32767}
      U#1: {dtype: S16, shape: [16, 4], rows: [4 13 -6], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [56 49 -6, 4 13 24], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [56 49 -6, 4 13 24], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [56 49 -6, 4 13 24], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [56 49 -6, 4 13 24]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [1.75]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [2]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [2], pad: 0xff7f}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 -45 14, 26 25 -58]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-59 41 -14]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [56]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-40]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [56]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-40]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 8 14 -21]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 13 -15 -17]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-6 13 14 -17]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [52 -42 21, 26 -48 33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [58 -30 21]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-20 13]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 -50]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDMAX, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [28 50 5]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [24 36 56, -46 37 26]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [24 36 56, -46 37 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [28 50 5]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [24 36 56, -46 37 26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [28 50 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [55 -3 43, 4 -14 26]}
        U#1: {dtype: S16, shape: [16, 4], rows: [6 -43 18]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [55 -3 43, 4 -14 26]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [6 -43 18]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [55 -3 43, 4 -14 26]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [6 -43 18]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41, 31 -3 -41]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27 27, -49 -7 22 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41 -41]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 8], rows: [31 -3 -41]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [42 65507 27, 65487 65529 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: U16, shape: [16, 4], rows: [31 65533 65495]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -3 -41]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -29 27, -49 -7 22]}
        U#1: {dtype: S16, shape: [32, 4], rows: [31 -3 -41]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [42 -3 27, 31 -3 22]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDMAX, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.25 -1.5 -3, -0.75 1.75 0x3f800001]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0.75 2.5 3]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.25 -1.5 -3, -0.75 1.75 2]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0.75 2.5 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [54 45 40, 7 -30 -34]}
        U#1: {dtype: S16, shape: [1, 64], rows: [-54 2 -10]}
    run: |
      BSTART.SFU TCOLEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
