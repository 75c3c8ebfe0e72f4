id: AVS-TILE-TPARTMIN-RULES-001
summary: "TPARTMIN: the zero mask; sources of different sizes; the shape of its result; its sources and header; numeric flags"
instruction: TPARTMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 -46 32, 52 -48 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [47 -20]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TPARTMIN, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-57 -31 -4, 19 33 13], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32, -52], pad: 7}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-57 -31 -4, -52 33 13]}
  - name: a shorter right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [57 58, -12 -27, -2 -15], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [-23 55, 13 43], pad: 7}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-23 55, -12 -27, -2 -15]}
  - name: a smaller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 -34, 28 -45], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [42 24 43 -22, -36 40 -16 15, 30 25 14 -32], pad: 7}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-49 -34 43 -22, -36 -45 -16 15, 30 25 14 -32]}
- rule: A copied element keeps its bits, and raises no flag
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMIN, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [2 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 44 43, 21 6 48]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-22 -33]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [32, 8], rows: [-41 -33 43, 21 6 48]}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-59]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-15]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-59]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-15]}
    run: |
      BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [31 45 -21 35]}
        U#1: {dtype: S16, shape: [16, 4], rows: [42 -51]}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [31 -51 -21 35]}
- rule: One source covers the result, and neither exceeds it
  expect: {fault: TileLegality}
  cases:
  - name: an uncovered corner
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 42, -19 -50]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-45 17 16]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an uncovered row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 44 43, 21 6 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 -33]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42, -41, 40]}
        U#1: {dtype: S16, shape: [16, 4], rows: [47 13 48, 45 50 -53]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [56 -54 -24, 20 -55 -51]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37, -21, -11]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-20 19 42 -51]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 39 -17, -58 -49 57]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [27 -40 -23, 55 -35 -31]}
        U#1: {dtype: S16, shape: [16, 4], rows: [9 -6 21 -47]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: too few physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 44 43, 21 6 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 -33]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 44 43, 21 6 48]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 -33]}
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The bundle has no B.DATR at all
  cases:
  - name: an empty B.DATR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
    run: |
      BSTART.SFU TPARTMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  run: |
    BSTART.SFU TPARTMIN, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TPARTMIN, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 28 -27, 32 51 -33]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 28 -27, 32 51 -33]}
- rule: A source has elements, of the bundle's type
  run: |
    BSTART.SFU TPARTMIN, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65513 26 38, 54 65523 65506]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65482 28 65509, 32 51 65503]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-54 28 -27, 32 51 -33]}
  - name: second source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 26 38, 54 -13 -30]}
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TPARTMIN, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: -0"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-0], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [-0]}
  - name: "no flag from nan: -nan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [0xffc1], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0x7fc1], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [nan]}
  - name: "invalid from 0: snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [0]}
  - name: "invalid from snan: max"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [3.39e38], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [3.39e38]}
